//! The part that every page starts with: positions, turns, links, and writing a plain record.

mod links;
mod rules;
mod standing;
mod steps;
mod turns;
mod write_record;

fn main() {
    console_error_panic_hook::set_once();
}
