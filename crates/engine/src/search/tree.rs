//! Principal-variation search below the root.

use morabaraba::{Game, Junction, Turn};

use super::Tools;
use super::frame::Frame;
use super::ordering::Ordering;
use super::table::{self, Bound, Entry};
use crate::evaluation::evaluate;
use crate::score::WIN;

const LONGEST_PATH: usize = 128;

pub struct Tree {
    pub nodes: u64,
    /// The path, with the root first; `ply` is the node being searched.
    frames: Vec<Frame>,
    ply: usize,
    /// The key of each game position that could still come back, then of each on the path.
    keys: Vec<u64>,
    root_key: usize,
    salt: u64,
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
        keys.resize(recent.len() + LONGEST_PATH, root.key());
        Tree {
            nodes: 0,
            frames: vec![Frame::new(root, Turn::new(None, Junction::A1, None), 0, 0, 0, 0); LONGEST_PATH],
            ply: 0,
            keys,
            root_key: recent.len(),
            salt: table::salt(root.rules()),
            lines: vec![Vec::new(); LONGEST_PATH],
            ordering: Ordering::default(),
        }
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
            let mut result = self.enter(tools).or_else(|| self.try_next(tools));
            while let Some(score) = result {
                self.ply -= 1;
                if self.ply == 0 {
                    return Some(-score);
                }
                result = self.hear(tools, -score);
            }
        }
        None
    }

    #[inline]
    fn descend(&mut self, turn: Turn, depth: i32, alpha: i32, beta: i32) {
        let parent = &self.frames[self.ply];
        let child = Frame::new(parent.position.after(turn), turn, depth, -beta, -alpha, parent.end);
        self.ply += 1;
        self.frames[self.ply] = child;
    }

    /// The node's score, if it can be had without trying its turns.
    #[inline]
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
        if frame.depth <= 0 || self.ply + 1 == LONGEST_PATH {
            frame.best = evaluate(&frame.position);
            frame.alpha = frame.alpha.max(frame.best);
            return (frame.best >= frame.beta || self.ply + 1 == LONGEST_PATH).then_some(frame.best);
        }
        frame.key = key ^ self.salt ^ table::counts_key(&frame.position);
        let entry = tools.table.get(frame.key)?;
        frame.remembered = entry.turn;
        frame.estimate = entry.estimate.into();
        let score = table::closer(entry.score.into(), -ply);
        let decides = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= frame.beta,
            Bound::AtMost => score <= frame.alpha,
        };
        (decides && !frame.principal && i32::from(entry.depth) >= frame.depth).then_some(score)
    }

    /// Coming back to a position of the search is as good as a draw, since it can be done again.
    /// A position from the game must really stand for the third time.
    #[inline]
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

    /// Descends into the node's next turn, or gives the node's score when none is left.
    #[inline]
    fn try_next(&mut self, tools: &mut Tools) -> Option<i32> {
        let frame = &mut self.frames[self.ply];
        let Some(turn) = self.ordering.next(frame) else { return Some(self.leave(tools)) };
        frame.child_depth = frame.depth - 1;
        frame.scouting = frame.searched > 0 && frame.depth > 0;
        frame.searched += 1;
        self.search_child(turn);
        None
    }

    #[inline]
    fn search_child(&mut self, turn: Turn) {
        let frame = &self.frames[self.ply];
        let beta = if frame.scouting { frame.alpha + 1 } else { frame.beta };
        self.descend(turn, frame.child_depth - frame.reduction, frame.alpha, beta);
    }

    /// Takes in a child's score. Gives the node's own score if that is now known.
    #[inline]
    fn hear(&mut self, tools: &mut Tools, score: i32) -> Option<i32> {
        let turn = self.frames[self.ply + 1].arrival;
        let frame = &mut self.frames[self.ply];
        if score > frame.alpha && frame.scouting && score < frame.beta {
            frame.scouting = false;
            self.search_child(turn);
            return None;
        }
        frame.best = frame.best.max(score);
        if score > frame.alpha {
            frame.alpha = score;
            frame.best_turn = Some(turn);
            if score >= frame.beta {
                return Some(self.leave(tools));
            }
            let (line, below) = self.lines[self.ply..].split_at_mut(1);
            line[0].clear();
            line[0].push(turn);
            line[0].extend_from_slice(&below[0]);
        }
        self.try_next(tools)
    }

    #[inline]
    fn leave(&mut self, tools: &mut Tools) -> i32 {
        let frame = &self.frames[self.ply];
        if frame.depth > 0 {
            let bound = match frame.best_turn {
                None => Bound::AtMost,
                Some(_) if frame.best >= frame.beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            };
            let score = table::closer(frame.best, self.ply as i32) as i16;
            let (estimate, depth) = (frame.estimate as i16, frame.depth as u8);
            tools.table.put(frame.key, Entry { turn: frame.best_turn, score, estimate, depth, bound });
        }
        frame.best
    }
}
