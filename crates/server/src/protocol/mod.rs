//! What crosses the WebSocket, as JSON. The page's types are generated from these.

mod bulletin;
mod incoming;
mod outgoing;
#[cfg(test)]
mod tests;
mod values;

pub use bulletin::Bulletin;
pub use incoming::{Command, Hello, Pairing, Request, Round, parse};
pub use outgoing::{Board, Cause, ClockView, GameView, Lobby, Member, Message, Presence, Refusal, Seating};
pub use values::{Code, Ms, Name, Offer, OfferKind, Secret, Side, Sides, Terms, Text, TimeControl};

/// The last part of the socket's path. It changes only when an older page would misunderstand a message.
pub const VERSION: u32 = 1;

/// Either end may send this text, and the other answers with [`PONG`]. Pages cannot see WebSocket's own pings.
pub const PING: &str = "?";
pub const PONG: &str = "!";
