#![no_main]

#[allow(dead_code, reason = "only the parser is used")]
#[path = "../../crates/cli/src/uci/command.rs"]
mod command;

libfuzzer_sys::fuzz_target!(|line: &str| {
    _ = command::parse(line);
});
