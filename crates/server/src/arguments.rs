//! The command line.

use std::path::PathBuf;

use clap::Parser;

use crate::web;

/// Serves the Morabaraba site and referees live games.
#[derive(Parser)]
#[command(version, args_override_self = true)]
pub struct Arguments {
    /// The address to listen on. 0.0.0.0 lets the local network in
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
    /// The port, or 0 for any
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    /// The folder for the database, which is made if need be [default: morabaraba-data]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The built site [default: the one inside the program if it has one, or else dist]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// A folder that `morabaraba solve` wrote, from which to give exact values. Repeat it for each rule set
    #[arg(long, value_name = "DIR")]
    pub tables: Vec<PathBuf>,
    /// Do as after a double click: ask who may join, open the browser, and keep the data in the user's own folder
    #[arg(long, conflicts_with_all = ["host", "behind_proxy", "backup", "test_clock"])]
    pub guided: bool,
    /// A site elsewhere that may use this server, such as `https://school.example`. May be repeated
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',', value_parser = web::parse_origin)]
    pub allow_origin: Vec<String>,
    /// Take each player's address from the X-Forwarded-For header of a proxy
    #[arg(long)]
    pub behind_proxy: bool,
    /// The most games and halls to hold at once
    #[arg(long, value_name = "COUNT", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub max_games: u32,
    /// Delete a game or a hall this long after the last thing that happened in it
    #[arg(long, value_name = "HOURS", default_value_t = 48, value_parser = clap::value_parser!(u32).range(1..))]
    pub keep_hours: u32,
    /// The same for an unfinished game between friends that has no clock
    #[arg(long, value_name = "DAYS", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    pub keep_slow_days: u32,
    /// How long a player may stay away on their turn before the other can claim the game
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    pub claim_after: u32,
    /// Copy the database to this file, in place of an earlier copy, and stop. A server may be running meanwhile
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
    /// Time stands still, and each line of standard input says how many milliseconds pass
    #[arg(long, hide = true)]
    pub test_clock: bool,
}

impl Arguments {
    pub fn data_folder(&self) -> PathBuf {
        self.data.clone().unwrap_or_else(|| "morabaraba-data".into())
    }
}
