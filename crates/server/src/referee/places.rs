//! Every room and hall, in memory and in step with the database.

use std::collections::{HashMap, HashSet};

use crate::hall::Hall;
use crate::key::Key;
use crate::protocol::{Code, Ms};
use crate::room::Room;
use crate::store::{Entry, Store};
use crate::time::Moment;

#[derive(Clone)]
pub enum Kind {
    Room(Box<Room>),
    Hall(Box<Hall>),
}

impl Kind {
    pub fn knows(&self, key: &Key) -> bool {
        match self {
            Kind::Room(room) => room.side_of(key).is_some(),
            Kind::Hall(hall) => hall.member_with(key).is_some(),
        }
    }

    /// Whether this is an invitation that was withdrawn.
    pub fn is_cancelled(&self) -> bool {
        matches!(self, Kind::Room(room) if room.has_ended() && room.free_side().is_some())
    }
}

#[derive(Clone)]
pub struct Place {
    pub kind: Kind,
    /// The date of its last entry.
    pub changed: Ms,
}

#[derive(Default)]
pub struct Places {
    all: HashMap<Code, Place>,
    opened_by: HashMap<Key, Code>,
    /// Those that could not be read. Their entries stay as they are, and their codes are not used again.
    set_aside: HashSet<Code>,
    /// The date that new entries get.
    pub date: Ms,
    unsaved: Vec<(Code, Entry)>,
    /// The places of `unsaved` as they were before, to go back to if the commit fails.
    before: HashMap<Code, Option<Place>>,
    /// Those whose presence, or whose news for a teacher, goes out at the next tick.
    pub stirred: HashSet<Code>,
}

impl Places {
    pub fn load(store: &Store) -> rusqlite::Result<Places> {
        let mut places = Places::default();
        store.replay(|code, entry| {
            if !places.set_aside.contains(&code)
                && entry.and_then(|(date, entry)| places.apply(code, &entry, date, 0)).is_none()
            {
                eprintln!("Game {} cannot be read. It is set aside, and stays in the database.", code.0);
                places.set_aside.insert(code);
                places.all.remove(&code);
                places.opened_by.retain(|_, opened| *opened != code);
            }
        })?;
        Ok(places)
    }

    fn apply(&mut self, code: Code, entry: &Entry, date: Ms, now: Ms) -> Option<()> {
        let (kind, opener) = match entry {
            Entry::RoomOpened { terms, opener, hall } => {
                (Kind::Room(Box::new(Room::new(terms.clone(), *hall)?)), opener.as_ref())
            }
            Entry::HallOpened { teacher } => {
                (Kind::Hall(Box::new(Hall::new(teacher.clone()))), Some(teacher))
            }
            Entry::Room(_) | Entry::Hall(_) => {
                let place = self.all.get_mut(&code)?;
                place.changed = date;
                return match (&mut place.kind, entry) {
                    (Kind::Room(room), Entry::Room(event)) => room.apply(event, Moment { now, date }),
                    (Kind::Hall(hall), Entry::Hall(event)) => {
                        hall.apply(event);
                        Some(())
                    }
                    _ => None,
                };
            }
        };
        self.opened_by.extend(opener.map(|key| (key.clone(), code)));
        self.all.insert(code, Place { kind, changed: date });
        Some(())
    }

    /// Applies an entry that has been judged, and stores it at the next commit.
    pub fn record(&mut self, code: Code, entry: Entry, now: Ms) {
        self.before.entry(code).or_insert_with(|| self.all.get(&code).cloned());
        self.apply(code, &entry, self.date, now).expect("a judged entry applies");
        self.unsaved.push((code, entry));
    }

    /// Stores what memory already knows.
    pub fn save(&mut self, code: Code, entry: Entry) {
        self.unsaved.push((code, entry));
    }

    /// Records the opening of a place under a new code.
    pub fn open(&mut self, entry: Entry, now: Ms) -> Code {
        let random = || getrandom::u64().expect("the system has random numbers");
        let draw = || Code(Code::ALL.start + (random() % Code::ALL.len() as u64) as u32);
        let is_free = |code: &Code| !self.all.contains_key(code) && !self.set_aside.contains(code);
        let code = std::iter::repeat_with(draw).find(is_free).expect("endless");
        self.record(code, entry, now);
        code
    }

    pub fn commit(&mut self, store: &mut Store) -> rusqlite::Result<()> {
        let stored = if self.unsaved.is_empty() { Ok(()) } else { store.append(&self.unsaved, self.date) };
        self.unsaved.clear();
        for (code, before) in self.before.drain().filter(|_| stored.is_err()) {
            match before {
                Some(place) => self.all.insert(code, place),
                None => self.all.remove(&code),
            };
        }
        if stored.is_err() {
            self.opened_by.retain(|_, code| self.all.contains_key(code));
        }
        stored
    }

    pub fn delete(&mut self, codes: &[Code], store: &mut Store) -> rusqlite::Result<()> {
        store.delete(codes)?;
        codes.iter().for_each(|code| drop(self.all.remove(code)));
        self.opened_by.retain(|_, code| self.all.contains_key(code));
        Ok(())
    }

    pub fn is_unsaved(&self, code: Code) -> bool {
        self.before.contains_key(&code)
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Code, &Place)> {
        self.all.iter().map(|(&code, place)| (code, place))
    }

    pub fn opened_by(&self, key: &Key) -> Option<Code> {
        self.opened_by.get(key).copied()
    }

    pub fn kind(&self, code: Code) -> Option<&Kind> {
        self.all.get(&code).map(|place| &place.kind)
    }

    pub fn hall(&self, code: Code) -> Option<&Hall> {
        if let Kind::Hall(hall) = self.kind(code)? { Some(hall) } else { None }
    }

    /// For its bulletin, which is not stored.
    pub fn hall_mut(&mut self, code: Code) -> Option<&mut Hall> {
        if let Kind::Hall(hall) = &mut self.all.get_mut(&code)?.kind { Some(hall) } else { None }
    }

    pub fn room(&self, code: Code) -> Option<&Room> {
        if let Kind::Room(room) = self.kind(code)? { Some(room) } else { None }
    }

    /// For what is not stored: who is connected, and whether a clock runs.
    pub fn room_mut(&mut self, code: Code) -> Option<&mut Room> {
        if let Kind::Room(room) = &mut self.all.get_mut(&code)?.kind { Some(room) } else { None }
    }

    pub fn rooms_mut(&mut self) -> impl Iterator<Item = (Code, &mut Room)> {
        self.all.iter_mut().filter_map(|(&code, place)| match &mut place.kind {
            Kind::Room(room) => Some((code, &mut **room)),
            Kind::Hall(_) => None,
        })
    }
}
