//! The root of the search: iterative deepening with aspiration windows, one turn at a time.

use morabaraba::{Game, Turn};

use super::selectivity::root_reduction;
use super::tools::Tools;
use super::tree::Tree;
use crate::score::{INFINITY, WIN, is_forced};
use crate::{Analysis, Score, ScoredTurn};

const MAX_DEPTH: u32 = 99;
/// Half the first window round a turn's last score.
const ASPIRATION_WINDOW: i32 = 25;

struct RootTurn {
    turn: Turn,
    /// What the level adds to the score, unless the result is forced.
    bias: i32,
    score: i32,
}

impl RootTurn {
    fn biased_score(&self) -> i32 {
        if is_forced(self.score) { self.score } else { self.score + self.bias }
    }
}

/// What the tree is being asked about the current turn.
#[derive(Clone, Copy)]
enum Probe {
    /// Is it better than the best so far, when searched this much less deeply?
    NullWindow { reduction: i32 },
    /// What is its score, given that it lies inside this window?
    Window { low: i32, high: i32 },
}

pub struct Root {
    tree: Tree,
    /// The best comes first, and those before `current` have been searched to `depth`.
    turns: Vec<RootTurn>,
    current: usize,
    probe: Probe,
    depth: u32,
    last_depth: u32,
    every_turn: bool,
    line: Vec<Turn>,
    answer: Analysis,
    finished: bool,
}

impl Root {
    pub fn new(game: &Game, biases: &[(Turn, i32)], last_depth: Option<u32>, every_turn: bool) -> Root {
        let mut root = Root {
            tree: Tree::new(game),
            turns: biases.iter().map(|&(turn, bias)| RootTurn { turn, bias, score: 0 }).collect(),
            current: 0,
            probe: Probe::NullWindow { reduction: 0 },
            depth: 1,
            last_depth: last_depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH),
            every_turn,
            line: Vec::new(),
            answer: Analysis {
                score: Score(0),
                proved: false,
                line: Vec::new(),
                depth: 0,
                nodes: 0,
                turns: Vec::new(),
            },
            finished: biases.is_empty(),
        };
        if !root.finished {
            root.start_turn();
        }
        root
    }

    /// Replaces the biases. Call it before the search begins.
    pub fn set_biases(&mut self, bias: &dyn Fn(Turn) -> i32) {
        for root_turn in &mut self.turns {
            root_turn.bias = bias(root_turn.turn);
        }
    }

    pub fn play_for_a_win(&mut self) {
        self.tree.play_for_a_win();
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
            self.take_score(score);
        }
        true
    }

    /// Whether the current turn needs a score even if it is not the best.
    fn needs_score(&self) -> bool {
        self.current == 0 || self.every_turn || self.depth == 1
    }

    /// The score that the current turn must beat to become the best.
    fn alpha(&self) -> i32 {
        let best = self.turns[0].biased_score();
        if is_forced(best) { best } else { best - self.turns[self.current].bias }
    }

    fn start_turn(&mut self) {
        let last = self.turns[self.current].score;
        self.start_probe(if !self.needs_score() {
            Probe::NullWindow { reduction: root_reduction(self.depth as i32, self.current) }
        } else if self.depth < 3 || is_forced(last) {
            Probe::Window { low: -INFINITY, high: INFINITY }
        } else {
            Probe::Window { low: last - ASPIRATION_WINDOW, high: last + ASPIRATION_WINDOW }
        });
    }

    fn start_probe(&mut self, probe: Probe) {
        self.probe = probe;
        let (low, high, reduction) = match probe {
            Probe::NullWindow { reduction } => (self.alpha(), self.alpha() + 1, reduction),
            Probe::Window { low, high } => (low, high, 0),
        };
        self.tree.start(self.turns[self.current].turn, self.depth as i32 - 1 - reduction, low, high);
    }

    fn take_score(&mut self, score: i32) {
        let raised = |by: i32| if is_forced(score) || is_forced(score + by) { INFINITY } else { score + by };
        let lowered =
            |by: i32| if is_forced(score) || is_forced(score - by) { -INFINITY } else { score - by };
        match self.probe {
            Probe::NullWindow { reduction: 1.. } if score > self.alpha() => {
                return self.start_probe(Probe::NullWindow { reduction: 0 });
            }
            Probe::NullWindow { .. } if score > self.alpha() => {
                return self
                    .start_probe(Probe::Window { low: self.alpha(), high: raised(2 * ASPIRATION_WINDOW) });
            }
            Probe::Window { low, high } if score >= high => {
                return self.start_probe(Probe::Window { low, high: raised(high - low) });
            }
            Probe::Window { low, high } if score <= low && self.needs_score() => {
                return self.start_probe(Probe::Window { low: lowered(high - low), high });
            }
            Probe::Window { low, .. } if score > low => self.rank(score),
            _ => {}
        }
        self.current += 1;
        if self.current == self.turns.len() {
            self.end_depth();
        }
        if !self.finished {
            self.start_turn();
        }
    }

    /// Moves the current turn ahead of those that it beats.
    fn rank(&mut self, score: i32) {
        self.turns[self.current].score = score;
        let mut place = self.current;
        let beats_all = !self.needs_score();
        while place > 0
            && (beats_all || self.turns[place].biased_score() > self.turns[place - 1].biased_score())
        {
            self.turns.swap(place, place - 1);
            place -= 1;
        }
        if place == 0 {
            self.line.clear();
            self.line.push(self.turns[0].turn);
            self.line.extend_from_slice(self.tree.line());
            // Scores for every turn are only comparable at one depth, so they wait for its end.
            if self.has_answer() && !self.every_turn {
                self.publish();
            }
        }
    }

    fn publish(&mut self) {
        self.answer.score = Score(self.turns[0].score);
        self.answer.proved = is_forced(self.turns[0].score);
        self.answer.line.clone_from(&self.line);
        self.answer.depth = self.depth;
        if self.every_turn {
            let scored =
                |root_turn: &RootTurn| ScoredTurn { turn: root_turn.turn, score: Score(root_turn.score) };
            self.answer.turns = self.turns.iter().map(scored).collect();
        }
    }

    fn end_depth(&mut self) {
        self.publish();
        // Reductions can hide a quicker win, so look well past the one that was found.
        let settled = |root_turn: &RootTurn| self.depth as i32 > 3 * (WIN - root_turn.score.abs());
        let wanted = if self.every_turn { &self.turns[..] } else { &self.turns[..1] };
        self.finished = self.depth >= self.last_depth || wanted.iter().all(settled);
        self.depth += 1;
        self.current = 0;
    }
}
