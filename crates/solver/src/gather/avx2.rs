//! The portable kernel, four words at a time.

use std::arch::x86_64::*;

use super::plan::{Job, Plan, colourings_within_word};
use crate::layout::{Frame, words_per_cube};
use crate::table::Word;

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
}

/// Walks through the cache lines of a cube that a job will read. The job reads them out of order, which
/// the processor cannot foresee.
struct Prefetcher<'a> {
    cube: &'a [Word],
    next: usize,
    /// Only the words on the side of the arriving cow are read.
    arrival: usize,
}

impl<'a> Prefetcher<'a> {
    const WORDS_PER_LINE: usize = 4;

    fn new(job: Option<&Job<'a>>) -> Prefetcher<'a> {
        let (cube, arrival) = job.map_or((&[][..], 0), |job| (job.source, job.arrival as usize / 64));
        let arrival = arrival & !(Self::WORDS_PER_LINE - 1);
        Prefetcher { cube, next: arrival, arrival }
    }

    #[target_feature(enable = "sse")]
    fn advance(&mut self) -> bool {
        let Some(word) = self.cube.get(self.next) else { return false };
        _mm_prefetch::<_MM_HINT_T1>(word.as_ptr().cast());
        self.next = (self.next + Self::WORDS_PER_LINE) | self.arrival;
        true
    }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
pub fn gather(best: &mut [Word], frame: &Frame, jobs: &[Job]) {
    assert_eq!(best.len(), words_per_cube(frame.cows));
    // A small job is over before memory can answer.
    let lead = if frame.cows < 14 { 3 } else { 1 };
    for step in 0..jobs.len() + lead {
        let mut prefetcher = Prefetcher::new(jobs.get(step));
        if let Some(due) = step.checked_sub(lead) {
            run(best, frame, &jobs[due], &mut prefetcher);
        }
        while prefetcher.advance() {}
    }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn run(best: &mut [Word], frame: &Frame, job: &Job, prefetcher: &mut Prefetcher) {
    let (plan, filter) = (Plan::new(frame, job), &job.filter);
    let splat = |value: u64| _mm256_set1_epi64x(value as i64);
    let vector = |[a, b, c, d]: [u32; 4]| _mm256_setr_epi64x(a.into(), b.into(), c.into(), d.into());
    let lanes = plan.lanes().map(|offset| offset as usize / 64);
    // A register holds both planes of two words, so a vector takes two.
    let [a, b, c, d] = plan.lanes().map(|offset| offset % 64);
    let lane_shifts = [vector([a, a, b, b]), vector([c, c, d, d])];
    let side = if filter.of_enemy { 0 } else { u32::MAX };
    // The filter takes one register, in the order that unpacks into the words' two.
    let lane_absences = vector([0, 128, 64, 192].map(|index| index ^ side));
    let clause =
        |axes: u32| (splat((axes & !63).into()), splat(colourings_within_word(axes, filter.of_enemy)));
    let has = clause(filter.has);
    let one_of = [0, 1, 2].map(|pair| clause(filter.one_of.masks().get(pair).copied().unwrap_or(0)));
    let none_of = [0, 1, 2].map(|pair| clause(filter.none_of.masks().get(pair).copied().unwrap_or(0)));
    let (one_of, none_of) =
        (&one_of[..filter.one_of.masks().len()], &none_of[..filter.none_of.masks().len()]);
    let part_mask = splat(plan.part_mask);
    let most_cows = filter.most_cows.unwrap_or(u32::MAX);

    for (index, source) in plan.vectors(frame, filter) {
        prefetcher.advance();
        if index.count_ones() > most_cows {
            continue;
        }
        let (absent, nothing) = (_mm256_xor_si256(lane_absences, splat(index.into())), splat(0));
        let add = |found, &(outer, inner): &(__m256i, __m256i)| {
            let has_outer = _mm256_cmpeq_epi64(_mm256_and_si256(absent, outer), nothing);
            _mm256_or_si256(found, _mm256_and_si256(has_outer, inner))
        };
        let mut passing = _mm256_andnot_si256(none_of.iter().fold(nothing, add), add(nothing, &has));
        if !one_of.is_empty() {
            passing = _mm256_and_si256(passing, one_of.iter().fold(nothing, add));
            if _mm256_testz_si256(passing, passing) == 1 {
                continue;
            }
        }
        let passing = [_mm256_unpacklo_epi64(passing, passing), _mm256_unpackhi_epi64(passing, passing)];

        let shifts = lane_shifts.map(|shifts| _mm256_add_epi64(shifts, splat((source % 64).into())));
        let mut halves = [nothing; 2];
        for part in plan.parts() {
            let first = (source / 64 + part.word) as usize;
            debug_assert!(first + lanes[3] < plan.source.len());
            for (half, words) in halves.iter_mut().enumerate() {
                // SAFETY: the index is a sum of the strides of distinct axes of the source cube.
                let found = unsafe {
                    let word = |lane: usize| plan.source.as_ptr().add(first + lanes[lane]).cast();
                    _mm256_loadu2_m128i(word(2 * half + 1), word(2 * half))
                };
                let bits = _mm256_and_si256(_mm256_srlv_epi64(found, shifts[half]), part_mask);
                *words = _mm256_or_si256(*words, _mm256_sllv_epi64(bits, splat(part.shift.into())));
            }
        }
        for swap in plan.swaps() {
            let (distance, mask) = (splat(swap.distance), splat(swap.mask));
            for words in &mut halves {
                let differing = _mm256_xor_si256(_mm256_srlv_epi64(*words, distance), *words);
                let differing = _mm256_and_si256(differing, mask);
                let both_ends = _mm256_xor_si256(differing, _mm256_sllv_epi64(differing, distance));
                *words = _mm256_xor_si256(*words, both_ends);
            }
        }
        for (half, (words, passing)) in halves.into_iter().zip(passing).enumerate() {
            // SAFETY: the index starts a vector of the frame's cube, and `best` is that long.
            unsafe {
                let best = best.as_mut_ptr().add(index as usize / 64 + 2 * half).cast();
                let raised = _mm256_or_si256(_mm256_loadu_si256(best), _mm256_and_si256(words, passing));
                _mm256_storeu_si256(best, raised);
            }
        }
    }
}
