//! What the referee does unasked: flags, presence, expiry, and trying a full disk again.

use std::collections::HashSet;

use super::places::{Kind, Place};
use super::{Referee, Settings};
use crate::limits;
use crate::protocol::{Code, Ms, Refusal};
use crate::room::Event;
use crate::store::Entry;

const UPKEEP_EVERY: Ms = 1000;
/// Deleting reads the whole log, so it also takes what is within this share of its time, a little early.
const EARLY_SHARE: Ms = 100;
/// On a full server, a hall or an unfinished game that is not slow gives way once it has been deserted this long.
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
        let Settings { keep, keep_slow, .. } = self.settings;
        let expiring_by = |date: Ms| {
            let has_expired = move |(_, place): &(Code, &Place)| {
                let is_slow = matches!(&place.kind, Kind::Room(room) if room.is_slow());
                date.saturating_sub(place.changed) >= if is_slow { keep_slow } else { keep }
            };
            self.places.iter().filter(has_expired).map(|(code, _)| code)
        };
        let date = self.places.date;
        if expiring_by(date).next().is_some() {
            self.delete(&expiring_by(date + keep.min(keep_slow) / EARLY_SHARE).collect::<Vec<_>>());
        }
    }

    /// Whether `count` more places fit, if need be in place of the oldest that nobody needs.
    pub(super) fn make_room(&mut self, count: usize) -> bool {
        let most = self.settings.most_games;
        if self.places.count() + count > most {
            let is_spare = |&(code, place): &(Code, &Place)| {
                let patience = match &place.kind {
                    Kind::Room(room) if room.has_ended() && room.hall.is_none() => 0,
                    Kind::Room(room) if room.is_slow() && room.has_turns() => limits::SLOW_TURN,
                    _ => DESERTED,
                };
                self.places.date.saturating_sub(place.changed) >= patience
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
