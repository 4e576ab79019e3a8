//! A position as the network sees it: from the side to move.

use morabaraba::{Board, COWS_PER_SIDE, Position, TEN_MOVE_TURNS};

use super::motifs::{self, MOTIFS};
use super::windows::CENTRE;

/// Placing, sliding, and sliding or flying once a herd is down to three.
pub const STAGES: usize = 3;
/// The clock is the cows in hand, then the cows left, then the turns left of the ten moves.
pub const CLOCKS: usize = 25;
/// Spans of the clock with weights of their own.
pub const PHASES: usize = 8;
/// Larger counts of a motif are taken as this.
const MOST_MOTIFS: u8 = 4;
/// How many values each trait has: the clock, both herds, the lead, both sides' fresh cows, both
/// sides' shots to spare, the rules together with who holds the centre, the move-back ban, and both
/// sides' motifs.
const TRAIT_SIZES: [u8; TRAITS] = [25, 10, 10, 9, 13, 13, 9, 9, 32, 5, 5, 5, 5, 5, 5, 5];
pub const TRAITS: usize = 10 + 2 * MOTIFS;
const TRAIT_STARTS: [u8; TRAITS + 1] = {
    let (mut starts, mut index) = ([0; TRAITS + 1], 0);
    while index < TRAITS {
        starts[index + 1] = starts[index] + TRAIT_SIZES[index];
        index += 1;
    }
    starts
};
pub const TRAIT_VALUES: usize = TRAIT_STARTS[TRAITS] as usize;

#[derive(Clone, Copy)]
pub struct Inputs {
    pub stage: u8,
    pub phase: u8,
    /// Own, enemy, and the spent ones of both.
    pub cows: [u32; 3],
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
        let (stage, clock, phase) = if position.hand(us) > 0 {
            // It matters who will place the last cow.
            let unplaced = position.hand(us) + position.hand(them);
            (0, unplaced, (unplaced - 1) / 6 * 2 + unplaced % 2)
        } else if own_herd == 3 || enemy_herd == 3 {
            (2, position.ten_move_turns_left().unwrap_or(TEN_MOVE_TURNS), 0)
        } else {
            (1, own_herd + enemy_herd, (own_herd + enemy_herd) / 4)
        };
        let fresh = |herd: u8, cows: u32| {
            if rules.one_shot_per_cow { herd - (cows & spent).count_ones() as u8 } else { 0 }
        };
        // Four means just enough fresh cows to shoot the other herd down to two. With fewer, only a
        // blockade can win.
        let to_spare = |fresh: u8, other_herd: u8| {
            if rules.one_shot_per_cow { (fresh + 6).saturating_sub(other_herd).min(8) } else { 0 }
        };
        let (own_fresh, enemy_fresh) = (fresh(own_herd, own), fresh(enemy_herd, enemy));
        let ([a, b, c], [d, e, f]) = (motifs::count(position, us), motifs::count(position, them));
        let motif = |count: u8| count.min(MOST_MOTIFS);
        // Until the first shot, dark may be heading for a full board.
        let full_board_loses = !rules.full_board_draws && own_herd + enemy_herd == 2 * COWS_PER_SIDE;
        let is_banned = |side| u8::from(position.pending_ban(side).is_some());
        let mut traits = [
            clock,
            own_herd.saturating_sub(3),
            enemy_herd.saturating_sub(3),
            (own_herd + 4).saturating_sub(enemy_herd).min(8),
            own_fresh,
            enemy_fresh,
            to_spare(own_fresh, enemy_herd),
            to_spare(enemy_fresh, own_herd),
            u8::from(rules.flying)
                | u8::from(rules.shoot_from_rows) << 1
                | u8::from(full_board_loses) << 2
                | (u8::from(rules.board == Board::Sesotho)
                    + (own >> CENTRE) as u8
                    + 2 * (enemy >> CENTRE) as u8)
                    << 3,
            u8::from(rules.move_back_ban) + is_banned(us) + 2 * is_banned(them),
            motif(a),
            motif(b),
            motif(c),
            motif(d),
            motif(e),
            motif(f),
        ];
        for (value, start) in traits.iter_mut().zip(&TRAIT_STARTS) {
            *value += start;
        }
        Inputs { stage, phase, cows: [own, enemy, spent], traits }
    }
}
