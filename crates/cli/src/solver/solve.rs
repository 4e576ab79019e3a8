use std::io::{IsTerminal, Write};
use std::path::Path;
use std::time::Instant;

use morabaraba_solver::{Progress, Variant, needs, solve};
use sysinfo::System;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rules {
    /// With the move-back ban and the ten-move and fifty-move draws
    Tournament,
    /// Without them, as Gévay and Danner solved it
    Paper,
    /// As tournament, on the Sesotho board
    Sesotho,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    folder: super::Folder,
    /// The game to solve
    #[arg(long, value_enum, default_value = "tournament")]
    rules: Rules,
    /// Solve only positions with empty hands and at most so many cows in all, from 6 to 24
    #[arg(long, value_parser = clap::value_parser!(u8).range(6..=24))]
    cows: Option<u8>,
}

pub fn run(arguments: Arguments) -> crate::Result {
    let variant = match arguments.rules {
        Rules::Tournament => Variant::Tournament,
        Rules::Paper => Variant::Paper,
        Rules::Sesotho => Variant::Sesotho,
    };
    let (folder, cows) = (&arguments.folder.tables, arguments.cows.map(usize::from));
    let needs = needs(folder, variant, cows);
    eprintln!(
        "This needs about {} of memory and {} more of disk.",
        gigabytes(needs.memory),
        gigabytes(needs.disk)
    );
    require("memory", needs.memory, free_memory())?;
    require("disk", needs.disk, free_disk(folder)?)?;
    let start = Instant::now();
    // On a terminal, each line is written over until its table is finished.
    let (erase, unfinished) = if std::io::stderr().is_terminal() { ("\r\x1b[K", "") } else { ("", "\n") };
    let report = |progress| {
        let (placed, cows, news) = match progress {
            Progress::Shots { cows } => (24, cows, format!("shots valued{unfinished}")),
            Progress::Sweep { cows, sweep, decided } => {
                (24, cows, format!("sweep {sweep} decided {decided}{unfinished}"))
            }
            Progress::Solved { placed, cows } => (placed, cows, "solved\n".into()),
            Progress::Kept { placed, cows } => (placed, cows, "kept\n".into()),
        };
        let seconds = start.elapsed().as_secs();
        // A closed log is no reason to stop a long run.
        _ = write!(
            std::io::stderr(),
            "{erase}{seconds:5} s  {placed:2} placed, {cows:2} on the board: {news}"
        );
    };
    Ok(solve(folder, variant, cows, &report)?)
}

fn gigabytes(bytes: u64) -> String {
    format!("{:.1} GB", bytes as f64 / 1e9)
}

fn require(what: &str, needed: u64, free: u64) -> Result<(), String> {
    let advice = "Free some, or solve less with --cows";
    if needed <= free { Ok(()) } else { Err(format!("only {} of {what} is free. {advice}", gigabytes(free))) }
}

pub fn free_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    system.available_memory().min(system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory))
}

fn free_disk(folder: &Path) -> Result<u64, String> {
    std::fs::create_dir_all(folder)
        .and_then(|()| fs4::available_space(folder))
        .map_err(|cause| format!("{}: {cause}", folder.display()))
}

#[test]
fn a_lack_is_named_before_any_work() {
    assert_eq!(require("disk", 4_000_000_000, 4_000_000_000), Ok(()));
    assert!(
        require("disk", 4_000_000_000, 2_500_000_000).unwrap_err().starts_with("only 2.5 GB of disk is free")
    );
}
