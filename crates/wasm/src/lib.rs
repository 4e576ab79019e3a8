//! The JavaScript boundary. It keeps no game between calls.
//!
//! Arguments are strings, numbers and bytes that `web/core` has checked, so no code of the caller's
//! runs (and none can throw) while Rust is on the stack. Answers cross as JSON, and their TypeScript
//! types are generated from the structs here.

// A part leaves out the callers of some shared code. The whole build has them all, and is linted.
#![cfg_attr(not(feature = "whole"), allow(dead_code, unused_imports))]

extern crate self as tsify;

pub use typed::{SerializationConfig, Tsify};

mod answer;
mod json;
mod layout;
mod names;
mod typed;

#[cfg(any(feature = "rules", feature = "records", feature = "engine"))]
mod game;
#[cfg(any(feature = "rules", feature = "records", feature = "engine"))]
mod rules;
#[cfg(any(feature = "rules", feature = "records", feature = "engine"))]
mod standing;
#[cfg(any(feature = "rules", feature = "records", feature = "engine"))]
mod turns;

#[cfg(feature = "rules")]
mod links;
#[cfg(feature = "rules")]
mod steps;
#[cfg(feature = "rules")]
mod write_record;

#[cfg(feature = "records")]
mod edits;
#[cfg(feature = "records")]
mod records;
#[cfg(any(feature = "records", feature = "viewer"))]
mod tree;
#[cfg(feature = "viewer")]
mod view;

#[cfg(feature = "engine")]
mod puzzles;
#[cfg(feature = "engine")]
mod reasons;
#[cfg(feature = "engine")]
mod thinking;
#[cfg(feature = "engine")]
mod threats;
#[cfg(feature = "engine")]
mod weights;

#[cfg(feature = "whole")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// A quarter of the size of the default allocator.
#[cfg(all(target_family = "wasm", any(feature = "records", feature = "engine", feature = "viewer")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Smaller still, and quick enough for the few blocks that the rules hold at a time.
#[cfg(all(target_family = "wasm", not(any(feature = "records", feature = "engine", feature = "viewer"))))]
#[global_allocator]
static ALLOCATOR: lol_alloc::LockedAllocator<lol_alloc::FreeListAllocator> =
    lol_alloc::LockedAllocator::new(lol_alloc::FreeListAllocator::new());
