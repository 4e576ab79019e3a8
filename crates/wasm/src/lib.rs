//! What the parts of the JavaScript boundary share. Each folder in `bin` is linked as a wasm file of its own.
//!
//! The boundary keeps no game between calls. Its arguments are plain copies that `web/core` has made, so no
//! code of the caller's runs (and none can throw) while Rust is on the stack. The TypeScript types of
//! arguments and answers are derived from the types here.

pub mod game;
pub mod layout;
pub mod problems;
pub mod tree;
pub mod values;
