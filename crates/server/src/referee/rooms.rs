//! Seating players and watchers, and telling them what happens.

use super::{ClientId, Referee};
use crate::key::Key;
use crate::limits;
use crate::protocol::{Code, Command, Message, Name, Presence, Refusal, Side, Sides, Terms};
use crate::room::Event;
use crate::store::Entry;

impl Referee {
    pub(super) fn create(
        &mut self,
        client: ClientId,
        key: Key,
        terms: Terms,
        side: Side,
        name: Option<Name>,
    ) -> Result<(), Refusal> {
        if let Some(code) = self.places.opened_by(&key) {
            return self.join(client, code, Some(key), None);
        }
        terms.new_game().ok_or(Refusal::BadTerms)?;
        self.allow_new(client, 1)?;
        let code =
            self.places.open(Entry::RoomOpened { terms, opener: Some(key.clone()), hall: None }, self.now);
        self.happen(code, Event::Seated { side, key: key.clone(), name });
        self.join(client, code, Some(key), None)
    }

    pub(super) fn join(
        &mut self,
        client: ClientId,
        code: Code,
        key: Option<Key>,
        name: Option<Name>,
    ) -> Result<(), Refusal> {
        let room = self.places.room(code).ok_or(Refusal::NoSuchCode)?;
        let seated = key.as_ref().is_some_and(|key| room.side_of(key).is_some());
        let key = match (key, room.free_side()) {
            (key, _) if seated => key,
            (Some(key), Some(side)) => {
                self.require_writable()?;
                self.happen(code, Event::Seated { side, key: key.clone(), name });
                Some(key)
            }
            _ if self.clients.watchers(code) >= limits::WATCHERS => return Err(Refusal::TooManyWatchers),
            _ => None,
        };
        self.admit(client, code, key);
        self.send_state(code, &[client]);
        self.send_presence(code, vec![client]);
        Ok(())
    }

    pub(super) fn play(&mut self, code: Code, key: &Key, seen: u32, command: Command) -> Result<(), Refusal> {
        let at = self.moment();
        let room = self.places.room_mut(code).ok_or(Refusal::NotSeated)?;
        let side = room.side_of(key).ok_or(Refusal::NotSeated)?;
        let event = room.judge(side, seen, command, at, self.settings.claim_after)?;
        self.happen(code, event);
        Ok(())
    }

    /// Records an event and tells everyone in the room.
    pub(super) fn happen(&mut self, code: Code, event: Event) {
        let now = self.now;
        let Some(room) = self.places.room(code) else { return };
        let had_offers = room.has_offers();
        let stops_clock =
            matches!(event, Event::Accepted(_) | Event::Resigned { .. } | Event::Abandoned { .. });
        if let Some(clock) = room.clock.as_ref().filter(|_| stops_clock) {
            let left = clock.left(room.to_move(), now);
            self.places.record(code, Entry::Room(Event::Time { left }), now);
        }
        self.places.record(code, Entry::Room(event.clone()), now);
        let Some(room) = self.places.room_mut(code) else { return };
        room.wind(self.writable, now);
        let goes_on = !room.has_ended() && room.clock.as_ref().is_none_or(|clock| clock.running().is_some());
        let (n, in_hall) = (room.n, room.hall.is_some());
        let is_anyone_away = Side::ALL.into_iter().any(|side| room.is_away(side));
        let everyone = self.clients.at(code);
        match event {
            Event::Turn { turn, left } if goes_on && !had_offers => {
                self.clients.send(everyone, &Message::Turn { n, turn, left });
            }
            _ => self.send_state(code, &everyone),
        }
        // Whose absence counts depends on the game, and a rematch swaps the sides that are away.
        if in_hall || is_anyone_away {
            self.places.stirred.insert(code);
        }
    }

    /// Brings the seats and the clock in line with who is connected.
    pub(super) fn note_presence(&mut self, code: Code) {
        self.places.stirred.insert(code);
        let Some(room) = self.places.room_mut(code) else { return };
        for side in Side::ALL {
            let tabs = room.seats[side].as_ref().map(|seat| self.clients.holding(code, &seat.key));
            room.set_connected(side, tabs.is_some_and(|tabs| !tabs.is_empty()), self.now);
        }
        if room.wind(self.writable, self.now) {
            self.send_state(code, &self.clients.at(code));
        }
    }

    fn send_state(&mut self, code: Code, to: &[ClientId]) {
        let Some(room) = self.places.room(code) else { return };
        for you in [Some(Side::Dark), Some(Side::Light), None] {
            let sits_there = |&id: &ClientId| self.clients.key(id).and_then(|key| room.side_of(key)) == you;
            let those: Vec<_> = to.iter().copied().filter(sits_there).collect();
            if !those.is_empty() {
                self.clients.send(those, &Message::State { you, game: Box::new(room.view(code, self.now)) });
            }
        }
    }

    pub(super) fn send_presence(&mut self, code: Code, to: Vec<ClientId>) {
        let Some(room) = self.places.room(code) else { return };
        let presence = Presence {
            away: Sides::from_fn(|side| room.is_away(side)),
            claim_in: Sides::from_fn(|side| room.claim_in(side, self.moment(), self.settings.claim_after)),
            watchers: self.clients.shown_watchers(code),
        };
        self.clients.send(to, &Message::Presence(presence));
    }
}
