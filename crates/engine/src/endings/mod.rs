//! Exact results for three flying cows against three or four. The tables would not fit in the
//! download, so they are worked out on the spot, the first time a game comes near them.

mod sets;
mod solver;

use morabaraba::{Action, FIFTY_MOVE_TURNS, Position, Rules, Side, TEN_MOVE_TURNS, Turn};

use crate::score::WIN;
use solver::{Solver, WON};

/// With more cows than this in the two herds, the endings are beyond a search.
const NEAR: u8 = 9;

#[derive(Default)]
pub struct Endings {
    /// One for each board that has needed it.
    solvers: Vec<Solver>,
}

/// Whether shots and flights work as the solver assumes.
fn covers(rules: Rules) -> bool {
    rules.flying && rules.shoot_from_rows && !rules.optional_shot && !rules.one_shot_per_cow
}

fn cows_left(position: &Position) -> u8 {
    position.herd(Side::Dark) + position.herd(Side::Light)
}

/// The larger herd of the endings that a search from `position` should know: three or four, or
/// none. Only a search that can stop by the clock looks ahead to endings it is not yet in.
pub fn needed(position: &Position, timed: bool) -> Option<u8> {
    let near = cows_left(position) <= if timed { NEAR } else { 7 };
    (near && covers(position.rules())).then(|| cows_left(position).saturating_sub(3).min(4))
}

impl Endings {
    /// Does a little work towards knowing three cows against `herd`. False if none was left.
    pub fn work(&mut self, rules: Rules, herd: u8) -> bool {
        let Some(solver) = self.solvers.iter_mut().find(|solver| solver.board == rules.board) else {
            self.solvers.push(Solver::new(rules.board));
            return true;
        };
        let unsolved = solver.solved_against() < herd;
        if unsolved {
            solver.work();
        }
        unsolved
    }

    /// The exact score of an unfinished position, counted from there, if it is known.
    #[inline(always)]
    pub fn score(&self, position: &Position) -> Option<i32> {
        if cows_left(position) > 7 { None } else { self.look_up(position) }
    }

    #[inline(never)]
    fn look_up(&self, position: &Position) -> Option<i32> {
        let (us, rules) = (position.to_move(), position.rules());
        let solver = self.solvers.iter().find(|solver| solver.board == rules.board && covers(rules))?;
        let turns_left = position.ten_move_turns_left()?;
        if cows_left(position) - 3 > solver.solved_against()
            || Side::ALL.iter().any(|&side| position.pending_ban(side).is_some())
            || position.quiet_turns() > FIFTY_MOVE_TURNS - TEN_MOVE_TURNS
        {
            return None;
        }
        if position.action(us) != Action::Fly {
            return self.best_turn(position);
        }
        let value = solver.value(position.cows(us), position.cows(!us));
        let turns = i32::from(WON - value.abs());
        if value != 0 && turns <= turns_left.into() {
            return Some(i32::from(value.signum()) * (WIN - turns));
        }
        // A shot that restarts the count may yet make room for a long win.
        (value == 0 || cows_left(position) == 6 || !rules.shot_restarts_ten_moves).then_some(0)
    }

    /// How many of the turns in `position` lose by force.
    pub fn pitfalls(&self, position: &Position) -> i32 {
        let loses = |turn: &&Turn| {
            let after = position.after(**turn);
            after.outcome().is_none() && self.score(&after).is_some_and(|score| score > 0)
        };
        position.legal_turns().iter().filter(loses).count() as i32
    }

    fn best_turn(&self, position: &Position) -> Option<i32> {
        let mut best = -WIN;
        for &turn in &position.legal_turns() {
            let after = position.after(turn);
            best = best.max(match after.outcome() {
                Some(outcome) => {
                    if outcome.winner.is_some() {
                        WIN
                    } else {
                        0
                    }
                }
                None => -self.look_up(&after)?,
            });
        }
        Some(best - best.signum())
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use morabaraba::{BySide, Junction, Setup};

    use super::*;

    fn random_ending(rules: Rules, random: &mut Rng) -> Position {
        let mut junctions: Vec<Junction> = rules.board.junctions().into_iter().collect();
        random.shuffle(&mut junctions);
        let herd = |range: std::ops::Range<usize>| junctions[range].iter().copied().collect();
        let mut setup = Setup::default();
        setup.cows = BySide::new(herd(0..3), herd(3..random.usize(6..=7)));
        setup.hands = BySide::new(0, 0);
        setup.to_move = Side::ALL[random.usize(..2)];
        setup.ten_move_turns = random.u8(..TEN_MOVE_TURNS) * random.u8(..2);
        setup.position(rules).unwrap()
    }

    /// If every score is the best of its successors' by the real rules, then by induction all are right.
    #[test]
    fn each_score_follows_from_the_rules() {
        let mut random = Rng::with_seed(1);
        for mut rules in [Rules::TOURNAMENT, Rules::SESOTHO] {
            let mut endings = Endings::default();
            while endings.work(rules, 4) {}
            let (mut checked, mut long_wins, mut losses, mut draws) = (0, 0, 0, 0);
            for _ in 0..20_000 {
                rules.shot_restarts_ten_moves = random.bool();
                let position = random_ending(rules, &mut random);
                let (Some(score), Some(best)) = (endings.score(&position), endings.best_turn(&position))
                else {
                    continue;
                };
                assert_eq!(score, best, "{rules} {position}");
                checked += 1;
                long_wins += u32::from((1..WIN - 6).contains(&score));
                losses += u32::from(score < 0);
                draws += u32::from(score == 0);
            }
            assert!(
                checked > 15_000 && long_wins.min(losses).min(draws) > 20,
                "{checked} {long_wins} {losses} {draws}"
            );
        }
    }
}
