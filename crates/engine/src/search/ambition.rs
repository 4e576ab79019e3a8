//! Playing for a win under one-shot rules. The evaluation expects an equal enemy, so a dead draw and a
//! level game full of chances look alike to it. Against anyone weaker, the second is worth more.

use morabaraba::{Position, Side};

/// For being able to win by shooting, and again for each of up to two fresh cows to spare.
const CHANCE: i32 = 20;

/// What the chances left to `side` add to the estimate for the side to move.
#[inline(always)]
pub fn bonus(position: &Position, side: Side) -> i32 {
    let bonus = i32::from((position.fresh(side) + 3).saturating_sub(position.herd(!side)).min(3)) * CHANCE;
    if position.to_move() == side { bonus } else { -bonus }
}
