use crate::support::{DAY, Server};

const AN_HOUR_EACH: Option<(u64, u64)> = Some((3_600_000, 0));

#[test]
fn an_absence_counts_only_on_the_absent_players_turn() {
    let mut server = Server::start(&["--test-clock"]);
    let (mut dark, mut light) = server.pair(AN_HOUR_EACH);
    dark.play("a1", &mut light);
    light.play("a4", &mut dark);
    drop(light);
    assert_eq!(dark.claim_in("light"), None);
    server.pass(600_000);
    assert_eq!(dark.claim(), "not-now");

    assert_eq!(dark.turn("d2"), "done");
    assert_eq!(dark.claim_in("light"), Some(60_000));
    server.pass(59_999);
    assert_eq!(dark.claim(), "not-now");
    server.pass(1);
    assert_eq!(dark.claim(), "done");
    assert_eq!(server.rejoin(&dark).1["concession"], "light-abandoned");
}

#[test]
fn nothing_is_claimed_before_both_have_played() {
    let mut server = Server::start(&["--test-clock"]);
    let (dark, mut light) = server.pair(AN_HOUR_EACH);
    drop(dark);
    assert_eq!(light.claim_in("dark"), None);
    server.pass(600_000);
    assert_eq!(light.claim(), "not-now");

    let (mut dark, mut light) = server.pair(AN_HOUR_EACH);
    dark.play("a1", &mut light);
    drop(light);
    assert_eq!(dark.claim_in("light"), None);
    server.pass(600_000);
    assert_eq!(dark.claim(), "not-now");
}

#[test]
fn a_player_with_one_tab_left_is_not_away() {
    let server = Server::start(&["--claim-after", "0"]);
    let (mut dark, mut light) = server.pair(AN_HOUR_EACH);
    dark.play("a1", &mut light);
    light.play("a4", &mut dark);
    let (second_tab, _) = server.rejoin(&dark);
    drop(dark);
    assert_eq!(light.claim(), "not-now");
    drop(second_tab);
    assert_eq!(light.claim_in("dark"), Some(0));
    assert_eq!(light.claim(), "done");
}

#[test]
fn a_game_with_no_clock_waits_seven_days_for_each_turn() {
    let mut server = Server::start(&["--test-clock"]);
    let (mut dark, mut light) = server.pair(None);
    dark.play("a1", &mut light);
    server.pass(6 * DAY);
    light.play("a4", &mut dark);
    drop(dark);
    assert_eq!(light.claim_in("dark"), Some(7 * DAY));
    server.pass(7 * DAY - 1);
    assert_eq!([light.deal("offer", "draw"), light.claim()], ["done", "not-now"]);
    server.pass(1);
    assert_eq!(light.claim(), "done");
}
