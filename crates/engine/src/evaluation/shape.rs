//! The network's layers, and where each lies among a stage's weights. A weight is one signed byte.
//!
//! 1. Each window's cells feed the rectified *filters* of its kind.
//! 2. The filters send *channels* to three sectors: that of the window's own spoke, and those of the
//!    two spokes beside it. The next spoke hears of the window as it is, and the previous one of its
//!    mirror image, so that each knows which side faces it. Each sector rectifies its sum.
//! 3. The four corner sectors are pooled, and so are the four middle ones.
//! 4. The pools and the traits feed a rectified *hidden* layer, which feeds the output and the
//!    *liveliness*: how unlikely a draw is, for a position of that value.

use morabaraba::RuleSet;

use super::inputs::{CLOCKS, PHASES, STAGES, TRAIT_VALUES};
use super::windows::{self, FILTER_INPUTS};

/// The lines from a junction of the outer square to the inner one. Each is the middle of a sector.
pub const SPOKES: usize = 8;
/// The width of a sector.
pub const CHANNELS: usize = 32;
/// The channels for a window's own sector and for those beside it. The two pools are as wide.
pub const BOTH: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;

/// `BOTH` biases for each clock value: for corner sectors, then for middle ones.
pub const CLOCK_TO_SECTORS: usize = 0;
/// `HIDDEN` weights for each channel of the pools, then as many to add to them for each phase.
pub const POOLS_TO_HIDDEN: usize = CLOCK_TO_SECTORS + CLOCKS * BOTH;
/// `HIDDEN` biases for each trait value.
pub const TRAITS_TO_HIDDEN: usize = POOLS_TO_HIDDEN + (1 + PHASES) * POOL_WEIGHTS;
/// One weight for each trait value.
pub const TRAITS_TO_OUTPUT: usize = TRAITS_TO_HIDDEN + TRAIT_VALUES * HIDDEN;
/// `HIDDEN` weights, then as many to add to them for each clock value.
pub const HIDDEN_TO_OUTPUT: usize = TRAITS_TO_OUTPUT + TRAIT_VALUES;
/// One weight for each trait value.
pub const TRAITS_TO_LIVELINESS: usize = HIDDEN_TO_OUTPUT + (1 + CLOCKS) * HIDDEN;
/// `HIDDEN` weights for each phase.
pub const HIDDEN_TO_LIVELINESS: usize = TRAITS_TO_LIVELINESS + TRAIT_VALUES;
/// For each kind of window and each of its filters: `FILTER_INPUTS` weights in, then `BOTH` out.
pub const FILTERS: usize = HIDDEN_TO_LIVELINESS + PHASES * HIDDEN;
pub const POOL_WEIGHTS: usize = BOTH * HIDDEN;
pub const FILTER_WEIGHTS: usize = FILTER_INPUTS + BOTH;

/// The byte that stands for a weight of one.
pub const UNIT: i32 = 32;
/// The hidden layer's sums are this many times coarser than the sectors', so that they fit in 16 bits.
pub const COARSENESS: i32 = 2;

/// The output is the log-odds of winning. The search counts this many points to one, so that a cow is
/// worth about 100 under every rule set. A lead tells far more in perfect play than in self-play.
pub fn points_per_logit(family: RuleSet) -> i32 {
    if family == RuleSet::OneShot { 100 } else { 44 }
}

/// What differs between one network and another.
#[derive(Clone, Copy)]
pub struct Shape {
    pub family: RuleSet,
    pub kinds: usize,
    /// For each kind. They cost download but hardly any time, so they go where games are decided.
    pub filters: usize,
    pub points_per_logit: i32,
}

impl Shape {
    pub fn of(family: RuleSet) -> [Shape; STAGES] {
        let filters = if family == RuleSet::Sesotho { [40, 32, 8] } else { [56, 48, 16] };
        std::array::from_fn(|stage| Shape {
            family,
            kinds: windows::kinds(family),
            filters: filters[stage],
            points_per_logit: points_per_logit(family),
        })
    }

    pub fn weights(self) -> usize {
        self.first_filter(self.kinds)
    }

    /// Where the weights of a kind's filters start.
    pub fn first_filter(self, kind: usize) -> usize {
        FILTERS + kind * self.filters * FILTER_WEIGHTS
    }
}
