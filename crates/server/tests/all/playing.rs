use morabaraba::{Game, Rules};
use serde_json::{Value, json};

use crate::support::{Server, create, secret};

#[test]
fn a_whole_game_is_refereed_and_a_watcher_learns_no_secret() {
    let server = Server::start(&[]);
    let (mut dark, mut light) = server.pair(None);
    let mut watcher = server.join(&dark.code, &secret());
    assert_eq!(watcher.next("state")["you"], Value::Null);
    assert_eq!(watcher.turn("a1"), "not-seated");
    assert_eq!(watcher.command(json!({"do": "resign"})), "not-seated");
    assert_eq!(light.turn("a1"), "not-your-turn");
    assert_eq!(dark.turn("d4"), "illegal");
    assert_eq!(dark.turn("a1xa4"), "illegal");
    assert_eq!(dark.turn("z9"), "unreadable");

    let mut game = Game::new(Rules::default());
    while let Some(&turn) = game.legal_turns().first() {
        dark.play(&turn.to_string(), &mut light);
        game.play(turn).unwrap();
        std::mem::swap(&mut dark, &mut light);
    }
    assert_eq!(dark.command(json!({"do": "resign"})), "not-now");
    assert_eq!(watcher.state()["turns"].as_array().unwrap().len(), game.turns().len());
    for heard in [&watcher.heard, &dark.heard, &light.heard] {
        assert!(!heard.contains(&dark.secret) && !heard.contains(&light.secret));
    }
}

#[test]
fn repeats_are_harmless() {
    let server = Server::start(&[]);
    let (mut dark, mut light) = server.pair(None);
    assert_eq!(server.hello(create(&dark.secret, None)).state()["code"], dark.code);
    let first = json!({"type": "play", "seen": dark.seen, "command": {"do": "turn", "turn": "a1"}});
    assert_eq!([dark.ask(first.clone()), dark.ask(first.clone())], ["done", "stale"]);

    let asking = json!({"type": "play", "seen": dark.seen, "command": {"do": "offer", "kind": "take-back"}});
    assert_eq!(dark.ask(asking.clone()), "done");
    light.catch_up(dark.seen);
    assert_eq!(light.deal("accept", "take-back"), "done");
    // The board is as it was, and still the old messages do nothing.
    assert_eq!([dark.ask(first), dark.ask(asking)], ["stale", "stale"]);
    assert_eq!(server.rejoin(&dark).1["turns"], json!([]));
}

#[test]
fn crossing_offers_agree_and_a_rematch_swaps_the_sides() {
    let server = Server::start(&[]);
    let (mut dark, mut light) = server.pair(None);
    assert_eq!(dark.deal("accept", "draw"), "stale");
    assert_eq!(dark.deal("offer", "rematch"), "not-now");
    assert_eq!([dark.deal("offer", "draw"), light.deal("offer", "draw")], ["done", "done"]);
    assert_eq!(dark.state()["concession"], "draw-agreed");
    assert_eq!([dark.deal("offer", "rematch"), light.deal("offer", "rematch")], ["done", "done"]);
    assert_eq!(dark.command(json!({"do": "resign"})), "stale", "it was meant for the last game");
    let state = server.join(&dark.code, &dark.secret).next("state");
    assert_eq!((&state["you"], &state["game"]["number"]), (&json!("light"), &json!(2)));
    assert_eq!(light.turn("a1"), "done");
}

#[test]
fn an_offer_is_made_once_a_turn_and_playing_on_declines_it() {
    let server = Server::start(&[]);
    let (mut dark, mut light) = server.pair(None);
    assert_eq!(light.deal("offer", "take-back"), "not-now");
    assert_eq!(light.deal("offer", "draw"), "done");
    assert_eq!(light.deal("accept", "draw"), "stale");
    assert_eq!(dark.deal("decline", "draw"), "done");
    assert_eq!(light.deal("offer", "draw"), "not-now");
    dark.play("a1", &mut light);
    assert_eq!(dark.deal("offer", "draw"), "done");
    // Light has not yet seen the offer, and its turn counts all the same.
    light.play("a4", &mut dark);
    assert_eq!(light.deal("accept", "draw"), "stale");

    assert_eq!([dark.deal("offer", "take-back"), light.deal("offer", "take-back")], ["done", "done"]);
    assert_eq!(light.deal("accept", "take-back"), "done");
    assert_eq!(dark.deal("accept", "take-back"), "stale");
    assert_eq!(server.rejoin(&dark).1["turns"], json!([]));
}

#[test]
fn a_rematch_may_be_asked_for_again_after_a_refusal() {
    let server = Server::start(&[]);
    let (mut dark, mut light) = server.pair(None);
    assert_eq!(dark.command(json!({"do": "resign"})), "done");
    for answer in ["decline", "accept"] {
        assert_eq!([dark.deal("offer", "rematch"), dark.deal("offer", "rematch")], ["done", "not-now"]);
        assert_eq!(light.deal(answer, "rematch"), "done");
    }
    assert_eq!(server.rejoin(&dark).1["number"], 2);
}

#[test]
fn a_follower_takes_no_seat_and_is_no_audience() {
    let server = Server::start(&[]);
    let mut host = server.hello(create(&secret(), None));
    let code = host.state()["code"].take();
    drop(host);
    let mut follower = server.hello(json!({"type": "follow", "code": code}));
    assert_eq!(follower.state()["full"], false);
    let mut friend = server.join(&code, &secret());
    assert_eq!(follower.state()["full"], true);
    let presence =
        std::iter::repeat_with(|| friend.next("presence")).find(|news| news["away"]["dark"] == true);
    assert_eq!(presence.unwrap()["watchers"], 0);
}

#[test]
fn a_name_is_given_once_and_a_withdrawn_invitation_is_gone() {
    let server = Server::start(&[]);
    let mut host = server.hello(create(&secret(), None));
    let code = host.state()["code"].take();
    assert_eq!(host.turn("a1"), "not-now");
    let name = json!({"do": "name", "name": "Thabo"});
    assert_eq!([host.command(name.clone()), host.command(name)], ["done", "not-now"]);
    assert_eq!(host.command(json!({"do": "resign"})), "done");
    for secret in [secret(), host.secret] {
        assert_eq!(server.join(&code, &secret).answer(), "no-such-code");
    }
}

#[test]
fn any_rules_and_possible_starts_are_taken() {
    let server = Server::start(&[]);
    let open =
        |terms| server.hello(json!({"type": "create", "secret": secret(), "side": "light", "terms": terms}));
    let mut light = open(json!({"rules": "sesotho,flying=no"}));
    let mut dark = server.join(&light.state()["code"], &secret());
    assert_eq!(dark.state()["terms"]["rules"], "sesotho,flying=no");
    assert_eq!(dark.turn("d4"), "done");
    let start = Game::new(Rules::default()).position().after("a1".parse().unwrap()).to_string();
    assert_eq!(open(json!({"rules": "one-shot", "start": start})).state()["terms"]["start"], start);
    assert_eq!(open(json!({"rules": "chess"})).answer(), "unreadable");
    assert_eq!(server.hello(create(&secret(), Some((u64::MAX, 0)))).answer(), "bad-terms");
}
