//! One program for all the tests, so that it is linked once and they run side by side.

mod engine;
mod release;
mod rules;
mod solver;
mod uci;
