//! One stage's network, in integers, so that every machine gets the same score.
//!
//! A window has few fillings, so what each sends to the sectors is worked out when it is first met
//! and looked up from then on.

use super::inputs::{CLOCKS, Inputs, PHASES, TRAIT_VALUES};
use super::lanes::{LANES, Lanes};
use super::reader::Patterns;
use super::shape::*;
use super::unrolled::unrolled;
use super::windows::{FILLINGS, FILTER_INPUTS, WINDOWS, active_inputs};

type Channels = Lanes<{ CHANNELS / LANES }>;
type Hidden = Lanes<{ HIDDEN / LANES }>;

struct Filter {
    inputs: [i8; FILTER_INPUTS],
    outputs: [Channels; 2],
}

pub struct Network {
    shape: Shape,
    /// The bits that a pool loses on its way to the hidden layer.
    pool_shift: u32,
    filters: Vec<Filter>,
    /// For each pattern, its place in `sent`; zero until it has been met.
    places: Vec<u16>,
    /// What a pattern sends to its own sector, and to each beside it.
    sent: Vec<[Channels; 2]>,
    /// For each clock value, the biases of corner sectors and of middle ones.
    sector_biases: Vec<Channels>,
    /// For each phase, and each channel of the pools.
    pools: Vec<Hidden>,
    traits: Vec<(Hidden, i32)>,
    /// For each clock value.
    outputs: Vec<[i32; HIDDEN]>,
}

fn row<const WORDS: usize>(weights: &[u8], scale: i32) -> Lanes<WORDS> {
    Lanes::pack(&|lane| i32::from(weights[lane].cast_signed()) * scale)
}

#[inline(never)]
fn rows<const WORDS: usize>(weights: &[u8], count: usize, scale: i32) -> Vec<Lanes<WORDS>> {
    weights.chunks(WORDS * LANES).take(count).map(|weights| row(weights, scale)).collect()
}

impl Network {
    #[inline(never)]
    pub fn unpack(weights: &[u8], shape: Shape) -> Network {
        let signed = |index: usize| i32::from(weights[index].cast_signed());
        let filter = |weights: &[u8]| Filter {
            inputs: std::array::from_fn(|input| weights[input].cast_signed()),
            outputs: [row(&weights[FILTER_INPUTS..], 1), row(&weights[FILTER_INPUTS + CHANNELS..], 1)],
        };
        let traits = rows(&weights[TRAITS_TO_HIDDEN..], TRAIT_VALUES, UNIT / shape.coarseness)
            .into_iter()
            .zip(TRAITS_TO_OUTPUT..);
        let mut outputs = vec![[0; HIDDEN]; CLOCKS];
        for (index, output) in outputs.as_flattened_mut().iter_mut().enumerate() {
            let weight =
                signed(HIDDEN_TO_OUTPUT + index % HIDDEN) + signed(HIDDEN_TO_OUTPUT + HIDDEN + index);
            *output = weight * shape.coarseness;
        }
        let mut pools: Vec<Hidden> = rows(&weights[POOLS_TO_HIDDEN..], (1 + PHASES) * BOTH, 1);
        for index in BOTH..pools.len() {
            pools[index] = pools[index].plus(&pools[index % BOTH]);
        }
        pools.drain(..BOTH);
        // Reserved whole, since growing would leave holes in WebAssembly's memory.
        let mut sent = Vec::with_capacity(1 + shape.kinds * FILLINGS);
        sent.push([Channels::ZERO; 2]);
        Network {
            shape,
            pool_shift: (UNIT * shape.coarseness).ilog2(),
            filters: weights[FILTERS..shape.weights()].chunks(FILTER_WEIGHTS).map(filter).collect(),
            places: vec![0; shape.kinds * FILLINGS],
            sent,
            sector_biases: rows(&weights[CLOCK_TO_SECTORS..], 2 * CLOCKS, UNIT),
            pools,
            traits: traits.map(|(row, direct)| (row, signed(direct) * UNIT * UNIT)).collect(),
            outputs,
        }
    }

    /// Works out what a new pattern sends, and gives its place.
    #[cold]
    #[inline(never)]
    fn meet(&mut self, pattern: usize) -> u16 {
        let (active, mut sent) = (active_inputs(pattern % FILLINGS), [Channels::ZERO; 2]);
        for filter in &self.filters[pattern / FILLINGS * self.shape.filters..][..self.shape.filters] {
            let sum: i32 =
                active.iter().flatten().map(|&input| i32::from(filter.inputs[usize::from(input)])).sum();
            if sum > 0 {
                sent[0].add_times(&filter.outputs[0], sum as u16);
                sent[1].add_times(&filter.outputs[1], sum as u16);
            }
        }
        self.places[pattern] = self.sent.len() as u16;
        self.sent.push(sent);
        self.places[pattern]
    }

    #[inline(always)]
    pub fn score(&mut self, inputs: &Inputs, patterns: &Patterns) -> i32 {
        let mut places = [0; WINDOWS];
        unrolled!(for word in ..WINDOWS / LANES => {
            unrolled!(for lane in ..LANES => {
                let pattern = usize::from(patterns.lane(LANES * word + lane));
                let place = self.places[pattern];
                places[LANES * word + lane] = if place == 0 { self.meet(pattern) } else { place };
            });
        });
        let clock = usize::from(inputs.traits[0]);
        let (mut hidden, mut output) = (self.through_sectors(&places, clock, inputs.phase.into()), 0);
        for &value in &inputs.traits {
            let (row, direct) = &self.traits[usize::from(value)];
            hidden = hidden.plus(row);
            output += direct;
        }
        let (hidden, weights) = (hidden.rectified(), &self.outputs[clock]);
        unrolled!(for word in ..HIDDEN / LANES => {
            unrolled!(for lane in ..LANES => {
                output += i32::from(hidden.lane(LANES * word + lane)) * weights[LANES * word + lane];
            });
        });
        output / UNIT * self.shape.points_per_logit / (UNIT * UNIT)
    }

    /// What the windows send to the hidden layer.
    #[inline(always)]
    fn through_sectors(&self, places: &[u16; WINDOWS], clock: usize, phase: usize) -> Hidden {
        let (mut own, mut beside) = ([Channels::ZERO; SPOKES], [Channels::ZERO; SPOKES]);
        for spoke in 0..SPOKES {
            let sent = |square: usize| &self.sent[usize::from(places[SPOKES * square + spoke])];
            let (outer, middle, inner) = (sent(0), sent(1), sent(2));
            own[spoke] = outer[0].plus(&middle[0]).plus(&inner[0]);
            beside[spoke] = outer[1].plus(&middle[1]).plus(&inner[1]);
        }
        let mut hidden = Hidden::ZERO;
        for parity in 0..2 {
            let (bias, mut pool) = (&self.sector_biases[2 * clock + parity], Channels::ZERO);
            for spoke in (0..SPOKES / 2).map(|side| 2 * side + parity) {
                let sum = own[spoke].plus(&beside[(spoke + 1) % SPOKES]).plus(&beside[(spoke + 7) % SPOKES]);
                pool = pool.plus(&sum.plus(bias).rectified());
            }
            let rows = &self.pools[phase * BOTH + parity * CHANNELS..][..CHANNELS];
            let pool = pool.shifted(self.pool_shift);
            unrolled!(for word in ..CHANNELS / LANES => {
                unrolled!(for lane in ..LANES => {
                    hidden.add_times(&rows[LANES * word + lane], pool.lane(LANES * word + lane));
                });
            });
        }
        hidden
    }
}
