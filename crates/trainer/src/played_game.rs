//! A game of self-play: its line in the games file, and what each of its positions teaches.

use std::fmt;

use morabaraba::{Game, Position, Rules, Turn};

use crate::learner::{Lesson, evenness, share_of};
use morabaraba_engine::evaluation::inputs::Inputs;
use morabaraba_engine::evaluation::shape::points_per_logit;

/// λ of TD(λ): how much of a position's lesson comes from later in the game, not from its own search.
const LAMBDA: f32 = 0.7;
/// A result counts for a little less with each turn of delay, which teaches the engine to get on.
const DISCOUNT: f32 = 0.996;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedTurn {
    pub turn: Turn,
    /// What the search made of the position before the turn, if there was one.
    pub score: Option<i32>,
    /// The turn is not the search's own, so what came after it says nothing about the position.
    pub random: bool,
}

/// Written as the rules, then each turn: `d2` unsearched, `d2=15` with its score, `d2?15` if it was random.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    pub rules: Rules,
    pub turns: Vec<PlayedTurn>,
}

impl PlayedGame {
    pub fn parse(line: &str) -> Option<PlayedGame> {
        let mut words = line.split(' ');
        let rules = words.next()?.parse().ok()?;
        let turn = |word: &str| {
            let (turn, score) = match word.split_once(['=', '?']) {
                Some((turn, score)) => (turn, Some(score.parse().ok()?)),
                None => (word, None),
            };
            Some(PlayedTurn { turn: turn.parse().ok()?, score, random: !word.contains('=') })
        };
        Some(PlayedGame { rules, turns: words.map(turn).collect::<Option<_>>()? })
    }

    /// A lesson for each searched position, last first. None if a turn is illegal.
    pub fn lessons(&self) -> Option<Vec<Lesson>> {
        let mut game = Game::new(self.rules);
        for played in &self.turns {
            game.play(played.turn).ok()?;
        }
        // The share that the next position gives the side that moves into it.
        let mut later = game.outcome().map(|outcome| if outcome.winner.is_some() { 1.0 } else { 0.5 });
        let mut drawn = later.map(evenness);
        let lesson = |(position, played): (&Position, &PlayedTurn)| {
            let own = share_of(
                played.score? as f32 / points_per_logit(morabaraba_engine::family(self.rules)) as f32,
            );
            let mixed = later.filter(|_| !played.random).map_or(own, |later| own + LAMBDA * (later - own));
            let share = 0.5 + DISCOUNT * (mixed - 0.5);
            later = Some(1.0 - share);
            Some(Lesson { inputs: Inputs::of(position), share, drawn: *drawn.get_or_insert(evenness(own)) })
        };
        Some(game.earlier_positions().iter().zip(&self.turns).rev().map_while(lesson).collect())
    }
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules)?;
        self.turns.iter().try_for_each(|&PlayedTurn { turn, score, random }| match score {
            Some(score) => write!(f, " {turn}{}{score}", if random { '?' } else { '=' }),
            None => write!(f, " {turn}"),
        })
    }
}
