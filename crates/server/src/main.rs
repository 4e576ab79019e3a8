//! Serves the Morabaraba site and referees live games. See docs/sites/server.md.

#![forbid(unsafe_code)]

mod banner;
mod clock;
mod hall;
mod key;
mod limits;
mod protocol;
mod referee;
mod room;
mod store;
mod web;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Parser;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::mpsc;

use crate::referee::{Input, Referee, Settings};
use crate::store::Store;
use crate::web::{Callers, Shared, Site};

const USUAL_PORT: u16 = 8080;
const TICK: Duration = Duration::from_millis(200);
const QUEUED_INPUTS: usize = 4096;
/// Every player comes back at once after a restart.
const BACKLOG: u32 = 4096;

/// Serves the Morabaraba site and referees live games.
#[derive(Parser)]
#[command(version, args_override_self = true)]
struct Arguments {
    /// The address to listen on. 0.0.0.0 lets the local network in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port, or 0 for any [default: 8080, or any if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// The folder for the database, which is made if need be
    #[arg(long, value_name = "DIR", default_value = "morabaraba-data")]
    data: PathBuf,
    /// The built site [default: dist]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// A site elsewhere that may use this server, such as `https://school.example`. May be repeated
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',', value_parser = web::parse_origin)]
    allow_origin: Vec<String>,
    /// Take each player's address from the X-Forwarded-For header of a proxy
    #[arg(long)]
    behind_proxy: bool,
    /// The most games and halls to hold at once
    #[arg(long, value_name = "COUNT", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_games: u32,
    /// Delete a game this long after the last thing that happened in it
    #[arg(long, value_name = "HOURS", default_value_t = 48, value_parser = clap::value_parser!(u32).range(1..))]
    keep_hours: u32,
    /// How long a player may stay away before the other can claim the game
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    claim_after: u32,
    /// Copy the database to a new file and stop. A server may be running meanwhile
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

async fn listen(host: &str, port: u16) -> std::io::Result<TcpListener> {
    let found = tokio::net::lookup_host((host.trim_matches(['[', ']']), port)).await?;
    let address =
        found.min_by_key(|address| address.is_ipv6()).ok_or(std::io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn find_site(named: Option<PathBuf>) -> Result<PathBuf, String> {
    match named {
        Some(folder) if !folder.is_dir() => {
            Err(format!("The site's folder {} does not exist.", folder.display()))
        }
        named => {
            let folder = named.unwrap_or_else(|| "dist".into());
            if !folder.join("index.html").is_file() {
                eprintln!(
                    "There is no site in {}: `npm run build` makes one, and --site names it.",
                    folder.display()
                );
            }
            Ok(folder)
        }
    }
}

async fn run(arguments: Arguments) -> Result<(), String> {
    let Arguments { host, port, data, .. } = &arguments;
    let unusable =
        |error: &dyn std::fmt::Display| format!("Cannot use the database in {}: {error}", data.display());
    if let Some(copy) = &arguments.backup {
        return Store::back_up(data, copy)
            .map_err(|error| format!("Cannot back up {}: {error}", data.display()));
    }
    let site = Site::new(find_site(arguments.site.clone())?);
    let settings = Settings {
        most_games: arguments.max_games as usize,
        keep: u64::from(arguments.keep_hours) * 3_600_000,
        claim_after: u64::from(arguments.claim_after) * 1000,
    };
    let store = Store::open(data).map_err(|error| unusable(&error))?;
    let referee = Referee::new(store, settings).map_err(|error| unusable(&error))?;

    // Each player takes a file descriptor, and the usual soft limit is 1,024.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let listener = match listen(host, port.unwrap_or(USUAL_PORT)).await {
        Err(_) if port.is_none() => listen(host, 0).await,
        bound => bound,
    };
    let cannot_listen =
        |error| format!("Cannot listen on {host}, port {}: {error}", port.unwrap_or(USUAL_PORT));
    let listener = listener.map_err(cannot_listen)?;
    let listening = listener.local_addr().map_err(cannot_listen)?;
    let network_urls = if arguments.behind_proxy { Vec::new() } else { banner::network_urls(listening) };
    println!("{}", banner::banner(listening, &network_urls));

    let (inputs, received) = mpsc::channel(QUEUED_INPUTS);
    let writable = Arc::new(AtomicBool::new(true));
    let shared = Shared {
        referee: inputs.clone(),
        writable: writable.clone(),
        callers: Arc::new(Callers::new(arguments.allow_origin.clone(), arguments.behind_proxy)),
        site,
        network_url: network_urls.into_iter().next(),
    };
    std::thread::spawn(move || referee.run(received, |now| writable.store(now, Ordering::Relaxed)));
    tokio::spawn(web::serve(listener, shared));
    while inputs.send(Input::Tick).await.is_ok() {
        tokio::time::sleep(TICK).await;
    }
    Err("The referee has stopped. Start the server again, and the games go on.".into())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    run(Arguments::parse()).await.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
