//! The server after a double click, for someone who has never used a terminal.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anstream::println;
use tokio::sync::mpsc::{self, UnboundedReceiver};

use crate::arguments::Arguments;
use crate::banner::banner;
use crate::server::{Listener, Server};

/// The file in the data folder that holds the answer to [`QUESTION`]: `yes` or `no`.
const ANSWER_FILE: &str = "other-devices.txt";
const QUESTION: &str = "\
May phones and other computers on this network join? A class needs that.
Type y for yes or n for no, and press Enter.";
const WHEN_OPEN: &str = "Other devices may join. To stop that, type n and press Enter.";
const WHEN_CLOSED: &str = "Only this computer can play. To let other devices join, type y and press Enter.";
/// How many ports after a busy one may stand in for it.
const SPARE_PORTS: u16 = 20;
/// Terminals, and the option after which each takes a program to run.
const TERMINALS: [(&str, &str); 6] = [
    ("xdg-terminal-exec", "--"),
    ("x-terminal-emulator", "-e"),
    ("ptyxis", "--"),
    ("gnome-terminal", "--"),
    ("konsole", "-e"),
    ("xterm", "-e"),
];

/// What is typed in the window, line by line.
struct Keyboard(UnboundedReceiver<String>);

fn yes_or_no(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

impl Keyboard {
    fn new() -> Keyboard {
        let (typed, lines) = mpsc::unbounded_channel();
        std::thread::spawn(move || {
            io::stdin().lines().map_while(Result::ok).try_for_each(|line| typed.send(line))
        });
        Keyboard(lines)
    }

    /// `None` for any other answer, and where nobody can type.
    fn ask(&mut self, question: &str) -> Option<bool> {
        println!("{question}");
        yes_or_no(&self.0.blocking_recv()?)
    }

    async fn hear(&mut self, answer: bool) {
        while let Some(line) = self.0.recv().await {
            if yes_or_no(&line) == Some(answer) {
                return;
            }
        }
        std::future::pending().await
    }
}

/// Where the system keeps a user's data, so that it does not matter where the program lies.
fn own_folder() -> Option<PathBuf> {
    let named = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let folder = match env::consts::OS {
        "windows" => named("LOCALAPPDATA")?,
        "macos" => env::home_dir()?.join("Library/Application Support"),
        _ => named("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")))?,
    };
    Some(folder.join("morabaraba"))
}

/// Linux desktops give a program that is double-clicked no window. True if it has started again in one.
pub fn move_to_a_window() -> bool {
    let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    let Ok(program) = env::current_exe() else { return false };
    let opens = |(terminal, option): &(&str, &str)| {
        Command::new(terminal).arg(option).arg(&program).arg("--guided").spawn().is_ok()
    };
    cfg!(target_os = "linux") && has_desktop && !io::stdin().is_terminal() && TERMINALS.iter().any(opens)
}

/// Takes another port only if the user agrees, because browsers keep saved work apart for each.
fn listen(server: &Server, host: &str, port: u16, keyboard: &mut Keyboard) -> Result<Listener, String> {
    server.listen(host, port).or_else(|error| {
        let spare = (1..=SPARE_PORTS).find_map(|step| server.listen(host, port.checked_add(step)?).ok());
        let mut agrees = |spare: &Listener| {
            keyboard.ask(&format!(
                "Another program has Morabaraba's usual address (port {port}).\n\
                 It can use {} instead, but tournaments and games\n\
                 that were saved at the usual address will not show there.\n\
                 Type y to go on, or n to stop, and press Enter.",
                spare.networks.own_url()
            ))
        };
        spare.filter(|spare| agrees(spare) == Some(true)).ok_or(format!(
            "Port {port} is not free: {error}\nClose the program that has it, and start again."
        ))
    })
}

fn serve(arguments: &Arguments, keyboard: &mut Keyboard) -> Result<(), String> {
    let answer_file = arguments.data_folder().join(ANSWER_FILE);
    // If it cannot be kept, the question comes again next time.
    let keep = |answer: &bool| _ = fs::write(&answer_file, if *answer { "yes" } else { "no" });
    let mut server = Server::open(arguments)?;
    let kept = fs::read_to_string(&answer_file).ok().and_then(|text| yes_or_no(&text));
    let mut is_open = kept.or_else(|| keyboard.ask(QUESTION).inspect(keep)).unwrap_or(false);
    let mut shown_port = None;
    loop {
        let host = if is_open { "0.0.0.0" } else { "127.0.0.1" };
        let listener = listen(&server, host, shown_port.unwrap_or(arguments.port), keyboard)?;
        let networks = &listener.networks;
        println!("{}{}", banner(networks), if is_open { WHEN_OPEN } else { WHEN_CLOSED });
        println!("Keep this window open while people play. Closing it loses no game.");
        if shown_port.replace(networks.port()).is_none() {
            // With no browser, the address is there to be typed.
            _ = open::that_detached(networks.own_url() + "teachers.html");
        }
        server.serve(listener, keyboard.hear(!is_open))?;
        is_open = !is_open;
        keep(&is_open);
        server = Server::open(arguments)?;
        println!();
    }
}

/// Returns only after a failure, once the user has read of it.
pub fn run(mut arguments: Arguments) {
    arguments.data = arguments.data.or_else(own_folder);
    let mut keyboard = Keyboard::new();
    if let Err(failure) = serve(&arguments, &mut keyboard) {
        keyboard.ask(&format!("{failure}\nPress Enter to close this window."));
    }
}
