//! Two seats and the games played at them under one code. A room is the sum of its events.

use morabaraba::{Concession, Game, Turn};
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::key::Key;
use crate::limits;
use crate::protocol::{
    Cause, Code, Command, GameView, Ms, Name, Offer, OfferKind, Refusal, Side, Sides, Terms, Text,
};
use crate::time::Moment;

/// What happens in a room, as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Seated {
        side: Side,
        key: Key,
        name: Option<Name>,
    },
    Turn {
        turn: Text<Turn>,
        left: Option<Ms>,
    },
    Offered(Offer),
    Accepted(Offer),
    Declined(Offer),
    Resigned {
        side: Side,
    },
    TimedOut {
        side: Side,
    },
    Abandoned {
        side: Side,
    },
    /// The time of the side to move. It alone has no number.
    Time {
        left: Ms,
    },
}

#[derive(Clone)]
pub struct Seat {
    pub key: Key,
    pub name: Option<Name>,
    /// The number of the player's last event.
    acted: u32,
    pub away_since: Option<Ms>,
    /// Its clock waits until it connects: at the start of a game, and after the server was down.
    awaited: bool,
}

#[derive(Clone)]
pub struct Room {
    terms: Terms,
    pub hall: Option<Code>,
    game: Game,
    pub clock: Option<Clock>,
    pub seats: Sides<Option<Seat>>,
    offers: Vec<Offer>,
    made: Vec<Offer>,
    cause: Option<Cause>,
    number: u32,
    /// The number of the last event, of the one that began this game, and of the last to change the board.
    pub n: u32,
    began: u32,
    moved: u32,
    /// When the board last changed.
    moved_at: Moment,
}

impl Room {
    pub fn new(terms: Terms, hall: Option<Code>) -> Option<Room> {
        Some(Room {
            game: terms.new_game()?,
            clock: terms.clock.map(Clock::new),
            terms,
            hall,
            seats: Sides::default(),
            offers: Vec::new(),
            made: Vec::new(),
            cause: None,
            number: 1,
            n: 0,
            began: 0,
            moved: 0,
            moved_at: Moment::default(),
        })
    }

    pub fn side_of(&self, key: &Key) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seats[side].as_ref().is_some_and(|seat| seat.key == *key))
    }

    pub fn free_side(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seats[side].is_none())
    }

    pub fn to_move(&self) -> Side {
        self.game.position().to_move().into()
    }

    pub fn has_ended(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn has_turns(&self) -> bool {
        !self.game.turns().is_empty()
    }

    pub fn both_have_played(&self) -> bool {
        self.game.turns().len() >= 2
    }

    /// Whether this is an unfinished game with no clock, which friends may play over days.
    pub fn is_slow(&self) -> bool {
        self.clock.is_none() && self.hall.is_none() && !self.has_ended()
    }

    pub fn is_away(&self, side: Side) -> bool {
        self.seats[side].as_ref().is_some_and(|seat| seat.away_since.is_some())
    }

    pub fn has_offers(&self) -> bool {
        !self.offers.is_empty()
    }

    /// The event that a player's command brings about. `seen` tells a repeat or a late command from a new one.
    pub fn judge(
        &mut self,
        side: Side,
        seen: u32,
        command: Command,
        at: Moment,
        claim_after: Ms,
    ) -> Result<Event, Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let seat = self.seats[side].as_ref().ok_or(Refusal::NotSeated)?;
        let in_play = self.free_side().is_none() && !self.has_ended();
        let ends_it = matches!(command, Command::Resign | Command::Claim);
        require(ends_it || self.n < limits::EVENTS, Refusal::TooLong)?;
        require((self.began..=self.n).contains(&seen), Refusal::Stale)?;
        match command {
            Command::Turn { turn, spent } => {
                require(seen >= self.moved, Refusal::Stale)?;
                require(in_play, Refusal::NotNow)?;
                require(side == self.to_move(), Refusal::NotYourTurn)?;
                self.game.position().clone().play(turn.0).map_err(|_| Refusal::Illegal)?;
                Ok(match self.clock.as_mut().map(|clock| clock.charge(side, spent, at.now)) {
                    Some(None) => Event::TimedOut { side },
                    left => Event::Turn { turn, left: left.flatten() },
                })
            }
            Command::Offer { kind } => {
                require(seen >= seat.acted, Refusal::Stale)?;
                let (own, theirs) = (Offer { kind, by: side }, Offer { kind, by: !side });
                // Offers that cross agree. Two take-backs do not, as each asks for another position.
                if kind != OfferKind::TakeBack && self.offers.contains(&theirs) {
                    return Ok(Event::Accepted(theirs));
                }
                let possible = match kind {
                    OfferKind::Draw => in_play,
                    OfferKind::TakeBack => {
                        in_play
                            && self.terms.take_backs
                            && self.turns_to_undo(side) <= self.game.turns().len()
                    }
                    OfferKind::Rematch => {
                        self.has_ended() && self.hall.is_none() && self.free_side().is_none()
                    }
                };
                require(kind != OfferKind::Rematch || self.n < limits::EVENTS / 2, Refusal::TooLong)?;
                require(
                    possible && !self.made.contains(&own) && !self.offers.contains(&own),
                    Refusal::NotNow,
                )?;
                Ok(Event::Offered(own))
            }
            Command::Accept { kind } | Command::Decline { kind } => {
                let offer = Offer { kind, by: !side };
                require(seen >= seat.acted && self.offers.contains(&offer), Refusal::Stale)?;
                let accepts = matches!(command, Command::Accept { .. });
                Ok(if accepts { Event::Accepted(offer) } else { Event::Declined(offer) })
            }
            Command::Resign => require(!self.has_ended(), Refusal::NotNow).map(|()| Event::Resigned { side }),
            Command::Claim => require(self.claim_in(!side, at, claim_after) == Some(0), Refusal::NotNow)
                .map(|()| Event::Abandoned { side: !side }),
            // Only once, or names would be a way to chat.
            Command::Name { name } => require(seat.name.is_none() && self.hall.is_none(), Refusal::NotNow)
                .map(|()| Event::Seated { side, key: seat.key.clone(), name: Some(name) }),
        }
    }

    fn turns_to_undo(&self, asker: Side) -> usize {
        if self.to_move() == asker { 2 } else { 1 }
    }

    /// How long until the game may be claimed from `side`, if its absence counts: only on its own turn, so that
    /// nobody wins by stalling until the other's phone sleeps.
    pub fn claim_in(&self, side: Side, at: Moment, claim_after: Ms) -> Option<Ms> {
        let counts = side == self.to_move() && self.both_have_played() && !self.has_ended();
        let since = self.seats[side].as_ref()?.away_since.filter(|_| counts)?.max(self.moved_at.now);
        let slow_wait = (self.moved_at.date + limits::SLOW_TURN).saturating_sub(at.date);
        let absence = (since + claim_after).saturating_sub(at.now);
        Some(if self.is_slow() { absence.max(slow_wait) } else { absence })
    }

    /// `None` if the event cannot have happened here, which means a damaged database.
    pub fn apply(&mut self, event: &Event, at: Moment) -> Option<()> {
        let mover = self.to_move();
        if !matches!(event, Event::Time { .. }) {
            self.n += 1;
            self.cause = None;
        }
        match *event {
            Event::Time { left } => self.clock.as_mut()?.set(mover, left),
            Event::Seated { side, ref key, ref name } => match &mut self.seats[side] {
                Some(seat) => (seat.key, seat.name) = (key.clone(), name.clone()),
                free => {
                    let (key, name) = (key.clone(), name.clone());
                    *free = Some(Seat { key, name, acted: 0, away_since: Some(at.now), awaited: true });
                }
            },
            Event::Turn { turn, left } => {
                let other = self.seats[!mover].as_mut()?;
                other.awaited |= self.game.turns().is_empty() && other.away_since.is_some();
                self.game.play(turn.0).ok()?;
                if let Some(clock) = &mut self.clock {
                    clock.press(mover, left?);
                }
                self.offers.retain(|&offer| offer == Offer { kind: OfferKind::Draw, by: mover });
                self.made.clear();
                (self.moved, self.moved_at) = (self.n, at);
                self.seats[mover].as_mut()?.acted = self.n;
                if self.has_ended() {
                    self.offers.clear();
                }
            }
            Event::Offered(offer) => {
                self.offers.push(offer);
                // No turn follows the end of a game, so a rematch may be asked for again at once.
                self.made.extend((offer.kind != OfferKind::Rematch).then_some(offer));
                self.seats[offer.by].as_mut()?.acted = self.n;
            }
            Event::Accepted(offer) | Event::Declined(offer) => {
                let accepted = matches!(event, Event::Accepted(_));
                self.offers.retain(|&other| other != offer);
                self.cause = Some(Cause { kind: offer.kind, accepted, by: !offer.by });
                self.seats[!offer.by].as_mut()?.acted = self.n;
                if accepted {
                    self.grant(offer, at)?;
                }
            }
            Event::Resigned { side } => self.concede(Concession::Resigned(side.into()))?,
            Event::Abandoned { side } => self.concede(Concession::Abandoned(side.into()))?,
            Event::TimedOut { side } => {
                self.clock.as_mut()?.set(side, 0);
                self.concede(Concession::TimedOut(side.into()))?;
            }
        }
        Some(())
    }

    fn concede(&mut self, concession: Concession) -> Option<()> {
        self.offers.clear();
        self.game.concede(concession).ok()
    }

    fn grant(&mut self, offer: Offer, at: Moment) -> Option<()> {
        match offer.kind {
            OfferKind::Draw => return self.concede(Concession::DrawAgreed),
            OfferKind::TakeBack => {
                for _ in 0..self.turns_to_undo(offer.by) {
                    self.game.undo();
                    let mover = self.to_move();
                    self.clock.iter_mut().for_each(|clock| clock.undo(mover));
                }
            }
            OfferKind::Rematch => {
                self.game = self.terms.new_game()?;
                self.clock = self.terms.clock.map(Clock::new);
                std::mem::swap(&mut self.seats.dark, &mut self.seats.light);
                self.cause = None;
                self.number += 1;
                self.began = self.n;
            }
        }
        self.offers.clear();
        self.made.clear();
        (self.moved, self.moved_at) = (self.n, at);
        Some(())
    }

    pub fn set_connected(&mut self, side: Side, connected: bool, now: Ms) {
        if let Some(seat) = &mut self.seats[side] {
            seat.awaited &= !connected;
            seat.away_since = if connected { None } else { seat.away_since.or(Some(now)) };
        }
    }

    /// Starts or stops the clock to suit the game. True if that is a change.
    pub fn wind(&mut self, may_run: bool, now: Ms) -> bool {
        let side = self.to_move();
        let is_there = self.seats[side].as_ref().is_some_and(|seat| !seat.awaited);
        let runs = may_run && is_there && self.has_turns() && !self.has_ended();
        self.clock.as_mut().is_some_and(|clock| clock.run(runs.then_some(side), now))
    }

    pub fn view(&self, code: Code, now: Ms) -> GameView {
        GameView {
            code,
            n: self.n,
            cause: self.cause,
            number: self.number,
            terms: self.terms.clone(),
            hall: self.hall.is_some(),
            full: self.free_side().is_none(),
            names: Sides::from_fn(|side| self.seats[side].as_ref()?.name.clone()),
            turns: self.game.turns().iter().copied().map(Text).collect(),
            concession: self.game.concession().map(|concession| concession.name().to_owned()),
            offers: self.offers.clone(),
            made: self.made.clone(),
            clock: self.clock.as_ref().map(|clock| clock.view(now)),
        }
    }
}
