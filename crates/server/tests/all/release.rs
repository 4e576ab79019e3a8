//! The options and the protocol of release e106626, as its docs describe them. The messages are written out here,
//! so that a change to the types cannot change them too.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Client, PROGRAM, Server, secret};

/// Whether `found` has all that `wanted` has. Readers ignore further fields.
fn has(found: &Value, wanted: &Value) -> bool {
    match wanted {
        Value::Object(fields) => {
            fields.iter().all(|(name, value)| found.get(name).is_some_and(|it| has(it, value)))
        }
        _ => found == wanted,
    }
}

#[track_caller]
fn expect(client: &mut Client, wanted: Value) -> Value {
    let found = client.next(wanted["type"].as_str().unwrap());
    assert!(has(&found, &wanted), "{found} lacks {wanted}");
    found
}

#[test]
fn the_options_keep_their_names() {
    let help = String::from_utf8(Command::new(PROGRAM).arg("--help").output().unwrap().stdout).unwrap();
    let options =
        "host port data site allow-origin behind-proxy max-games keep-hours claim-after backup version";
    for option in options.split(' ') {
        assert!(help.split_whitespace().any(|word| word == format!("--{option}")), "--{option}");
    }
}

#[test]
fn a_page_of_the_release_plays_a_game() {
    let server = Server::start(&[]);
    for (path, status) in [("/health", " 200 "), ("/live/1", " 426 "), ("/live/999", " 410 ")] {
        assert!(server.get(path, "").lines().next().unwrap().contains(status), "{path}");
    }
    let terms =
        json!({"rules": "one-shot", "clock": {"initialMs": 300000, "incrementMs": 3000}, "takeBacks": true});
    let mut dark =
        server.hello(json!({"type": "create", "secret": secret(), "side": "dark", "terms": terms}));
    let waiting = json!({"n": 1, "full": false, "turns": [], "number": 1, "terms": terms});
    let code =
        expect(&mut dark, json!({"type": "state", "you": "dark", "game": waiting}))["game"]["code"].take();
    let mut light = server.hello(json!({"type": "join", "code": code, "secret": secret(), "name": "Lerato"}));
    expect(&mut light, json!({"type": "state", "you": "light"}));
    expect(&mut dark, json!({"type": "state", "game": {"n": 2, "full": true}}));

    let turn = json!({"type": "play", "seen": 2, "command": {"do": "turn", "turn": "d2", "spent": 1500}});
    assert_eq!(dark.ask(turn.clone()), "done");
    expect(&mut light, json!({"type": "turn", "n": 3, "turn": "d2", "left": 300000}));
    assert_eq!(dark.ask(turn), "stale");
    assert_eq!(dark.command(json!({"do": "name", "name": "Thabo"})), "done");
    for (kind, answer) in [("draw", "decline"), ("take-back", "accept")] {
        assert_eq!(dark.command(json!({"do": "offer", "kind": kind})), "done");
        light.catch_up(dark.seen);
        assert_eq!(light.command(json!({"do": answer, "kind": kind})), "done");
        dark.catch_up(light.seen);
    }
    assert_eq!(light.command(json!({"do": "claim"})), "not-now");
    assert_eq!(light.command(json!({"do": "resign"})), "done");
    dark.catch_up(light.seen);
    assert_eq!(dark.command(json!({"do": "offer", "kind": "rematch"})), "done");

    let mut watcher = server.hello(json!({"type": "join", "code": code}));
    expect(&mut watcher, json!({"type": "state", "you": null, "game": {"turns": []}}));
}

#[test]
fn a_desk_of_the_release_runs_a_hall() {
    let server = Server::start(&[]);
    let mut desk = server.hello(json!({"type": "open-hall", "secret": secret()}));
    let code =
        expect(&mut desk, json!({"type": "hall", "members": [], "keys": [], "boards": []}))["code"].take();
    let [mut ayanda, _bongani, mut carla] = ["Ayanda", "Bongani", "Carla"].map(|name| {
        let mut pupil = server.hello(json!({"type": "join", "code": code, "secret": secret(), "name": name}));
        expect(&mut pupil, json!({"type": "lobby", "name": name}));
        pupil
    });
    assert_eq!(desk.ask(json!({"type": "remove-member", "member": 3})), "done");
    assert_eq!(carla.answer(), "removed");
    let boards = json!([{"key": "1:4:9", "board": 1, "members": {"dark": 1, "light": 2}}]);
    let round = json!({"type": "seat-round", "round": 1, "terms": {"rules": "tournament"}, "boards": boards, "byes": []});
    assert_eq!(desk.ask(round), "done");
    let seating =
        std::iter::repeat_with(|| ayanda.next("lobby")["seating"].take()).find(Value::is_object).unwrap();
    assert!(has(&seating, &json!({"round": 1, "board": 1})), "{seating}");
    expect(&mut server.join(&seating["code"], &ayanda.secret), json!({"type": "state", "you": "dark"}));
}
