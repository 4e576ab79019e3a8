use serde_json::json;

use crate::support::{Client, DAY, Server, create, secret};

#[test]
fn forty_pupils_behind_one_address_meet_no_limit() {
    let server = Server::start(&[]);
    let mut connected = Vec::new();
    for _ in 0..40 {
        for _ in 0..3 {
            assert_eq!(server.join(&json!("00000000"), &secret()).answer(), "no-such-code");
        }
        for _ in 0..5 {
            let (mut dark, mut light) = server.pair(None);
            dark.play("a1", &mut light);
            connected.push(dark);
        }
    }
}

#[test]
fn a_message_that_is_too_large_or_not_understood_ends_the_socket() {
    let server = Server::start(&[]);
    let (mut dark, mut light) = server.pair(None);
    assert_eq!(dark.ask(json!("x".repeat(8190))), "unreadable");
    assert_eq!(dark.ask(json!("x".repeat(65535))), "too-large");
    light.socket.send(vec![1, 2, 3].into()).unwrap();
    assert_eq!(light.answer(), "unreadable");
    assert_eq!(
        server.hello(create("guessable", None)).next("closed")["detail"],
        "a secret is 32 hexadecimal digits"
    );
    assert_eq!(server.rejoin(&dark).0.turn("a1"), "done");
}

#[test]
fn a_flood_ends_the_socket() {
    let server = Server::start(&[]);
    let (mut dark, _) = server.pair(None);
    (0..2000).for_each(|_| dark.socket.write("!".into()).unwrap());
    dark.socket.flush().unwrap();
    assert_eq!(dark.answer(), "too-fast");
}

#[test]
fn guessing_codes_shuts_out_only_newcomers_from_that_address() {
    let server = Server::start(&["--behind-proxy"]);
    let (dark, _) = server.pair(None);
    let guess = || server.join(&json!("00000000"), &secret()).answer();
    let guesses = (0..300).take_while(|_| guess() == "no-such-code").count();
    assert!((200..300).contains(&guesses), "{guesses}");
    let watch = json!({"type": "join", "code": dark.code});
    // One guess comes back every few seconds.
    let is_refused =
        || guess() != "no-such-code" && server.hello(watch.clone()).try_next(&["state"]).is_none();
    assert!((0..5).any(|_| is_refused()));
    assert_eq!(server.rejoin(&dark).0.turn("a1"), "done");
    Client::open(&server.process.address, &[("x-forwarded-for", "192.0.2.1")], watch).unwrap().state();
}

#[test]
fn one_address_opens_only_so_many_games() {
    let server = Server::start(&[]);
    let opens = || server.hello(create(&secret(), None)).try_next(&["state"]).is_some();
    let opened = (0..600).take_while(|_| opens()).count();
    assert!((400..600).contains(&opened), "{opened}");
}

#[test]
fn a_full_server_gives_up_finished_games_and_never_one_in_play() {
    let server = Server::start(&["--max-games", "2"]);
    let (playing, _) = server.pair(None);
    let (mut loser, _) = server.pair(None);
    assert_eq!(server.hello(create(&secret(), None)).answer(), "too-many-games");
    assert_eq!(loser.command(json!({"do": "resign"})), "done");
    drop(loser);
    crate::support::eventually(|| server.hello(create(&secret(), None)).try_next(&["state"]).is_some());
    assert_eq!(server.rejoin(&playing).0.turn("a1"), "done");
}

#[test]
fn on_a_full_server_a_slow_game_keeps_its_place_for_its_seven_days() {
    let mut server = Server::start(&["--max-games", "1", "--test-clock"]);
    let (mut dark, mut light) = server.pair(None);
    dark.play("a1", &mut light);
    drop((dark, light));
    let opens = |server: &Server| server.hello(create(&secret(), None)).try_next(&["state"]).is_some();
    server.pass(7 * DAY - 1);
    assert!(!opens(&server));
    server.pass(1);
    crate::support::eventually(|| opens(&server));
}

#[test]
fn watchers_and_tabs_are_limited_and_players_still_get_in() {
    let server = Server::start(&[]);
    let (mut dark, light) = server.pair(None);
    let mut tabs: Vec<_> = (0..4).map(|_| server.rejoin(&dark).0).collect();
    assert_eq!(dark.answer(), "replaced");
    assert_eq!(tabs[0].turn("a1"), "done");
    let mut watchers: Vec<_> = (0..200).map(|_| server.join(&light.code, &secret())).collect();
    watchers.iter_mut().for_each(|watcher| drop(watcher.state()));
    assert_eq!(server.join(&light.code, &secret()).answer(), "too-many-watchers");
    assert_eq!(server.rejoin(&light).0.turn("a4"), "done");
}

#[test]
fn a_silent_socket_is_pinged_and_then_counts_as_away() {
    let server = Server::start(&[]);
    let (mut dark, mut silent) = server.pair(None);
    while dark.next("presence")["away"]["light"] == false {}
    assert_eq!(silent.answer(), "gone");
    assert!(silent.heard.contains('?'));
    assert_eq!(dark.turn("a1"), "done");
}
