use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use morabaraba::Rules;

use super::contestant::{Contestant, Dialect};
use super::pace::{Allowance, Pace};
use super::tally::SequentialTest;

#[derive(clap::Args)]
#[command(after_help = "Example:
  morabaraba match \"morabaraba uci\" \"morabaraba uci\" --first-option Level=5 --second-option Level=4")]
pub struct Arguments {
    #[command(flatten)]
    pub engines: Engines,
    /// How many games count. Each opening is played twice, with colours swapped
    #[arg(long, default_value_t = 100, value_parser = even_count)]
    pub games: u32,
    /// The length of the random, balanced openings; with 0 the engines open for themselves
    #[arg(long, value_name = "TURNS", default_value_t = 4, value_parser = value_parser!(u8).range(..=12))]
    pub opening_turns: u8,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Stop once the first engine is shown to be HIGH Elo stronger rather than LOW, or the reverse
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = SequentialTest::parse)]
    pub sprt: Option<SequentialTest>,
    /// A new file to write the games to
    #[arg(long, value_name = "FILE")]
    pub records: Option<PathBuf>,
}

/// Two engines, and how each is to be run.
#[derive(clap::Args)]
pub struct Engines {
    /// The command that starts the first engine; results are from its side
    first: String,
    /// The command that starts the second engine
    second: String,
    /// one-shot, tournament or sesotho, then any house rules: "tournament,flying=no"
    #[arg(long, default_value_t)]
    pub rules: Rules,
    /// The mean time for a turn. An engine that overruns it is told less, until it keeps to it
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=3_600_000))]
    ms: u32,
    /// The second engine's time, if it is to differ
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..=3_600_000))]
    second_ms: Option<u32>,
    /// Limit each search by nodes instead of time
    #[arg(long, conflicts_with_all = ["ms", "second_ms"], value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// UCI options for the first engine; repeat for more
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    first_option: Vec<(String, String)>,
    /// UCI options for the second engine; repeat for more
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    second_option: Vec<(String, String)>,
    /// How the first engine speaks
    #[arg(long, value_name = "DIALECT", default_value = "turns")]
    first_dialect: Dialect,
    /// How the second engine speaks
    #[arg(long, value_name = "DIALECT", default_value = "turns")]
    second_dialect: Dialect,
    /// An engine has hung after ten times its time and this much more
    #[arg(long, value_name = "MS", default_value_t = 5000)]
    grace_ms: u32,
}

fn even_count(text: &str) -> Result<u32, &'static str> {
    let games = text.parse().ok().filter(|games| games % 2 == 0 && (2..=10_000_000).contains(games));
    games.ok_or("games come in pairs, so give an even number from 2 to 10000000")
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let parts = text.split_once('=').filter(|(name, _)| !name.trim().is_empty() && !text.contains('\n'));
    parts
        .map(|(name, value)| (name.trim().into(), value.trim().into()))
        .ok_or("write NAME=VALUE, such as Level=3")
}

impl Engines {
    pub fn contestants(&self) -> [Contestant; 2] {
        [
            (&self.first, self.first_dialect, &self.first_option, self.ms),
            (&self.second, self.second_dialect, &self.second_option, self.second_ms.unwrap_or(self.ms)),
        ]
        .map(|(command, dialect, options, ms)| Contestant {
            command: command.clone(),
            dialect,
            options: options.clone(),
            grace: Duration::from_millis(self.grace_ms.into()),
            pace: Pace::new(self.nodes.map_or(Allowance::Millis(ms), Allowance::Nodes)),
            process: None,
        })
    }
}
