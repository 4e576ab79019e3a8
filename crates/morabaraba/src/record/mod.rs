//! Games as text, in the manner of PGN. `docs/formats.md` describes the format.

mod encoding;
mod error;
mod replay;
mod sanmill;
mod scanner;
mod tags;
mod transcript;
mod words;
mod write;

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

pub use error::{RecordError, RecordFault};
use scanner::Scanner;

use crate::{Game, Rules};

/// A game with its tags. `to_string` writes it, and `parse` reads it as people really have it.
///
/// ```
/// use morabaraba::{Record, Rules};
///
/// let record: Record = "Friday's game\r\n1.A1, d2 2.a4 d3 {oops} 3.a7 ×d2".parse()?;
/// assert_eq!(record.game.turns().len(), 5);
/// assert_eq!((record.game.rules(), record.stated_rules), (Rules::ONE_SHOT, None));
/// assert!(record.to_string().ends_with("1. a1 d2\n2. a4 d3\n3. a7xd2\n*\n"));
/// # Ok::<(), morabaraba::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, with its rules, start and result.
    pub game: Game,
    /// The names and values of the tags that the game itself does not give, such as `Date`.
    pub tags: Vec<(String, String)>,
    /// The rules that the text stated, if it did. Writing ignores this.
    pub stated_rules: Option<Rules>,
}

/// Which rules a record is read under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesChoice {
    /// Those that the record states. If it states none, the first under which the game is legal: these,
    /// then the three rule sets, then house rules, those closest to a rule set first.
    Prefer(Rules),
    /// These, whatever the record states.
    Require(Rules),
}

impl Default for RulesChoice {
    fn default() -> RulesChoice {
        RulesChoice::Prefer(Rules::default())
    }
}

impl Record {
    /// The largest text or file that is read.
    pub const MAX_BYTES: usize = 1_000_000;
    /// The most turns that are read for one game.
    pub const MAX_TURNS: usize = 10_000;

    /// A record of `game` with no further tags.
    pub fn new(game: Game) -> Record {
        Record { stated_rules: Some(game.rules()), game, tags: Vec::new() }
    }

    /// The text of a file in UTF-8, UTF-16 or Windows-1252.
    pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
        check_size(bytes.len())?;
        Ok(encoding::decode(bytes))
    }

    /// Reads a text that holds one game.
    pub fn read(text: &str, choice: RulesChoice) -> Result<Record, RecordError> {
        let mut scanner = scanner(text)?;
        let first = transcript::read(&mut scanner)?;
        match transcript::read(&mut scanner)?.first_line {
            None => replay::replay(first, choice),
            Some(line) => Err(RecordError::new(RecordFault::SeveralGames, line, "")),
        }
    }

    /// Reads a text that holds one game or more.
    pub fn read_all(text: &str, choice: RulesChoice) -> Result<Vec<Record>, RecordError> {
        let mut scanner = scanner(text)?;
        let mut records = Vec::new();
        loop {
            let transcript = transcript::read(&mut scanner)?;
            if transcript.first_line.is_none() && !records.is_empty() {
                return Ok(records);
            }
            records.push(replay::replay(transcript, choice)?);
        }
    }
}

fn check_size(bytes: usize) -> Result<(), RecordFault> {
    if bytes > Record::MAX_BYTES { Err(RecordFault::TooLarge) } else { Ok(()) }
}

fn scanner(text: &str) -> Result<Scanner<'_>, RecordFault> {
    // Characters, not bytes: a file within the limit may grow when it is decoded.
    check_size(text.bytes().take(4 * Record::MAX_BYTES + 1).filter(|byte| byte & 0xc0 != 0x80).count())?;
    if text.bytes().any(|byte| byte < b'\t') { Err(RecordFault::NotText) } else { Ok(Scanner::new(text)) }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Record::read(text, RulesChoice::default())
    }
}
