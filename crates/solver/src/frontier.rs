//! The late sweeps, which decide so little that it is quicker to work back from each change.

use morabaraba::Bitboard;

use crate::Value;
use crate::layout::{Frame, Layout, Shape, axes, members, words_per_cube};
use crate::parallel::share_out;
use crate::table::{HELD, WON, Word, look_up, set_value, value_at};
use crate::turns::LAST_HERD;

#[derive(Clone, Copy)]
struct Decision {
    moved: u32,
    to_move: u32,
    /// For the side that has moved.
    value: Value,
}

/// The positions that the last sweep decided.
pub struct Frontier {
    shape: Shape,
    decisions: Vec<Decision>,
}

fn in_rows(layout: &Layout, cows: u32) -> u32 {
    layout.board.in_rows(Bitboard::from_bits(cows)).bits()
}

/// The slides or flights of `movers`, which are some of `own`.
#[inline(always)]
fn steps(layout: &Layout, own: u32, enemy: u32, movers: u32) -> impl Iterator<Item = (usize, usize)> {
    let flown_to = if own.count_ones() as usize == LAST_HERD { layout.junctions() } else { 0 };
    members(movers).flat_map(move |from| {
        members((layout.neighbours(from) | flown_to) & !(own | enemy)).map(move |to| (from, to))
    })
}

impl Frontier {
    /// Leaves the positions with a herd at three as they are from now on.
    pub fn end_ten_move_count(&mut self) {
        self.decisions.retain(|decision| {
            decision.moved.count_ones().min(decision.to_move.count_ones()) as usize > LAST_HERD
        });
    }

    pub fn between(shape: Shape, before: &[Word], after: &[Word]) -> Frontier {
        let words = words_per_cube(shape.cows);
        let mut decisions = Vec::new();
        for (number, (before, after)) in before.chunks(words).zip(after.chunks(words)).enumerate() {
            let frame = Frame::new(shape, number);
            for (word, (old, new)) in before.iter().zip(after).enumerate() {
                for bit in members(old[WON] ^ new[WON] | old[HELD] ^ new[HELD]) {
                    let moved = frame.cows_of(word * 64 + bit);
                    let value = value_at(after, word * 64 + bit);
                    decisions.push(Decision { moved, to_move: frame.occupied ^ moved, value });
                }
            }
        }
        Frontier { shape, decisions }
    }

    /// Makes one sweep, and returns how many positions it decided. `record` is given the index of each.
    pub fn advance(&mut self, values: &mut [Word], shots: &[Word], mut record: impl FnMut(usize)) -> u64 {
        let Shape { layout, cows } = self.shape;
        let found = share_out(self.decisions.chunks(256), Vec::new, |found, decisions| {
            decisions.iter().for_each(|decision| work_back(layout, decision, values, shots, found));
        });
        self.decisions.clear();
        let words = words_per_cube(cows);
        for decision in found.into_iter().flatten() {
            if look_up(layout, values, decision.moved, decision.to_move) != Value::Draw {
                continue;
            }
            self.decisions.push(decision);
            for home in layout.every_home(decision.moved | decision.to_move) {
                let (first, colouring) = (home.cube * words, home.colouring(decision.moved));
                set_value(&mut values[first..][..words], cows, colouring, decision.value);
                record(home.cube << axes(cows) | colouring);
            }
        }
        self.decisions.len() as u64
    }
}

/// Finds the undecided positions, one quiet turn earlier, that `decision` decides.
fn work_back(
    layout: &Layout,
    decision: &Decision,
    values: &[Word],
    shots: &[Word],
    found: &mut Vec<Decision>,
) {
    let Decision { moved, to_move: enemy, value } = *decision;
    for (to, from) in steps(layout, moved, enemy, moved & !in_rows(layout, moved)) {
        let own = moved ^ 1 << to ^ 1 << from;
        if look_up(layout, values, enemy, own) == Value::Draw
            && (value == Value::Win || every_turn_loses(layout, own, enemy, values, shots))
        {
            found.push(Decision { moved: enemy, to_move: own, value: -value });
        }
    }
}

fn every_turn_loses(layout: &Layout, own: u32, enemy: u32, values: &[Word], shots: &[Word]) -> bool {
    steps(layout, own, enemy, own).all(|(from, to)| {
        let after = own ^ 1 << from ^ 1 << to;
        in_rows(layout, after) >> to & 1 == 1 || look_up(layout, values, after, enemy) == Value::Loss
    }) && look_up(layout, shots, own, enemy) == Value::Loss
}
