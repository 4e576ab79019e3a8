//! Where a tournament's pupils wait to be sent to their boards. The pairing is done at the teacher's desk.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::key::Key;
use crate::limits;
use crate::protocol::{Bulletin, Code, Name, Pairing, Round, Side};

/// What happens in a hall, as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Entered {
        key: Key,
        name: Name,
    },
    Renamed {
        member: u32,
        name: Name,
    },
    /// By the pupil's own wish.
    Left {
        member: u32,
    },
    Removed {
        member: u32,
    },
    /// `codes` are the rooms of the round's boards.
    Paired {
        round: Round,
        codes: Vec<Code>,
    },
    /// These games lost their boards before they had ended.
    Stopped {
        codes: Vec<Code>,
    },
    Closed,
}

#[derive(Clone)]
pub struct Member {
    /// Never 0, and never used twice in a hall.
    pub id: u32,
    pub key: Key,
    pub name: Name,
    pub renames: u32,
}

#[derive(Clone)]
pub struct Hall {
    pub teacher: Key,
    pub members: Vec<Member>,
    pub removed: Vec<Key>,
    pub round: Option<Round>,
    codes: Vec<Code>,
    pub stopped: Vec<Code>,
    pub is_closed: bool,
    /// In memory only, so that the class list is never on the server's disk. A desk sends it when it connects.
    pub bulletin: Option<Arc<Bulletin>>,
    pub events: u32,
}

impl Hall {
    pub fn new(teacher: Key) -> Hall {
        Hall {
            teacher,
            members: Vec::new(),
            removed: Vec::new(),
            round: None,
            codes: Vec::new(),
            stopped: Vec::new(),
            is_closed: false,
            bulletin: None,
            events: 0,
        }
    }

    pub fn apply(&mut self, event: &Event) {
        self.events += 1;
        match event.clone() {
            Event::Entered { key, name } => {
                self.members.push(Member { id: self.events, key, name, renames: 0 });
            }
            Event::Renamed { member, name } => {
                if let Some(member) = self.members.iter_mut().find(|each| each.id == member) {
                    (member.name, member.renames) = (name, member.renames + 1);
                }
            }
            Event::Left { member } => self.members.retain(|each| each.id != member),
            Event::Removed { member } => {
                self.removed
                    .extend(self.members.extract_if(.., |each| each.id == member).map(|each| each.key));
            }
            Event::Paired { round, codes } => (self.round, self.codes) = (Some(round), codes),
            Event::Stopped { codes } => self.stopped.extend(codes),
            Event::Closed => (self.is_closed, self.bulletin) = (true, None),
        }
    }

    pub fn member(&self, id: u32) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn member_with(&self, key: &Key) -> Option<&Member> {
        self.members.iter().find(|member| member.key == *key)
    }

    pub fn boards(&self) -> impl Iterator<Item = (&Pairing, Code)> {
        self.round.iter().flat_map(|round| &round.boards).zip(self.codes.iter().copied())
    }

    /// The room of the board with this key.
    pub fn room_of(&self, key: &str) -> Option<Code> {
        self.boards().find(|(board, _)| board.key == key).map(|(_, room)| room)
    }

    pub fn board_of(&self, member: u32) -> Option<(&Pairing, Code)> {
        self.boards().find(|(board, _)| board.members.dark == member || board.members.light == member)
    }

    /// Whether the round fits, seats nobody twice, and has only members at its new boards.
    pub fn allows(&self, round: &Round) -> bool {
        let (mut keys, mut seated) = (HashSet::new(), HashSet::new());
        let fits =
            |bulletin: &Bulletin| bulletin.standings.len().max(bulletin.cards.len()) <= limits::HALL_MEMBERS;
        round.boards.len() <= limits::HALL_BOARDS
            && round.byes.len() <= limits::HALL_MEMBERS
            && round.bulletin.as_deref().is_none_or(fits)
            && round.terms.new_game().is_some()
            && round.boards.iter().all(|board| {
                let stands = self.room_of(&board.key).is_some();
                let is_free = |id| if self.member(id).is_some() { seated.insert(id) } else { stands };
                board.key.len() <= limits::PAIRING_KEY_BYTES
                    && keys.insert(&board.key)
                    && Side::ALL.map(|side| board.members[side]).into_iter().all(is_free)
            })
    }
}
