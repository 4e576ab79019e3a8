//! One stage's network, in integers, so that every machine gets the same score.
//!
//! A window has few enough fillings to work out in advance what each sends to the hidden layer, so
//! the first two layers become pattern tables.

use super::inputs::{CLOCKS, Inputs, TRAIT_VALUES, TRAITS};
use super::lanes::{LANES, Lanes};
use super::shape::*;
use super::unrolled::unrolled;
use super::windows::{CELLS, CENTRE, WINDOWS, Window};

type Filters = Lanes<{ FILTERS / LANES }>;
type Hidden = Lanes<{ HIDDEN / LANES }>;
/// For each window, where its filling is in the pattern tables.
type Patterns = Lanes<{ WINDOWS / LANES }>;

/// Each cell is a base-3 digit: empty, own or enemy.
const FILLINGS: usize = 3_usize.pow(CELLS as u32);
/// The board is read four junctions at a time; the centre has a chunk to itself.
const CHUNKS: usize = CENTRE / 4 + 1;

/// Finds every window's pattern at once.
pub struct Reader {
    /// For each chunk, and each way for four own and four enemy bits to fill it.
    digits: Vec<Patterns>,
    /// The start of each window's table.
    tables: Patterns,
}

impl Reader {
    pub fn new(windows: &[Window; WINDOWS]) -> Reader {
        let mut digits = vec![Patterns::ZERO; CHUNKS * 256];
        for (index, filling) in
            (0..digits.len()).map(|index| (index, index % 256)).filter(|&(_, filling)| filling != 0)
        {
            let bit = filling.trailing_zeros() as usize;
            let (junction, digit) = (index / 256 * 4 + bit % 4, 1 + bit as i32 / 4);
            digits[index] = match filling - (1 << bit) {
                0 => Patterns::pack(&|window| {
                    windows[window]
                        .cells
                        .iter()
                        .rfold(0, |number, &cell| 3 * number + i32::from(cell == junction) * digit)
                }),
                rest => digits[index - filling + rest].plus(&digits[index - rest]),
            };
        }
        Reader { digits, tables: Patterns::pack(&|window| (windows[window].kind * FILLINGS) as i32) }
    }

    #[inline(always)]
    pub fn read(&self, [own, enemy]: [u32; 2]) -> Patterns {
        let digits = &self.digits[..CHUNKS * 256];
        let mut patterns = self.tables;
        unrolled!(for chunk in ..CHUNKS => {
            let filling = (own >> (4 * chunk)) & 0xf | ((enemy >> (4 * chunk)) & 0xf) << 4;
            patterns = patterns.plus(&digits[256 * chunk + filling as usize]);
        });
        patterns
    }
}

pub struct Network {
    patterns: Vec<Hidden>,
    counts: Vec<Hidden>,
    traits: Vec<(Hidden, i32)>,
    /// For each clock value.
    outputs: Vec<[i32; HIDDEN]>,
}

/// Adds what each filling of the first `cells` cells sends to the hidden layer, in base-3 order.
fn tabulate(table: &mut Vec<Hidden>, sum: Filters, cells: usize, inputs: &[Filters], outputs: &[Hidden]) {
    if cells == 0 {
        let (filters, mut hidden) = (sum.rectified(), Hidden::ZERO);
        for (filter, row) in outputs.iter().enumerate() {
            hidden.add_times(row, filters.lane(filter));
        }
        return table.push(hidden);
    }
    for cow in [&Filters::ZERO, &inputs[2 * cells - 1], &inputs[2 * cells]] {
        tabulate(table, sum.plus(cow), cells - 1, inputs, outputs);
    }
}

#[inline(never)]
fn rows<const WORDS: usize>(weights: &[u8], count: usize, scale: i32) -> Vec<Lanes<WORDS>> {
    let pack = |row: &[u8]| Lanes::pack(&|lane| i32::from(row[lane].cast_signed()) * scale);
    weights.chunks(WORDS * LANES).take(count).map(pack).collect()
}

impl Network {
    #[inline(never)]
    pub fn unpack(weights: &[u8], kinds: usize) -> Network {
        let mut patterns = Vec::with_capacity(kinds * FILLINGS);
        for kind in 0..kinds {
            let inputs =
                rows(&weights[CELLS_TO_FILTERS + kind * FILTER_INPUTS * FILTERS..], FILTER_INPUTS, 1);
            let outputs = rows(&weights[FILTERS_TO_HIDDEN + kind * FILTERS * HIDDEN..], FILTERS, 1);
            tabulate(&mut patterns, inputs[0], CELLS, &inputs, &outputs);
        }
        let signed = |index: usize| i32::from(weights[index].cast_signed());
        let traits =
            rows(&weights[TRAITS_TO_HIDDEN..], TRAIT_VALUES, UNIT).into_iter().zip(TRAITS_TO_OUTPUT..);
        let mut outputs = vec![[0; HIDDEN]; CLOCKS];
        for (index, output) in outputs.as_flattened_mut().iter_mut().enumerate() {
            *output = signed(HIDDEN_TO_OUTPUT + index % HIDDEN) + signed(HIDDEN_TO_OUTPUT + HIDDEN + index);
        }
        Network {
            patterns,
            counts: rows(&weights[COUNTS_TO_HIDDEN..], COUNTS, UNIT),
            traits: traits.map(|(row, direct)| (row, signed(direct) * UNIT * UNIT)).collect(),
            outputs,
        }
    }

    #[inline(always)]
    pub fn score(&self, inputs: &Inputs, reader: &Reader) -> i32 {
        let patterns = reader.read(inputs.cows);
        let (mut hidden, mut output) = (Hidden::ZERO, 0);
        unrolled!(for word in ..WINDOWS / LANES => {
            unrolled!(for lane in ..LANES => {
                hidden = hidden.plus(&self.patterns[patterns.lane(LANES * word + lane) as usize]);
            });
        });
        unrolled!(for index in ..TRAITS => {
            let (row, direct) = &self.traits[usize::from(inputs.traits[index])];
            hidden = hidden.plus(row);
            output += direct;
        });
        if let Some(counts) = inputs.counts {
            let rows = &self.counts[..COUNTS];
            unrolled!(for index in ..COUNTS => {
                hidden.add_times(&rows[index], counts[index].into());
            });
        }
        let (hidden, weights) = (hidden.rectified(), &self.outputs[usize::from(inputs.traits[0])]);
        unrolled!(for unit in ..HIDDEN => {
            output += hidden.lane(unit) as i32 * weights[unit];
        });
        output / UNIT * POINTS_PER_LOGIT / (UNIT * UNIT)
    }
}
