//! `uci`, `match`, `bench` and `train`, run as a user runs them.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use morabaraba::{Record, RulesChoice};

const PROGRAM: &str = env!("CARGO_BIN_EXE_morabaraba");

/// Whether the program succeeded, and all that it printed.
fn run(arguments: &[&str], input: &str) -> (bool, String) {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn uci(input: &str) -> String {
    let (succeeded, output) = run(&["uci"], input);
    assert!(succeeded, "{output}");
    output
}

fn ours() -> String {
    format!("'{PROGRAM}' uci")
}

fn fresh_file(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_file(&path);
    path
}

#[track_caller]
fn assert_has(output: &str, parts: &[&str]) {
    for part in parts {
        assert!(output.contains(part), "no {part:?} in:\n{output}");
    }
}

#[test]
fn uci_answers_a_script_in_any_case_and_line_ending() {
    let script = "uci\r\nsetoption name rules value Tournament, flying=no\r\nisready\r\nucinewgame\r\n\r\n\
                  position startpos moves A1 d2 a4\r\ngo nodes 20000\r\nquit\r\n";
    assert_has(&uci(script), &["uciok\nreadyok\n", "info depth", "bestmove a7"]);
}

#[test]
fn uci_stops_an_endless_search() {
    for end in ["stop\n", "quit\n", ""] {
        assert_has(&uci(&format!("go infinite\nisready\n{end}")), &["readyok", "bestmove "]);
    }
}

#[test]
fn uci_names_each_mistake_and_never_answers_for_the_wrong_position() {
    for (line, problem) in [
        ("position startpos moves a1 a1", "turn 2 (a1)"),
        ("position startpos moves a1 z9", "turn 2 (z9)"),
        ("position somewhere", "write: position"),
    ] {
        assert_has(&uci(&format!("{line}\ngo nodes 10\n")), &[problem, "bestmove (none)"]);
    }
    let long = "x".repeat(200_000);
    let output =
        uci(&format!("setoption name Level value 11\ngo depth -1\ngo nodes\nhello\n{long}\nisready\n"));
    assert_has(
        &output,
        &["from 1 to 10", "depth cannot be", "needs a value", "unknown command", "longer than", "readyok"],
    );
}

#[test]
fn a_match_swaps_colours_and_writes_records_that_replay() {
    let (file, engine) = (fresh_file("match.txt"), ours());
    let levels =
        ["--first-option", "Level=7", "--second-option", "Level=1", "--nodes", "5000", "--grace-ms", "60000"];
    let rest = ["--rules", "sesotho", "--games", "4", "--records", file.to_str().unwrap()];
    let arguments = [&["match", &engine, &engine][..], &levels, &rest].concat();
    assert_has(&run(&arguments, "").1, &["2/4: ", "4 wins, 0 draws, 0 losses: 100.0%", "ms a turn"]);

    let records = Record::read_all(&std::fs::read_to_string(&file).unwrap(), RulesChoice::default()).unwrap();
    let [first, second, third, _] = &records[..] else { panic!("{} records", records.len()) };
    assert_eq!(first.game.turns()[..4], second.game.turns()[..4]);
    assert_ne!(first.game.turns()[..4], third.game.turns()[..4]);
    assert_ne!(first.game.outcome().unwrap().winner, second.game.outcome().unwrap().winner);
    assert!(!run(&arguments, "").0, "the records were overwritten");

    let (_, output) = run(&[&["match", &engine, &engine, "--sprt", "0,100"][..], &levels].concat(), "");
    assert_has(&output, &["passed"]);
    assert!(!output.contains("100/100"));
}

#[test]
fn a_match_that_is_set_up_wrongly_says_how() {
    for (second, more, problem) in [
        ("no-such-program-here", ["--games", "2"], "could not start"),
        (&ours(), ["--games", "3"], "even number"),
        (&ours(), ["--second-option", "Level=0"], "from 1 to 10"),
    ] {
        let (succeeded, output) = run(&[&["match", &ours(), second][..], &more].concat(), "");
        assert!(!succeeded);
        assert_has(&output, &[problem]);
    }
}

/// Plays against an engine that shakes hands properly, and otherwise does as `cases` say.
#[cfg(unix)]
fn against_script(cases: &str, more: &[&str]) -> (bool, String) {
    let script = format!(
        "sh -c 'while read l; do case $l in uci) echo uciok;; isready) echo readyok;; {cases} esac; done'"
    );
    run(
        &[&["match", &ours(), &script, "--games", "2", "--nodes", "100", "--opening-turns", "0"], more]
            .concat(),
        "",
    )
}

#[cfg(unix)]
#[test]
fn a_crash_a_hang_and_an_illegal_turn_are_forfeits() {
    for (cases, grace, reason) in [
        ("go*) exit;;", "60000", "second engine crashed"),
        ("", "3000", "second engine did not answer in time"),
        ("go*) echo bestmove a1-a4;;", "60000", "second engine played the illegal turn \"a1-a4\""),
    ] {
        assert_has(
            &against_script(cases, &["--grace-ms", grace]).1,
            &[reason, "2 forfeits", "2 wins, 0 draws"],
        );
    }
}

#[cfg(unix)]
#[test]
fn a_disagreement_on_the_rules_is_void_and_no_win() {
    let (succeeded, output) = against_script("moves) echo moves a1;;", &["--second-dialect", "actions"]);
    assert!(!succeeded);
    assert_has(
        &output,
        &["void at turn 1: the second engine does not allow a4", "0 wins, 0 draws, 0 losses"],
    );
}

#[test]
fn bench_compares_two_speeds() {
    let (_, output) =
        run(&["bench", &ours(), &ours(), "--nodes", "2000", "--positions", "3", "--grace-ms", "60000"], "");
    assert_has(&output, &["over 3 turns", "times the second's"]);
}

#[test]
fn training_repeats_from_its_seed() {
    let weights = ["1", "1", "2"].map(|seed| {
        let file = fresh_file("weights.bin");
        let size = ["--rounds", "2", "--positions", "300", "--nodes", "200"];
        assert!(
            run(
                &[&["train", "--rules", "one-shot", "--seed", seed, file.to_str().unwrap()], &size[..]]
                    .concat(),
                ""
            )
            .0
        );
        std::fs::read(file).unwrap()
    });
    assert!(weights[0] == weights[1] && weights[0] != weights[2]);
    assert_eq!(weights[0].len(), include_bytes!("../../../engine/weights/one-shot.bin").len());
}
