//! Whole games, in and out.

use morabaraba::{Concession, Game, IllegalTurn, ImpossibleSetup, Position, Rules, Setup};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::answer::{Answer, Checked, Refusal, SetupProblem, answer, error};
use crate::json::digits;
use crate::names::Name;
use crate::rules::{self, RulesData};

/// Replays what `packGame` wrote: rules, start, concession and then each turn, parted by `|`.
pub fn read(packed: &str) -> Result<Game, JsValue> {
    let mut parts = packed.split(['|']);
    let rules = rules::read(parts.next().unwrap_or_default())?;
    let mut game = match parts.next() {
        None | Some("") => Game::new(rules),
        Some(start) => Game::from_position(
            position(rules, start).map_err(|problem| error(SetupProblem::from(problem).message))?,
        ),
    };
    let concession = parts.next().unwrap_or_default();
    for (number, turn) in (1..).zip(parts) {
        play(&mut game, turn).map_err(|illegal| {
            error(format_args!("turn {} ({turn}): {}", digits(number), Refusal::from(illegal).message))
        })?;
    }
    if !concession.is_empty() {
        let known = Concession::ALL.iter().find(|known| known.name() == concession);
        game.concede(*known.ok_or_else(|| error("unknown concession"))?)
            .map_err(|illegal| error(Refusal::from(illegal).message))?;
    }
    Ok(game)
}

pub fn play(game: &mut Game, typed: &str) -> Result<(), IllegalTurn> {
    game.in_play()?;
    game.play(typed.parse()?)
}

fn position(rules: Rules, text: &str) -> Result<Position, ImpossibleSetup> {
    text.parse::<Setup>()?.position(rules)
}

/// A whole game.
#[derive(Serialize, Tsify)]
pub struct GameData {
    rules: RulesData,
    /// The first position as text, or null for the empty board.
    start: Option<String>,
    /// Turns in standard notation.
    turns: Vec<String>,
    concession: Option<Name<Concession>>,
}

impl From<&Game> for GameData {
    fn from(game: &Game) -> GameData {
        GameData {
            rules: game.rules().into(),
            start: game.custom_start().map(Position::to_string),
            turns: game.turns().iter().map(ToString::to_string).collect(),
            concession: game.concession().map(Name::from),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct CheckedStart(Checked<GameData, SetupProblem>);

#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(rules: &str, text: &str) -> Answer<CheckedStart> {
    let game = position(rules::read(rules)?, text).map(|start| GameData::from(&Game::from_position(start)));
    answer(&CheckedStart(Checked(game.map_err(SetupProblem::from))))
}

/// Lets the tests check this build's move generation against the same counts as the native one.
#[cfg(feature = "whole")]
#[wasm_bindgen]
pub fn perft(game: &str, depth: u32) -> Result<f64, JsValue> {
    Ok(morabaraba::perft(read(game)?.position(), depth) as f64)
}
