//! The smallest tables, solved afresh.

mod perfect;
mod plain;
mod release;
mod smallest;
mod support;
