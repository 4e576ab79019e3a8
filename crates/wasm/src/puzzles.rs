//! The prover, run a slice at a time by `web/core/puzzles.ts`.

use morabaraba::Position;
use morabaraba_engine::{Goal, Prover};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::answer::error;
use crate::game;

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
    pub fn begin(game: &str, goal: &str, turns: u8, defending: bool) -> Result<Proof, JsValue> {
        let position = *game::read(game)?.position();
        let goal =
            Goal::ALL.iter().find(|known| known.name() == goal).ok_or_else(|| error("unknown goal"))?;
        let side = if defending { !position.to_move() } else { position.to_move() };
        Ok(Proof { prover: Prover::new(side, *goal), position, turns, defending })
    }

    /// The right turns or the best defence, each followed by a space; nothing until that is proved.
    pub fn advance(&mut self, nodes: u32) -> Option<String> {
        self.prover.allow(nodes.into());
        let mut text = String::new();
        let mut write = |turn: &morabaraba::Turn| {
            text.push_str(&turn.to_string());
            text.push(' ');
        };
        if self.defending {
            self.prover.best_defence(&self.position, self.turns)?.iter().for_each(&mut write);
        } else {
            self.prover.right_turns(&self.position, self.turns)?.iter().for_each(&mut write);
        }
        Some(text)
    }
}
