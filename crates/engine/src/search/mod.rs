//! Iterative-deepening alpha-beta. It keeps its own stack, so it can pause after any node.

mod estimate;
mod frame;
mod ordering;
mod root;
mod selectivity;
mod table;
mod tree;

use crate::endings::Endings;
use crate::evaluation::Evaluator;
pub use root::Root;
pub use table::Table;

/// What a search borrows for the length of a slice.
pub struct Tools<'a> {
    pub table: &'a mut Table,
    pub evaluator: &'a mut Evaluator,
    pub endings: Option<&'a Endings>,
}
