//! A puzzle's proof, its main line and its grade.

use morabaraba::{Position, Turn};
use morabaraba_engine::{Goal, Prover, Puzzle};

use super::ideas::ideas;

/// The least difficulty of grades 2, 3 and 4.
const GRADE_STEPS: [u32; 3] = [32, 62, 100];

pub struct Solution {
    pub puzzle: Puzzle,
    /// Each turn of both sides, with the position before it.
    pub line: Vec<(Position, Turn)>,
    /// The right first steps, whatever they shoot.
    pub first_steps: usize,
    pub difficulty: u32,
}

/// How many different steps the turns make.
pub fn count_steps(turns: &[Turn]) -> usize {
    let mut steps: Vec<Turn> = turns.iter().map(|turn| turn.with_shot(None)).collect();
    steps.sort();
    steps.dedup();
    steps.len()
}

/// Roughly the tenths of a bit that it takes to pick a right turn. A shot or a block is easy to see.
fn effort(position: &Position, right: &[Turn]) -> u32 {
    let odds = (position.legal_turns().len() / right.len()).clamp(1, 40) as u64;
    let gaps = position.closing(!position.to_move());
    let plain = right.iter().any(|turn| turn.shot().is_some() || gaps.contains(turn.to()));
    odds.pow(10).ilog2() / if plain { 3 } else { 1 }
}

impl Solution {
    /// `None` if the goal cannot be forced, can be forced sooner, or takes more than `nodes` positions to prove.
    pub fn of(puzzle: Puzzle, nodes: u64) -> Option<Solution> {
        let Puzzle { goal, turns, mut position, .. } = puzzle;
        let side = position.to_move();
        let mut prover = Prover::new(side, goal);
        prover.allow(nodes);
        if goal != Goal::Hold && prover.can_reach(&position, turns - 1)? {
            return None;
        }
        let mut solution = Solution { puzzle, line: Vec::new(), first_steps: 0, difficulty: 0 };
        for left in (1..=turns).rev() {
            let right = prover.right_turns(&position, left)?;
            // The least turn, so that the line does not depend on the order of move generation.
            let turn = *right.iter().min()?;
            if left == turns {
                solution.first_steps = count_steps(&right);
            }
            solution.difficulty += effort(&position, &right) + if left < turns { 12 } else { 0 };
            solution.line.push((position, turn));
            position = position.after(turn);
            if left == 1 || goal.settled_by(side, turn, &position).is_some() {
                break;
            }
            let reply = prover.best_defence(&position, left - 1)??;
            solution.line.push((position, reply));
            position = position.after(reply);
        }
        Some(solution)
    }

    /// From 1 to 4.
    pub fn grade(&self) -> usize {
        1 + GRADE_STEPS.iter().filter(|&&step| self.difficulty >= step).count()
    }

    pub fn ideas(&self) -> String {
        ideas(&self.puzzle, &self.line)
    }

    /// The puzzle as the page reads it: id, grade, and a letter for each idea.
    pub fn entry(&self) -> String {
        format!("{} {} {}", self.puzzle, self.grade(), self.ideas())
    }
}
