//! HTTP: the site, the health check, and the door to the referee.

mod callers;
mod files;
mod networks;
mod probe;
mod shared;
mod site;
mod socket;

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use self::callers::text_of;
pub use self::callers::{Callers, parse_origin};
pub use self::files::Files;
pub use self::shared::Shared;
use crate::{limits, protocol};

/// Turns are tiny, and the library's own buffers of 128 KB would be most of the server's memory.
const SOCKET_BUFFER: usize = 512;
const MOST_HEADER_BYTES: usize = 32 * 1024;

/// Serves through hyper itself, because `axum::serve` would wait for ever for a request's headers.
pub async fn serve(listener: TcpListener, site: Files, shared: Shared) -> Infallible {
    let callers = shared.callers.clone();
    let router = Router::new()
        .route("/health", get(health))
        .route("/live/{version}", get(live).post(live))
        .route("/networks", get(networks::list))
        .route("/networks/{address}", post(networks::choose))
        .route("/probe", get(probe::answer))
        .fallback(get(move |request| site::serve(site, request)))
        .with_state(Arc::new(shared));
    let service = TowerToHyperService::new(router);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely out of file descriptors, until somebody leaves.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(pass) = callers.admit_connection(peer.ip()) else { continue };
        _ = stream.set_nodelay(true);
        let service = service.clone();
        let with_peer = hyper::service::service_fn(move |mut request| {
            request.extensions_mut().insert(peer);
            hyper::service::Service::call(&service, request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(limits::PATIENCE)
                .max_buf_size(MOST_HEADER_BYTES);
            _ = http.serve_connection(TokioIo::new(stream), with_peer).with_upgrades().await;
            drop(pass);
        });
    }
}

async fn health(State(shared): State<Arc<Shared>>) -> (StatusCode, &'static str) {
    if shared.writable.load(Ordering::Relaxed) {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "The database cannot be written.\n")
    }
}

async fn live(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<SocketAddr>,
    Path(version): Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    // A page is not told why a socket failed to open, so it may read the reason with a plain request. That is a
    // POST, because a browser names no origin on a GET to the page's own site.
    let refuse = |status: StatusCode, why: &'static str| {
        (status, [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CACHE_CONTROL, "no-store")], why)
            .into_response()
    };
    if version != protocol::VERSION.to_string() {
        return refuse(StatusCode::GONE, "This server speaks another version of the protocol.\n");
    }
    if !shared.callers.allows_origin(&headers) {
        let [origin, host] = ["origin", "host"].map(|name| format!("{:.100}", text_of(&headers, name)));
        shared.callers.warn(format!(
            "A page at {origin:?} was refused live play, as it called this server {host:?}. If that is this \
             server's own site, make the proxy pass the Host header. If it is another, allow it with --allow-origin."
        ));
        return refuse(StatusCode::FORBIDDEN, "This site is not on the server's list: see --allow-origin.\n");
    }
    let address = shared.callers.address(peer.ip(), &headers);
    let Some(pass) = shared.callers.admit(address) else {
        return refuse(StatusCode::TOO_MANY_REQUESTS, "Too many connections from this address.\n");
    };
    let Ok(upgrade) = upgrade else {
        if headers.contains_key(header::SEC_WEBSOCKET_KEY) {
            shared.callers.warn(
                "A WebSocket could not open. Make the proxy use HTTP/1.1, and pass the Upgrade and Connection headers."
                    .into(),
            );
        }
        return refuse(StatusCode::UPGRADE_REQUIRED, "This is the address of a WebSocket.\n");
    };
    let network_url =
        shared.callers.is_on_this_machine(peer.ip(), &headers).then(|| shared.networks.view().url).flatten();
    upgrade
        .read_buffer_size(SOCKET_BUFFER)
        .write_buffer_size(SOCKET_BUFFER)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .on_upgrade(move |socket| async move {
            socket::run(socket, address, network_url, &shared.referee).await;
            drop(pass);
        })
}
