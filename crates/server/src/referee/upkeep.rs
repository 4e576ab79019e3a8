//! What the referee does unasked: flags, presence, expiry, and trying a full disk again.

use std::collections::HashSet;

use super::places::{Kind, Place};
use super::{Referee, date};
use crate::protocol::{Code, Ms, Refusal};
use crate::room::Event;
use crate::store::Entry;

const UPKEEP_EVERY: Ms = 1000;
/// Deleting reads the whole log, so it also takes what is within this share of its time, a little early.
const EARLY_SHARE: Ms = 100;
/// On a full server, an unfinished game or a hall gives way once it has been deserted for this long.
const DESERTED: Ms = 60 * 60_000;

impl Referee {
    pub(super) fn tick(&mut self) {
        let (mut flags, mut times) = (Vec::new(), Vec::new());
        for (code, room) in self.places.rooms_mut() {
            let Some(clock) = &mut room.clock else { continue };
            flags.extend(clock.flagged(self.now).map(|side| (code, side)));
            times.extend(clock.due_for_saving(self.now).map(|left| (code, left)));
        }
        for (code, left) in times {
            self.places.save(code, Entry::Room(Event::Time { left }));
        }
        for (code, side) in flags {
            self.happen(code, Event::TimedOut { side });
        }
        let stirred = std::mem::take(&mut self.places.stirred);
        let mut halls = HashSet::new();
        for &code in &stirred {
            self.send_presence(code, self.clients.at(code));
            halls.extend(self.places.room(code).map_or(Some(code), |room| room.hall));
        }
        for hall in halls {
            self.send_hall_news(hall, &stirred);
        }
    }

    pub(super) fn upkeep(&mut self) {
        let now = self.now;
        self.next_upkeep = now + UPKEEP_EVERY;
        self.usage.retain(|_, usage| !(usage.new_games.is_full(now) && usage.wrong_codes.is_full(now)));
        self.delete_expired();
        if !self.writable && self.store.is_writable() {
            eprintln!("The database can be written again, and games go on.");
            self.set_writable(true);
        }
    }

    pub(super) fn set_writable(&mut self, writable: bool) {
        self.writable = writable;
        for code in self.places.rooms_mut().map(|(code, _)| code).collect::<Vec<_>>() {
            self.note_presence(code);
        }
    }

    pub(super) fn delete_expired(&mut self) {
        let (keep, date) = (self.settings.keep, date());
        let older_than = |age: Ms| {
            let old = self.places.iter().filter(move |(_, place)| date.saturating_sub(place.changed) >= age);
            old.map(|(code, _)| code)
        };
        if older_than(keep).next().is_some() {
            self.delete(&older_than(keep - keep / EARLY_SHARE).collect::<Vec<_>>());
        }
    }

    /// Whether `count` more places fit, if need be in place of the oldest that nobody needs.
    pub(super) fn make_room(&mut self, count: usize) -> bool {
        let most = self.settings.most_games;
        if self.places.count() + count > most {
            let date = date();
            let is_spare = |&(code, place): &(Code, &Place)| {
                let is_over =
                    matches!(&place.kind, Kind::Room(room) if room.has_ended() && room.hall.is_none());
                (is_over || date.saturating_sub(place.changed) >= DESERTED)
                    && !self.places.is_unsaved(code)
                    && self.clients.at(code).is_empty()
            };
            let mut spare: Vec<_> = self.places.iter().filter(is_spare).collect();
            spare.sort_by_key(|(_, place)| place.changed);
            self.delete(&spare.iter().take(count.max(most / 20)).map(|&(code, _)| code).collect::<Vec<_>>());
        }
        self.places.count() + count <= most || count == 0
    }

    fn delete(&mut self, codes: &[Code]) {
        if !codes.is_empty() && self.places.delete(codes, &mut self.store).is_ok() {
            for client in codes.iter().flat_map(|&code| self.clients.at(code)).collect::<Vec<_>>() {
                self.dismiss(client, Refusal::NoSuchCode);
            }
        }
    }
}
