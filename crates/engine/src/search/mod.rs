//! Iterative-deepening alpha-beta. It keeps its own stack, so it can pause after any node.

mod frame;
mod ordering;
mod root;
mod table;
mod tree;

pub use root::Root;
pub use table::Table;

/// What a search borrows for the length of a slice.
pub struct Tools<'a> {
    pub table: &'a mut Table,
}
