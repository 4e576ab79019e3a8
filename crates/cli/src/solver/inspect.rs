use std::io::Write;

use morabaraba_solver::{Census, Checked, Error, Tables, census, check, convert, openings};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Verify the checksums, and check sampled values against their successors by the rules
    Check {
        #[command(flatten)]
        folder: super::Folder,
        /// How many positions to sample
        #[arg(long, default_value_t = 10_000_000)]
        samples: u64,
        /// The same seed gives the same samples
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Compress the tables of an earlier release, in their place
    Convert {
        #[command(flatten)]
        folder: super::Folder,
    },
    /// Print the percentages of won, drawn and lost positions with empty hands
    Census {
        #[command(flatten)]
        folder: super::Folder,
    },
    /// Print the value of every opening and the turns that keep it, as lines of JSON
    Openings {
        #[command(flatten)]
        folder: super::Folder,
        /// The longest opening, up to 6 turns
        #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(..=6))]
        turns: u8,
    },
}

pub fn run(arguments: Arguments) -> crate::Result {
    let out = &mut std::io::stdout().lock();
    match arguments.command {
        Command::Check { folder, samples, seed } => {
            // Most of its time goes on unpacking blocks again.
            let tables = folder.open()?.with_cache(super::solve::free_memory() as usize / 2);
            print_check(out, &tables, samples, seed)
        }
        Command::Convert { folder } => Ok(convert(&folder.tables, &|path| eprintln!("{}", path.display()))?),
        Command::Census { folder } => print_census(out, &folder.open()?),
        Command::Openings { folder, turns } => print_openings(out, &folder.open()?, turns.into()),
    }
}

fn print_check(out: &mut impl Write, tables: &Tables, samples: u64, seed: u64) -> crate::Result {
    let report = |so_far: &Checked| {
        let (positions, wrong) = (so_far.positions, so_far.wrong.len());
        writeln!(std::io::stderr(), "{positions} of {samples} positions checked, {wrong} wrong").ok();
    };
    let found = check(tables, samples, seed, &report)?;
    writeln!(
        out,
        "{} positions: {} with cows in hand, {} with a ban, {} with a draw count",
        found.positions, found.placing, found.with_ban, found.with_count
    )?;
    match found.wrong.first() {
        Some(first) => Err(format!("{} values are wrong, such as that of {first}", found.wrong.len()).into()),
        None => Ok(writeln!(out, "every value is the best of its successors'")?),
    }
}

fn print_census(out: &mut impl Write, tables: &Tables) -> crate::Result {
    let herds = || 3..=12;
    let heading: String = herds().map(|enemy| format!(" {enemy} |")).collect();
    writeln!(out, "| Mover, enemy |{heading}\n{}|", "|---".repeat(herds().count() + 1))?;
    for own in herds() {
        write!(out, "| **{own}** |")?;
        for enemy in herds() {
            match census(tables, own, enemy) {
                Ok(counts) => write!(out, " {} |", percentages(counts))?,
                Err(Error::Missing(_)) => write!(out, " |")?,
                Err(other) => return Err(other.into()),
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

/// `0+` is more than none and under a half.
fn percentages(Census { won, drawn, lost }: Census) -> String {
    let all = won + drawn + lost;
    let percent = |count: u64| match (count * 200 + all) / (all * 2) {
        0 if count > 0 => "0+".into(),
        rounded => rounded.to_string(),
    };
    [won, drawn, lost].map(percent).join("/")
}

fn print_openings(out: &mut impl Write, tables: &Tables, most_turns: usize) -> crate::Result {
    for opening in openings(tables.variant().rules(), most_turns) {
        let value = tables.value(&opening.position)?;
        let turns = tables.turns(&opening.position)?;
        let mut keep: Vec<_> =
            turns.iter().filter(|(_, of)| *of == value).map(|(turn, _)| turn.to_string()).collect();
        keep.sort();
        let moves: Vec<_> = opening.turns.iter().map(ToString::to_string).collect();
        let line = serde_json::json!({ "moves": moves.join(" "), "value": value.to_string(), "keep": keep });
        writeln!(out, "{line}")?;
    }
    Ok(())
}
