//! The one thread that owns every game. It takes whatever has arrived, judges it, stores the outcome in one
//! commit, and only then sends anything.

mod clients;
mod halls;
mod places;
mod rooms;
mod upkeep;

use std::collections::HashMap;
use std::net::IpAddr;

use tokio::sync::mpsc::Receiver;
use tokio::sync::oneshot;

use self::clients::Clients;
pub use self::clients::{ClientId, Outbox};
use self::places::{Kind, Places};
use crate::key::Key;
use crate::limits::{self, Bucket};
use crate::protocol::{Code, Hello, Message, Ms, Refusal, Request};
use crate::store::Store;
use crate::time::{Moment, Time};

const BATCH: usize = 512;

pub enum Input {
    Hello {
        client: ClientId,
        address: IpAddr,
        outbox: Outbox,
        hello: Box<Hello>,
    },
    Request(ClientId, Result<Request, String>),
    Left(ClientId),
    Tick,
    /// Moves the clock of a test, and answers when all that follows has been stored.
    Pass(Ms, oneshot::Sender<()>),
}

pub struct Settings {
    pub most_games: usize,
    pub keep: Ms,
    pub keep_slow: Ms,
    pub claim_after: Ms,
}

/// What an address has used up. It is held in memory, until it has all come back.
#[derive(Default)]
struct Usage {
    new_games: Bucket,
    wrong_codes: Bucket,
}

pub struct Referee {
    settings: Settings,
    store: Store,
    places: Places,
    clients: Clients,
    usage: HashMap<IpAddr, Usage>,
    time: Time,
    /// How long the server has been running.
    now: Ms,
    next_upkeep: Ms,
    /// False while the disk refuses writes. No game moves then, and no clock runs.
    writable: bool,
}

impl Referee {
    pub fn new(store: Store, settings: Settings, time: Time) -> rusqlite::Result<Referee> {
        let places = Places::load(&store)?;
        let (clients, usage) = Default::default();
        let mut referee =
            Referee { settings, store, places, clients, usage, time, now: 0, next_upkeep: 0, writable: true };
        referee.read_time();
        referee.delete_expired();
        Ok(referee)
    }

    fn read_time(&mut self) {
        Moment { now: self.now, date: self.places.date } = self.time.read();
    }

    fn moment(&self) -> Moment {
        Moment { now: self.now, date: self.places.date }
    }

    pub fn run(mut self, mut inputs: Receiver<Input>, report_writable: impl Fn(bool)) {
        let mut batch = Vec::new();
        while inputs.blocking_recv_many(&mut batch, BATCH) > 0 {
            self.read_time();
            let mut ticked = false;
            for input in batch.drain(..) {
                match input {
                    Input::Hello { client, address, outbox, hello } => {
                        self.greet(client, address, outbox, *hello)
                    }
                    Input::Request(client, request) => self.answer(client, request),
                    Input::Left(client) => self.forget(client),
                    Input::Tick => ticked = true,
                    Input::Pass(time, done) => {
                        self.time.pass(time);
                        self.read_time();
                        self.tick();
                        self.commit();
                        self.upkeep();
                        _ = done.send(());
                    }
                }
            }
            if ticked {
                self.tick();
            }
            self.commit();
            if self.now >= self.next_upkeep {
                self.upkeep();
            }
            report_writable(self.writable);
        }
    }

    fn commit(&mut self) {
        if let Err(error) = self.places.commit(&mut self.store) {
            eprintln!("Cannot write to the database, so all games wait: {error}");
            // What they were about to be told has not happened. They connect again, and learn what has.
            for client in self.clients.discard_unsent() {
                self.dismiss(client, Refusal::Storage);
            }
            self.set_writable(false);
        }
        for slow_reader in self.clients.flush() {
            self.forget(slow_reader);
        }
    }

    fn greet(&mut self, client: ClientId, address: IpAddr, outbox: Outbox, hello: Hello) {
        self.clients.add(client, address, outbox);
        let entered = match hello {
            Hello::Create { secret, terms, side, name } => {
                self.create(client, secret.into(), terms, side, name)
            }
            Hello::Follow { code } => {
                self.clients.hide(client);
                self.check_code(address, code, None).and_then(|()| self.join(client, code, None, None))
            }
            Hello::OpenHall { secret } => self.open_hall(client, secret.into()),
            Hello::Join { code, secret, name } => {
                let key = secret.map(Key::from);
                self.check_code(address, code, key.as_ref()).and_then(|()| match self.places.kind(code) {
                    Some(Kind::Hall(_)) => self.enter_hall(client, code, key, name),
                    _ if self.is_stopped(code) => Err(Refusal::NoSuchCode),
                    _ => self.join(client, code, key, name),
                })
            }
        };
        if let Err(refusal) = entered {
            self.dismiss(client, refusal);
        }
    }

    /// An address that has guessed too often learns nothing more, but its players still get back to their seats.
    fn check_code(&mut self, address: IpAddr, code: Code, key: Option<&Key>) -> Result<(), Refusal> {
        let kind = self.places.kind(code).filter(|kind| !kind.is_cancelled());
        if kind.zip(key).is_some_and(|(kind, key)| kind.knows(key)) {
            return Ok(());
        }
        let wrong_codes = &mut self.usage.entry(address).or_default().wrong_codes;
        if !wrong_codes.has_room(limits::WRONG_CODES, self.now) {
            return Err(Refusal::TooManyWrongCodes);
        }
        if kind.is_none() {
            wrong_codes.take(limits::WRONG_CODES, self.now);
            return Err(Refusal::NoSuchCode);
        }
        Ok(())
    }

    /// Lets the client open `count` more rooms or halls.
    fn allow_new(&mut self, client: ClientId, count: usize) -> Result<(), Refusal> {
        self.require_writable()?;
        let address = self.clients.get(client).ok_or(Refusal::NotNow)?.address;
        let mut new_games = self.usage.entry(address).or_default().new_games;
        if !(0..count).all(|_| new_games.take(limits::NEW_GAMES, self.now)) || !self.make_room(count) {
            return Err(Refusal::TooManyGames);
        }
        self.usage.entry(address).or_default().new_games = new_games;
        Ok(())
    }

    fn require_writable(&self) -> Result<(), Refusal> {
        self.writable.then_some(()).ok_or(Refusal::Storage)
    }

    fn answer(&mut self, client: ClientId, request: Result<Request, String>) {
        let Some((code, key)) =
            self.clients.get(client).and_then(|client| Some((client.code?, client.key.clone())))
        else {
            return;
        };
        let answer = match request {
            Err(detail) => Message::Refused { reason: Refusal::Unreadable, detail: Some(detail) },
            Ok(request) => match self.carry_out(client, code, key, request) {
                Ok(()) => Message::Done,
                Err(reason) => Message::Refused { reason, detail: None },
            },
        };
        self.clients.send([client], &answer);
    }

    fn carry_out(
        &mut self,
        client: ClientId,
        code: Code,
        key: Option<Key>,
        request: Request,
    ) -> Result<(), Refusal> {
        let key = key.ok_or(Refusal::NotSeated)?;
        self.require_writable()?;
        match request {
            Request::Play { seen, command } => self.play(code, &key, seen, command),
            Request::SeatRound(round) => self.seat_round(client, code, &key, round),
            Request::RemoveMember { member } => self.remove_member(code, &key, member),
            Request::CloseHall => self.close_hall(code, &key),
            Request::Rename { name } => self.rename_member(code, &key, name),
            Request::LeaveHall => self.leave_hall(code, &key),
        }
    }

    /// Puts a client in a place. A seat that has too many sockets loses its oldest, which is likely dead.
    fn admit(&mut self, client: ClientId, code: Code, key: Option<Key>) {
        let tabs = key.as_ref().map(|key| self.clients.holding(code, key)).unwrap_or_default();
        self.clients.place(client, code, key);
        if tabs.len() >= limits::TABS {
            self.dismiss(tabs[0], Refusal::Replaced);
        }
        self.note_presence(code);
    }

    fn dismiss(&mut self, client: ClientId, reason: Refusal) {
        self.clients.send([client], &Message::Closed { reason, detail: None });
        self.forget(client);
    }

    fn forget(&mut self, client: ClientId) {
        if let Some(code) = self.clients.remove(client) {
            self.note_presence(code);
        }
    }
}
