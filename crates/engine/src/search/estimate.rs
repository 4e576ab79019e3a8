//! What the search makes of a node's evaluation.

use super::frame::Frame;

/// A leaf goes this many sixteenths of the way to its parent's evaluation, over a gap of at most
/// `WIDEST_GAP` points. A wider gap is a real change, not noise.
const STEADYING: i32 = 8;
const WIDEST_GAP: i32 = 100;

/// The search seeks out the evaluation's errors, and two opinions err less than one, so a leaf leans
/// towards its parent. Every estimate fades as the fifty-move draw nears, so the stronger side makes progress.
#[inline(always)]
pub fn estimate(frame: &Frame, parents_eval: Option<i32>) -> i32 {
    let gap = parents_eval.filter(|_| frame.depth <= 0).map_or(0, |parents| -parents - frame.static_eval);
    let steadied = frame.static_eval + gap.clamp(-WIDEST_GAP, WIDEST_GAP) * STEADYING / 16;
    steadied * (128 - i32::from(frame.position.quiet_turns())) / 128
}
