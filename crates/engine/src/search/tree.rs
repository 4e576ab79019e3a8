//! Principal-variation search below the root.

use morabaraba::{Game, Turn};

use super::estimate::estimate;
use super::frame::Frame;
use super::ordering::Ordering;
use super::selectivity;
use super::table::{self, Bound, Entry};
use super::tools::Tools;
use crate::evaluation::shape::points_per_logit;
use crate::evaluation::{family, motifs};
use crate::score::{INFINITY, WIN, is_forced};

const MAX_PLY: usize = 128;
/// The evaluation expects an equal enemy. Against anyone weaker, a level game full of chances is worth
/// more than a dead draw: this many hundredths of a logit.
const AMBITION: i32 = 90;

/// What the search does next at the current node.
enum Step {
    NextTurn,
    Search(Turn),
    /// No more turns need trying.
    Leave,
    Return(i32),
}

pub struct Tree {
    pub nodes: u64,
    /// The path, with the root first; `ply` is the node being searched.
    frames: Vec<Frame>,
    ply: usize,
    /// The key of each game position that could still come back, then of each on the path.
    keys: Vec<u64>,
    root_key: usize,
    salt: u64,
    /// What a live game is worth to the side to move at the root, over a dead one.
    ambition: i32,
    /// The best line from each node on the path.
    lines: Vec<Vec<Turn>>,
    ordering: Ordering,
}

impl Tree {
    pub fn new(game: &Game) -> Tree {
        let root = *game.position();
        let earlier = game.earlier_positions();
        let recent = &earlier[earlier.len().saturating_sub(root.quiet_turns().into())..];
        let mut keys: Vec<u64> = recent.iter().map(|position| position.key()).collect();
        keys.resize(recent.len() + MAX_PLY, root.key());
        Tree {
            nodes: 0,
            frames: vec![Frame::new(root); MAX_PLY],
            ply: 0,
            keys,
            root_key: recent.len(),
            salt: table::salt(root.rules()),
            ambition: 0,
            lines: vec![Vec::new(); MAX_PLY],
            ordering: Ordering::new(),
        }
    }

    /// Makes the side to move at the root prefer a game with chances. Call it before the search begins.
    pub fn play_for_a_win(&mut self) {
        let root = &self.frames[0].position;
        self.ambition = AMBITION * points_per_logit(family(root.rules())) / 100;
        // Its scores mean nothing to the other side, or to an impartial search.
        self.salt ^= (1 + root.to_move() as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    }

    /// Sets out to score a turn of the root, for the side that plays it.
    pub fn start(&mut self, turn: Turn, depth: i32, alpha: i32, beta: i32) {
        self.ply = 0;
        self.descend(turn, depth, alpha, beta);
    }

    /// The play expected after the root's turn, when its score fell inside the window.
    pub fn line(&self) -> &[Turn] {
        &self.lines[1]
    }

    /// Searches until the turn has its score, or the node count reaches `pause_at`.
    pub fn run(&mut self, tools: &mut Tools, pause_at: u64) -> Option<i32> {
        while self.nodes < pause_at {
            let mut step = self.enter(tools).map_or(Step::NextTurn, Step::Return);
            let turn = loop {
                step = match step {
                    Step::NextTurn => self.next_turn().map_or(Step::Leave, Step::Search),
                    Step::Search(turn) => break turn,
                    Step::Leave => Step::Return(self.leave(tools)),
                    Step::Return(score) if self.ply == 1 => return Some(-score),
                    Step::Return(score) => {
                        self.ply -= 1;
                        self.take_score(-score)
                    }
                }
            };
            let frame = &self.frames[self.ply];
            let beta = if frame.null_window { frame.alpha + 1 } else { frame.beta };
            self.descend(turn, frame.child_depth - frame.reduction, frame.alpha, beta);
        }
        None
    }

    #[inline(always)]
    fn descend(&mut self, turn: Turn, depth: i32, alpha: i32, beta: i32) {
        let [parent, child, ..] = &mut self.frames[self.ply..] else { return };
        child.position = parent.position;
        child.position.play_unchecked(turn);
        (child.arrival, child.own_last, child.first) = (turn, parent.arrival.to(), parent.end);
        (child.depth, child.alpha, child.beta) = (depth, -beta, -alpha);
        child.is_pv = beta - alpha > 1;
        child.extended = depth >= parent.depth && self.ply > 0;
        child.table_turn = None;
        self.ply += 1;
    }

    /// The node's score, if it can be had without trying its turns.
    #[inline(always)]
    fn enter(&mut self, tools: &mut Tools) -> Option<i32> {
        self.nodes += 1;
        let ply = self.ply as i32;
        self.lines[self.ply].clear();
        let position = &self.frames[self.ply].position;
        if let Some(outcome) = position.outcome() {
            return Some(if outcome.winner.is_some() { ply - WIN } else { 0 });
        }
        let key = position.key();
        self.keys[self.root_key + self.ply] = key;
        if self.repeats(key, position.quiet_turns().into()) {
            return Some(0);
        }
        let frame = &mut self.frames[self.ply];
        // Mate-distance pruning: no line from here can beat a win that was found nearer the root.
        if frame.alpha >= WIN - ply - 1 {
            return Some(frame.alpha);
        }
        if frame.beta <= ply + 2 - WIN {
            return Some(frame.beta);
        }
        // The best line goes on through a solved ending, so that it can be shown.
        if let Some(score) = tools.endings.and_then(|endings| endings.score(&frame.position))
            && (!frame.is_pv || frame.depth <= 2 || score == 0)
        {
            return Some(table::closer(score, -ply));
        }
        frame.key = key ^ self.salt ^ table::counts_key(&frame.position);
        self.probe_and_prune(tools)
    }

    /// The node's score, if the table or the estimate settles it. Otherwise the node is opened.
    #[inline(always)]
    fn probe_and_prune(&mut self, tools: &mut Tools) -> Option<i32> {
        let parents_eval = (self.ply > 1).then(|| self.frames[self.ply - 1].static_eval);
        let (frame, ply) = (&mut self.frames[self.ply], self.ply as i32);
        let entry = tools.table.get(frame.key, frame.depth);
        let ambition = if ply % 2 == 0 { self.ambition } else { -self.ambition };
        frame.static_eval = entry.map_or_else(
            || tools.evaluator.evaluate_cached(&frame.position, frame.key, ambition),
            |entry| entry.estimate.into(),
        );
        let mut estimate = estimate(frame, parents_eval);
        if let Some(entry) = entry {
            let score = table::closer(entry.score.into(), -ply);
            let shows = |low: i32, high: i32| match entry.bound {
                Bound::Exact => true,
                Bound::AtLeast => score >= high,
                Bound::AtMost => score <= low,
            };
            if !frame.is_pv && i32::from(entry.depth) >= frame.depth && shows(frame.alpha, frame.beta) {
                return Some(score);
            }
            if shows(estimate, estimate) && !is_forced(score) {
                estimate = score;
            }
            frame.table_turn = entry.turn.filter(|turn| frame.depth > 0 || turn.shot().is_some());
        }
        if self.ply + 1 == MAX_PLY {
            return Some(estimate);
        }
        let us = frame.position.to_move();
        if frame.depth > 0 {
            if let Some(score) = selectivity::reverse_futility(frame, estimate) {
                return Some(score);
            }
            frame.depth = selectivity::reduced_depth(frame, estimate);
        }
        if frame.depth <= 0 {
            // Quiescence: stand pat, or shoot.
            if estimate >= frame.beta || motifs::threats(&frame.position, us) == 0 {
                return Some(estimate);
            }
            frame.open(estimate);
        } else {
            frame.open(-INFINITY);
        }
        frame.threats = motifs::threats(&frame.position, !us);
        None
    }

    /// Coming back to a position of the search is as good as a draw, since it can be done again.
    /// A position from the game must really stand for the third time.
    #[inline(always)]
    fn repeats(&self, key: u64, quiet_turns: usize) -> bool {
        let here = self.root_key + self.ply;
        let (mut back, mut seen) = (4, false);
        while back <= quiet_turns.min(here) {
            if self.keys[here - back] == key {
                if seen || back < self.ply {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        false
    }

    /// Picks the node's next turn, and how deeply to search it.
    #[inline(always)]
    fn next_turn(&mut self) -> Option<Turn> {
        let frame = &mut self.frames[self.ply];
        let turn = self.ordering.next(frame).filter(|&turn| !selectivity::late_move_pruning(frame, turn))?;
        frame.child_depth = frame.depth - 1 + selectivity::extension(frame, turn);
        frame.reduction =
            selectivity::late_move_reduction(frame, turn, || self.ordering.history(frame, turn));
        frame.null_window = frame.searched > 0 && frame.depth > 0;
        frame.searched += 1;
        Some(turn)
    }

    /// Takes in the score of the child that was searched last.
    #[inline(always)]
    fn take_score(&mut self, score: i32) -> Step {
        let turn = self.frames[self.ply + 1].arrival;
        let frame = &mut self.frames[self.ply];
        if score > frame.alpha && (frame.reduction > 0 || (frame.null_window && score < frame.beta)) {
            // A surprise is checked at full depth first, and only then with the window open.
            frame.null_window = std::mem::take(&mut frame.reduction) > 0;
            return Step::Search(turn);
        }
        frame.best = frame.best.max(score);
        if score > frame.alpha {
            frame.alpha = score;
            frame.best_turn = Some(turn);
            if score >= frame.beta {
                self.ordering.update_history(frame, turn);
                return Step::Leave;
            }
            let (line, below) = self.lines[self.ply..].split_at_mut(1);
            line[0].clear();
            line[0].push(turn);
            line[0].extend_from_slice(&below[0]);
        }
        Step::NextTurn
    }

    #[inline(always)]
    fn leave(&mut self, tools: &mut Tools) -> i32 {
        let frame = &self.frames[self.ply];
        let bound = match frame.best_turn {
            None => Bound::AtMost,
            Some(_) if frame.best >= frame.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let score = table::closer(frame.best, self.ply as i32) as i16;
        let (estimate, depth) = (frame.static_eval as i16, frame.depth.max(0) as u8);
        tools.table.put(frame.key, Entry { turn: frame.best_turn, score, estimate, depth, bound });
        frame.best
    }
}
