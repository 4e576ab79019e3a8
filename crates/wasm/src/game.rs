//! Whole games, in and out.

use js_sys::Error;
use morabaraba::{Concession, Game, IllegalTurn, ImpossibleSetup, Position, Rules, Setup};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};

use crate::values::{argument, error};

/// A whole game.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameData {
    rules: Rules,
    /// The first position as text, or null for the empty board.
    start: Option<String>,
    /// Turns in standard notation.
    turns: Vec<String>,
    concession: Option<Concession>,
}

impl From<&Game> for GameData {
    fn from(game: &Game) -> GameData {
        GameData {
            rules: game.rules(),
            start: game.custom_start().map(Position::to_string),
            turns: game.turns().iter().map(ToString::to_string).collect(),
            concession: game.concession(),
        }
    }
}

impl GameData {
    pub fn replay(&self) -> Result<Game, Error> {
        let mut game = match &self.start {
            None => Game::new(self.rules),
            Some(start) => starting_at(self.rules, start).map_err(error)?,
        };
        for (number, turn) in (1..).zip(&self.turns) {
            play(&mut game, turn)
                .map_err(|illegal| error(format_args!("turn {number} ({turn}): {illegal}")))?;
        }
        if let Some(concession) = self.concession {
            game.concede(concession).map_err(error)?;
        }
        Ok(game)
    }
}

pub fn read(game: Ts<GameData>) -> Result<Game, Error> {
    argument(game)?.replay()
}

pub fn play(game: &mut Game, typed: &str) -> Result<(), IllegalTurn> {
    game.in_play()?;
    game.play(typed.parse()?)
}

pub fn starting_at(rules: Rules, position: &str) -> Result<Game, ImpossibleSetup> {
    position.parse::<Setup>()?.position(rules).map(Game::from_position)
}
