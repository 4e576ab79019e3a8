//! The yardstick: the server's own stack and settings, passing each message to the other socket of its pair.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::sync::mpsc::{Receiver, Sender, channel};

type Waiting = Arc<Mutex<HashMap<String, (Sender<Message>, Receiver<Message>)>>>;

/// The first message names the pair, and is sent back.
async fn relay(mut socket: WebSocket, waiting: Waiting) -> Option<()> {
    let hello = socket.recv().await?.ok()?;
    let name = hello.to_text().ok()?.to_owned();
    let (to_other, mut from_other) = {
        let mut waiting = waiting.lock().ok()?;
        waiting.remove(&name).unwrap_or_else(|| {
            let [(there, from_here), (here, from_there)] = [channel(64), channel(64)];
            waiting.insert(name, (here, from_here));
            (there, from_there)
        })
    };
    socket.send(hello).await.ok()?;
    loop {
        tokio::select! {
            message = socket.recv() => to_other.send(message?.ok()?).await.ok()?,
            message = from_other.recv() => socket.send(message?).await.ok()?,
        }
    }
}

pub async fn serve() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("The relay is at http://{}/", listener.local_addr().unwrap());
    let upgrade = async |State(waiting), upgrade: WebSocketUpgrade| {
        upgrade
            .read_buffer_size(512)
            .write_buffer_size(512)
            .on_upgrade(async |socket| _ = relay(socket, waiting).await)
    };
    let router = Router::new().route("/live/1", get(upgrade)).with_state(Waiting::default());
    axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router).await.unwrap();
}
