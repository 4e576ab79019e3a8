//! One stage's network, in integers, so that every machine gets the same score.
//!
//! A window has few fillings, so what each sends to the sectors is worked out when it is first met
//! and looked up from then on.

use super::inputs::{CLOCKS, Inputs, PHASES, TRAIT_VALUES};
use super::lanes::{LANES, Lanes};
use super::reader::Patterns;
use super::shape::*;
use super::unrolled::unrolled;
use super::windows::{FILLINGS, FILTER_INPUTS, WINDOWS, active_inputs, forms};

type Channels = Lanes<{ CHANNELS / LANES }>;
type Hidden = Lanes<{ HIDDEN / LANES }>;

/// The scale of both outputs.
const ONE: i32 = UNIT * UNIT;

/// What a pattern sends to its own sector, to the next and to the previous. Each starts a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sent([Channels; 3]);

struct Filter {
    inputs: [i8; FILTER_INPUTS],
    outputs: [Channels; 2],
}

pub struct Network {
    shape: Shape,
    filters: Vec<Filter>,
    /// For each pattern, twice its place in `sent`, and one more if that holds its mirror image. Zero
    /// until it has been met.
    places: Vec<u16>,
    sent: Vec<Sent>,
    /// For each clock value, the biases of corner sectors and of middle ones.
    sector_biases: Vec<Channels>,
    /// For each phase, and each channel of the pools.
    pools: Vec<Hidden>,
    /// What each trait value sends to the hidden layer, to the output and to the liveliness.
    traits: Vec<(Hidden, i32, i32)>,
    /// For each clock value.
    outputs: Vec<[i32; HIDDEN]>,
    /// For each phase.
    liveliness: Vec<[i32; HIDDEN]>,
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
        let direct = |index: usize| signed(index) * ONE;
        let traits =
            rows(&weights[TRAITS_TO_HIDDEN..], TRAIT_VALUES, UNIT / COARSENESS).into_iter().zip(0..).map(
                |(row, value)| (row, direct(TRAITS_TO_OUTPUT + value), direct(TRAITS_TO_LIVELINESS + value)),
            );
        let mut outputs = vec![[0; HIDDEN]; CLOCKS];
        for (index, output) in outputs.as_flattened_mut().iter_mut().enumerate() {
            let weight =
                signed(HIDDEN_TO_OUTPUT + index % HIDDEN) + signed(HIDDEN_TO_OUTPUT + HIDDEN + index);
            *output = weight * COARSENESS;
        }
        let mut liveliness = vec![[0; HIDDEN]; PHASES];
        for (weight, index) in liveliness.as_flattened_mut().iter_mut().zip(HIDDEN_TO_LIVELINESS..) {
            *weight = signed(index) * COARSENESS;
        }
        let mut pools: Vec<Hidden> = rows(&weights[POOLS_TO_HIDDEN..], (1 + PHASES) * BOTH, 1);
        for index in BOTH..pools.len() {
            pools[index] = pools[index].plus(&pools[index % BOTH]);
        }
        pools.drain(..BOTH);
        // Reserved whole, since growing would leave holes in WebAssembly's memory.
        let mut sent = Vec::with_capacity(shape.kinds * FILLINGS * 3 / 5);
        sent.push(Sent([Channels::ZERO; 3]));
        Network {
            shape,
            filters: weights[FILTERS..shape.weights()].chunks(FILTER_WEIGHTS).map(filter).collect(),
            places: vec![0; shape.kinds * FILLINGS],
            sent,
            sector_biases: rows(&weights[CLOCK_TO_SECTORS..], 2 * CLOCKS, UNIT),
            pools,
            traits: traits.collect(),
            outputs,
            liveliness,
        }
    }

    /// Works out what a new pattern sends, and gives its place.
    #[cold]
    #[inline(never)]
    fn meet(&mut self, pattern: usize) -> u16 {
        let (kind, forms) = (pattern / FILLINGS, forms(self.shape.family, pattern));
        let (active, mut sent) = (forms.map(|forms| forms.map(active_inputs)), [Channels::ZERO; 3]);
        for filter in &self.filters[kind * self.shape.filters..][..self.shape.filters] {
            let mut sums = [0; 2];
            for (form, active) in active.as_flattened().iter().enumerate() {
                let weights =
                    active.iter().flatten().map(|&input| i32::from(filter.inputs[usize::from(input)]));
                sums[form / 2] += weights.sum::<i32>().max(0) as u16;
            }
            let [plain, mirrored] = sums;
            if plain + mirrored > 0 {
                sent[0].add_times(&filter.outputs[0], (plain + mirrored + 1) / 4);
                sent[1].add_times(&filter.outputs[1], plain / 2);
                sent[2].add_times(&filter.outputs[1], mirrored / 2);
            }
        }
        for (form, filling) in forms.as_flattened().iter().enumerate() {
            self.places[kind * FILLINGS + filling] = (2 * self.sent.len() + form / 2) as u16;
        }
        self.sent.push(Sent(sent));
        self.places[pattern]
    }

    /// In points, of which a fully live position gets `ambition` more than a dead one.
    #[inline(always)]
    pub fn score(&mut self, inputs: &Inputs, patterns: &Patterns, ambition: i32) -> i32 {
        let mut places = [0; WINDOWS];
        unrolled!(for word in ..WINDOWS / LANES => {
            unrolled!(for lane in ..LANES => {
                let pattern = usize::from(patterns.lane(LANES * word + lane));
                let place = self.places[pattern];
                places[LANES * word + lane] = if place == 0 { self.meet(pattern) } else { place };
            });
        });
        let (clock, phase) = (usize::from(inputs.traits[0]), usize::from(inputs.phase));
        let (mut hidden, mut output, mut liveliness) = (self.through_sectors(&places, clock, phase), 0, 0);
        for &value in &inputs.traits {
            let (row, to_output, to_liveliness) = &self.traits[usize::from(value)];
            hidden = hidden.plus(row);
            output += to_output;
            liveliness += to_liveliness;
        }
        let (hidden, to_output, to_liveliness) =
            (hidden.rectified(), &self.outputs[clock], &self.liveliness[phase]);
        unrolled!(for word in ..HIDDEN / LANES => {
            unrolled!(for lane in ..LANES => {
                let unit = LANES * word + lane;
                output += i32::from(hidden.lane(unit)) * to_output[unit];
                liveliness += i32::from(hidden.lane(unit)) * to_liveliness[unit];
            });
        });
        let liveliness = (liveliness / (4 * UNIT) + ONE / 2).clamp(0, ONE);
        (output / UNIT * self.shape.points_per_logit + liveliness * ambition) / ONE
    }

    /// What the windows send to the hidden layer.
    #[inline(always)]
    fn through_sectors(&self, places: &[u16; WINDOWS], clock: usize, phase: usize) -> Hidden {
        let rows = places.map(|place| (&self.sent[usize::from(place / 2)].0, usize::from(place % 2)));
        let mut hidden = Hidden::ZERO;
        for parity in 0..2 {
            let (bias, mut pool) = (&self.sector_biases[2 * clock + parity], Channels::ZERO);
            for spoke in (0..SPOKES / 2).map(|side| 2 * side + parity) {
                let mut sum = *bias;
                unrolled!(for square in ..3 => {
                    let from = |steps: usize| rows[SPOKES * square + (spoke + steps) % SPOKES];
                    let ((own, _), (previous, is_mirrored), (next, is_next_mirrored)) = (from(0), from(7), from(1));
                    sum = sum.plus(&own[0]).plus(&previous[1 + is_mirrored]).plus(&next[2 - is_next_mirrored]);
                });
                pool = pool.plus(&sum.rectified());
            }
            let rows = &self.pools[phase * BOTH + parity * CHANNELS..][..CHANNELS];
            let pool = pool.shifted((UNIT * COARSENESS).ilog2());
            unrolled!(for word in ..CHANNELS / LANES => {
                unrolled!(for lane in ..LANES => {
                    hidden.add_times(&rows[LANES * word + lane], pool.lane(LANES * word + lane));
                });
            });
        }
        hidden
    }
}
