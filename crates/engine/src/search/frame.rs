use morabaraba::{Position, Turn};

use crate::score::INFINITY;

/// Where a node is in listing its turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The table's turn comes first, and often saves listing the rest.
    Remembered,
    Unlisted,
    Listed,
}

/// One node on the path from the root: what a recursive search would keep in local variables.
#[derive(Clone, Copy)]
pub struct Frame {
    pub position: Position,
    /// The turn that led here.
    pub arrival: Turn,
    pub key: u64,
    /// At zero and below, only shots are searched.
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// The window was open on entry, so the node may be on the best line.
    pub principal: bool,
    pub estimate: i32,
    pub best: i32,
    /// The last turn that raised `alpha`.
    pub best_turn: Option<Turn>,
    pub remembered: Option<Turn>,
    pub stage: Stage,
    /// The node's turns are `first..end` in the shared list; those before `next` have been taken.
    pub first: usize,
    pub next: usize,
    pub end: usize,
    pub searched: i32,
    /// The child being searched: its full depth, what is taken off that, and whether its window is shut.
    pub child_depth: i32,
    pub reduction: i32,
    pub scouting: bool,
}

impl Frame {
    #[inline]
    pub fn new(position: Position, arrival: Turn, depth: i32, alpha: i32, beta: i32, first: usize) -> Frame {
        Frame {
            position,
            arrival,
            key: 0,
            depth,
            alpha,
            beta,
            principal: beta - alpha > 1,
            estimate: 0,
            best: -INFINITY,
            best_turn: None,
            remembered: None,
            stage: Stage::Remembered,
            first,
            next: first,
            end: first,
            searched: 0,
            child_depth: 0,
            reduction: 0,
            scouting: false,
        }
    }
}
