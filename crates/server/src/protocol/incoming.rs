//! What a page sends.

use morabaraba::Turn;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Bulletin, Code, Ms, Name, OfferKind, Secret, Side, Sides, Terms, Text};

/// The first message on a socket, which says where it belongs.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Hello {
    /// Opens a game, or returns to the one that this secret opened.
    Create { secret: Secret, terms: Terms, side: Side, name: Option<Name> },
    /// Returns to the secret's seat, or takes a free one, or watches. With no secret it only watches.
    Join { code: Code, secret: Option<Secret>, name: Option<Name> },
    /// Hears of a game without being there: for a player who has another game on the board.
    Follow { code: Code },
    /// Opens a hall as its teacher, or returns to the one that this secret opened.
    OpenHall { secret: Secret },
}

/// Every later message. Each is answered by `done` or `refused`, in order.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Request {
    /// `seen` is the number of the last event that the player knew of.
    Play {
        seen: u32,
        command: Command,
    },
    SeatRound(Round),
    RemoveMember {
        member: u32,
    },
    /// Stops the hall's running games, and lets nobody in again. `closed` is its answer.
    CloseHall,
    /// A pupil corrects the name that they typed.
    Rename {
        name: Name,
    },
    /// A pupil gives up their place. `closed` is its answer.
    LeaveHall,
}

/// What a seated player does.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Command {
    Turn {
        #[cfg_attr(test, ts(type = "string"))]
        turn: Text<Turn>,
        /// How long the player thought, by their own watch.
        spent: Option<Ms>,
    },
    Offer {
        kind: OfferKind,
    },
    Accept {
        kind: OfferKind,
    },
    Decline {
        kind: OfferKind,
    },
    Resign,
    /// Wins against a player who has stayed away.
    Claim,
    /// Names a seat that has no name yet.
    Name {
        name: Name,
    },
}

/// Who plays whom in a hall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Round {
    pub round: u32,
    pub terms: Terms,
    pub boards: Vec<Pairing>,
    pub byes: Vec<u32>,
    /// Goes up when the teacher changes the boards. Only a higher edition may leave out a running game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub edition: Option<u32>,
    /// Whether the seats go without the names that their pupils typed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub anonymous: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub bulletin: Option<Box<Bulletin>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pairing {
    /// The desk's name for the game. A key that was in the last seating keeps its game.
    pub key: String,
    pub board: u32,
    /// At a board that keeps its game, an id that is no member's, such as 0, leaves the seat empty.
    pub members: Sides<u32>,
}

/// Reads a message, or says briefly what is wrong with it.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string().chars().take(200).collect())
}
