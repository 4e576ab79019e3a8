//! Tells a page on the server's own machine where other devices find the site. Nobody else needs to know.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::shared::Shared;

pub async fn list(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
) -> Response {
    answer(&shared, peer, &headers, None)
}

pub async fn choose(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<SocketAddr>,
    Path(address): Path<IpAddr>,
    headers: HeaderMap,
) -> Response {
    answer(&shared, peer, &headers, Some(address))
}

fn answer(shared: &Shared, peer: SocketAddr, headers: &HeaderMap, picked: Option<IpAddr>) -> Response {
    if !shared.callers.is_on_this_machine(peer.ip(), headers) || !shared.callers.allows_origin(headers) {
        return (StatusCode::FORBIDDEN, "Only the server's own machine may ask this.\n").into_response();
    }
    if let Some(address) = picked {
        shared.networks.pick(address);
    }
    let view = serde_json::to_string(&shared.networks.view()).expect("a view is plain data");
    let reader =
        headers.get(header::ORIGIN).map(|origin| [(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone())]);
    (reader, [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")], view)
        .into_response()
}
