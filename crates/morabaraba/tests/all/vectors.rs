//! The counts, positions and games in `tests/vectors`, which come from two other implementations.

use morabaraba::{Game, Side, perft};
use serde_json::{Value, json};

fn vectors(name: &str) -> Vec<Value> {
    let text = crate::support::data(&format!("vectors/{name}.jsonl"));
    let vectors: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!vectors.is_empty());
    vectors
}

fn words<'a>(vector: &'a Value, field: &str) -> Vec<&'a str> {
    vector[field].as_str().unwrap().split_whitespace().collect()
}

fn replay(vector: &Value, mut before_each_turn: impl FnMut(&Game)) -> Game {
    let mut game = Game::new(vector["rules"].as_str().unwrap().parse().unwrap());
    for turn in words(vector, "moves") {
        before_each_turn(&game);
        assert_eq!(game.play(turn.parse().unwrap()), Ok(()), "{turn} in {vector}");
    }
    game
}

fn outcome(game: &Game) -> Value {
    json!(
        game.outcome().map(|end| json!({"winner": end.winner.map(Side::name), "reason": end.reason.name()}))
    )
}

#[test]
fn positions_have_the_listed_turns_and_outcomes() {
    for vector in vectors("positions") {
        let game = replay(&vector, |_| ());
        let mut legal: Vec<String> = game.legal_turns().iter().map(ToString::to_string).collect();
        legal.sort();
        assert_eq!(legal, words(&vector, "legal"), "{vector}");
        assert_eq!(outcome(&game), vector["outcome"], "{vector}");
    }
}

#[test]
fn games_have_the_listed_counts_and_outcomes() {
    for vector in vectors("games") {
        let mut counts = Vec::new();
        let game = replay(&vector, |game| counts.push(game.legal_turns().len().to_string()));
        assert_eq!(counts, words(&vector, "legalCounts"), "{vector}");
        assert_eq!(outcome(&game), vector["outcome"], "{vector}");
    }
}

#[test]
fn perft_gives_the_listed_counts() {
    for vector in vectors("perft") {
        let game = replay(&vector, |_| ());
        for (depth, count) in (1..).zip(vector["perft"].as_array().unwrap()) {
            assert_eq!(json!(perft(game.position(), depth)), *count, "depth {depth} of {vector}");
        }
    }
}
