//! `GET /probe`, on the smallest tables.

use std::process::Command;

use morabaraba_solver::{Variant, solve};
use serde_json::{Value, json};

use crate::support::{Folder, PROGRAM, Server};

const FORK: &str = "rules=tournament&position=dark:a4,e4,f2+light:c5,d5,e5";

fn status_and_body(answer: &str) -> (&str, &str) {
    (&answer[9..12], answer.split_once("\r\n\r\n").unwrap().1)
}

#[test]
fn tables_give_values_and_never_a_wrong_one() {
    let tables = Folder::new();
    solve(&tables.0, Variant::Tournament, Some(6), &|_| {}).unwrap();
    let folder = tables.0.to_str().unwrap();
    let mut server = Server::start(&["--tables", folder]);
    let read = |query: &str| -> Value {
        serde_json::from_str(status_and_body(&server.get(&format!("/probe{query}"), "")).1).unwrap()
    };
    assert_eq!(read(""), json!({"rules": ["tournament"]}));

    let fork = read(&format!("?{FORK}"));
    let turns = fork["turns"].as_array().unwrap();
    let winning: Vec<_> = turns.iter().filter(|turn| turn["value"] == "win").collect();
    assert_eq!((&fork["value"], turns.len()), (&json!("win"), 3 * 18));
    assert_eq!(winning, [&json!({"turn": "a4-f4", "value": "win"})]);
    assert_eq!(read(&format!("?{FORK}&perfect"))["perfect"], json!(["a4-f4"]));
    assert_eq!(read(&format!("?{FORK}+ten:18"))["value"], "draw");
    assert_eq!(read(&format!("?{FORK}+ten:20")), json!({"value": "draw", "turns": []}));

    for (query, status, words) in [
        ("rules=tournament&position=dark:a1,a4,b2,g1+light:c5,d5,e5", "404", "No table"),
        ("rules=sesotho&position=dark:a4,e4,f2+light:c5,d5,e5", "404", "No table"),
        ("rules=chess&position=dark:a1", "400", "rules: "),
        ("rules=tournament&position=dark:z9", "400", "no such junction"),
        ("rules=tournament", "400", "Name both"),
    ] {
        let answer = server.get(&format!("/probe?{query}"), "");
        assert!(status_and_body(&answer).0 == status && answer.contains(words), "{query}: {answer}");
    }
    assert_eq!(status_and_body(&server.get("/probe", "Origin: https://other.example\r\n")).0, "403");

    let file = tables.0.join("placed-24-cows-06.values");
    let mut bytes = std::fs::read(&file).unwrap();
    let blocks = bytes.len() / 100;
    bytes[blocks..].iter_mut().step_by(50).for_each(|byte| *byte ^= 1);
    std::fs::write(file, bytes).unwrap();
    server.restart();
    assert_eq!(status_and_body(&server.get(&format!("/probe?{FORK}"), "")).0, "500");
    assert!(server.process.log().contains("placed-24-cows-06.values is damaged"));

    let twice = Command::new(PROGRAM).args(["--tables", folder, "--tables", folder]).output().unwrap();
    assert!(String::from_utf8_lossy(&twice.stderr).contains("another folder holds the tournament rules too"));
}

#[test]
fn a_server_without_tables_says_so() {
    let server = Server::start(&[]);
    assert_eq!(status_and_body(&server.get("/probe", "")), ("200", r#"{"rules":[]}"#));
    assert_eq!(status_and_body(&server.get(&format!("/probe?{FORK}"), "")).0, "404");
}
