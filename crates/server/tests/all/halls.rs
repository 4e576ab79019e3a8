use serde_json::{Value, json};

use crate::support::{Client, Server, secret};

fn open_hall(server: &Server) -> (Client, Value) {
    let mut teacher = server.hello(json!({"type": "open-hall", "secret": secret()}));
    let code = teacher.next("hall")["code"].take();
    (teacher, code)
}

fn enter(server: &Server, code: &Value, name: &str) -> Client {
    let mut pupil = server.hello(json!({"type": "join", "code": code, "secret": secret(), "name": name}));
    assert_eq!(pupil.next("lobby")["name"], name);
    pupil
}

fn round(boards: &[(u32, u32)], byes: &[u32]) -> Value {
    let board = |(&(dark, light), board)| json!({"key": format!("{board:032}"), "board": board, "members": {"dark": dark, "light": light}});
    let boards: Vec<_> = boards.iter().zip(1..).map(board).collect();
    json!({"type": "seat-round", "round": 1, "terms": {"rules": "tournament"}, "boards": boards, "byes": byes})
}

fn sit(server: &Server, pupil: &mut Client) -> Client {
    let mut player = server.join(&pupil.next("lobby")["seating"]["code"], &pupil.secret);
    player.state();
    player
}

#[test]
fn pupils_are_sent_to_their_boards_and_the_result_reaches_the_teacher() {
    let mut server = Server::start(&[]);
    let (mut teacher, code) = open_hall(&server);
    assert_eq!(server.join(&code, &secret()).answer(), "name-needed");
    let [mut ayanda, mut bongani, mut carla] =
        ["Ayanda", "Bongani", "Carla"].map(|name| enter(&server, &code, name));
    assert_eq!(carla.ask(round(&[(3, 1)], &[])), "not-seated");
    assert_eq!(teacher.ask(round(&[(1, 1)], &[])), "bad-terms");
    assert_eq!(teacher.ask(round(&[(1, 9)], &[])), "bad-terms");
    assert_eq!(teacher.ask(round(&[(1, 2)], &[3])), "done");
    assert_eq!(carla.next("lobby")["seating"], json!({"round": 1, "board": null, "code": null}));
    assert!(!carla.heard.contains("Ayanda"), "a pupil gets no list of names");

    let (mut dark, mut light) = (sit(&server, &mut ayanda), sit(&server, &mut bongani));
    dark.play("a1", &mut light);
    assert_eq!(dark.deal("offer", "take-back"), "not-now");
    while teacher.next("hall")["boards"][0]["game"]["turns"] != json!(["a1"]) {}
    assert_eq!(light.command(json!({"do": "resign"})), "done");
    assert_eq!(light.deal("offer", "rematch"), "not-now");
    while teacher.next("hall")["boards"][0]["game"]["concession"] != "light-resigned" {}

    server.restart();
    let mut teacher = server.hello(json!({"type": "open-hall", "secret": teacher.secret}));
    assert_eq!(teacher.ask(round(&[(1, 2)], &[3])), "done");
    let hall = teacher.next("hall");
    assert_eq!((&hall["code"], &hall["keys"][0]), (&code, &json!(format!("{:032}", 1))));
    assert_eq!(server.join(&code, &ayanda.secret).next("lobby")["seating"]["code"], dark.code);
}

#[test]
fn a_seat_passes_to_a_new_device_and_a_removed_pupil_stays_out() {
    let server = Server::start(&[]);
    let (mut teacher, code) = open_hall(&server);
    let [mut old, _other, mut new] = ["Ayanda", "Bongani", "Ayanda"].map(|name| enter(&server, &code, name));
    assert_eq!(teacher.ask(round(&[(1, 2)], &[])), "done");
    let mut before = sit(&server, &mut old);
    assert_eq!(before.turn("a1"), "done");
    assert_eq!(teacher.ask(round(&[(3, 2)], &[])), "done");
    assert_eq!(before.answer(), "replaced");
    new.next("lobby");
    let after = sit(&server, &mut new);
    let state = server.join(&after.code, &after.secret).next("state");
    assert_eq!((&state["you"], &state["game"]["turns"]), (&json!("dark"), &json!(["a1"])));
    assert_eq!(teacher.ask(json!({"type": "remove-member", "member": 1})), "done");
    assert_eq!([old.answer(), server.join(&code, &old.secret).answer()], ["removed", "removed"]);
}

#[test]
fn the_largest_hall_is_seated_by_one_message() {
    let server = Server::start(&[]);
    let (teacher, code) = open_hall(&server);
    (0..160).for_each(|_| drop(enter(&server, &code, "Pupil")));
    let one_more = json!({"type": "join", "code": code, "secret": secret(), "name": "Late"});
    assert_eq!(server.hello(one_more).answer(), "hall-full");
    let mut teacher = server.hello(json!({"type": "open-hall", "secret": teacher.secret}));
    teacher.send(&round(&(0..64).map(|board| (160 - board, 96 - board)).collect::<Vec<_>>(), &[]));
    while teacher.next("hall")["boards"].as_array().unwrap().len() < 64 {}
}

fn with(mut request: Value, more: Value) -> Value {
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn only_a_higher_edition_stops_a_running_game() {
    let mut server = Server::start(&[]);
    let (mut teacher, code) = open_hall(&server);
    let [mut ayanda, _bongani] = ["Ayanda", "Bongani"].map(|name| enter(&server, &code, name));
    let edition = |boards, number: u32| with(round(boards, &[]), json!({"edition": number}));
    assert_eq!(teacher.ask(edition(&[(1, 2)], 2)), "done");
    let mut dark = sit(&server, &mut ayanda);
    for late in [edition(&[], 2), edition(&[], 1), round(&[], &[])] {
        assert_eq!(teacher.ask(late), "stale");
    }
    assert_eq!(dark.turn("a1"), "done");
    assert_eq!(teacher.ask(edition(&[], 3)), "done");
    assert_eq!(dark.answer(), "no-such-code");
    assert_eq!(ayanda.next("lobby")["seating"], json!(null));
    server.restart();
    assert_eq!(server.join(&dark.code, &dark.secret).answer(), "no-such-code");
}

#[test]
fn a_pupil_reads_their_own_card_and_no_bulletin_is_stored() {
    let server = Server::start(&[]);
    let (mut teacher, code) = open_hall(&server);
    let [mut ayanda, _bongani, mut stranger] =
        ["Ayanda", "Bongani", "Who"].map(|name| enter(&server, &code, name));
    let card = |member: u32| json!({"member": member, "row": 0, "halfPoints": 3, "game": null});
    let standings = json!([{"place": 1, "name": "Listed", "halfPoints": 3, "playing": true}]);
    let bulletin = json!({"round": 1, "finished": false, "standingsAfter": 0, "standings": standings, "cards": [card(1), card(2)]});
    assert_eq!(
        teacher.ask(with(round(&[(1, 2)], &[]), json!({"bulletin": bulletin, "anonymous": true}))),
        "done"
    );
    let lobby = ayanda.next("lobby");
    assert_eq!(lobby["bulletin"], with(bulletin.clone(), json!({"cards": [card(1)]})));
    assert_eq!(stranger.next("lobby")["bulletin"], with(bulletin, json!({"cards": [], "standings": []})));
    assert!(!server.data.text().contains("Listed"));

    let mut dark = server.join(&lobby["seating"]["code"], &ayanda.secret);
    assert_eq!(dark.state()["names"], json!({"dark": null, "light": null}));
    assert_eq!(dark.command(json!({"do": "name", "name": "Hello"})), "not-now");
    assert_eq!(dark.command(json!({"do": "resign"})), "done");
    assert_eq!(ayanda.next("lobby")["seating"]["ended"], true);
}

#[test]
fn a_pupil_corrects_their_name_or_leaves_and_their_game_waits_for_another_device() {
    let server = Server::start(&[]);
    let (mut teacher, code) = open_hall(&server);
    let [mut ayanda, _bongani] = ["Aynda", "Bongani"].map(|name| enter(&server, &code, name));
    let answers: Vec<_> =
        (0..11).map(|n| ayanda.ask(json!({"type": "rename", "name": format!("Ayanda {n}")}))).collect();
    assert_eq!(answers, [vec!["done"; 10], vec!["too-long"]].concat());
    while teacher.next("hall")["members"][0]["name"] != "Ayanda 9" {}

    assert_eq!(teacher.ask(round(&[(1, 2)], &[])), "done");
    let mut dark = sit(&server, &mut ayanda);
    assert_eq!(dark.turn("a1"), "done");
    assert_eq!(ayanda.ask(json!({"type": "leave-hall"})), "name-needed");
    assert_eq!(dark.answer(), "not-seated");
    assert_eq!(server.join(&dark.code, &dark.secret).next("state")["you"], json!(null));
    assert_eq!(teacher.ask(round(&[(0, 2)], &[])), "done");
    assert_eq!(server.join(&dark.code, &dark.secret).state()["turns"], json!(["a1"]));
}

#[test]
fn a_closed_hall_stops_its_games_and_admits_nobody() {
    let server = Server::start(&[]);
    let (mut teacher, code) = open_hall(&server);
    let [mut ayanda, mut bongani] = ["Ayanda", "Bongani"].map(|name| enter(&server, &code, name));
    assert_eq!(teacher.ask(round(&[(1, 2)], &[])), "done");
    let mut dark = sit(&server, &mut ayanda);
    assert_eq!(bongani.ask(json!({"type": "close-hall"})), "not-seated");
    assert_eq!(teacher.ask(json!({"type": "close-hall"})), "hall-closed");
    assert_eq!([dark.answer(), ayanda.answer()], ["no-such-code", "hall-closed"]);
    assert_eq!(server.join(&code, &secret()).answer(), "hall-closed");
    assert_eq!(server.hello(json!({"type": "open-hall", "secret": teacher.secret})).answer(), "hall-closed");
}
