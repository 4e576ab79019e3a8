//! The server as after a double click, in a home folder of its own and with a stand-in for the browser.

use std::fs;
use std::net::TcpListener;
use std::process::Command;

use crate::support::{Folder, PROGRAM, Process};

fn double_click(home: &Folder, port: u16) -> Process {
    let mut command = Command::new(PROGRAM);
    command.args(["--guided", "--port", &port.to_string()]).current_dir(&home.0);
    Process::spawn(command.env_clear().env("HOME", &home.0).env("PATH", &home.0))
}

fn is_open(server: &Process) -> bool {
    server.ask("GET /networks", "").contains(r#""open":true"#)
}

#[test]
fn it_asks_once_who_may_join_and_the_answer_can_be_changed() {
    let home = Folder::new();
    let mut server = double_click(&home, 0);
    server.read_until("network join?");
    server.type_line("Y");
    server.read_address();
    server.read_until("Other devices may join");
    assert!(is_open(&server));
    assert!(home.0.join(".local/share/morabaraba/games.sqlite").is_file());
    server.kill();

    let mut server = double_click(&home, 0);
    assert!(server.read_address().starts_with("Morabaraba is at"));
    assert!(is_open(&server));
    let address = server.address.clone();
    server.type_line("n");
    server.read_address();
    assert!(server.address == address && !is_open(&server));
}

#[test]
fn without_a_yes_it_stays_on_this_machine_and_opens_the_teachers_page() {
    let home = Folder::new();
    let browser = home.0.join("xdg-open");
    fs::write(&browser, "#!/bin/sh\necho \"$1\" > opened\n").unwrap();
    fs::set_permissions(&browser, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let mut server = double_click(&home, 0);
    server.type_line("");
    server.read_address();
    assert!(!is_open(&server));
    let page = format!("http://{}/teachers.html\n", server.address);
    crate::support::eventually(|| fs::read_to_string(home.0.join("opened")).is_ok_and(|text| text == page));
}

#[test]
fn a_busy_port_is_asked_about_and_a_failure_waits_to_be_read() {
    let home = Folder::new();
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    let mut server = double_click(&home, port);
    server.type_line("n");
    server.read_until("will not show there");
    server.type_line("y");
    server.read_address();
    assert!(!server.address.ends_with(&format!(":{port}")) && !is_open(&server));

    let mut second = double_click(&home, port);
    assert!(second.read_until("Press Enter to close").contains("in another window"));
    assert!(second.child.try_wait().unwrap().is_none());
    second.type_line("");
    assert!(!second.child.wait().unwrap().success());
}
