//! `morabaraba uci`, spoken to as a match runner speaks to it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

struct Engine(Child, Lines<BufReader<ChildStdout>>);

impl Engine {
    fn start() -> Engine {
        let mut command = Command::new(env!("CARGO_BIN_EXE_morabaraba"));
        let mut child = command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        Engine(child, output)
    }

    /// Sends lines, and gives all that is printed up to the first line that starts with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> String {
        writeln!(self.0.stdin.as_ref().unwrap(), "{lines}").unwrap();
        let mut heard = String::new();
        loop {
            let line = self.1.next().expect("the engine ended").unwrap();
            heard = format!("{heard}\n{line}");
            if line.starts_with(last) {
                return heard;
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn every_go_gets_one_turn() {
    let mut engine = Engine::start();
    engine.ask("setoption name Level value 5\ndebug on\nwell isready then", "readyok");
    for (go, problem) in [
        ("wtime -12 btime -3 winc 0 binc 0", None),
        ("movetime -1", None),
        ("depth 0 nodes 0 mate 0 movestogo 0", None),
        ("mate 2", None),
        ("nodes", Some("go nodes needs a value")),
        ("depth -3 movetime nan", Some("depth cannot be \"-3\"")),
        ("quickly nodes 10", Some("go does not know \"quickly\"")),
        ("searchmoves a1-a4", Some("searchmoves a1-a4: ")),
        ("searchmoves e2e4", Some("searchmoves cannot read \"e2e4\"")),
        (&"x ".repeat(40_000), Some("longer than")),
    ] {
        let heard = engine.ask(&format!("go {go}"), "bestmove");
        assert!(!heard.contains("(none)"), "{heard}");
        assert!(problem.map_or(!heard.contains("error"), |problem| heard.contains(problem)), "{heard}");
        assert_eq!(engine.ask("isready", "readyok"), "\nreadyok");
    }
}

#[test]
fn searchmoves_holds_for_every_player() {
    let mut engine = Engine::start();
    for option in ["Level value 10", "Level value 1", "SimplePlayer value true"] {
        let script = format!("setoption name {option}\nposition startpos moves a1 d2 a4");
        let heard = engine.ask(&format!("{script}\ngo searchmoves g4 c3 nodes 3000"), "bestmove");
        assert!(heard.ends_with("bestmove g4") || heard.ends_with("bestmove c3"), "{heard}");
    }
}

#[test]
fn mate_ends_the_search_once_it_is_found() {
    let script = "setoption name Rules value tournament\nposition fen dark:a1,a4,d7,g1 light:b4,c5,f2\ngo mate 1 movetime 86400000";
    let heard = Engine::start().ask(script, "bestmove");
    assert!(heard.contains("score mate 1") && heard.contains("bestmove d7-a7x"), "{heard}");
}

#[test]
fn an_open_search_answers_only_when_it_is_told_to() {
    for set_up in
        ["setoption name Level value 1", "setoption name SimplePlayer value true", "position nowhere"]
    {
        let mut engine = Engine::start();
        for (go, end) in [("ponder", "ponderhit"), ("ponder", "stop"), ("infinite searchmoves a1", "stop")] {
            let before = engine.ask(&format!("{set_up}\ngo {go} wtime 100 btime 100\nisready"), "readyok")
                + &engine.ask("isready", "readyok");
            assert!(!before.contains("bestmove"), "{set_up}, {go}: {before}");
            engine.ask(end, "bestmove");
        }
    }
}

#[test]
fn pondering_names_the_expected_reply_and_searches_on_after_a_hit() {
    let mut engine = Engine::start();
    let script =
        "setoption name Ponder value true\nposition startpos moves a1 d2 a4\ngo ponder depth 5\nponderhit";
    let heard = engine.ask(script, "bestmove");
    assert!(heard.contains("info depth 5") && heard.contains("bestmove a7 ponder "), "{heard}");
}

#[test]
fn a_stop_that_was_sent_early_reaches_its_own_search() {
    let mut engine = Engine::start();
    assert!(engine.ask("go depth 4\ngo infinite\nstop", "bestmove").contains("info depth 4"));
    engine.ask("", "bestmove");
}
