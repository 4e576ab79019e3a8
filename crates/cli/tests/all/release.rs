//! The command line of release e106626, as its docs describe it. `RELEASED_PROGRAM` names another build to run.

use std::io::Write;
use std::process::{Command, Stdio};

fn run(arguments: &[&str], input: &str) -> (Option<i32>, String) {
    let program = std::env::var("RELEASED_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_morabaraba").into());
    let mut command = Command::new(program);
    let mut child = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn every_subcommand_keeps_its_flags() {
    let bout = "rules ms second-ms nodes first-option second-option first-dialect second-dialect grace-ms";
    for (subcommand, flags) in [
        ("perft", "rules start divide"),
        ("replay", "rules print"),
        ("puzzles mine", "games seed"),
        ("puzzles check", "help"),
        ("uci", "help"),
        ("match", &format!("{bout} games opening-turns seed sprt records")),
        ("bench", &format!("{bout} positions")),
        ("train", "rules rounds positions nodes most-nodes memory draws games tables exact resume seed"),
        ("solve", "rules cows tables"),
        ("probe", "start tables"),
        ("tables check", "samples tables"),
        ("tables census", "tables"),
        ("tables openings", "turns tables"),
        ("book", "rules tables"),
    ] {
        let (status, help) = run(&subcommand.split(' ').chain(["--help"]).collect::<Vec<_>>(), "");
        assert_eq!(status, Some(0), "{subcommand}");
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == format!("--{flag}")), "{subcommand} --{flag}");
        }
    }
}

#[test]
fn perft_and_replay_print_what_scripts_read() {
    assert_eq!(run(&["perft", "--rules", "one-shot", "3", "c5", "c3", "a7", "e4"], "").1, "8950\n");
    let (status, report) = run(&["replay", "-"], "d5 a1 d3 b4 d4 xa1\n");
    assert_eq!(status, Some(0));
    for line in [
        "rules: sesotho (not stated; the game is legal under these)",
        "turns: 5",
        "position: dark:d5,d3,d4 light:b4 hands:9,10 turn:light",
        "result: unfinished, light to move",
    ] {
        assert!(report.lines().any(|printed| printed == line), "no {line:?} in:\n{report}");
    }
    assert_eq!(run(&["replay", "-"], "a1 a1").0, Some(1));
}

#[test]
fn uci_keeps_its_options_and_answers() {
    let script = "uci\nsetoption name Rules value tournament,flying=no\nsetoption name Level value 9\n\
                  setoption name Seed value 3\nsetoption name SimplePlayer value false\nucinewgame\nisready\n\
                  position startpos moves a1 d2 a4\ngo nodes 5000 depth 4 movetime 60000\n\
                  position fen dark:a1,a4 light:d2 hands:10,11 turn:light\ngo wtime 60000 btime 60000 winc 0 binc 0\n";
    let (status, output) = run(&["uci"], script);
    let answers: Vec<_> = output.lines().filter(|line| !line.starts_with(['i', 'o'])).collect();
    assert_eq!((status, answers), (Some(0), vec!["uciok", "readyok", "bestmove a7", "bestmove a7"]));
    assert!(!output.contains("error"), "{output}");
    let refused = run(&["uci"], "position startpos moves a1 a1\ngo\n").1;
    assert!(
        refused.starts_with("info string error: ") && refused.ends_with("bestmove (none)\n"),
        "{refused}"
    );
}

#[test]
fn uci_keeps_its_ways_to_go() {
    let script = "setoption name Ponder value true\ndebug on\nposition startpos moves a1 d2 a4\n\
                  go nodes 500 searchmoves g7\ngo wtime 900 btime 900 movestogo 30 mate 3\n\
                  go ponder nodes 5000\nponderhit\n";
    let (status, output) = run(&["uci"], script);
    let turns: Vec<_> = output.lines().filter_map(|line| line.strip_prefix("bestmove ")?.get(..2)).collect();
    assert_eq!((status, turns.len(), turns[0]), (Some(0), 3, "g7"), "{output}");
    assert!(!output.contains("error") && output.contains(" ponder "), "{output}");
}
