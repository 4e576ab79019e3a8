//! Puts the parts together: the database and the referee on one thread, and the sockets on another.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc::{self, Sender};
use tokio::sync::oneshot;

use crate::arguments::Arguments;
use crate::limits;
use crate::networks::Networks;
use crate::prober::Prober;
use crate::referee::{Input, Referee, Settings};
use crate::store::Store;
use crate::time::Time;
use crate::web::{self, Callers, Files, Shared};

const TICK: Duration = Duration::from_millis(200);
const QUEUED_INPUTS: usize = 4096;
/// Every player comes back at once after a restart.
const BACKLOG: u32 = 4096;

pub struct Server<'a> {
    arguments: &'a Arguments,
    runtime: Runtime,
    referee: Referee,
    site: Files,
    prober: Prober,
}

pub struct Listener {
    socket: TcpListener,
    pub networks: Arc<Networks>,
}

fn find_site(named: Option<PathBuf>) -> Result<Files, String> {
    let folder = match named {
        Some(folder) if !folder.is_dir() => {
            return Err(format!("The site's folder {} does not exist.", folder.display()));
        }
        None if cfg!(feature = "site") => return Ok(Files::new(None)),
        named => named.unwrap_or_else(|| "dist".into()),
    };
    if !folder.join("index.html").is_file() {
        eprintln!(
            "There is no site in {}: `npm run build` makes one, and --site names it.",
            folder.display()
        );
    }
    Ok(Files::new(Some(folder)))
}

fn bind(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket)
}

/// Only whoever started the server can write to its standard input. Each line is answered when it has taken effect.
fn follow_test_clock(referee: &Sender<Input>) {
    for time in io::stdin().lines().map_while(|line| line.ok()?.parse().ok()) {
        let (done, passed) = oneshot::channel();
        _ = referee.blocking_send(Input::Pass(time, done));
        _ = passed.blocking_recv();
        println!("passed {time}");
    }
}

impl Server<'_> {
    pub fn open(arguments: &Arguments) -> Result<Server<'_>, String> {
        let site = find_site(arguments.site.clone())?;
        let prober = Prober::start(&arguments.tables)?;
        let settings = Settings {
            most_games: arguments.max_games as usize,
            keep: u64::from(arguments.keep_hours) * 3_600_000,
            keep_slow: u64::from(arguments.keep_slow_days) * limits::DAY,
            claim_after: u64::from(arguments.claim_after) * 1000,
        };
        let time = if arguments.test_clock { Time::stopped() } else { Time::real() };
        let data = arguments.data_folder();
        let referee = Store::open(&data)
            .and_then(|store| Ok(Referee::new(store, settings, time)?))
            .map_err(|error| format!("Cannot use the database in {}: {error}", data.display()))?;
        // Each player takes a file descriptor, and the usual soft limit is 1,024.
        _ = rlimit::increase_nofile_limit(u64::MAX);
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        Ok(Server { arguments, runtime: runtime.map_err(|error| error.to_string())?, referee, site, prober })
    }

    pub fn listen(&self, host: &str, port: u16) -> io::Result<Listener> {
        let _within = self.runtime.enter();
        let found = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
        let address = found.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::AddrNotAvailable)?;
        if address.ip().is_unspecified() {
            // Windows and macOS would let another program keep the port on loopback, where our own browser goes.
            bind((Ipv4Addr::LOCALHOST, port).into())?;
        }
        let socket = bind(address)?.listen(BACKLOG)?;
        let networks = Arc::new(Networks::new(socket.local_addr()?, self.arguments.behind_proxy));
        Ok(Listener { socket, networks })
    }

    /// Serves until `stop` is ready. Then it closes every connection, and the database.
    pub fn serve(self, listener: Listener, stop: impl Future<Output = ()>) -> Result<(), String> {
        let Server { arguments, runtime, referee, site, prober } = self;
        let (inputs, received) = mpsc::channel(QUEUED_INPUTS);
        let writable = Arc::new(AtomicBool::new(true));
        let shared = Shared {
            referee: inputs.clone(),
            writable: writable.clone(),
            callers: Arc::new(Callers::new(arguments.allow_origin.clone(), arguments.behind_proxy)),
            networks: listener.networks,
            prober,
        };
        let referee =
            std::thread::spawn(move || referee.run(received, |now| writable.store(now, Ordering::Relaxed)));
        if arguments.test_clock {
            let inputs = inputs.clone();
            std::thread::spawn(move || follow_test_clock(&inputs));
        }
        runtime.spawn(web::serve(listener.socket, site, shared));
        let ticks = async move {
            while inputs.send(Input::Tick).await.is_ok() {
                tokio::time::sleep(TICK).await;
            }
        };
        runtime.block_on(async {
            tokio::select! {
                () = stop => {}
                () = ticks => {}
            }
        });
        drop(runtime);
        referee
            .join()
            .map_err(|_| "The referee has stopped. Start the server again, and the games go on.".into())
    }
}
