//! The exact value of every turn in an ending, with no evaluation behind any of them.

use std::cmp::Reverse;

use morabaraba::{Game, Position, Turn};

use crate::analysis::ScoredTurn;
use crate::endings::{self, Endings};
use crate::engine::Engine;
use crate::prover::{Goal, Prover};
use crate::score::{Score, WIN};

/// With this many turns left before the ten-move draw, both sides together, every line is tried to its end.
const COUNTDOWN_TURNS: u8 = 10;
/// The positions that each side's prover visits in one step.
const STEP_NODES: u64 = 20_000;
/// Large or flying herds have too many lines, and are given up.
const MOST_STEPS: u32 = 60;

enum Method {
    /// The tables of three flying cows against this many.
    Tables(u8),
    /// One prover seeks a win for the side to move, and one for its enemy.
    Countdown { provers: Box<[Prover; 2]>, turns_left: u8 },
}

/// Solves an ending a step at a time: three flying cows against three or four, or the last five moves
/// before a ten-move draw that no shot can put off.
///
/// ```
/// use morabaraba::{Game, Rules, Setup};
/// use morabaraba_engine::{Engine, Solution};
///
/// let setup: Setup = "dark:a1,d2,g1 light:a7,d7,f6 ten:12".parse()?;
/// let mut solution = Solution::of(&Game::from_position(setup.position(Rules::ONE_SHOT)?));
/// let mut engine = Engine::new();
/// while !solution.advance(&mut engine) {}
/// assert_eq!(solution.turns().unwrap()[0].score.win_in(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solution {
    position: Position,
    /// `None` once there is no more to do.
    method: Option<Method>,
    steps: u32,
    unsolved: Vec<Turn>,
    solved: Vec<ScoredTurn>,
}

impl Solution {
    /// Sets out to solve the position that `game` has reached.
    pub fn of(game: &Game) -> Solution {
        let position = *game.position();
        let method = Method::of(&position).filter(|_| game.outcome().is_none() && !has_repeated(game));
        Solution { position, method, steps: 0, unsolved: game.legal_turns().to_vec(), solved: Vec::new() }
    }

    /// Works for a few milliseconds at most. True once there is no more to do.
    pub fn advance(&mut self, engine: &mut Engine) -> bool {
        let Some(method) = &mut self.method else { return true };
        match method {
            Method::Tables(herd) if engine.endings.work(self.position.rules(), *herd) => return false,
            Method::Tables(_) => {}
            Method::Countdown { provers, .. } => {
                provers.iter_mut().for_each(|prover| prover.allow(STEP_NODES))
            }
        }
        while let Some(&turn) = self.unsolved.last()
            && let Some(score) = method.score(&self.position, turn, &engine.endings)
        {
            self.unsolved.pop();
            self.solved.push(ScoredTurn { turn, score: Score(score) });
        }
        self.steps += 1;
        let goes_on = matches!(method, Method::Countdown { .. }) && self.steps < MOST_STEPS;
        self.method.take_if(|_| self.unsolved.is_empty() || !goes_on).is_some()
    }

    /// Every legal turn, best first. A score of zero is a draw. `None` unless all of them have been solved.
    pub fn turns(&self) -> Option<Vec<ScoredTurn>> {
        let mut turns = self.solved.clone();
        turns.sort_unstable_by_key(|scored| Reverse(scored.score));
        (self.unsolved.is_empty() && !turns.is_empty()).then_some(turns)
    }
}

impl Method {
    fn of(position: &Position) -> Option<Method> {
        let turns_left = position.ten_move_turns_left()?;
        if let Some(herd) = endings::needed(position, false) {
            return Some(Method::Tables(herd));
        }
        let sides = [position.to_move(), !position.to_move()];
        (turns_left <= COUNTDOWN_TURNS && !position.rules().shot_restarts_ten_moves).then(|| {
            Method::Countdown {
                provers: Box::new(sides.map(|side| Prover::new(side, Goal::Win))),
                turns_left,
            }
        })
    }

    fn score(&mut self, position: &Position, turn: Turn, endings: &Endings) -> Option<i32> {
        let after = position.after(turn);
        if let Some(outcome) = after.outcome() {
            return Some(if outcome.winner.is_some() { WIN - 1 } else { 0 });
        }
        let Method::Countdown { provers, turns_left } = self else {
            return endings.score(&after).map(|theirs| theirs.signum() - theirs);
        };
        let [ours, theirs] = &mut **provers;
        // The quickest win comes first, whoever's it is.
        for length in 2..=*turns_left {
            let (is_ours, own_turns) = (length % 2 == 1, length.div_ceil(2));
            if is_ours && ours.is_right(position, turn, own_turns)? {
                return Some(WIN - i32::from(length));
            }
            if !is_ours && theirs.can_reach(&after, own_turns)? {
                return Some(i32::from(length) - WIN);
            }
        }
        Some(0)
    }
}

/// The way to a win might pass through a position that has stood twice, and so end in a draw.
fn has_repeated(game: &Game) -> bool {
    let earlier = game.earlier_positions().iter().rev().take(game.position().quiet_turns().into());
    let keys: Vec<u64> = earlier.chain([game.position()]).map(Position::key).collect();
    (1..keys.len()).any(|index| keys[..index].contains(&keys[index]))
}
