use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use morabaraba::{Game, Rules};
use serde_json::{Value, json};
use tungstenite::WebSocket;
use tungstenite::client::IntoClientRequest;
use tungstenite::handshake::client::Request;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_morabaraba-server");
pub const DAY: u64 = 24 * 3_600_000;
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Folder {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(secret());
        std::fs::create_dir_all(&path).unwrap();
        Folder(path)
    }

    /// All that its files hold.
    pub fn text(&self) -> String {
        let files =
            std::fs::read_dir(&self.0).unwrap().filter_map(|file| std::fs::read(file.unwrap().path()).ok());
        files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.0);
    }
}

/// A program that is killed when this is dropped.
pub struct Process {
    pub child: Child,
    pub address: String,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Process {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Process { output: BufReader::new(child.stdout.take().unwrap()), child, address: String::new() }
    }

    pub fn start(command: &mut Command) -> Process {
        let mut process = Process::spawn(command);
        process.read_address();
        process
    }

    /// Gives all that it printed, up to the line with its address.
    pub fn read_address(&mut self) -> String {
        let text = self.read_until(" at http://");
        self.address = text.rsplit('/').nth(1).unwrap().to_owned();
        text
    }

    /// Gives all that it printed, up to the line with these words.
    pub fn read_until(&mut self, words: &str) -> String {
        let mut text = String::new();
        while !text.contains(words) {
            assert!(self.output.read_line(&mut text).unwrap() > 0, "it ended without {words:?}: {text}");
        }
        text
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Kills it, and gives what it wrote to standard error.
    pub fn log(&mut self) -> String {
        self.kill();
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }

    /// The whole answer, headers included. `request` is a method and a path.
    pub fn ask(&self, request: &str, headers: &str) -> String {
        let address = &self.address;
        let host = if headers.starts_with("Host:") { String::new() } else { format!("Host: {address}\r\n") };
        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "{request} HTTP/1.1\r\n{host}Connection: close\r\n{headers}\r\n").unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into_owned()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Server {
    pub process: Process,
    pub data: Folder,
    options: Vec<String>,
}

impl Server {
    pub fn start(options: &[&str]) -> Server {
        Server::start_in(Folder::new(), options)
    }

    pub fn start_in(data: Folder, options: &[&str]) -> Server {
        let options: Vec<_> = options.iter().map(|&option| option.to_owned()).collect();
        Server { process: Server::spawn(&data, &options), data, options }
    }

    fn spawn(data: &Folder, options: &[String]) -> Process {
        Process::start(Command::new(PROGRAM).args(["--port", "0", "--data"]).arg(&data.0).args(options))
    }

    pub fn restart(&mut self) {
        self.process.kill();
        self.process = Server::spawn(&self.data, &self.options);
    }

    pub fn hello(&self, hello: Value) -> Client {
        Client::open(&self.process.address, &[], hello).unwrap()
    }

    pub fn join(&self, code: &Value, secret: &str) -> Client {
        self.hello(json!({"type": "join", "code": code, "secret": secret}))
    }

    /// Dark and light at a new game, with all that they were sent read.
    pub fn pair(&self, clock: Option<(u64, u64)>) -> (Client, Client) {
        let mut dark = self.hello(create(&secret(), clock));
        let mut light = self.join(&dark.state()["code"], &secret());
        light.state();
        dark.state();
        (dark, light)
    }

    /// The same player on a new socket, and the game as they find it.
    pub fn rejoin(&self, client: &Client) -> (Client, Value) {
        let mut again = self.join(&client.code, &client.secret);
        let game = again.state();
        (again, game)
    }

    pub fn get(&self, path: &str, headers: &str) -> String {
        self.process.ask(&format!("GET {path}"), headers)
    }

    /// Moves the clock of a server that was started with `--test-clock`.
    pub fn pass(&mut self, milliseconds: u64) {
        self.process.type_line(&milliseconds.to_string());
        self.process.read_until("passed");
    }
}

pub fn secret() -> String {
    let random = || getrandom::u64().unwrap();
    format!("{:016x}{:016x}", random(), random())
}

pub fn create(secret: &str, clock: Option<(u64, u64)>) -> Value {
    let clock = clock.map(|(initial, increment)| json!({"initialMs": initial, "incrementMs": increment}));
    json!({"type": "create", "secret": secret, "side": "dark", "terms": {"rules": "one-shot", "clock": clock, "takeBacks": true}})
}

/// Random turns that leave the game going.
pub fn turns(count: usize, seed: u64) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Rules::default());
    while game.turns().len() < count {
        let legal = game.legal_turns();
        game.play(legal[random.usize(..legal.len())]).unwrap();
        if game.outcome().is_some() {
            game = Game::new(Rules::default());
        }
    }
    game.turns().iter().map(ToString::to_string).collect()
}

pub fn request(address: &str, headers: &[(&'static str, &str)]) -> Request {
    let mut request = format!("ws://{address}/live/1").into_client_request().unwrap();
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    request
}

pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never came true");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub secret: String,
    pub code: Value,
    pub seen: u64,
    /// All that it was ever sent.
    pub heard: String,
}

impl Client {
    pub fn open(address: &str, headers: &[(&'static str, &str)], hello: Value) -> Option<Client> {
        let stream = TcpStream::connect(address).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        stream.set_nodelay(true).ok()?;
        let (socket, _) = tungstenite::client(request(address, headers), stream).ok()?;
        let secret = hello["secret"].as_str().unwrap_or_default().to_owned();
        let mut client = Client { socket, secret, code: Value::Null, seen: 0, heard: String::new() };
        client.send(&hello);
        Some(client)
    }

    pub fn send(&mut self, message: &Value) {
        _ = self.socket.send(message.to_string().into());
    }

    /// The next message of one of these types, or `None` once the socket has closed.
    pub fn try_next(&mut self, types: &[&str]) -> Option<Value> {
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            let text = self.socket.read().ok()?.into_text().ok()?;
            self.heard += &text;
            if text == "?" {
                _ = self.socket.send("!".into());
                continue;
            }
            let message: Value = serde_json::from_str(&text).ok()?;
            self.seen = message["n"].as_u64().or(message["game"]["n"].as_u64()).unwrap_or(self.seen);
            if message["type"] == "state" {
                self.code = message["game"]["code"].clone();
            }
            if types.iter().any(|wanted| message["type"] == *wanted) {
                return Some(message);
            }
        }
        None
    }

    pub fn next(&mut self, wanted: &str) -> Value {
        self.try_next(&[wanted]).unwrap_or_else(|| panic!("no {wanted} in {}", self.heard))
    }

    pub fn state(&mut self) -> Value {
        self.next("state")["game"].take()
    }

    /// `done`, or the reason for a refusal.
    pub fn answer(&mut self) -> String {
        let answer = self.try_next(&["done", "refused", "closed"]).unwrap_or(json!({"type": "gone"}));
        answer.get("reason").unwrap_or(&answer["type"]).as_str().unwrap().to_owned()
    }

    pub fn ask(&mut self, request: Value) -> String {
        self.send(&request);
        self.answer()
    }

    pub fn command(&mut self, command: Value) -> String {
        self.ask(json!({"type": "play", "seen": self.seen, "command": command}))
    }

    pub fn turn(&mut self, turn: &str) -> String {
        self.command(json!({"do": "turn", "turn": turn}))
    }

    /// `what` is offer, accept or decline.
    pub fn deal(&mut self, what: &str, kind: &str) -> String {
        self.command(json!({"do": what, "kind": kind}))
    }

    /// Plays a turn, and waits until the other has it.
    pub fn play(&mut self, turn: &str, other: &mut Client) {
        assert_eq!(self.turn(turn), "done");
        other.catch_up(self.seen);
    }

    /// How long until it may claim the game, once it has heard that `side` is away.
    pub fn claim_in(&mut self, side: &str) -> Option<u64> {
        loop {
            let presence = self.next("presence");
            if presence["away"][side] == true {
                return presence["claimIn"][side].as_u64();
            }
        }
    }

    pub fn claim(&mut self) -> String {
        self.command(json!({"do": "claim"}))
    }

    pub fn catch_up(&mut self, n: u64) {
        while self.seen < n {
            self.try_next(&["state", "turn"]).expect("an event");
        }
    }
}
