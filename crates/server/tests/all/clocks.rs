use serde_json::{Value, json};

use crate::support::Server;

#[test]
fn a_flag_falls_by_itself_on_the_real_clock() {
    let server = Server::start(&[]);
    let (mut dark, mut light) = server.pair(Some((100, 0)));
    dark.play("a1", &mut light);
    let game = dark.state();
    assert_eq!(game["concession"], "light-timed-out");
    assert_eq!(game["clock"], json!({"left": {"dark": 100, "light": 0}, "running": null, "times": [100]}));
}

#[test]
fn the_first_turn_is_free_and_a_turn_that_comes_too_late_loses() {
    let mut server = Server::start(&["--test-clock"]);
    let (mut dark, mut light) = server.pair(Some((100, 5000)));
    server.pass(60_000);
    dark.play("a1", &mut light);
    server.pass(300);
    light.turn("a4");
    let (_, game) = server.rejoin(&dark);
    assert_eq!((&game["concession"], &game["turns"]), (&json!("light-timed-out"), &json!(["a1"])));
    assert_eq!(game["clock"]["left"], json!({"dark": 100, "light": 0}));
}

#[test]
fn no_clock_runs_before_its_player_is_back_from_a_restart() {
    let mut server = Server::start(&["--test-clock"]);
    let (mut dark, mut light) = server.pair(Some((100_000, 0)));
    dark.play("a1", &mut light);
    let clock = |game: Value| (game["clock"]["left"]["light"].clone(), game["clock"]["running"].clone());
    server.pass(2000);
    server.pass(1500);
    assert_eq!(clock(server.rejoin(&dark).1), (json!(96_500), json!("light")));
    server.restart();
    assert_eq!(clock(server.rejoin(&dark).1), (json!(98_000), Value::Null), "the think so far was stored");
    server.pass(30_000);
    assert_eq!(clock(server.rejoin(&light).1), (json!(98_000), json!("light")));
}

#[test]
fn a_take_back_puts_both_clocks_back() {
    let mut server = Server::start(&["--test-clock"]);
    let (mut dark, mut light) = server.pair(Some((60_000, 30_000)));
    dark.play("a1", &mut light);
    server.pass(4000);
    light.play("a4", &mut dark);
    let before = server.rejoin(&dark).1["clock"].take();
    assert_eq!(before["left"], json!({"dark": 60_000, "light": 86_000}));

    for is_answered in [false, false, true] {
        server.pass(1000);
        dark.play("d2", &mut light);
        if is_answered {
            light.play("d3", &mut dark);
        }
        assert_eq!(dark.deal("offer", "take-back"), "done");
        light.catch_up(dark.seen);
        server.pass(9000);
        assert_eq!(light.deal("accept", "take-back"), "done");
        assert_eq!(dark.state()["clock"], before);
    }
    server.restart();
    assert_eq!(server.rejoin(&dark).1["clock"], before);
}
