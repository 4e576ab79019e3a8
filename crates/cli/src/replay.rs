use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use morabaraba::{Record, Rules, RulesChoice};

#[derive(clap::Args)]
pub struct Arguments {
    /// Check under these rules: one-shot, tournament or sesotho, then any house rules, as in
    /// "tournament,flying=no" [default: those that the record states, else those under which it is legal]
    #[arg(long)]
    rules: Option<Rules>,
    /// Print each game as a standard record instead of a summary
    #[arg(long)]
    print: bool,
    /// A file of one or more records or a plain list of turns, up to 1 MB; "-" is standard input
    file: PathBuf,
}

pub fn run(arguments: Arguments) -> crate::Result {
    let choice = arguments.rules.map_or_else(RulesChoice::default, RulesChoice::Require);
    let file = arguments.file.display();
    let text = read(&arguments.file).map_err(|error| format!("{file}: {error}"))?;
    let games = Record::read_each(&text, choice).map_err(|error| format!("{file}: {error}"))?;
    let (count, mut legal) = (games.len(), 0);
    let mut out = io::stdout().lock();
    for (number, game) in (1..).zip(games) {
        let place = if count > 1 { format!("{file}: game {number}") } else { file.to_string() };
        let record = match game {
            Ok(record) => record,
            Err(error) if count == 1 => return Err(format!("{place}: {error}").into()),
            Err(error) => {
                eprintln!("error: {place}: {error}");
                continue;
            }
        };
        let rules = record.game.rules();
        if let Some(stated) = record.stated_rules.filter(|&stated| stated != rules) {
            eprintln!("note: {place}: the record states the rules {stated}, and was checked under {rules}");
        }
        if legal > 0 {
            writeln!(out)?;
        }
        legal += 1;
        if !arguments.print {
            summarise(&mut out, &record)?;
            continue;
        }
        if record.fitting_rules.len() > 1 {
            eprintln!("note: {place}: written with the rules {rules}{}", doubt(&record));
        }
        write!(out, "{record}")?;
    }
    if legal < count {
        Err(format!("{} of {count} games could not be read", count - legal).into())
    } else {
        Ok(())
    }
}

fn summarise(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let game = &record.game;
    writeln!(out, "rules: {}{}", game.rules(), doubt(record))?;
    writeln!(out, "turns: {}", game.turns().len())?;
    writeln!(out, "position: {}", game.position())?;
    match game.outcome() {
        Some(outcome) => writeln!(out, "result: {outcome}"),
        None => writeln!(out, "result: unfinished, {} to move", game.position().to_move()),
    }
}

/// What to say after rules that had to be found.
fn doubt(record: &Record) -> String {
    match &record.fitting_rules[..] {
        [] => String::new(),
        [_] => " (not stated; the game is legal under these)".into(),
        several => {
            let names: Vec<String> = several.iter().map(ToString::to_string).collect();
            format!(" (not stated; the game is legal under {}: choose with --rules)", names.join(" and "))
        }
    }
}

fn read(path: &Path) -> crate::Result<String> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse a file of any size.
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Record::decode(&bytes)?)
}
