//! Iterative-deepening alpha-beta. It keeps its own stack, so it can pause after any node.

mod estimate;
mod frame;
mod ordering;
mod root;
mod selectivity;
mod table;
mod tools;
mod tree;

pub use root::Root;
pub use table::Table;
pub use tools::Tools;
