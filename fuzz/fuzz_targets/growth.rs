//! Reading time must grow in line with the text. The input's middle part is repeated, and eight times the
//! text may not take 24 times as long: a quadratic reader would take 64.

#![no_main]

use std::time::{Duration, Instant};

use morabaraba::{Record, RulesChoice};

const SHORT_BYTES: usize = 4_000;
const WORST_GROWTH: u32 = 24;
/// Below this, a ratio says more about the machine than about the reader.
const NOISE: Duration = Duration::from_millis(20);
/// A busy machine slows some tries, and a slow reader all of them.
const TRIES: usize = 8;

fn time(text: &str) -> Duration {
    let start = Instant::now();
    _ = Record::read_each(text, RulesChoice::default()).map(Iterator::count);
    start.elapsed()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.splitn(3, '~');
    let (Some(before), Some(unit), after) = (parts.next(), parts.next(), parts.next()) else { return };
    let count = SHORT_BYTES / unit.len().max(1);
    let [short, long] =
        [count, 8 * count].map(|count| [before, &unit.repeat(count), after.unwrap_or("")].concat());
    let is_linear = |_| {
        let long = time(&long);
        long < NOISE || long < (0..8).map(|_| time(&short)).sum::<Duration>() / 8 * WORST_GROWTH
    };
    assert!((0..TRIES).any(is_linear), "reading grows faster than the text");
});
