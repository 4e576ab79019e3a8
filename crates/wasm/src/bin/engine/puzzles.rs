//! Puzzle ids, and the prover, run a slice at a time by `web/core/puzzles.ts`.

use js_sys::Error;
use morabaraba::{Game, Position};
use morabaraba_engine::{Goal, Prover, Puzzle};
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::values::{Answer, answer, argument};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Aim {
    /// Shoot before the enemy does, win, or lose nothing.
    goal: Goal,
    /// How many of its own turns the solver has left for it.
    turns: u8,
}

#[derive(Serialize, Tsify)]
pub struct PuzzleData {
    game: GameData,
    aim: Aim,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybePuzzle(Option<PuzzleData>);

#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(id: &str) -> Answer<MaybePuzzle> {
    let puzzle = id.parse::<Puzzle>().ok().filter(|puzzle| puzzle.position.outcome().is_none());
    answer(&MaybePuzzle(puzzle.map(|Puzzle { goal, turns, position, .. }| PuzzleData {
        game: GameData::from(&Game::from_position(position)),
        aim: Aim { goal, turns },
    })))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeTurns(Option<Vec<String>>);

#[wasm_bindgen]
pub struct Proof {
    prover: Prover,
    position: Position,
    turns: u8,
    defending: bool,
}

#[wasm_bindgen]
impl Proof {
    /// The goal is that of the side to move, or with `defending` that of its enemy.
    pub fn begin(game: Ts<GameData>, aim: Ts<Aim>, defending: bool) -> Result<Proof, Error> {
        let (position, Aim { goal, turns }) = (*game::read(game)?.position(), argument(aim)?);
        let side = if defending { !position.to_move() } else { position.to_move() };
        Ok(Proof { prover: Prover::new(side, goal), position, turns, defending })
    }

    /// The right turns or the best defence, and null until that is proved.
    pub fn advance(&mut self, nodes: u32) -> Answer<MaybeTurns> {
        self.prover.allow(nodes.into());
        answer(&MaybeTurns(if self.defending {
            let defence = self.prover.best_defence(&self.position, self.turns);
            defence.map(|turn| turn.iter().map(ToString::to_string).collect())
        } else {
            let right = self.prover.right_turns(&self.position, self.turns);
            right.map(|turns| turns.iter().map(ToString::to_string).collect())
        }))
    }
}
