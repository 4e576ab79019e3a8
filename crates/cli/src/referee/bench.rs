//! The speed of two engines on the same positions, taken in turns so that both meet the same load.

use std::io::Write;

use morabaraba::{Game, Rules};
use morabaraba_engine::{Engine, Level, Limit, Thought};

use super::NAMES;
use super::arguments::Engines;
use super::contestant::Upset;

const LEVEL: u8 = 6;
const TURNS_APART: usize = 5;
/// Later positions are often decided, and an engine that sees the end stops searching.
const LAST_TURN: usize = 35;
const UNDECIDED: i32 = 150;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    engines: Engines,
    /// How many positions, from placing and sliding
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    positions: u16,
}

pub fn run(arguments: Arguments) -> crate::Result {
    let rules = arguments.engines.rules;
    let mut engines = arguments.engines.contestants();
    for game in positions(rules, arguments.positions.into())? {
        for (name, engine) in NAMES.iter().zip(&mut engines) {
            engine.start(rules)?;
            engine.new_game().and_then(|()| engine.play(&mut game.clone())).map_err(|upset| match upset {
                Upset::Forfeit(fault) => format!("the {name} engine {fault}"),
                Upset::Disagreement(how) => format!("the {name} engine {how}"),
            })?;
        }
    }
    let mut out = std::io::stdout().lock();
    for (name, engine) in NAMES.iter().zip(&engines) {
        writeln!(out, "The {name} engine, {}: {}", engine.command, engine.pace)?;
    }
    match engines.map(|engine| engine.pace.million_nodes_a_second()) {
        [first, second] if first > 0.0 && second > 0.0 => {
            Ok(writeln!(out, "The first engine's speed is {:.2} times the second's", first / second)?)
        }
        _ => Err("an engine reported no nodes, so the speeds cannot be compared".into()),
    }
}

/// Undecided positions from seeded games, so the same ones every time.
fn positions(rules: Rules, count: usize) -> crate::Result<Vec<Game>> {
    let (mut games, mut engine) = (Vec::new(), Engine::new());
    let (mut game, mut seed) = (Game::new(rules), 0);
    while games.len() < count {
        if game.outcome().is_some() || game.turns().len() > LAST_TURN {
            (game, seed) = (Game::new(rules), seed + 1);
        }
        let analysis =
            Thought::choose(&game, Level::new(LEVEL)?, Limit::NONE, seed)?.finish(&mut engine, &|| 0.0);
        let is_open = analysis.score.hundredths().abs() < UNDECIDED && game.legal_turns().len() > 1;
        if is_open && game.turns().len() % TURNS_APART == TURNS_APART - 1 {
            games.push(game.clone());
        }
        game.play(analysis.line[0])?;
    }
    Ok(games)
}
