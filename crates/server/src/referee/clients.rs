//! Who is connected where, and what they are about to be sent.

use std::collections::HashMap;
use std::net::IpAddr;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc::Sender;

use crate::key::Key;
use crate::protocol::{Code, Message};

pub type ClientId = u64;
/// The socket closes when this is dropped.
pub type Outbox = Sender<Utf8Bytes>;

pub struct Client {
    pub address: IpAddr,
    pub code: Option<Code>,
    /// A watcher has none.
    pub key: Option<Key>,
    /// Whether the players are not told of it as a watcher.
    is_hidden: bool,
    outbox: Outbox,
}

#[derive(Default)]
pub struct Clients {
    all: HashMap<ClientId, Client>,
    /// Oldest first.
    by_code: HashMap<Code, Vec<ClientId>>,
    unsent: Vec<(ClientId, Outbox, Utf8Bytes)>,
}

impl Clients {
    pub fn add(&mut self, id: ClientId, address: IpAddr, outbox: Outbox) {
        self.all.insert(id, Client { address, code: None, key: None, is_hidden: false, outbox });
    }

    pub fn get(&self, id: ClientId) -> Option<&Client> {
        self.all.get(&id)
    }

    pub fn hide(&mut self, id: ClientId) {
        self.all.entry(id).and_modify(|client| client.is_hidden = true);
    }

    pub fn place(&mut self, id: ClientId, code: Code, key: Option<Key>) {
        if let Some(client) = self.all.get_mut(&id) {
            (client.code, client.key) = (Some(code), key);
            self.by_code.entry(code).or_default().push(id);
        }
    }

    /// Gives the place where the client was.
    pub fn remove(&mut self, id: ClientId) -> Option<Code> {
        let code = self.all.remove(&id)?.code?;
        let others = self.by_code.get_mut(&code)?;
        others.retain(|&other| other != id);
        if others.is_empty() {
            self.by_code.remove(&code);
        }
        Some(code)
    }

    pub fn at(&self, code: Code) -> Vec<ClientId> {
        self.by_code.get(&code).cloned().unwrap_or_default()
    }

    pub fn key(&self, id: ClientId) -> Option<&Key> {
        self.all.get(&id)?.key.as_ref()
    }

    pub fn holding(&self, code: Code, key: &Key) -> Vec<ClientId> {
        let present = self.by_code.get(&code).into_iter().flatten();
        present.copied().filter(|&id| self.key(id) == Some(key)).collect()
    }

    fn without_seats(&self, code: Code) -> impl Iterator<Item = &Client> {
        let present = self.by_code.get(&code).into_iter().flatten();
        present.filter_map(|id| self.all.get(id)).filter(|client| client.key.is_none())
    }

    pub fn watchers(&self, code: Code) -> usize {
        self.without_seats(code).count()
    }

    pub fn shown_watchers(&self, code: Code) -> usize {
        self.without_seats(code).filter(|client| !client.is_hidden).count()
    }

    /// The message leaves at the next `flush`.
    pub fn send(&mut self, ids: impl IntoIterator<Item = ClientId>, message: &Message) {
        let text = Utf8Bytes::from(serde_json::to_string(message).expect("messages are plain data"));
        for id in ids {
            self.unsent.extend(self.all.get(&id).map(|client| (id, client.outbox.clone(), text.clone())));
        }
    }

    /// Gives those for whom something was waiting.
    pub fn discard_unsent(&mut self) -> Vec<ClientId> {
        self.unsent.drain(..).map(|(id, ..)| id).collect()
    }

    /// Never waits. Gives the clients whose queue was full.
    pub fn flush(&mut self) -> Vec<ClientId> {
        let mut full = Vec::new();
        for (id, outbox, text) in self.unsent.drain(..) {
            if !full.contains(&id) && outbox.try_send(text).is_err() {
                full.push(id);
            }
        }
        full
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc::channel;

    use super::*;
    use crate::limits::QUEUED_MESSAGES;

    #[test]
    fn a_slow_reader_holds_up_nobody_and_its_queue_stays_short() {
        let mut clients = Clients::default();
        let [(slow, unread), (quick, mut read)] = [(); 2].map(|()| channel(QUEUED_MESSAGES));
        clients.add(1, [127, 0, 0, 1].into(), slow);
        clients.add(2, [127, 0, 0, 1].into(), quick);
        for sent in 0..2 * QUEUED_MESSAGES {
            clients.send([1, 2], &Message::Done);
            assert_eq!(clients.flush(), if sent < QUEUED_MESSAGES { vec![] } else { vec![1] });
            assert!(read.try_recv().is_ok());
        }
        clients.remove(1);
        assert!(unread.is_closed() && unread.len() == QUEUED_MESSAGES);
    }
}
