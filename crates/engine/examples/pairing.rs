//! One match between two levels, for `scripts/rate-levels.ts`. It prints the first level's wins and draws.
//!
//! `cargo run --release -p morabaraba-engine --example pairing -- RULES LEVEL OTHER GAMES MOST_NODES`

mod support;

use std::error::Error;

use morabaraba_engine::{Engine, Limit};
use support::{Player, play_match};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rules, level, other, games, most_nodes] = &arguments[..] else {
        return Err("give RULES LEVEL OTHER GAMES MOST_NODES".into());
    };
    let limit = Limit::NONE.with_nodes(most_nodes.parse()?);
    let players = [level.parse()?, other.parse()?].map(|level| Player::Computer(level, limit));
    let tally = play_match(&mut Engine::new(), rules.parse()?, players, games.parse()?);
    println!("{} {}", tally.won, tally.drawn);
    Ok(())
}
