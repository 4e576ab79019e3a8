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

#[cfg(test)]
mod tests {
    use morabaraba::{Rules, Setup};

    use super::*;

    #[test]
    fn only_a_side_that_can_win_by_shooting_has_chances() {
        for (dark, chances) in
            [("a1*,d1*,g1*,a4", 0), ("a1*,d1*,g1,a4", 1), ("a1*,d1,g1,a4", 2), ("a1,d1,g1,a4", 3)]
        {
            let setup: Setup = format!("dark:{dark} light:b6,f4,c5,e3 hands:0,0 turn:light").parse().unwrap();
            let position = setup.position(Rules::ONE_SHOT).unwrap();
            assert_eq!(bonus(&position, Side::Dark), -chances * CHANCE, "{dark}");
            assert_eq!(position.can_win_by_shooting(Side::Dark), chances > 0, "{dark}");
        }
    }
}
