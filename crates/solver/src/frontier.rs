//! The late sweeps, which decide so little that it is quicker to work back from each change.

use morabaraba::Bitboard;

use crate::Value;
use crate::frame::Frame;
use crate::layout::{Layout, members};
use crate::parallel::share_out;
use crate::shape::Shape;
use crate::table::{HELD, WON, Word, set_value, value_at};
use crate::turns::LAST_HERD;

/// Positions are looked up so many at a time, which lets their cache misses overlap.
const BATCH: usize = 128;

#[derive(Clone, Copy)]
struct Cows {
    moved: u32,
    to_move: u32,
}

/// The positions that the last sweep decided, as the side that has moved sees them.
pub struct Frontier {
    shape: Shape,
    won: Vec<Cows>,
    lost: Vec<Cows>,
}

#[inline(always)]
fn in_rows(layout: &Layout, cows: u32) -> u32 {
    layout.board.in_rows(Bitboard::from_bits(cows)).bits()
}

/// The junctions to which the cow of `own` on `from` can slide or fly.
#[inline(always)]
fn goals(layout: &Layout, own: u32, enemy: u32, from: usize) -> u32 {
    let reach =
        if own.count_ones() as usize == LAST_HERD { layout.junctions() } else { layout.neighbours(from) };
    reach & !(own | enemy)
}

impl Frontier {
    pub fn between(shape: Shape, before: &[Word], after: &[Word]) -> Frontier {
        let words = shape.words_per_cube();
        let cubes = before.chunks(words).zip(after.chunks(words)).enumerate();
        let shares = share_out(cubes, <[Vec<Cows>; 2]>::default, |changes, (number, (before, after))| {
            let frame = Frame::new(shape, number);
            for (word, (old, new)) in before.iter().zip(after).enumerate() {
                for plane in [WON, HELD] {
                    let moved = members(old[plane] ^ new[plane]).map(|bit| frame.cows_of(word * 64 + bit));
                    changes[plane].extend(moved.map(|moved| Cows { moved, to_move: frame.occupied ^ moved }));
                }
            }
        });
        let [won, lost] =
            [WON, HELD].map(|plane| shares.iter().flat_map(|share| &share[plane]).copied().collect());
        Frontier { shape, won, lost }
    }

    /// Leaves the positions with a herd at three as they are from now on.
    pub fn end_ten_move_count(&mut self) {
        for positions in [&mut self.won, &mut self.lost] {
            positions
                .retain(|cows| cows.moved.count_ones().min(cows.to_move.count_ones()) as usize > LAST_HERD);
        }
    }

    /// Makes one sweep, and returns how many positions it decided. `record` is given each one's index and value.
    pub fn advance(
        &mut self,
        values: &mut [Word],
        shots: &[Word],
        mut record: impl FnMut(usize, Value),
    ) -> u64 {
        let layout = self.shape.layout;
        let lost = find(layout, &self.won, |later| undecided_before(layout, later, values));
        let won = find(layout, &self.lost, |later| {
            without_escape(layout, undecided_before(layout, later, values), values, shots)
        });
        for (found, decided, value) in [(lost, &mut self.lost, Value::Loss), (won, &mut self.won, Value::Win)]
        {
            decided.clear();
            for (index, cows) in found.into_iter().flatten() {
                if value_at(values, index) == Value::Draw {
                    set_value(values, self.shape.cows, index, value);
                    record(index, value);
                    decided.push(cows);
                }
            }
        }
        (self.won.len() + self.lost.len()) as u64
    }
}

/// What `decide` makes of `positions`, in lists by index. A symmetric cube has a position at several.
fn find(
    layout: &Layout,
    positions: &[Cows],
    decide: impl Fn(&[Cows]) -> Vec<Cows> + Sync,
) -> Vec<Vec<(usize, Cows)>> {
    let mut lists = share_out(positions.chunks(BATCH), Vec::new, |found, batch| {
        for cows in decide(batch) {
            found.extend(
                layout.every_home(cows.moved | cows.to_move).map(|home| (home.index(cows.moved), cows)),
            );
        }
    });
    share_out(lists.iter_mut(), || (), |(), list| list.sort_unstable_by_key(|&(index, _)| index));
    lists
}

/// Keeps the items whose position has `value` in `table`.
#[inline(always)]
fn keep<Item: Copy>(
    layout: &Layout,
    items: &mut Vec<Item>,
    table: &[Word],
    value: Value,
    cows: impl Fn(&Item) -> Cows,
) {
    let indices: Vec<usize> =
        items.iter().map(cows).map(|cows| layout.index(cows.moved, cows.to_move)).collect();
    let passing: Vec<bool> = indices.into_iter().map(|index| value_at(table, index) == value).collect();
    let mut kept = 0;
    for (place, passes) in passing.into_iter().enumerate() {
        items[kept] = items[place];
        kept += usize::from(passes);
    }
    items.truncate(kept);
}

/// The undecided positions one quiet turn earlier.
fn undecided_before(layout: &Layout, later: &[Cows], values: &[Word]) -> Vec<Cows> {
    let mut earlier = Vec::with_capacity(16 * BATCH);
    for &Cows { moved, to_move } in later {
        for to in members(moved & !in_rows(layout, moved)) {
            for from in members(goals(layout, moved, to_move, to)) {
                earlier.push(Cows { moved: to_move, to_move: moved ^ 1 << to ^ 1 << from });
            }
        }
    }
    keep(layout, &mut earlier, values, Value::Draw, |&cows| cows);
    earlier
}

/// A position, and how far its quiet turns have been tried.
#[derive(Clone, Copy)]
struct Trial {
    cows: Cows,
    untried_cows: u32,
    from: usize,
    untried_goals: u32,
    /// The mover's cows after the turn on trial.
    after: u32,
}

impl Trial {
    /// False if there is none.
    #[inline(always)]
    fn take_next_turn(&mut self, layout: &Layout) -> bool {
        let Cows { moved: enemy, to_move: own } = self.cows;
        while self.untried_goals == 0 {
            let Some(from) = members(self.untried_cows).next() else { return false };
            let completing = layout.board.closing(Bitboard::from_bits(own ^ 1 << from)).bits();
            (self.from, self.untried_goals) = (from, goals(layout, own, enemy, from) & !completing);
            self.untried_cows ^= 1 << from;
        }
        let to = self.untried_goals.trailing_zeros();
        self.untried_goals ^= 1 << to;
        self.after = own ^ 1 << self.from ^ 1 << to;
        true
    }
}

/// The positions in which every turn loses. Each round tries one more turn of all that are left.
fn without_escape(layout: &Layout, positions: Vec<Cows>, values: &[Word], shots: &[Word]) -> Vec<Cows> {
    let trial = |cows: Cows| Trial { cows, untried_cows: cows.to_move, from: 0, untried_goals: 0, after: 0 };
    let (mut trials, mut lost): (Vec<_>, _) = (positions.into_iter().map(trial).collect(), Vec::new());
    while !trials.is_empty() {
        trials.retain_mut(|trial| {
            let has_turn = trial.take_next_turn(layout);
            lost.extend((!has_turn).then_some(trial.cows));
            has_turn
        });
        keep(layout, &mut trials, values, Value::Loss, |trial| Cows {
            moved: trial.after,
            to_move: trial.cows.moved,
        });
    }
    keep(layout, &mut lost, shots, Value::Loss, |cows| Cows { moved: cows.to_move, to_move: cows.moved });
    lost
}
