//! The one operation that the solver spends its time in: make the same change to every position of a
//! cube, look the results up in a table, and keep the better values.
//!
//! The changed positions all lie in one cube of that table, with its axes in another order. So this is
//! a permutation of the bits of an index: whole words are picked for the outer axes, and the axes inside
//! a word are exchanged by delta swaps.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod plan;
mod portable;

use crate::layout::{Frame, Pairs};
use crate::table::Word;

use plan::Job;
pub use plan::colourings_within_word;

/// A change to the occupied junctions. A cow that arrives belongs to the marked side.
#[derive(Clone, Copy)]
pub enum Change {
    Slide { from: usize, to: usize },
    Place(usize),
    Remove(usize),
}

/// The colourings to which a change applies.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    /// The three fields below speak of the unmarked side's cows.
    pub of_enemy: bool,
    /// The side has a cow on each of these axes,
    pub has: u32,
    /// and on both of one of these pairs, if there are any,
    pub one_of: Pairs,
    /// and on both of none of these.
    pub none_of: Pairs,
    /// Colourings that mark more cows than this may be left out.
    pub most_cows: Option<u32>,
}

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
    use super::*;
    use crate::Value;
    use crate::layout::{LAYOUT, members};
    use crate::table::{HELD, Table, WON, empty_cube, look_up, value_at};

    #[test]
    fn both_kernels_agree_with_single_look_ups() {
        let mut random = fastrand::Rng::with_seed(1);
        for cows in [3, 7, 9, 11] {
            let mut source = Table::for_table(cows).unwrap();
            for word in source.iter_mut() {
                word[HELD] = random.u64(..);
                word[WON] = word[HELD] & random.u64(..);
            }
            for round in 0..300 {
                let before = cows + round % 3 - 1;
                let frame = Frame::new(before, random.usize(..LAYOUT.cubes(before).len()));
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
                    let after = look_up(&source, own & !gone | come, frame.occupied & !own & !gone);
                    assert_eq!(
                        value_at(&plain, colouring as usize),
                        if passes { after } else { Value::Loss }
                    );
                }
            }
        }
    }
}
