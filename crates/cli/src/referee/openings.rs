//! Random openings that leave both sides a game.

use std::collections::HashSet;

use fastrand::Rng;
use morabaraba::{Game, Rules, Symmetry};
use morabaraba_engine::{Engine, Limit, Thought};

/// A search of this size must find the opening within this many hundredths of a cow of level.
const JUDGING_NODES: u64 = 20_000;
const BALANCED: i32 = 50;
/// Short openings run out. After so many tries, a repeated or uneven one will do.
const TRIES: u32 = 500;

pub struct Openings {
    rules: Rules,
    turns: u8,
    random: Rng,
    judge: Engine,
    /// One key for all the symmetric forms of each opening tried.
    seen: HashSet<Option<u64>>,
    balanced: Vec<Game>,
}

impl Openings {
    pub fn new(rules: Rules, turns: u8, seed: u64) -> Openings {
        let random = Rng::with_seed(seed);
        Openings { rules, turns, random, judge: Engine::new(), seen: HashSet::new(), balanced: Vec::new() }
    }

    pub fn next(&mut self) -> Game {
        for _ in 0..TRIES {
            let game = self.random_game();
            let forms =
                Symmetry::all(self.rules.board).map(|symmetry| symmetry.position(game.position()).key());
            if self.seen.insert(forms.min()) && self.is_balanced(&game) {
                self.balanced.push(game.clone());
                return game;
            }
        }
        self.random.choice(&self.balanced).cloned().unwrap_or_else(|| self.random_game())
    }

    fn random_game(&mut self) -> Game {
        let mut game = Game::new(self.rules);
        for _ in 0..self.turns {
            if let Some(&turn) = self.random.choice(&*game.legal_turns()) {
                game.play(turn).expect("the turn was listed as legal");
            }
        }
        game
    }

    fn is_balanced(&mut self, game: &Game) -> bool {
        let thought = Thought::analyse(game, Limit::NONE.with_nodes(JUDGING_NODES), false);
        thought.finish(&mut self.judge, &|| 0.0).score.hundredths().abs() <= BALANCED
    }
}
