//! Serves the Morabaraba site and referees live games. See docs/sites/server.md.

#![forbid(unsafe_code)]

mod arguments;
mod banner;
mod clock;
mod guide;
mod hall;
mod key;
mod limits;
mod networks;
mod prober;
mod protocol;
mod referee;
mod room;
mod server;
mod store;
mod time;
mod web;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use crate::arguments::Arguments;
use crate::server::Server;
use crate::store::Store;

const BUSY_PORT: &str = "\nStop the program that has it, or name another with --port. Browsers keep saved work \
                         apart for each port, so what they saved at this one will not show at another.";

fn run(arguments: &Arguments) -> Result<(), String> {
    if let Some(copy) = &arguments.backup {
        let data = arguments.data_folder();
        return Store::back_up(&data, copy)
            .map_err(|error| format!("Cannot back up {}: {error}", data.display()));
    }
    let Arguments { host, port, .. } = arguments;
    let server = Server::open(arguments)?;
    let listener = server.listen(host, *port).map_err(|error| {
        let advice = if error.kind() == ErrorKind::AddrInUse { BUSY_PORT } else { "" };
        format!("Cannot listen on {host}, port {port}: {error}{advice}")
    })?;
    anstream::println!("{}Press Ctrl+C to stop.", banner::banner(&listener.networks));
    server.serve(listener, std::future::pending())
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let is_double_clicked = cfg!(feature = "site") && std::env::args_os().len() == 1;
    if is_double_clicked && guide::move_to_a_window() {
        ExitCode::SUCCESS
    } else if is_double_clicked || arguments.guided {
        guide::run(arguments);
        ExitCode::FAILURE
    } else if let Err(failure) = run(&arguments) {
        eprintln!("{failure}");
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}
