//! Matches between two engines. Progress goes to standard error, the result to standard output.

mod arguments;
pub mod bench;
mod bout;
mod contestant;
mod openings;
mod pace;
mod process;
mod tally;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

pub use arguments::Arguments;
use bout::Bout;
use contestant::{Contestant, Upset};
use morabaraba::{Record, Side};
use openings::Openings;
use tally::Tally;

const NAMES: [&str; 2] = ["first", "second"];
/// So many more void games than counted ones mean that an engine's options are wrong.
const TOO_MANY_VOID: u32 = 10;

pub fn run(arguments: Arguments) -> crate::Result {
    let mut engines = arguments.engines.contestants();
    for engine in &mut engines {
        engine.start(arguments.engines.rules)?;
    }
    let create =
        |path: &PathBuf| File::create_new(path).map_err(|error| format!("{}: {error}", path.display()));
    let mut records = arguments.records.as_ref().map(create).transpose()?;
    let mut openings = Openings::new(arguments.engines.rules, arguments.opening_turns, arguments.seed);
    let (mut tally, mut played, mut void, mut forfeits) = (Tally::default(), 0, 0, [0; 2]);
    let mut play_match = || -> crate::Result {
        while tally.games() < arguments.games
            && arguments.sprt.and_then(|test| test.verdict(&tally)).is_none()
        {
            let opening = openings.next();
            let mut pair = Vec::new();
            for first_side in Side::ALL {
                let bout = Bout::play(&mut engines, &opening, first_side)?;
                played += 1;
                if let Some(incident) = bout.incident() {
                    writeln!(io::stdout(), "Game {played}, {incident}")?;
                }
                if let Some((culprit, Upset::Forfeit(_))) = bout.upset {
                    forfeits[culprit] += 1;
                }
                if let Some(file) = &mut records {
                    writeln!(file, "{}", record(&bout, &engines, played))?;
                }
                let Some(half_points) = bout.half_points() else { break };
                pair.push(half_points);
            }
            // Half a pair would favour one colour, so another opening replaces the whole of it.
            match pair[..] {
                [as_dark, as_light] => tally.add_pair([as_dark, as_light]),
                _ => void += 1,
            }
            if void >= TOO_MANY_VOID + tally.games() {
                return Err(
                    "the engines keep disagreeing on the rules: check --rules and their options".into()
                );
            }
            let test = arguments.sprt.map(|test| format!("; {}", test.describe(&tally))).unwrap_or_default();
            writeln!(io::stderr(), "{}/{}: {tally}{test}", tally.games(), arguments.games)?;
        }
        Ok(())
    };
    // The games played so far are reported even if the match had to stop.
    let ended = play_match();
    if played > 0 {
        let mut out = io::stdout().lock();
        for ((name, engine), forfeits) in NAMES.iter().zip(&engines).zip(forfeits) {
            writeln!(out, "The {name} engine, {}: {}, {forfeits} forfeits", engine.command, engine.pace)?;
        }
        writeln!(out, "Void games, each left out with its pair: {void}")?;
        if let Some(test) = arguments.sprt {
            writeln!(out, "{}", test.describe(&tally))?;
        }
        writeln!(out, "The first engine, with 95% intervals: {tally}")?;
    }
    ended
}

fn record(bout: &Bout, engines: &[Contestant; 2], number: u32) -> Record {
    let mut record = Record::new(bout.game.clone());
    record.tags.push(("Round".into(), number.to_string()));
    for (tag, side) in ["Dark", "Light"].into_iter().zip(Side::ALL) {
        let index = bout.engine_of(side);
        record.tags.push((tag.into(), format!("{}: {}", NAMES[index], engines[index].command)));
    }
    record.tags.extend(bout.incident().map(|incident| ("Incident".into(), incident)));
    record
}
