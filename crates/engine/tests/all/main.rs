//! One program for all the tests, so that it is linked once and they run side by side.

mod draws;
mod levels;
mod prover;
mod reasons;
mod search;
mod solution;
mod support;
mod true_reasons;
