//! `morabaraba perft` and `morabaraba replay`, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/records/version-1.txt");

/// The exit status, the output and the errors.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_morabaraba"));
    program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.spawn().unwrap();
    // The program may refuse its input before it has read it all.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn assert_fails(arguments: &[&str], input: &str, status: i32, reason: &str) {
    let (found, output, errors) = run(arguments, input);
    assert_eq!((found, output.as_str()), (status, ""), "{errors}");
    assert!(errors.contains(reason), "{errors}");
}

#[test]
fn perft_prints_the_count_last() {
    for (arguments, count) in [
        (&["perft", "0"][..], "1"),
        (&["perft", "--rules", "sesotho", "2"], "600"),
        (&["perft", "--rules", "one-shot", "3", "c5", "c3", "a7", "e4"], "8950"),
        (&["perft", "--divide", "3", "C5,c3 a7, e4"], "8950"),
        (&["perft", "--rules", "tournament", "--start", "dark:a1,d2,g7 light:b4,c5,f2", "1"], "54"),
    ] {
        let (status, output, _) = run(arguments, "");
        assert_eq!((status, output.lines().last()), (0, Some(count)), "{arguments:?}");
    }
}

#[test]
fn perft_names_what_it_refuses() {
    assert_fails(&["perft", "1", "a1", "a1"], "", 1, "turn 2 (a1): a cow already stands on a1");
    assert_fails(&["perft", "--rules", "chess", "1"], "", 2, "unknown rules \"chess\"");
    assert_fails(&["perft", "--start", "dark:a1 hands:12,12", "1"], "", 1, "more than twelve cows");
    assert_fails(&["perft", "101"], "", 2, "101");
}

#[test]
fn replay_reports_a_legal_game() {
    let (status, output, errors) = run(&["replay", "--rules", "tournament", RECORD], "");
    assert_eq!((status, errors.as_str()), (0, ""));
    assert!(output.contains("turns: 37\n") && output.ends_with("result: dark wins (two-cows)\n"), "{output}");
    assert!(run(&["replay", "-"], "d4").1.starts_with("rules: sesotho (not stated"));
    assert!(run(&["replay", "--print", "-"], "A1,D2").1.ends_with("\n1. a1 d2\n*\n"));
}

#[test]
fn replay_exits_with_1_and_the_reason() {
    let shotless = "a1 d2\na4 d3\na7";
    assert_fails(
        &["replay", "--rules", "tournament", "-"],
        shotless,
        1,
        "line 3, turn 5 (a7): the turn completes a row",
    );
    assert_fails(&["replay", "--rules", "one-shot", RECORD], "", 1, "(rules: one-shot)");
    assert_fails(&["replay", "no-such-file.txt"], "", 1, "no-such-file.txt");
    assert_fails(&["replay", "-"], &" ".repeat(2_000_000), 1, "1 MB");
}

#[test]
fn replay_names_every_rule_set_that_fits() {
    let file = RECORD.replace("version-1.txt", "samples/fits-two-rule-sets.txt");
    let both = "legal under one-shot and tournament: choose with --rules";
    assert!(run(&["replay", &file], "").1.contains(both));
    assert!(run(&["replay", "--print", &file], "").2.contains(both));
    assert!(run(&["replay", "--rules", "tournament", &file], "").1.starts_with("rules: tournament\n"));
}

#[test]
fn replay_goes_on_past_a_bad_game_and_names_it() {
    let (status, output, errors) = run(&["replay", "-"], "1. a1 d2 *\n1. a1 -- 2. d2 *\n1. g7 *");
    assert_eq!((status, output.matches("turns: ").count()), (1, 2));
    assert!(errors.contains("game 2: line 2, turn 2 (--): the game has no passing"), "{errors}");
    assert!(errors.contains("1 of 3 games"), "{errors}");
}

#[test]
fn both_have_help() {
    for subcommand in ["perft", "replay"] {
        let (status, output, _) = run(&[subcommand, "--help"], "");
        assert!(status == 0 && output.contains("--rules <RULES>"), "{output}");
    }
}
