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
    let records =
        read(&arguments.file, choice).map_err(|error| format!("{}: {error}", arguments.file.display()))?;
    let mut out = io::stdout().lock();
    for (index, record) in records.iter().enumerate() {
        let game = &record.game;
        if let Some(stated) = record.stated_rules.filter(|&stated| stated != game.rules()) {
            eprintln!("note: the record states the rules {stated}, and was checked under {}", game.rules());
        }
        if index > 0 {
            writeln!(out)?;
        }
        if arguments.print {
            write!(out, "{record}")?;
            continue;
        }
        let inferred = record.stated_rules.is_none() && arguments.rules.is_none();
        writeln!(
            out,
            "rules: {}{}",
            game.rules(),
            if inferred { " (not stated; the game is legal under these)" } else { "" }
        )?;
        writeln!(out, "turns: {}", game.turns().len())?;
        writeln!(out, "position: {}", game.position())?;
        match game.outcome() {
            Some(outcome) => writeln!(out, "result: {outcome}")?,
            None => writeln!(out, "result: unfinished, {} to move", game.position().to_move())?,
        }
    }
    Ok(())
}

fn read(path: &Path, choice: RulesChoice) -> crate::Result<Vec<Record>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse a file of any size.
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Record::read_all(&Record::decode(&bytes)?, choice)?)
}
