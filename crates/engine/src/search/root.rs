//! The root of the search: it deepens step by step, and asks the tree about one turn at a time.

use morabaraba::{Game, Turn};

use super::Tools;
use super::selectivity::root_reduction;
use super::tree::Tree;
use crate::score::{INFINITY, WIN, is_forced};
use crate::{Analysis, Score, ScoredTurn};

const DEEPEST: u32 = 99;
/// Half the first window round a turn's last score.
const WINDOW: i32 = 20;

struct Choice {
    turn: Turn,
    /// What the level adds to the score, unless the result is forced.
    leaning: i32,
    score: i32,
}

impl Choice {
    fn appeal(&self) -> i32 {
        if is_forced(self.score) { self.score } else { self.score + self.leaning }
    }
}

/// What the tree is being asked about the current turn.
#[derive(Clone, Copy)]
enum Question {
    /// Is it better than the best so far, when searched this much less deeply?
    Better { reduction: i32 },
    /// What is its score, given that it lies inside this window?
    Score { low: i32, high: i32 },
}

pub struct Root {
    tree: Tree,
    /// The best comes first, and those before `current` have been searched to `depth`.
    choices: Vec<Choice>,
    current: usize,
    question: Question,
    depth: u32,
    last_depth: u32,
    every_turn: bool,
    line: Vec<Turn>,
    answer: Analysis,
    finished: bool,
}

impl Root {
    pub fn new(game: &Game, leanings: &[(Turn, i32)], last_depth: Option<u32>, every_turn: bool) -> Root {
        let mut root = Root {
            tree: Tree::new(game),
            choices: leanings.iter().map(|&(turn, leaning)| Choice { turn, leaning, score: 0 }).collect(),
            current: 0,
            question: Question::Better { reduction: 0 },
            depth: 1,
            last_depth: last_depth.unwrap_or(DEEPEST).min(DEEPEST),
            every_turn,
            line: Vec::new(),
            answer: Analysis { score: Score(0), line: Vec::new(), depth: 0, nodes: 0, turns: Vec::new() },
            finished: leanings.is_empty(),
        };
        if !root.finished {
            root.start_turn();
        }
        root
    }

    /// Replaces the leanings. Call it before the search begins.
    pub fn lean(&mut self, leaning: &dyn Fn(Turn) -> i32) {
        for choice in &mut self.choices {
            choice.leaning = leaning(choice.turn);
        }
    }

    pub fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    pub fn has_answer(&self) -> bool {
        self.answer.depth > 0
    }

    pub fn analysis(&self) -> Analysis {
        Analysis { nodes: self.nodes(), ..self.answer.clone() }
    }

    /// Searches until the node count reaches `pause_at`. True when there is no more to do.
    pub fn run(&mut self, tools: &mut Tools, pause_at: u64) -> bool {
        while !self.finished {
            let Some(score) = self.tree.run(tools, pause_at) else { return false };
            self.hear(score);
        }
        true
    }

    /// Whether the current turn needs a score even if it is not the best.
    fn needs_score(&self) -> bool {
        self.current == 0 || self.every_turn || self.depth == 1
    }

    /// The score that the current turn must beat to become the best.
    fn bar(&self) -> i32 {
        let best = self.choices[0].appeal();
        if is_forced(best) { best } else { best - self.choices[self.current].leaning }
    }

    fn start_turn(&mut self) {
        let last = self.choices[self.current].score;
        self.ask(if !self.needs_score() {
            Question::Better { reduction: root_reduction(self.depth as i32, self.current) }
        } else if self.depth < 3 || is_forced(last) {
            Question::Score { low: -INFINITY, high: INFINITY }
        } else {
            Question::Score { low: last - WINDOW, high: last + WINDOW }
        });
    }

    fn ask(&mut self, question: Question) {
        self.question = question;
        let (low, high, reduction) = match question {
            Question::Better { reduction } => (self.bar(), self.bar() + 1, reduction),
            Question::Score { low, high } => (low, high, 0),
        };
        self.tree.start(self.choices[self.current].turn, self.depth as i32 - 1 - reduction, low, high);
    }

    fn hear(&mut self, score: i32) {
        let raised = |by: i32| if is_forced(score) || is_forced(score + by) { INFINITY } else { score + by };
        let lowered =
            |by: i32| if is_forced(score) || is_forced(score - by) { -INFINITY } else { score - by };
        match self.question {
            Question::Better { reduction: 1.. } if score > self.bar() => {
                return self.ask(Question::Better { reduction: 0 });
            }
            Question::Better { .. } if score > self.bar() => {
                return self.ask(Question::Score { low: self.bar(), high: raised(2 * WINDOW) });
            }
            Question::Score { low, high } if score >= high => {
                return self.ask(Question::Score { low, high: raised(high - low) });
            }
            Question::Score { low, high } if score <= low && self.needs_score() => {
                return self.ask(Question::Score { low: lowered(high - low), high });
            }
            Question::Score { low, .. } if score > low => self.rank(score),
            _ => {}
        }
        self.current += 1;
        if self.current == self.choices.len() {
            self.end_depth();
        }
        if !self.finished {
            self.start_turn();
        }
    }

    /// Moves the current turn ahead of those that it beats.
    fn rank(&mut self, score: i32) {
        self.choices[self.current].score = score;
        let mut place = self.current;
        let beats_all = !self.needs_score();
        while place > 0 && (beats_all || self.choices[place].appeal() > self.choices[place - 1].appeal()) {
            self.choices.swap(place, place - 1);
            place -= 1;
        }
        if place == 0 {
            self.line.clear();
            self.line.push(self.choices[0].turn);
            self.line.extend_from_slice(self.tree.line());
            // Scores for every turn are only comparable at one depth, so they wait for its end.
            if self.has_answer() && !self.every_turn {
                self.publish();
            }
        }
    }

    fn publish(&mut self) {
        self.answer.score = Score(self.choices[0].score);
        self.answer.line.clone_from(&self.line);
        self.answer.depth = self.depth;
        if self.every_turn {
            let scored = |choice: &Choice| ScoredTurn { turn: choice.turn, score: Score(choice.score) };
            self.answer.turns = self.choices.iter().map(scored).collect();
        }
    }

    fn end_depth(&mut self) {
        self.publish();
        // Reductions can hide a quicker win, so look well past the one that was found.
        let settled = |choice: &Choice| self.depth as i32 > 3 * (WIN - choice.score.abs());
        let wanted = if self.every_turn { &self.choices[..] } else { &self.choices[..1] };
        self.finished = self.depth >= self.last_depth || wanted.iter().all(settled);
        self.depth += 1;
        self.current = 0;
    }
}
