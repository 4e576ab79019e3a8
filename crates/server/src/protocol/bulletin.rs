//! What a hall's desk says of its tournament. The server passes it on to the pupils, and never stores it.

use serde::{Deserialize, Serialize};

use super::{Name, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bulletin {
    /// The latest round, or 0 before the first.
    pub round: u32,
    pub finished: bool,
    /// The last round that has all its results, which is as far as `standings` go.
    pub standings_after: u32,
    pub standings: Vec<Standing>,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub place: u32,
    pub name: Option<Name>,
    pub half_points: u32,
    pub playing: bool,
}

/// The tournament of the player that one member stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    pub member: u32,
    /// The player's index in the standings.
    pub row: u32,
    pub half_points: u32,
    /// In the latest round, on a screen or not.
    pub game: Option<CardGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardGame {
    pub board: u32,
    pub side: Side,
    /// An index in the standings.
    pub opponent: u32,
    /// Null until the result is in.
    pub half_points: Option<u32>,
}

impl Bulletin {
    /// What one member may read: their own card, and the standings only if they have a card.
    pub fn for_member(&self, member: u32) -> Bulletin {
        let card = self.cards.iter().find(|card| card.member == member);
        Bulletin {
            standings: card.map(|_| self.standings.clone()).unwrap_or_default(),
            cards: card.cloned().into_iter().collect(),
            ..*self
        }
    }
}
