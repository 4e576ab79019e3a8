//! `GET /probe`: exact values from the solver's tables.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use morabaraba::{Position, Rules, Setup};
use serde::Deserialize;
use serde_json::json;

use super::shared::Shared;
use crate::prober::{Question, Refusal};

#[derive(Deserialize)]
pub struct Parameters {
    rules: Option<String>,
    position: Option<String>,
    perfect: Option<String>,
}

pub async fn answer(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<SocketAddr>,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> impl IntoResponse {
    let response = respond(&shared, peer, parameters, &headers).await;
    ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CACHE_CONTROL, "no-store")], response)
}

async fn respond(
    shared: &Shared,
    peer: SocketAddr,
    Parameters { rules, position, perfect }: Parameters,
    headers: &HeaderMap,
) -> Result<Response, (StatusCode, String)> {
    let refuse = |status, why: &str| (status, format!("{why}\n"));
    if !shared.callers.allows_origin(headers) {
        return Err(refuse(
            StatusCode::FORBIDDEN,
            "This site is not on the server's list: see --allow-origin.",
        ));
    }
    let position = match (rules, position) {
        (Some(rules), Some(position)) => read(&rules, &position),
        (None, None) => {
            let rules: Vec<_> = shared.prober.rules.iter().map(Rules::to_string).collect();
            return Ok(Json(json!({ "rules": rules })).into_response());
        }
        _ => Err("Name both the rules and the position.".into()),
    };
    let position = position.map_err(|why| refuse(StatusCode::BAD_REQUEST, &why))?;
    let address = shared.callers.address(peer.ip(), headers);
    let answer = shared.prober.ask(Question { position, wants_perfect: perfect.is_some(), address }).await;
    answer.map(|answer| Json(answer).into_response()).map_err(|refusal| match refusal {
        Refusal::Unsolved => refuse(StatusCode::NOT_FOUND, "No table holds this position."),
        Refusal::TooOften => refuse(StatusCode::TOO_MANY_REQUESTS, "Too many probes from this address."),
        Refusal::Busy => refuse(StatusCode::SERVICE_UNAVAILABLE, "Too many probes are waiting."),
        Refusal::TooLong => {
            refuse(StatusCode::UNPROCESSABLE_ENTITY, "This position needs too long a search.")
        }
        Refusal::Failed(error) => {
            shared.callers.warn(error.to_string());
            refuse(StatusCode::INTERNAL_SERVER_ERROR, "A table is damaged, or cannot be read.")
        }
    })
}

fn read(rules: &str, position: &str) -> Result<Position, String> {
    let rules = rules.parse::<Rules>().map_err(|error| format!("rules: {error}"))?;
    let setup = position.parse::<Setup>().map_err(|error| format!("position: {error}"))?;
    setup.position(rules).map_err(|error| format!("position: {error}"))
}
