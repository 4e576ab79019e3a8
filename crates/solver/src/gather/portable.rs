use super::change::Filter;
use super::plan::{Job, Plan, colourings_within_word};
use crate::frame::{Frame, Pairs};
use crate::table::Word;

pub fn gather(best: &mut [Word], frame: &Frame, job: &Job) {
    let (plan, filter) = (Plan::new(frame, job), &job.filter);
    let (first, axes) = plan.vectors(frame, filter);
    for vector in plan.walk(axes).from(first) {
        for (lane, offset) in (0..).zip(plan.lanes()) {
            let index = vector.index + lane * 64;
            let passing = passing(filter, index);
            if passing != 0 {
                let word = read(&plan, vector.source + offset);
                for (best, plane) in best[index as usize / 64].iter_mut().zip(word) {
                    *best |= plane & passing;
                }
            }
        }
    }
}

/// The colourings that pass `filter`, in the word that starts at `index`.
fn passing(filter: &Filter, index: u32) -> u64 {
    let side = if filter.of_enemy { !index } else { index };
    let having =
        |axes: u32| if axes & !side < 64 { colourings_within_word(axes, filter.of_enemy) } else { 0 };
    let any = |pairs: &Pairs| pairs.masks().iter().fold(0, |any, &pair| any | having(pair));
    let wanted = if filter.one_of.is_empty() { u64::MAX } else { any(&filter.one_of) };
    having(filter.has) & wanted & !any(&filter.none_of)
}

fn read(plan: &Plan, source: u32) -> Word {
    let mut word = [0; 2];
    for part in plan.parts() {
        let found = plan.source[(source / 64 + part.word) as usize];
        word =
            [0, 1].map(|plane| word[plane] | (found[plane] >> (source % 64) & plan.part_mask) << part.shift);
    }
    for swap in plan.swaps() {
        word = word.map(|plane| {
            let differing = (plane >> swap.distance ^ plane) & swap.mask;
            plane ^ differing ^ differing << swap.distance
        });
    }
    let order = plan.byte_order.to_le_bytes();
    word.map(|plane| u64::from_le_bytes(order.map(|byte| (plane >> (8 * byte)) as u8)))
}
