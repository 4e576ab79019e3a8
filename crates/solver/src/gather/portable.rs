use super::change::Filter;
use super::plan::{Job, Plan, colourings_within_word};
use crate::layout::{Frame, Pairs};
use crate::table::Word;

pub fn gather(best: &mut [Word], frame: &Frame, job: &Job) {
    let (plan, filter) = (Plan::new(frame, job), &job.filter);
    for (first, first_source) in plan.vectors(frame, filter) {
        if filter.most_cows.is_some_and(|most| first.count_ones() > most) {
            continue;
        }
        for (lane, offset) in (0..).zip(plan.lanes()) {
            let index = first + lane * 64;
            let passing = passing(filter, index);
            if passing != 0 {
                let word = read(&plan, first_source + offset);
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
    word
}
