//! Letting pupils into a hall, opening their boards, and showing the teacher every one.

use std::collections::HashSet;
use std::sync::Arc;

use super::{ClientId, Referee};
use crate::hall::{Event, Hall};
use crate::key::Key;
use crate::protocol::{Board, Code, Lobby, Member, Message, Name, Refusal, Round, Seating, Side, Sides};
use crate::store::Entry;
use crate::{hall, limits, room};

impl Referee {
    pub(super) fn open_hall(&mut self, client: ClientId, teacher: Key) -> Result<(), Refusal> {
        let code = match self.places.opened_by(&teacher) {
            Some(code) => code,
            None => {
                self.allow_new(client, 1)?;
                self.places.open(Entry::HallOpened { teacher: teacher.clone() }, self.now)
            }
        };
        self.hall_in_use(code)?;
        self.admit(client, code, Some(teacher));
        self.send_hall(code, None);
        Ok(())
    }

    pub(super) fn enter_hall(
        &mut self,
        client: ClientId,
        code: Code,
        key: Option<Key>,
        name: Option<Name>,
    ) -> Result<(), Refusal> {
        let hall = self.hall_in_use(code)?;
        let key = key.ok_or(Refusal::NameNeeded)?;
        if hall.removed.contains(&key) {
            return Err(Refusal::Removed);
        }
        if hall.member_with(&key).is_none() {
            if hall.members.len() >= limits::HALL_MEMBERS || hall.events >= limits::EVENTS / 2 {
                return Err(Refusal::HallFull);
            }
            let name = name.ok_or(Refusal::NameNeeded)?;
            self.require_writable()?;
            self.record(code, Event::Entered { key: key.clone(), name });
        }
        self.admit(client, code, Some(key));
        self.send_lobbies(code, vec![client]);
        Ok(())
    }

    pub(super) fn rename_member(&mut self, code: Code, key: &Key, name: Name) -> Result<(), Refusal> {
        let member = self.member_at(code, key)?;
        if member.name == name {
            return Ok(());
        }
        if member.renames >= limits::RENAMES {
            return Err(Refusal::TooLong);
        }
        self.record(code, Event::Renamed { member: member.id, name });
        self.send_lobbies(code, self.clients.holding(code, key));
        Ok(())
    }

    pub(super) fn leave_hall(&mut self, code: Code, key: &Key) -> Result<(), Refusal> {
        let member = self.member_at(code, key)?.id;
        self.see_out(code, key, Event::Left { member }, Refusal::NameNeeded);
        Ok(())
    }

    pub(super) fn remove_member(&mut self, code: Code, teacher: &Key, member: u32) -> Result<(), Refusal> {
        let key = self.hall_of(code, teacher)?.member(member).ok_or(Refusal::Stale)?.key.clone();
        self.see_out(code, &key, Event::Removed { member }, Refusal::Removed);
        Ok(())
    }

    pub(super) fn close_hall(&mut self, code: Code, teacher: &Key) -> Result<(), Refusal> {
        let hall = self.places.hall(code).filter(|hall| hall.teacher == *teacher);
        let running = self.running_games(hall.ok_or(Refusal::NotSeated)?, |_| true);
        self.stop_games(code, running);
        self.record(code, Event::Closed);
        for client in self.clients.at(code) {
            self.dismiss(client, Refusal::HallClosed);
        }
        Ok(())
    }

    pub(super) fn seat_round(
        &mut self,
        client: ClientId,
        code: Code,
        teacher: &Key,
        mut round: Round,
    ) -> Result<(), Refusal> {
        let hall = self.hall_of(code, teacher)?.clone();
        let dropped = self.running_games(&hall, |key| round.boards.iter().all(|board| board.key != key));
        // A second tab, or a request that was long on its way, must not stop games that it knows nothing of.
        let edition = hall.round.as_ref().and_then(|round| round.edition);
        if round.edition < edition || (edition.is_some() && round.edition == edition && !dropped.is_empty()) {
            return Err(Refusal::Stale);
        }
        if !hall.allows(&round) {
            return Err(Refusal::BadTerms);
        }
        let lobbies = |referee: &Referee| -> Vec<_> {
            referee.clients.at(code).into_iter().map(|client| (client, referee.lobby(code, client))).collect()
        };
        let before = lobbies(self);
        let bulletin = round.bulletin.take().map(Arc::from);
        let is_new = hall.round.as_ref() != Some(&round);
        if is_new {
            let new_boards = round.boards.iter().filter(|board| hall.room_of(&board.key).is_none());
            self.allow_new(client, new_boards.count())?;
            self.stop_games(code, dropped);
            self.open_boards(code, &hall, round);
            self.send_hall(code, None);
        }
        if let Some(hall) = self.places.hall_mut(code) {
            hall.bulletin = bulletin;
        }
        // A result changes two cards, and only those two phones need hear of it.
        let changed = lobbies(self).into_iter().filter(|lobby| is_new || !before.contains(lobby));
        self.send_lobbies(code, changed.map(|(client, _)| client).collect());
        Ok(())
    }

    /// Whether this is a game that its hall stopped.
    pub(super) fn is_stopped(&self, code: Code) -> bool {
        let hall = self.places.room(code).and_then(|room| self.places.hall(room.hall?));
        hall.is_some_and(|hall| hall.stopped.contains(&code))
    }

    fn hall_in_use(&self, code: Code) -> Result<&Hall, Refusal> {
        let hall = self.places.hall(code).ok_or(Refusal::NoSuchCode)?;
        (!hall.is_closed).then_some(hall).ok_or(Refusal::HallClosed)
    }

    fn hall_of(&self, code: Code, teacher: &Key) -> Result<&Hall, Refusal> {
        let hall =
            self.places.hall(code).filter(|hall| hall.teacher == *teacher).ok_or(Refusal::NotSeated)?;
        (hall.events < limits::EVENTS).then_some(hall).ok_or(Refusal::TooLong)
    }

    fn member_at(&self, code: Code, key: &Key) -> Result<&hall::Member, Refusal> {
        self.places.hall(code).and_then(|hall| hall.member_with(key)).ok_or(Refusal::NotSeated)
    }

    fn record(&mut self, code: Code, event: Event) {
        self.places.record(code, Entry::Hall(event), self.now);
        self.places.stirred.insert(code);
    }

    /// The member's game stays, with an empty seat that the teacher can give to another device.
    fn see_out(&mut self, code: Code, key: &Key, event: Event, reason: Refusal) {
        self.record(code, event);
        for client in self.clients.holding(code, key) {
            self.dismiss(client, reason);
        }
        self.hand_seats(code);
    }

    /// The rooms that have no outcome yet, among the boards whose keys are `wanted`.
    fn running_games(&self, hall: &Hall, wanted: impl Fn(&str) -> bool) -> Vec<Code> {
        let rooms = hall.boards().filter(|(board, _)| wanted(&board.key)).map(|(_, room)| room);
        rooms.filter(|&room| self.places.room(room).is_some_and(|room| !room.has_ended())).collect()
    }

    fn stop_games(&mut self, code: Code, codes: Vec<Code>) {
        for client in codes.iter().flat_map(|&room| self.clients.at(room)).collect::<Vec<_>>() {
            self.dismiss(client, Refusal::NoSuchCode);
        }
        if !codes.is_empty() {
            self.record(code, Event::Stopped { codes });
        }
    }

    fn open_boards(&mut self, code: Code, hall: &Hall, round: Round) {
        let mut codes = Vec::new();
        for board in &round.boards {
            let opening = Entry::RoomOpened { terms: round.terms.clone(), opener: None, hall: Some(code) };
            codes.push(hall.room_of(&board.key).unwrap_or_else(|| self.places.open(opening, self.now)));
        }
        self.record(code, Event::Paired { round, codes });
        self.hand_seats(code);
    }

    /// Gives every seat to the member that the round names for it, or to nobody.
    fn hand_seats(&mut self, code: Code) {
        let Some(hall) = self.places.hall(code).cloned() else { return };
        let is_named = hall.round.as_ref().is_some_and(|round| !round.anonymous);
        for (board, room) in hall.boards() {
            for side in Side::ALL {
                let member = hall.member(board.members[side]);
                let key = member.map_or_else(Key::nobody, |member| member.key.clone());
                self.hand_seat(
                    room,
                    side,
                    key,
                    member.filter(|_| is_named).map(|member| member.name.clone()),
                );
            }
        }
    }

    fn hand_seat(&mut self, code: Code, side: Side, key: Key, name: Option<Name>) {
        let Some(room) = self.places.room(code) else { return };
        let seat = room.seats[side].as_ref();
        // A new name does not reach a seat that has one, or names would be a way to chat.
        if seat.is_some_and(|seat| seat.key == key && seat.name.is_some() == name.is_some()) {
            return;
        }
        let replaced = seat.filter(|seat| seat.key != key).map(|seat| self.clients.holding(code, &seat.key));
        let reason = if key == Key::nobody() { Refusal::NotSeated } else { Refusal::Replaced };
        for client in replaced.unwrap_or_default() {
            self.dismiss(client, reason);
        }
        self.happen(code, room::Event::Seated { side, key, name });
    }

    /// What the client is to know, if it is a pupil's.
    fn lobby(&self, code: Code, client: ClientId) -> Option<Lobby> {
        let hall = self.places.hall(code)?;
        let member = hall.member_with(self.clients.key(client)?)?;
        let seating = hall.round.as_ref().and_then(|round| {
            let (board, code) = hall.board_of(member.id).map(|(board, code)| (board.board, code)).unzip();
            let ended = code.and_then(|code| self.places.room(code)).is_some_and(room::Room::has_ended);
            let seating = Seating { round: round.round, board, code, ended };
            (board.is_some() || round.byes.contains(&member.id)).then_some(seating)
        });
        let bulletin = hall.bulletin.as_ref().map(|bulletin| bulletin.for_member(member.id));
        Some(Lobby { name: member.name.clone(), seating, bulletin })
    }

    fn send_lobbies(&mut self, code: Code, to: Vec<ClientId>) {
        for client in to {
            if let Some(lobby) = self.lobby(code, client) {
                self.clients.send([client], &Message::Lobby(lobby));
            }
        }
    }

    /// Tells the teacher of the boards among `changed`, and their pupils of those that have ended.
    pub(super) fn send_hall_news(&mut self, code: Code, changed: &HashSet<Code>) {
        let Some(hall) = self.places.hall(code) else { return };
        let has_ended =
            |room| changed.contains(&room) && self.places.room(room).is_some_and(room::Room::has_ended);
        let pupils = hall
            .boards()
            .filter(|&(_, room)| has_ended(room))
            .flat_map(|(board, _)| Side::ALL.map(|side| hall.member(board.members[side])))
            .flatten()
            .flat_map(|member| self.clients.holding(code, &member.key));
        self.send_lobbies(code, pupils.collect());
        self.send_hall(code, Some(changed));
    }

    /// Tells the teacher of the members, and of the boards among `changed`, or else of all.
    fn send_hall(&mut self, code: Code, changed: Option<&HashSet<Code>>) {
        let Some(hall) = self.places.hall(code) else { return };
        let members = hall.members.iter().map(|member| Member {
            id: member.id,
            name: member.name.clone(),
            online: !self.clients.holding(code, &member.key).is_empty(),
        });
        let boards = hall.boards().filter_map(|(pairing, code)| {
            let room =
                self.places.room(code).filter(|_| changed.is_none_or(|changed| changed.contains(&code)))?;
            Some(Board {
                key: pairing.key.clone(),
                round: hall.round.as_ref()?.round,
                board: pairing.board,
                online: Sides::from_fn(|side| {
                    room.seats[side].as_ref().is_some_and(|seat| seat.away_since.is_none())
                }),
                game: room.view(code, self.now),
            })
        });
        let keys = hall.boards().map(|(pairing, _)| pairing.key.clone()).collect();
        let message = Message::Hall { code, members: members.collect(), keys, boards: boards.collect() };
        self.clients.send(self.clients.holding(code, &hall.teacher), &message);
    }
}
