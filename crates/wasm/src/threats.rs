//! Threats, which take no search and no weights.

use morabaraba::Bitboard;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{Answer, answer};
use crate::game;
use crate::names::names;

#[derive(Serialize, Tsify)]
pub struct Threats(Vec<&'static str>);

#[wasm_bindgen]
pub fn threats(game: &str) -> Answer<Threats> {
    answer(&Threats(names(game::read(game)?.in_play().map_or(Bitboard::EMPTY, morabaraba_engine::threats))))
}
