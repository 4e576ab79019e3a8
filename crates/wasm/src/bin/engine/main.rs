//! The computer player, threats, the reasons behind hints, and puzzles. Its weights are separate files.

mod puzzles;
mod reasons;
mod thinking;
mod threats;
mod weights;

fn main() {
    console_error_panic_hook::set_once();
}
