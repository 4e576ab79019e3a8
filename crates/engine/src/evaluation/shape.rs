//! The network's layers, and where each lies among a stage's weights. A weight is one signed byte.
//!
//! Each window's cells feed the rectified filters of its kind. All the windows' filters, the motif
//! counts and the traits feed a rectified hidden layer, which feeds the output.

use super::inputs::{CLOCKS, TRAIT_VALUES};
use super::motifs::MOTIFS;
use super::windows::{CELLS, KINDS};

pub const FILTERS: usize = 24;
pub const HIDDEN: usize = 8;
pub const COUNTS: usize = 2 * MOTIFS;
/// A bias, then an own cow and an enemy cow in each cell.
pub const FILTER_INPUTS: usize = 1 + 2 * CELLS;

/// `FILTERS` weights for each kind and filter input.
pub const CELLS_TO_FILTERS: usize = 0;
/// `HIDDEN` weights for each kind and filter.
pub const FILTERS_TO_HIDDEN: usize = CELLS_TO_FILTERS + KINDS * FILTER_INPUTS * FILTERS;
/// `HIDDEN` weights for each count.
pub const COUNTS_TO_HIDDEN: usize = FILTERS_TO_HIDDEN + KINDS * FILTERS * HIDDEN;
/// `HIDDEN` biases for each trait value.
pub const TRAITS_TO_HIDDEN: usize = COUNTS_TO_HIDDEN + COUNTS * HIDDEN;
/// One weight for each trait value.
pub const TRAITS_TO_OUTPUT: usize = TRAITS_TO_HIDDEN + TRAIT_VALUES * HIDDEN;
/// `HIDDEN` weights, then as many to add to them for each clock value.
pub const HIDDEN_TO_OUTPUT: usize = TRAITS_TO_OUTPUT + TRAIT_VALUES;
pub const WEIGHTS: usize = HIDDEN_TO_OUTPUT + (1 + CLOCKS) * HIDDEN;

/// The byte that stands for a weight of one.
pub const UNIT: i32 = 32;
/// The output is the log-odds of winning. The search counts this many points to one.
pub const POINTS_PER_LOGIT: i32 = 100;
