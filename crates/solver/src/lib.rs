//! Exact results on both boards, with unlimited shots: won, drawn or lost.
//!
//! [`solve`] writes tables into a folder, and [`Tables`] reads them. `docs/contributors/solver.md` has the method.
//!
//! ```no_run
//! use morabaraba::{Position, Rules};
//! use morabaraba_solver::Tables;
//!
//! let tables = Tables::open("tables".as_ref())?;
//! println!("{}", tables.value(&Position::new(Rules::TOURNAMENT))?);
//! # Ok::<(), morabaraba_solver::Error>(())
//! ```

#![deny(missing_docs, unsafe_code)]

mod bans;
mod blocks;
mod buffer;
mod cache;
mod cases;
mod census;
mod check;
mod convert;
mod distances;
mod error;
mod flights;
mod folder;
mod frame;
mod frontier;
mod gather;
mod herds;
mod layout;
mod log;
mod moving;
mod needs;
mod openings;
mod packed;
mod parallel;
mod perfect;
mod placing;
mod probe;
mod progress;
mod shape;
mod solve;
mod store;
mod table;
mod tables;
mod turns;
mod value;

pub use census::{Census, census};
pub use check::{Checked, check};
pub use convert::convert;
pub use error::Error;
pub use needs::{Needs, needs};
pub use openings::{Opening, openings};
pub use probe::Probe;
pub use progress::Progress;
pub use solve::solve;
pub use tables::Tables;
pub use value::{Value, Variant};
