//! The rules of Morabaraba, with no I/O, clock or randomness.
//!
//! A [`Position`] is a small `Copy` value that lists and plays turns. A [`Game`] adds what needs
//! history: undo, repetition, resignation and agreed draws.
//!
//! ```
//! use morabaraba::{Game, IllegalTurn, Junction, Rules};
//!
//! let mut game = Game::new(Rules::TOURNAMENT);
//! for turn in ["a1", "d2", "a4", "d3"] {
//!     game.play(turn.parse()?)?;
//! }
//! assert_eq!(game.play("d2".parse()?), Err(IllegalTurn::Occupied(Junction::D2)));
//! assert_eq!(game.play("a7".parse()?), Err(IllegalTurn::MustShoot));
//! game.play("a7xd2".parse()?)?;
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), IllegalTurn>(())
//! ```
//!
//! The feature `serde` derives that crate's traits for [`Rules`], [`Outcome`] and the enums, which are
//! written as their names. An error is written as its name alone, and cannot be read back. The feature
//! `tsify` adds their TypeScript types for wasm-bindgen.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod arrival;
mod bitboard;
mod board;
mod game;
mod generate;
mod illegal;
mod impossible;
mod junction;
mod legality;
mod limits;
mod link;
mod outcome;
mod perft;
mod position;
mod position_text;
mod record;
mod rules;
mod rules_text;
mod setup;
mod side;
mod symmetry;
mod text;
mod tree;
mod turn;
mod turn_list;

pub use arrival::{Arrival, NoShot};
pub use bitboard::{Bitboard, Junctions};
pub use board::Board;
pub use game::Game;
pub use illegal::IllegalTurn;
pub use impossible::ImpossibleSetup;
pub use junction::Junction;
pub use link::{Link, LinkError};
pub use outcome::{Concession, EndReason, Outcome};
pub use perft::perft;
pub use position::{Action, COWS_PER_SIDE, FIFTY_MOVE_TURNS, Position, TEN_MOVE_TURNS};
pub use record::{Record, RecordError, RecordFault, RulesChoice};
pub use rules::{RuleSet, Rules, Switch};
pub use rules_text::ParseRulesError;
pub use setup::Setup;
pub use side::{BySide, Side};
pub use symmetry::Symmetry;
pub use tree::{GameTree, Mark, Node, Notes, TreeError};
pub use turn::{ParseTurnError, Step, Turn, split_turns};
pub use turn_list::TurnList;
