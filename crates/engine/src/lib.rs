//! The computer player: ten levels, and analysis of any position.
//!
//! An [`Engine`] is the memory kept between turns. A [`Thought`] is one search, which can be run in
//! short slices and is cancelled by dropping it. The crate has no clock; it is handed one.
//!
//! ```
//! use morabaraba::{Game, Rules};
//! use morabaraba_engine::{Engine, Level, Limit, Thought};
//!
//! let mut game = Game::new(Rules::TOURNAMENT);
//! for turn in ["a1", "d2", "a4", "f6"] {
//!     game.play(turn.parse()?)?;
//! }
//! let start = std::time::Instant::now();
//! let clock = || start.elapsed().as_secs_f64() * 1000.0;
//! let thought = Thought::choose(&game, Level::new(5)?, Limit::NONE, 7)?;
//! let turn = thought.finish(&mut Engine::new(), &clock).line[0];
//! assert!(turn.shot().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod analysis;
mod draw;
mod endings;
mod engine;
#[allow(missing_docs, reason = "it is public for the trainer alone")]
pub mod evaluation;
mod level;
mod prover;
mod puzzle;
mod reasons;
mod request;
mod score;
mod search;
mod solution;
mod temperament;
mod thought;

pub use analysis::{Analysis, ScoredTurn};
pub use draw::DrawStance;
pub use engine::Engine;
pub use evaluation::family;
pub use level::Level;
pub use prover::{Goal, Prover};
pub use puzzle::Puzzle;
pub use reasons::{AgainstShot, Reasons, threats};
pub use request::{BadRequest, Limit};
pub use score::Score;
pub use solution::Solution;
pub use thought::{Clock, Thought};
