//! The one operation that the solver spends its time in: make the same change to every position of a
//! cube, look the results up in a table, and keep the better values.
//!
//! The changed positions all lie in one cube of that table, with its axes in another order. So this is
//! a permutation of the bits of an index: whole words are picked for the outer axes, and the axes inside
//! a word are exchanged by delta swaps.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod change;
mod plan;
mod portable;

use crate::layout::Frame;
use crate::table::Word;

pub use change::{Change, Filter};
use plan::Job;
pub use plan::colourings_within_word;

/// For each change, raises the values of `best` that pass its filter to those it leads to in `source`.
pub fn gather(
    best: &mut [Word],
    frame: &Frame,
    source: &[Word],
    changes: impl Iterator<Item = (Change, Filter)>,
) {
    // Finding every cube first lets the cache misses overlap.
    let mut jobs = Vec::with_capacity(32);
    changes.for_each(|(change, filter)| jobs.push(Job::new(frame, source, change, filter)));
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        // SAFETY: the processor has the instructions.
        #[allow(unsafe_code)]
        return unsafe { avx2::gather(best, frame, &jobs) };
    }
    jobs.iter().for_each(|job| portable::gather(best, frame, job));
}

#[cfg(test)]
mod tests {
    use morabaraba::Board;

    use super::*;
    use crate::Value;
    use crate::layout::{Layout, Pairs, members};
    use crate::table::{HELD, Table, WON, empty_cube, look_up, value_at};

    #[test]
    fn both_kernels_agree_with_single_look_ups() {
        let mut random = fastrand::Rng::with_seed(1);
        let (standard, sesotho) = (Layout::of(Board::Standard), Layout::of(Board::Sesotho));
        for (layout, cows) in [(standard, 3), (standard, 7), (standard, 9), (standard, 11), (sesotho, 9)] {
            let mut source = Table::for_table(layout.shape(cows)).unwrap();
            for word in source.iter_mut() {
                word[HELD] = random.u64(..);
                word[WON] = word[HELD] & random.u64(..);
            }
            for round in 0..300 {
                let before = cows + round % 3 - 1;
                let frame =
                    Frame::new(layout.shape(before), random.usize(..layout.shape(before).cubes().len()));
                let mut pick = |set: u32| random.choice(members(set).collect::<Vec<_>>()).unwrap();
                let (from, to) = (pick(frame.occupied), pick(frame.empty()));
                let (change, gone, come) = [
                    (Change::Place(to), 0, 1 << to),
                    (Change::Slide { from, to }, 1 << from, 1 << to),
                    (Change::Remove(from), 1 << from, 0),
                ][round % 3];
                let filter = Filter {
                    of_enemy: come == 0 && random.bool(),
                    has: frame.colouring(gone) as u32,
                    one_of: if random.bool() { frame.partners(to, gone) } else { Pairs::default() },
                    none_of: frame.partners(from, 0),
                    most_cows: None,
                };
                let (mut fastest, mut plain) = (empty_cube(before), empty_cube(before));
                gather(&mut fastest, &frame, &source, [(change, filter)].into_iter());
                portable::gather(&mut plain, &frame, &Job::new(&frame, &source, change, filter));
                assert_eq!(fastest, plain);
                for colouring in 0..1_u32 << before {
                    let side = if filter.of_enemy { !colouring } else { colouring };
                    let has_pair = |pairs: Pairs| pairs.masks().iter().any(|pair| pair & !side == 0);
                    let passes = filter.has & !side == 0
                        && (filter.one_of.is_empty() || has_pair(filter.one_of))
                        && !has_pair(filter.none_of);
                    let own = frame.cows_of(colouring as usize);
                    let after = look_up(layout, &source, own & !gone | come, frame.occupied & !own & !gone);
                    assert_eq!(
                        value_at(&plain, colouring as usize),
                        if passes { after } else { Value::Loss }
                    );
                }
            }
        }
    }
}
