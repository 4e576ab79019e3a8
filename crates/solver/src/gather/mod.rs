//! The one operation that the solver spends its time in: make the same change to every position of a
//! cube, look the results up in a table, and keep the better values.
//!
//! The changed positions all lie in one cube of that table, with its axes in another order. So this is
//! a permutation of the bits of an index: whole words are picked for the outer axes, and the axes inside
//! a word are exchanged by delta swaps and a shuffle of its bytes.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod change;
mod plan;
mod portable;

use crate::frame::Frame;
use crate::table::Word;

pub use change::{Change, Filter};
pub use plan::{Job, colourings_within_word};

/// For each job, raises the values of `best` that pass its filter to those that its change leads to.
pub fn gather<'a>(best: &mut [Word], frame: &Frame, all: impl Iterator<Item = Job<'a>>) {
    // Finding every cube first lets the cache misses overlap.
    let mut jobs = Vec::with_capacity(32);
    all.for_each(|job| jobs.push(job));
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
    use crate::frame::Pairs;
    use crate::layout::{Layout, members};
    use crate::table::{HELD, Table, View, WON, value_at};

    #[test]
    fn both_kernels_agree_with_single_look_ups() {
        let mut random = fastrand::Rng::with_seed(1);
        let (standard, sesotho) = (Layout::of(Board::Standard), Layout::of(Board::Sesotho));
        for (layout, cows) in [(standard, 3), (standard, 7), (standard, 9), (standard, 11), (sesotho, 9)] {
            let mut source = Table::new(layout.shape(cows).words()).unwrap();
            for word in source.iter_mut() {
                word[HELD] = random.u64(..);
                word[WON] = word[HELD] & random.u64(..);
            }
            let source = View::new(layout.shape(cows), &source);
            for round in 0..300 {
                let before = cows + round % 3 - 1;
                let frame = Frame::new(layout.shape(before), random.usize(..layout.shape(before).cubes()));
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
                    one_of: if random.bool() {
                        frame.partners(to, frame.occupied ^ gone)
                    } else {
                        Pairs::default()
                    },
                    none_of: frame.partners(from, frame.occupied),
                };
                let [mut fastest, mut plain] =
                    [0; 2].map(|_| vec![[0; 2]; layout.shape(before).words_per_cube()]);
                let job = || Job::new(&frame, change, filter, &source);
                gather(&mut fastest, &frame, job().into_iter());
                portable::gather(&mut plain, &frame, &job().unwrap());
                assert_eq!(fastest, plain);
                for colouring in 0..1_u32 << before {
                    let side = if filter.of_enemy { !colouring } else { colouring };
                    let has_pair = |pairs: Pairs| pairs.masks().iter().any(|pair| pair & !side == 0);
                    let passes = filter.has & !side == 0
                        && (filter.one_of.is_empty() || has_pair(filter.one_of))
                        && !has_pair(filter.none_of);
                    let own = frame.cows_of(colouring as usize);
                    let after = source.value(own & !gone | come, frame.occupied & !own & !gone);
                    assert_eq!(
                        value_at(&plain, colouring as usize),
                        if passes { after } else { Value::Loss }
                    );
                }
            }
        }
    }
}
