//! The portable kernel, four words at a time.

use std::arch::x86_64::*;

use super::change::Filter;
use super::plan::{DeltaSwap, Job, Plan, Vector, Walk, colourings_within_word};
use crate::frame::Frame;
use crate::layout::words_per_cube;
use crate::table::Word;

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
}

/// Walks through the cache lines of a cube that a job will read. The job reads them out of order, which
/// the processor cannot foresee.
#[derive(Clone, Copy)]
struct Prefetcher<'a> {
    cube: &'a [Word],
    next: usize,
    /// As in the job, but for the axes that run across lines.
    settled: usize,
    marked: usize,
}

impl<'a> Prefetcher<'a> {
    const WORDS_PER_LINE: usize = 4;

    fn new(job: Option<&Job<'a>>) -> Prefetcher<'a> {
        let (cube, axes) = job.map_or((&[][..], [0; 2]), |job| (job.source, [job.settled, job.marked]));
        let [settled, marked] = axes.map(|axes| (axes as usize / 64) & !(Self::WORDS_PER_LINE - 1));
        Prefetcher { cube, next: marked, settled, marked }
    }

    #[target_feature(enable = "sse")]
    fn advance(&mut self) -> bool {
        let Some(word) = self.cube.get(self.next) else { return false };
        _mm_prefetch::<_MM_HINT_T1>(word.as_ptr().cast());
        self.next = ((self.next | self.settled) + Self::WORDS_PER_LINE) & !self.settled | self.marked;
        true
    }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
pub fn gather(best: &mut [Word], frame: &Frame, jobs: &[Job]) {
    assert_eq!(best.len(), words_per_cube(frame.free_cows));
    // A small job is over before memory can answer.
    let lead = if frame.free_cows < 14 { 3 } else { 1 };
    for step in 0..jobs.len() + lead {
        let mut prefetcher = Prefetcher::new(jobs.get(step));
        if let Some(due) = step.checked_sub(lead) {
            run(best, frame, &jobs[due], &mut prefetcher);
        }
        while prefetcher.advance() {}
    }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn splat(value: u64) -> __m256i {
    _mm256_set1_epi64x(value as i64)
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn four([a, b, c, d]: [u32; 4]) -> __m256i {
    _mm256_setr_epi64x(a.into(), b.into(), c.into(), d.into())
}

/// The colourings of a vector that pass `filter`, in the order that unpacks into the registers of its words.
#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn passing(filter: &Filter, index: u32) -> __m256i {
    let side = if filter.of_enemy { index } else { !index };
    let (absent, nothing) = (_mm256_xor_si256(four([0, 128, 64, 192]), splat(side.into())), splat(0));
    let add = |found, &axes: &u32| {
        let has_outer = _mm256_cmpeq_epi64(_mm256_and_si256(absent, splat((axes & !63).into())), nothing);
        _mm256_or_si256(
            found,
            _mm256_and_si256(has_outer, splat(colourings_within_word(axes, filter.of_enemy))),
        )
    };
    let passing =
        _mm256_andnot_si256(filter.none_of.masks().iter().fold(nothing, add), add(nothing, &filter.has));
    if filter.one_of.is_empty() {
        passing
    } else {
        _mm256_and_si256(passing, filter.one_of.masks().iter().fold(nothing, add))
    }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn run(best: &mut [Word], frame: &Frame, job: &Job, prefetcher: &mut Prefetcher) {
    let (plan, filter) = (Plan::new(frame, job), &job.filter);
    // The usual numbers of parts and swaps have loops of their own, which keep them in registers.
    let raise: Raise = match (plan.parts().len(), plan.swaps().len()) {
        (1, 0) => raise::<1, 0>,
        (1, 1) => raise::<1, 1>,
        (1, 2) => raise::<1, 2>,
        (1, _) => raise::<1, 3>,
        (2, 0) => raise::<2, 0>,
        (2, 1) => raise::<2, 1>,
        (2, 2) => raise::<2, 2>,
        (2, _) => raise::<2, 3>,
        (_, 0) => raise::<ANY, 0>,
        _ => raise::<ANY, 3>,
    };
    let (first, axes) = plan.vectors(frame, filter);
    let filtered = axes & (filter.one_of.axes() | filter.none_of.axes());
    let alike = plan.walk(axes ^ filtered);
    for first in plan.walk(filtered).from(first) {
        let passing = passing(filter, first.index);
        if _mm256_testz_si256(passing, passing) == 0 {
            // SAFETY: it needs the same instructions as this function.
            unsafe { raise(best, &plan, &alike, first, &passing, prefetcher) };
        }
    }
}

type Raise = unsafe fn(&mut [Word], &Plan, &Walk, Vector, &__m256i, &mut Prefetcher);
const ANY: usize = 0;

/// Makes the change in the vectors of a walk, which all have the same colourings `passing`.
#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn raise<const PARTS: usize, const SWAPS: usize>(
    best: &mut [Word],
    plan: &Plan,
    walk: &Walk,
    first: Vector,
    &passing: &__m256i,
    prefetcher: &mut Prefetcher,
) {
    // A register holds both planes of two words, so a vector takes two.
    let passing = [_mm256_unpacklo_epi64(passing, passing), _mm256_unpackhi_epi64(passing, passing)];
    let [a, b, c, d] = plan.lanes().map(|offset| offset % 64);
    let lane_shifts = [four([a, a, b, b]), four([c, c, d, d])];
    let lanes = plan.lanes().map(|offset| offset as usize / 64);
    let (parts, part_mask) =
        (if PARTS == ANY { plan.parts() } else { &plan.parts()[..PARTS] }, splat(plan.part_mask));
    let swaps: [_; SWAPS] = std::array::from_fn(|swap| {
        let DeltaSwap { mask, distance } = plan.swaps().get(swap).copied().unwrap_or_default();
        (splat(mask), splat(distance))
    });
    let [low, high] = [plan.byte_order, plan.byte_order + 0x0808_0808_0808_0808].map(|order| order as i64);
    let byte_order = _mm256_setr_epi64x(low, high, low, high);
    let mut ahead = *prefetcher;

    for Vector { index, source } in walk.from(first) {
        ahead.advance();
        for half in 0..2 {
            let shifts = _mm256_add_epi64(lane_shifts[half], splat((source % 64).into()));
            let mut words = splat(0);
            for part in parts {
                let first = (source / 64) as usize + part.word as usize;
                debug_assert!(first + lanes[3] < plan.source.len());
                // SAFETY: the index is a sum of the strides of distinct axes of the source cube.
                let found = unsafe {
                    let word = |lane: usize| plan.source.as_ptr().add(first + lanes[lane]).cast();
                    _mm256_loadu2_m128i(word(2 * half + 1), word(2 * half))
                };
                let bits = _mm256_and_si256(_mm256_srlv_epi64(found, shifts), part_mask);
                words = _mm256_or_si256(words, _mm256_sllv_epi64(bits, splat(part.shift.into())));
            }
            for (mask, distance) in swaps {
                let differing =
                    _mm256_and_si256(_mm256_xor_si256(_mm256_srlv_epi64(words, distance), words), mask);
                words = _mm256_xor_si256(
                    words,
                    _mm256_xor_si256(differing, _mm256_sllv_epi64(differing, distance)),
                );
            }
            let words = _mm256_and_si256(_mm256_shuffle_epi8(words, byte_order), passing[half]);
            // SAFETY: the index starts a vector of the frame's cube, and `best` is that long.
            unsafe {
                let best = best.as_mut_ptr().add(index as usize / 64 + 2 * half).cast();
                _mm256_storeu_si256(best, _mm256_or_si256(_mm256_loadu_si256(best), words));
            }
        }
    }
    *prefetcher = ahead;
}
