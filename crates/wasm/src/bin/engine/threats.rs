//! Threats, which take no search and no weights.

use morabaraba::{Bitboard, Junction};
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::layout::listed;
use morabaraba_wasm::values::{Answer, answer};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Tsify)]
pub struct Threats(Vec<Junction>);

#[wasm_bindgen]
pub fn threats(game: Ts<GameData>) -> Answer<Threats> {
    answer(&Threats(listed(game::read(game)?.in_play().map_or(Bitboard::EMPTY, morabaraba_engine::threats))))
}
