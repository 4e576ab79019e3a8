//! Exact results on the standard board with unlimited shots: won, drawn or lost.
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
mod buffer;
mod census;
mod check;
mod distances;
mod error;
mod frontier;
mod gather;
mod herds;
mod layout;
mod moving;
mod openings;
mod parallel;
mod placing;
mod probe;
mod solve;
mod store;
mod table;
mod turns;
mod value;

pub use census::{Census, census};
pub use check::{Checked, check};
pub use error::Error;
pub use openings::{Opening, openings};
pub use probe::Tables;
pub use solve::{Progress, solve};
pub use value::{Value, Variant};
