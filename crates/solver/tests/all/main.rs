//! The smallest tables, solved afresh.

mod bans;
mod perfect;
mod plain;
mod release;
mod smallest;
mod support;
