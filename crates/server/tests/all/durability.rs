use std::process::Command;
use std::time::SystemTime;

use rusqlite::Connection;
use serde_json::json;

use crate::kills::kill_under_load;
use crate::support::{DAY, Folder, PROGRAM, Server, secret};

const HOUR: i64 = 3_600_000;

/// The database of version 1, as if it had been written `age` milliseconds ago.
fn fixture(age: i64, change: &str) -> Folder {
    let data = Folder::new();
    let database = Connection::open(data.0.join("games.sqlite")).unwrap();
    database.execute_batch(include_str!("../fixtures/database-1.sql")).unwrap();
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    database.execute_batch(&format!("UPDATE log SET at = {}; {change}", now - age)).unwrap();
    data
}

fn failure(data: &Folder) -> String {
    let output = Command::new(PROGRAM).args(["--port", "0", "--data"]).arg(&data.0).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn no_acknowledged_turn_is_lost_to_kill_9() {
    let (acknowledged, lost) = kill_under_load(5, 8);
    assert!(acknowledged >= 40);
    assert_eq!(lost, 0);
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let server = Server::start_in(fixture(47 * HOUR, ""), &[]);
    let state = server.join(&json!("48217730"), &"a".repeat(32)).next("state");
    let game = &state["game"];
    assert_eq!((&state["you"], &game["number"]), (&json!("light"), &json!(4)));
    assert_eq!(game["names"], json!({"dark": null, "light": "Thabo"}));
    assert_eq!((&game["turns"], &game["offers"]), (&json!(["g7"]), &json!([{"kind": "draw", "by": "dark"}])));
    assert_eq!(game["clock"]["left"], json!({"dark": 300_000, "light": 291_000}));
    let hall = server.hello(json!({"type": "open-hall", "secret": "c".repeat(32)})).next("hall");
    assert_eq!(hall["members"].as_array().unwrap().len(), 2);
    assert_eq!(hall["boards"][0]["game"]["turns"], json!(["d2"]));
}

#[test]
fn a_database_of_version_2_opens_whole() {
    let added =
        concat!(include_str!("../fixtures/database-2.sql"), "UPDATE log SET at = (SELECT max(at) FROM log)");
    let server = Server::start_in(fixture(0, added), &[]);
    let hall = server.hello(json!({"type": "open-hall", "secret": "c".repeat(32)})).next("hall");
    assert_eq!(hall["members"], json!([{"id": 1, "name": "Ayanda Z", "online": false}]));
    assert_eq!(hall["boards"][0]["game"]["code"], "61102946");
    assert_eq!(server.join(&json!("61102945"), &secret()).answer(), "no-such-code");
    assert_eq!(server.join(&json!("90551205"), &secret()).answer(), "hall-closed");
}

#[test]
fn old_games_are_erased_and_no_secret_or_address_is_stored() {
    let server = Server::start_in(fixture(49 * HOUR, ""), &[]);
    assert_eq!(server.join(&json!("48217730"), &"a".repeat(32)).answer(), "no-such-code");
    let (dark, _) = server.pair(None);
    let stored = server.data.text();
    assert!(stored.contains("room-opened"));
    for private in ["Thabo", "127.0.0.1", &dark.secret] {
        assert!(!stored.contains(private), "{private}");
    }
}

#[test]
fn a_game_expires_while_the_server_runs() {
    let mut server = Server::start_in(fixture(0, ""), &["--keep-hours", "1", "--test-clock"]);
    let mut watcher = server.join(&json!("48217730"), &secret());
    watcher.state();
    server.pass(HOUR as u64);
    assert_eq!(watcher.answer(), "no-such-code");
}

#[test]
fn only_an_unfinished_game_between_friends_with_no_clock_is_kept_for_thirty_days() {
    let mut server = Server::start_in(fixture(0, ""), &["--test-clock"]);
    let (slow, _) = server.pair(None);
    let (mut finished, _) = server.pair(None);
    assert_eq!(finished.command(json!({"do": "resign"})), "done");
    let (timed, in_a_hall) = (json!("48217730"), json!("61102945"));
    let mut kept_after = |time| {
        server.pass(time);
        [&slow.code, &finished.code, &timed, &in_a_hall]
            .map(|code| server.join(code, &secret()).try_next(&["state"]).is_some())
    };
    assert_eq!(kept_after(DAY), [true; 4]);
    assert_eq!(kept_after(DAY), [true, false, false, false]);
    assert_eq!(kept_after(28 * DAY - 1), [true, false, false, false]);
    assert_eq!(kept_after(1), [false; 4]);
}

#[test]
fn a_damaged_game_is_set_aside_whole_and_takes_no_other_with_it() {
    for (column, damage) in [("entry", "entry || '}'"), ("at", "at || 'x'")] {
        let data = fixture(0, &format!("UPDATE log SET {column} = {damage} WHERE id = 4"));
        let mut server = Server::start_in(data, &["--test-clock"]);
        assert_eq!(server.join(&json!("48217730"), &secret()).answer(), "no-such-code");
        assert_eq!(server.join(&json!("61102945"), &secret()).state()["turns"], json!(["d2"]));
        server.pass(3 * DAY);
        assert_eq!(server.join(&json!("61102945"), &secret()).answer(), "no-such-code");
        assert!(server.process.log().contains("Game 48217730 cannot be read. It is set aside"));

        let mend =
            format!("UPDATE log SET {column} = substr({column}, 1, length({column}) - 1) WHERE id = 4");
        Connection::open(server.data.0.join("games.sqlite")).unwrap().execute(&mend, []).unwrap();
        server.restart();
        assert_eq!(server.join(&json!("48217730"), &secret()).state()["turns"], json!(["g7"]));
    }
}

#[test]
fn a_newer_or_busy_database_is_left_alone() {
    assert!(failure(&fixture(0, "PRAGMA user_version = 3")).contains("it has version 3"));
    assert!(failure(&Server::start(&[]).data).contains("another server is using it"));
}

#[test]
fn each_backup_of_a_running_server_replaces_the_last() {
    let server = Server::start(&[]);
    let (mut dark, mut light) = server.pair(None);
    let back_up = |to: &Folder| {
        let mut backup = Command::new(PROGRAM);
        backup.arg("--data").arg(&server.data.0).arg("--backup").arg(to.0.join("games.sqlite"));
        backup.output().unwrap().status.success()
    };
    let copy = Folder::new();
    dark.play("a1", &mut light);
    assert!(back_up(&copy));
    light.play("a4", &mut dark);
    assert!(back_up(&copy));
    assert!(!back_up(&server.data), "onto the database itself");
    let restored = Server::start_in(copy, &[]);
    assert_eq!(restored.rejoin(&light).1["turns"], json!(["a1", "a4"]));
    assert!(!back_up(&restored.data), "onto the database of another server");
}

/// A limit on the size of its files makes the server's writes fail as on a full disk, and needs no privileges.
#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_games_wait_and_then_go_on() {
    use crate::support::{Process, create, eventually};

    let mut server = Server::start(&[]);
    server.process.kill();
    let script = r#"trap '' XFSZ; exec "$0" --port 0 --data "$1""#;
    server.process = Process::start(Command::new("sh").args(["-c", script, PROGRAM]).arg(&server.data.0));
    let pid = server.process.child.id().cast_signed();
    let limit =
        |bytes| rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap();
    let (mut dark, mut light) = server.pair(Some((600_000, 0)));
    dark.play("a1", &mut light);

    limit(1024);
    assert_eq!(light.turn("a4"), "storage");
    let (mut light, game) = server.rejoin(&light);
    assert_eq!((&game["turns"], &game["clock"]["running"]), (&json!(["a1"]), &json!(null)));
    assert_eq!(light.turn("a4"), "storage");
    assert_eq!(server.hello(create(&secret(), None)).answer(), "storage");
    assert!(server.get("/health", "").starts_with("HTTP/1.1 503"));
    dark.try_next(&["closed", "state"]);
    assert!(!dark.heard.contains(r#""a4""#));

    limit(rlimit::INFINITY);
    eventually(|| server.get("/health", "").starts_with("HTTP/1.1 200"));
    assert_eq!(light.state()["clock"]["running"], "light");
    assert_eq!(light.turn("a4"), "done");
    server.restart();
    assert_eq!(server.rejoin(&dark).1["turns"], json!(["a1", "a4"]));
}
