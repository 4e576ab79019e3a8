use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::{Config, TS};

use super::bulletin::{Card, CardGame, Standing};
use super::*;

fn typescript() -> String {
    let config = Config::new().with_large_int("number");
    let mut text = format!(
        "// Generated from crates/server/src/protocol by `UPDATE=1 cargo test -p morabaraba-server`.\n\n\
         export const VERSION = {VERSION};\nexport const PING = {PING:?};\nexport const PONG = {PONG:?};\n"
    );
    macro_rules! declare {
        ($($name:ty),*) => { $(text += &format!("\nexport {}\n", <$name>::decl(&config));)* };
    }
    declare!(Code, Secret, Name, Side, Sides<u32>, OfferKind, Offer, TimeControl, Terms);
    declare!(Hello, Request, Command, Round, Pairing, Bulletin, Standing, Card, CardGame);
    declare!(Message, Refusal, GameView, Cause, ClockView, Presence, Lobby, Seating, Member, Board);
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

#[test]
fn the_page_has_these_types() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/live/protocol.ts");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, typescript()).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(kept == typescript(), "web/live/protocol.ts is out of date: run this test with UPDATE=1");
}

#[test]
fn messages_of_version_1_read_and_write_unchanged() {
    fn check<T: Serialize + DeserializeOwned>(examples: &Value) {
        for example in examples.as_array().unwrap() {
            let read: T = parse(&example.to_string()).unwrap();
            assert_eq!(&serde_json::to_value(read).unwrap(), example);
        }
    }
    let fixture: Value = serde_json::from_str(include_str!("../../tests/fixtures/protocol-1.json")).unwrap();
    check::<Hello>(&fixture["hellos"]);
    check::<Request>(&fixture["requests"]);
    check::<Message>(&fixture["messages"]);
}

#[test]
fn a_name_is_one_short_line_of_text() {
    let name = |text: &str| Name::try_from(text.to_owned()).map(String::from);
    assert_eq!(name(" <b>Thabo</b>\n\u{202e}M\0. ").unwrap(), "<b>Thabo</b> M.");
    assert!(name(&"š".repeat(40)).is_ok());
    assert!(name(&"š".repeat(41)).is_err());
    assert!(name(" \t").is_err());
}
