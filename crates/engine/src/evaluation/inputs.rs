//! A position as the network sees it: from the side to move.

use morabaraba::{Board, COWS_PER_SIDE, Position};

use super::motifs::{self, MOTIFS};
use super::unrolled::unrolled;
use super::windows::CENTRE;

/// Placing, sliding, and sliding or flying once a herd is down to three.
pub const STAGES: usize = 3;
/// From here on, the sliding to come matters enough to count its motifs.
const LAST_PLACEMENTS: u8 = 3;
/// The clock is the cows in hand, then the cows left, then the turns left of the ten moves.
pub const CLOCKS: usize = 25;
/// Where each trait's values start: the clock, both herds, the lead, both sides' fresh cows, and the
/// rules together with who holds the centre.
const TRAIT_STARTS: [u8; TRAITS] = [0, 25, 35, 45, 54, 67, 80];
pub const TRAITS: usize = 7;
pub const TRAIT_VALUES: usize = 112;

#[derive(Clone, Copy)]
pub struct Inputs {
    pub stage: usize,
    /// Own, then enemy.
    pub cows: [u32; 2],
    /// The own motifs, then the enemy's; none while more than a few cows are in hand.
    pub counts: Option<[u8; 2 * MOTIFS]>,
    /// For each trait, its value's number among all `TRAIT_VALUES`. The clock comes first.
    pub traits: [u8; TRAITS],
}

impl Inputs {
    #[inline(always)]
    pub fn of(position: &Position) -> Inputs {
        let (us, them, rules) = (position.to_move(), !position.to_move(), position.rules());
        let [own, enemy] = [position.cows(us).bits(), position.cows(them).bits()];
        let spent = position.spent().bits();
        let (own_herd, enemy_herd) = (position.herd(us), position.herd(them));
        let (stage, clock) = match position.ten_move_turns_left() {
            Some(left) => (2, left),
            None if position.hand(us) > 0 => (0, position.hand(us) + position.hand(them)),
            None => (1, own_herd + enemy_herd),
        };
        let fresh = |herd: u8, cows: u32| {
            if rules.one_shot_per_cow { herd - (cows & spent).count_ones() as u8 } else { 0 }
        };
        // Until the first shot, dark may be heading for a full board.
        let full_board_loses = !rules.full_board_draws && own_herd + enemy_herd == 2 * COWS_PER_SIDE;
        let mut traits = [
            clock,
            own_herd.saturating_sub(3),
            enemy_herd.saturating_sub(3),
            (own_herd + 4).saturating_sub(enemy_herd).min(8),
            fresh(own_herd, own),
            fresh(enemy_herd, enemy),
            u8::from(rules.flying)
                | u8::from(rules.shoot_from_rows) << 1
                | u8::from(full_board_loses) << 2
                | (u8::from(rules.board == Board::Sesotho)
                    + (own >> CENTRE) as u8
                    + 2 * (enemy >> CENTRE) as u8)
                    << 3,
        ];
        unrolled!(for index in ..TRAITS => {
            traits[index] += TRAIT_STARTS[index];
        });
        let mut counts = None;
        if position.hand(us) <= LAST_PLACEMENTS {
            let ([a, b, c], [d, e, f]) = (motifs::count(position, us), motifs::count(position, them));
            counts = Some([a, b, c, d, e, f]);
        }
        Inputs { stage, cows: [own, enemy], counts, traits }
    }
}
