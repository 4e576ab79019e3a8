//! Pruning, reductions and extensions. Margins are in hundredths of a cow.

use morabaraba::Turn;

use super::frame::Frame;
use crate::evaluation::motifs::room;
use crate::score::{FORCED, is_forced};

/// A node this far above beta, and this much more for each turn of depth, is not searched.
const REVERSE_FUTILITY_MARGIN: i32 = 24;
const REVERSE_FUTILITY_MARGIN_PER_DEPTH: i32 = 22;
const REVERSE_FUTILITY_DEPTH: i32 = 8;
/// A node this far below alpha, and more for each turn of depth, gets one turn less.
const RAZORING_MARGIN: i32 = 60;
const RAZORING_MARGIN_PER_DEPTH: i32 = 40;
/// Near the leaves only this many quiet turns are tried, plus the depth squared times a half of this.
const LATE_MOVES: i32 = 4;
const LATE_MOVES_GROWTH: i32 = 3;
/// How many shots are tried in quiescence.
const QUIESCENCE_SHOTS: i32 = 3;
/// Reductions, in sixteenths of a turn.
const REDUCTION_BASE: i32 = 3;
const REDUCTION_GROWTH: i32 = 9;
const REDUCTION_IGNORING_THREAT: i32 = 8;
const REDUCTION_SHOT: i32 = -3;
const ROOT_REDUCTION_GROWTH: i32 = 6;
const HISTORY_PER_SIXTEENTH: i32 = 600;
/// From this depth, a node with no turn in the table gets one turn less.
const INTERNAL_REDUCTION_DEPTH: i32 = 5;

/// Four times the base-2 logarithm, nearly.
#[inline(always)]
fn log(number: i32) -> i32 {
    let whole = (number | 1).ilog2();
    4 * whole as i32 + ((number << 2 >> whole) & 3)
}

/// Reverse futility pruning: the node's score, if its evaluation is so high that no search will bring it below beta.
#[inline(always)]
pub fn reverse_futility(frame: &Frame, eval: i32) -> Option<i32> {
    let margin = REVERSE_FUTILITY_MARGIN + REVERSE_FUTILITY_MARGIN_PER_DEPTH * frame.depth;
    let safe =
        !frame.is_pv && frame.depth <= REVERSE_FUTILITY_DEPTH && !is_forced(frame.beta) && !is_forced(eval);
    (safe && eval - margin >= frame.beta).then_some((eval + frame.beta) / 2)
}

/// The node's depth after razoring, if it looks hopeless, and internal iterative reduction, if the
/// table has no turn for it.
#[inline(always)]
pub fn reduced_depth(frame: &Frame, eval: i32) -> i32 {
    let margin = RAZORING_MARGIN + RAZORING_MARGIN_PER_DEPTH * frame.depth;
    let razoring = !frame.is_pv && eval + margin <= frame.alpha && !is_forced(frame.alpha);
    let internal_reduction = frame.table_turn.is_none() && frame.depth >= INTERNAL_REDUCTION_DEPTH;
    frame.depth - i32::from(razoring) - i32::from(internal_reduction)
}

#[inline(always)]
fn blocks(frame: &Frame, turn: Turn) -> bool {
    frame.threats & turn.to().bit().bits() != 0
}

/// Whether to skip this turn and all after it. A node that seems lost tries everything, so a
/// forced result is always a proof.
#[inline(always)]
pub fn late_move_pruning(frame: &Frame, turn: Turn) -> bool {
    if frame.depth <= 0 {
        return frame.searched >= QUIESCENCE_SHOTS;
    }
    frame.best > -FORCED
        && frame.searched >= LATE_MOVES + frame.depth * frame.depth * LATE_MOVES_GROWTH / 2
        && !frame.is_pv
        && frame.alpha < FORCED
        && turn.shot().is_none()
        && !blocks(frame, turn)
}

/// One turn more for the first try at blocking a row, or when a blockade has left one junction to
/// move to; but never twice running.
#[inline(always)]
pub fn extension(frame: &Frame, turn: Turn) -> i32 {
    let may_extend = frame.depth > 0 && frame.searched == 0 && !frame.extended;
    i32::from(may_extend && ((turn.shot().is_none() && blocks(frame, turn)) || room(&frame.position) <= 1))
}

/// How many turns shallower to look at a turn that comes late in the order.
#[inline(always)]
pub fn late_move_reduction(frame: &Frame, turn: Turn, history: impl Fn() -> i32) -> i32 {
    if frame.searched == 0 || frame.depth < 2 {
        return 0;
    }
    let kind = match turn.shot() {
        Some(_) => REDUCTION_SHOT,
        None if frame.threats != 0 && !blocks(frame, turn) => REDUCTION_IGNORING_THREAT,
        None => 0,
    };
    let sixteenths =
        REDUCTION_BASE + log(frame.depth) * log(frame.searched + 1) * REDUCTION_GROWTH / 32 + kind
            - history() / HISTORY_PER_SIXTEENTH;
    (sixteenths / 16).clamp(0, frame.child_depth)
}

/// The same for a turn of the root.
pub fn root_reduction(depth: i32, rank: usize) -> i32 {
    (log(depth) * log(rank as i32) * ROOT_REDUCTION_GROWTH / 512).min(depth - 2).max(0)
}
