//! The facts behind a hint, for `web/core/reasons.ts`.

use morabaraba::Bitboard;
use morabaraba_engine::Reasons;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{Answer, error, names, to_js};
use crate::game;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReasonsData {
    stops: Vec<&'static str>,
    threatens: Vec<&'static str>,
    traps: Vec<&'static str>,
    opens_safely: bool,
    guards: bool,
    gains_room: bool,
}

#[wasm_bindgen(js_name = reasonsFor)]
pub fn reasons_for(game: &str, turn: &str) -> Answer {
    let game = game::read(game)?;
    let reasons = game.in_play().and_then(|position| Reasons::of(position, turn.parse()?)).map_err(error)?;
    to_js(&ReasonsData {
        stops: names(reasons.stops),
        threatens: names(reasons.threatens),
        traps: names(reasons.traps),
        opens_safely: reasons.opens_safely,
        guards: reasons.guards,
        gains_room: reasons.gains_room,
    })
}

#[wasm_bindgen]
pub fn threats(game: &str) -> Answer {
    to_js(&names(game::read(game)?.in_play().map_or(Bitboard::EMPTY, morabaraba_engine::threats)))
}
