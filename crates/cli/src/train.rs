use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use clap::value_parser;
use morabaraba::{Position, RuleSet, Rules};
use morabaraba_engine::family;
use morabaraba_solver::{Error, Tables, Value, Variant};
use morabaraba_trainer::Trainer;

/// The share of self-play with house rules. Tables teach the rule set itself far better.
const HOUSE_PERCENT: u8 = 8;
const HOUSE_PERCENT_WITH_TABLES: u8 = 100;
/// A longer search through bans is not worth one lesson.
const MOST_LOOK_UPS: u64 = 2000;
/// This holds most of the blocks that a round reads from one table.
const CACHE_BYTES_PER_POSITION: usize = 300;

#[derive(clap::Args)]
pub struct Arguments {
    /// one-shot, tournament or sesotho; its house rules are learned with it
    #[arg(long, value_parser = rule_set)]
    rules: RuleSet,
    /// Rounds of play and study
    #[arg(long, default_value_t = 24, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// Smaller rounds before those, each a quarter of the next
    #[arg(long, value_name = "ROUNDS", default_value_t = 0, value_parser = value_parser!(u32).range(..=8))]
    warm_up: u32,
    /// New positions in each round; with 0 it only studies the games that it has
    #[arg(long, default_value_t = 150_000, value_parser = value_parser!(u32).range(..=5_000_000))]
    positions: u32,
    /// The search for each position grows by this much with each round
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    nodes: u32,
    /// The search for each position grows no further than this
    #[arg(long, default_value_t = 600, value_parser = value_parser!(u32).range(1..))]
    most_nodes: u32,
    /// How many of the latest positions are studied
    #[arg(long, value_name = "POSITIONS", default_value_t = 2_500_000, value_parser = value_parser!(u32).range(1..=100_000_000))]
    memory: u32,
    /// Positions drawn for study in each round; by default 16 for each new one
    #[arg(long, required_if_eq("positions", "0"))]
    draws: Option<u32>,
    /// The learning rate at the start of each round's study, in thousandths
    #[arg(long, default_value_t = 16, value_parser = value_parser!(u16).range(1..=1000))]
    rate: u16,
    /// Keep the games in this file, and study those that it already holds
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// Also learn exact values from the solver's tables in this folder; repeat for more. Not for one-shot
    #[arg(long, value_name = "FOLDER")]
    tables: Vec<PathBuf>,
    /// New positions from each folder of tables in each round
    #[arg(long, value_name = "POSITIONS", default_value_t = 1_000_000, value_parser = value_parser!(u32).range(..=50_000_000))]
    exact: u32,
    /// Go on from the weights in FILE, not from random ones
    #[arg(long)]
    resume: bool,
    /// Picks the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to write the weights after each round, such as crates/engine/weights/one-shot.bin
    file: PathBuf,
}

fn rule_set(text: &str) -> Result<RuleSet, &'static str> {
    text.parse().ok().and_then(Rules::rule_set).ok_or("choose one-shot, tournament or sesotho")
}

fn about(path: &Path, problem: impl std::fmt::Display) -> String {
    format!("{}: {problem}", path.display())
}

/// Reads the games in `path`, and opens it for more.
fn open_games(trainer: &mut Trainer, path: &Path) -> Result<File, String> {
    let failed = |error| about(path, error);
    let file = File::options().read(true).append(true).create(true).open(path).map_err(failed)?;
    for (number, line) in (1..).zip(BufReader::new(&file).lines()) {
        if !trainer.remember(&line.map_err(failed)?) {
            return Err(about(path, format!("line {number} is not a training game of this rule set")));
        }
    }
    Ok(file)
}

/// The paper's tables serve for play without the ban, except where the ten-move draw decides.
fn exact_shares(tables: &Tables, positions: &[Position]) -> Result<Vec<Option<f32>>, Error> {
    let share = |(position, value): (&Position, Option<Value>)| {
        let is_sure = tables.variant() != Variant::Paper || position.ten_move_turns_left().is_none();
        value.filter(|_| is_sure).map(|value| f32::from(value as u8) / 2.0)
    };
    Ok(positions.iter().zip(tables.values(positions, MOST_LOOK_UPS)?).map(share).collect())
}

pub fn run(arguments: Arguments) -> crate::Result {
    let Arguments {
        rules,
        rounds,
        warm_up,
        positions,
        nodes,
        most_nodes,
        memory,
        draws,
        rate,
        games,
        tables,
        exact,
        resume,
        seed,
        file,
    } = arguments;
    let cache_bytes = CACHE_BYTES_PER_POSITION.saturating_mul(exact as usize);
    let tables = tables
        .iter()
        .map(|folder| Tables::open(folder).map(|tables| tables.with_cache(cache_bytes)))
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(other) = tables.iter().find(|tables| family(tables.variant().rules()) != rules) {
        return Err(format!("the tables hold only the {} rules", other.variant()).into());
    }
    let mut trainer = Trainer::new(rules, seed);
    if resume && !trainer.resume(&fs::read(&file).map_err(|error| about(&file, error))?) {
        return Err(about(&file, "this is not a weights file of this rule set").into());
    }
    let mut kept = games.map(|path| open_games(&mut trainer, &path).map(|file| (file, path))).transpose()?;
    let house_percent = if tables.is_empty() { HOUSE_PERCENT } else { HOUSE_PERCENT_WITH_TABLES };
    let (rounds, draws) = (rounds.saturating_add(warm_up), draws.unwrap_or(16 * positions));
    for round in 1..=rounds {
        let shrink = 4_u32.pow((warm_up + 1).saturating_sub(round));
        let [positions, exact, draws] = [positions, exact, draws].map(|size| size / shrink);
        let played =
            trainer.play(positions, nodes.saturating_mul(round).min(most_nodes.max(nodes)), house_percent);
        if let Some((file, path)) = &mut kept {
            file.write_all(played.as_bytes()).map_err(|error| about(path, error))?;
        }
        for tables in &tables {
            trainer.look_up(exact, tables.variant().rules(), |positions| exact_shares(tables, positions))?;
        }
        trainer.forget(memory as usize);
        let [placing, sliding, last] = trainer.study(draws as usize, f32::from(rate) / 1000.0);
        fs::write(&file, trainer.weights()).map_err(|error| about(&file, error))?;
        let errors = format!("{placing:.5} placing, {sliding:.5} sliding, {last:.5} with three cows");
        writeln!(std::io::stderr(), "Round {round} of {rounds}: mean square error {errors}")?;
    }
    Ok(())
}
