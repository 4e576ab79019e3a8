use std::fs;
use std::process::Command;

use crate::support::{Client, Folder, PROGRAM, Process, Server, create, eventually, secret};

#[test]
fn the_site_is_served_with_the_server_named_and_nothing_outside_it() {
    let folder = Folder::new();
    let site = folder.0.join("site");
    fs::create_dir_all(site.join("assets")).unwrap();
    let page = "<head></head><morabaraba-game page>";
    for name in [
        "index.html",
        "teachers.html",
        "morabaraba.html",
        "assets/core.wasm",
        "class 6A é.html",
        ".hidden",
        "games.sqlite",
        "../outside",
    ] {
        fs::write(site.join(name), page).unwrap();
    }
    let server = Server::start(&["--site", site.to_str().unwrap()]);
    let index = server.get("/?join=1", "");
    assert!(index.ends_with(r#"<morabaraba-game server="./" page>"#));
    assert!(
        server.get("/teachers.html", "").contains(r#"<head><meta name="morabaraba-server" content="./">"#)
    );
    assert!(server.get("/morabaraba.html", "").ends_with(page));
    let named = server.get("/class%206A%20%C3%A9.html", "");
    assert!(named.ends_with(page) && named.contains("text/html; charset=utf-8"));
    let wasm = server.get("/assets/core.wasm", "Accept-Encoding: gzip, br\r\n");
    assert!(
        ["application/wasm", "content-encoding: gzip", "immutable"].iter().all(|part| wasm.contains(part))
    );
    let tag = index.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(server.get("/", &format!("If-None-Match: {tag}\r\n")).starts_with("HTTP/1.1 304"));
    for path in [
        "/../outside",
        "/%2e%2e/outside",
        "/assets/../../outside",
        "/.hidden",
        "/%2ehidden",
        "/games.sqlite.gz",
        "/games.sqlite",
        "/assets",
        "/none",
    ] {
        assert!(server.get(path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../outside", site.join("link")).unwrap();
        assert!(server.get("/link", "").starts_with("HTTP/1.1 404"));
    }
    assert!(server.get("/health", "").ends_with("ok\n"));
    assert!(server.get("/live/2", "").starts_with("HTTP/1.1 410"));
}

#[test]
fn a_site_elsewhere_needs_to_be_on_the_list() {
    let server = Server::start(&["--allow-origin", "https://School.example:443/games/"]);
    let address = &server.process.address;
    let opens =
        |origin: &str| Client::open(address, &[("origin", origin)], create(&secret(), None)).is_some();
    assert!(opens("https://school.example") && opens(&format!("http://{address}")));
    for origin in ["http://school.example", "https://school.example.org", "null", "http://127.0.0.1:1"] {
        assert!(!opens(origin), "{origin}");
    }
    assert!(server.get("/live/1", "Origin: null\r\n").contains("--allow-origin"));
}

#[test]
fn a_proxy_that_drops_headers_is_named_once_in_the_log() {
    let mut server = Server::start(&[]);
    let origin = "Origin: https://school.example\r\n";
    for _ in 0..2 {
        assert!(server.process.ask("POST /live/1", origin).starts_with("HTTP/1.1 403"));
        let forwarded = format!("{origin}X-Forwarded-Host: school.example\r\nSec-WebSocket-Key: x\r\n");
        assert!(server.get("/live/1", &forwarded).starts_with("HTTP/1.1 426"));
    }
    let log = server.process.log();
    assert_eq!(log.matches("proxy").count(), 2);
    for words in ["\"https://school.example\"", "pass the Host header", "pass the Upgrade"] {
        assert!(log.contains(words), "{log}");
    }
}

#[test]
fn only_the_servers_own_machine_learns_its_networks() {
    let server = Server::start(&["--allow-origin", "http://localhost:3000"]);
    assert!(
        server.get("/networks", "").ends_with(r#"{"open":false,"networks":[],"chosen":null,"url":null}"#)
    );
    let listed = server.get("/networks", "Origin: http://localhost:3000\r\n");
    assert!(listed.contains("access-control-allow-origin: http://localhost:3000"));
    for headers in ["Host: school.example", "Origin: https://school.example", "X-Forwarded-For: 127.0.0.1"] {
        for request in ["GET /networks", "POST /networks/192.0.2.1"] {
            assert!(server.process.ask(request, &format!("{headers}\r\n")).starts_with("HTTP/1.1 403"));
        }
    }
    assert!(Server::start(&["--behind-proxy"]).get("/networks", "").starts_with("HTTP/1.1 403"));
}

#[test]
fn a_busy_usual_port_is_not_swapped_for_another() {
    // If this fails, something else has the port, which does as well.
    let _holder = std::net::TcpListener::bind("127.0.0.1:8080");
    let data = Folder::new();
    let mut server = Process::spawn(Command::new(PROGRAM).arg("--data").arg(&data.0));
    eventually(|| server.child.try_wait().unwrap().is_some_and(|status| !status.success()));
    assert!(server.log().contains("name another with --port"));
}

#[test]
fn a_failure_to_start_names_its_cause() {
    let server = Server::start(&[]);
    let port = server.process.address.rsplit(':').next().unwrap();
    for (options, cause) in [
        (["--port", port], "Cannot listen on 127.0.0.1"),
        (["--site", "no-such-folder"], "no-such-folder does not exist"),
        (["--allow-origin", "school.example"], "write it like https://"),
    ] {
        let output =
            Command::new(PROGRAM).arg("--data").arg(&Folder::new().0).args(options).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{cause}"
        );
    }
}
