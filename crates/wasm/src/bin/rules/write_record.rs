//! Writing a game as a record, which the first load can do without the reader.

use js_sys::Error;
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::values::argument;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

/// Names and values.
#[derive(Deserialize, Tsify)]
pub struct Tags(Vec<(String, String)>);

#[wasm_bindgen(js_name = writeRecord)]
pub fn write_record(game: Ts<GameData>, tags: Ts<Tags>) -> Result<String, Error> {
    Ok(game::read(game)?.to_record(&argument(tags)?.0))
}
