//! The real program, driven over loopback.

mod claims;
mod clocks;
mod durability;
#[cfg(target_os = "linux")]
mod guide;
mod halls;
mod kills;
mod limits;
mod playing;
mod probing;
mod release;
mod serving;
mod support;
