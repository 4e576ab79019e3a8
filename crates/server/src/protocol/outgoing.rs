//! What the server sends.

use morabaraba::Turn;
use serde::{Deserialize, Serialize};

use super::{Bulletin, Code, Ms, Name, Offer, OfferKind, Side, Sides, Terms, Text};

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Message {
    /// Tells a page on the server's own machine where other devices find the site.
    Address {
        url: String,
    },
    /// The whole game: on arrival, and after every change but a turn that leaves the game and its offers open.
    State {
        you: Option<Side>,
        game: Box<GameView>,
    },
    /// Event number `n`. With a clock, `left` is the mover's time, and the other side's is now running.
    Turn {
        n: u32,
        #[cfg_attr(test, ts(type = "string"))]
        turn: Text<Turn>,
        left: Option<Ms>,
    },
    Presence(Presence),
    Lobby(Lobby),
    /// To a hall's teacher: the keys of all its boards, and those boards that have changed.
    Hall {
        code: Code,
        members: Vec<Member>,
        keys: Vec<String>,
        boards: Vec<Board>,
    },
    Done,
    Refused {
        reason: Refusal,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        detail: Option<String>,
    },
    /// The last message on a socket.
    Closed {
        reason: Refusal,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        detail: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Refusal {
    Unreadable,
    TooLarge,
    TooFast,
    BadTerms,
    NoSuchCode,
    TooManyWrongCodes,
    TooManyGames,
    TooManyWatchers,
    HallFull,
    HallClosed,
    NameNeeded,
    Removed,
    Replaced,
    Storage,
    NotSeated,
    NotYourTurn,
    Illegal,
    /// A repeat, or overtaken by something that the player had not seen.
    Stale,
    NotNow,
    TooLong,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameView {
    pub code: Code,
    /// The number of the last event.
    pub n: u32,
    pub cause: Option<Cause>,
    /// Counts from 1, and goes up with each rematch.
    pub number: u32,
    pub terms: Terms,
    /// A hall's games have no rematches.
    pub hall: bool,
    /// Whether both seats are taken.
    pub full: bool,
    pub names: Sides<Option<Name>>,
    #[cfg_attr(test, ts(type = "Array<string>"))]
    pub turns: Vec<Text<Turn>>,
    /// An end that did not come from the board, such as `dark-resigned`.
    pub concession: Option<String>,
    pub offers: Vec<Offer>,
    /// The offers that may not be made again before the next turn.
    pub made: Vec<Offer>,
    pub clock: Option<ClockView>,
}

/// The answer to an offer, when that was the last event.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cause {
    pub kind: OfferKind,
    pub accepted: bool,
    pub by: Side,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClockView {
    pub left: Sides<Ms>,
    pub running: Option<Side>,
    /// What the mover had left after each turn.
    pub times: Vec<Ms>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presence {
    pub away: Sides<bool>,
    /// For a side whose absence counts, how long until the other may claim the game.
    pub claim_in: Sides<Option<Ms>>,
    pub watchers: usize,
}

/// To a pupil in a hall.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobby {
    pub name: Name,
    pub seating: Option<Seating>,
    /// Left out until the desk has sent one. It has no card but the pupil's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub bulletin: Option<Bulletin>,
}

/// A pupil's place in a round. One with a bye has no board and no code.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seating {
    pub round: u32,
    pub board: Option<u32>,
    pub code: Option<Code>,
    /// Whether the board's game has ended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub ended: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Member {
    pub id: u32,
    pub name: Name,
    pub online: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    pub key: String,
    pub round: u32,
    pub board: u32,
    pub online: Sides<bool>,
    pub game: GameView,
}
