use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::value_parser;
use morabaraba::{RuleSet, Rules};
use morabaraba_engine::Trainer;

/// The defaults made the shipped weights.
#[derive(clap::Args)]
pub struct Arguments {
    /// one-shot, tournament or sesotho; its house rules are learned with it
    #[arg(long, value_parser = rule_set)]
    rules: RuleSet,
    /// Rounds of play and study
    #[arg(long, default_value_t = 24, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// New positions in each round
    #[arg(long, default_value_t = 80_000, value_parser = value_parser!(u32).range(2..=5_000_000))]
    positions: u32,
    /// The search for each position grows by this much with each round
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    nodes: u32,
    /// Picks the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to write the weights after each round, such as crates/engine/weights/one-shot.bin
    file: PathBuf,
}

fn rule_set(text: &str) -> Result<RuleSet, &'static str> {
    text.parse().ok().and_then(Rules::rule_set).ok_or("choose one-shot, tournament or sesotho")
}

pub fn run(arguments: Arguments) -> crate::Result {
    let Arguments { rules, rounds, positions, nodes, seed, file } = arguments;
    let unwritable = |error| format!("{}: {error}", file.display());
    let mut trainer = Trainer::new(rules, seed);
    for round in 1..=rounds {
        let [placing, sliding, last] = trainer.round(positions, nodes.saturating_mul(round));
        fs::write(&file, trainer.weights()).map_err(unwritable)?;
        let errors = format!("{placing:.5} placing, {sliding:.5} sliding, {last:.5} with three cows");
        writeln!(std::io::stderr(), "Round {round} of {rounds}: mean square error {errors}")?;
    }
    Ok(())
}
