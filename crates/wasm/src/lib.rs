//! The JavaScript boundary. It keeps no game between calls.
//!
//! Arguments are strings, numbers and bytes that `web/core` has checked, so no JavaScript code runs
//! (and none can throw) while Rust is on the stack. Answers are plain objects, typed in
//! `web/core/types.ts`.

mod answer;
mod game;
mod links;
mod puzzles;
mod reasons;
mod records;
mod rules;
mod standing;
mod thinking;
mod turns;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
