//! The record reader and the game tree.

mod edits;
mod records;

fn main() {
    console_error_panic_hook::set_once();
}
