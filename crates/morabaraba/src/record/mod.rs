//! Games as text, in the manner of PGN. `docs/programmers/formats.md` describes the format.
//!
//! Reading has three steps. `kinds` recognises the kind of text and transcribes it, `numbering` checks the
//! move numbers and sides, and `replay` plays the turns and the side lines under the rules.

mod comment;
mod encoding;
mod error;
mod kinds;
mod line;
mod notation;
mod numbering;
mod replay;
mod sanmill;
mod scanner;
mod side_lines;
mod tags;
mod transcript;
mod words;
mod write;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

pub use error::{RecordError, RecordFault};
use replay::Replayer;
use transcript::Transcript;

use crate::{Game, GameTree, Rules, TreeError};

/// A game with its tags and notes. `to_string` writes it, and `parse` reads it as people really have it.
///
/// ```
/// use morabaraba::{Record, Rules};
///
/// let record: Record = "Friday's game\r\n1.A1, d2 2.a4 d3 {oops} 3.a7 ×d2".parse()?;
/// assert_eq!(record.game.turns().len(), 5);
/// assert_eq!((record.game.rules(), record.stated_rules), (Rules::ONE_SHOT, None));
/// assert!(record.to_string().ends_with("1. a1 d2\n2. a4 d3 {oops}\n3. a7xd2\n*\n"));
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
    /// Only as much of the tree as has notes or branches, so that `game` may change by itself.
    notes: Option<GameTree>,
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
    /// The most turns that are read for one game, its side lines included.
    pub const MAX_TURNS: usize = 10_000;
    /// The most games that are read from one text.
    pub const MAX_GAMES: usize = 10_000;
    /// How deep side lines may be nested.
    pub const MAX_DEPTH: usize = 100;

    /// A record of `game` with no further tags.
    pub fn new(game: Game) -> Record {
        Record { stated_rules: Some(game.rules()), game, tags: Vec::new(), notes: None }
    }

    /// The text of a file in UTF-8, UTF-16 or Windows-1252.
    pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
        check_size(bytes.len())?;
        Ok(encoding::decode(bytes))
    }

    /// Reads a text that holds one game.
    pub fn read(text: &str, choice: RulesChoice) -> Result<Record, RecordError> {
        Record::only(kinds::transcribe(checked(text)?)?, choice)
    }

    /// Like [`read`](Record::read), for a record or a list of turns only. It links none of the code
    /// for tables and chats, which matters on a web page.
    pub fn read_list(text: &str, choice: RulesChoice) -> Result<Record, RecordError> {
        Record::only(kinds::transcribe_list(checked(text)?)?, choice)
    }

    fn only(transcripts: Vec<Transcript>, choice: RulesChoice) -> Result<Record, RecordError> {
        let mut transcripts = transcripts.into_iter();
        match (transcripts.next(), transcripts.next()) {
            (Some(only), None) => Replayer::new(choice).replay(only),
            (_, second) => Err(RecordError {
                line: second.and_then(|it| it.first_line),
                ..RecordFault::SeveralGames.into()
            }),
        }
    }

    /// Reads a text that holds one game or more.
    pub fn read_all(text: &str, choice: RulesChoice) -> Result<Vec<Record>, RecordError> {
        let mut replayer = Replayer::new(choice);
        kinds::transcribe(checked(text)?)?.into_iter().map(|transcript| replayer.replay(transcript)).collect()
    }

    /// The game with its comments, marks, clock times and side lines. If `game` has been changed, they
    /// follow it as in [`GameTree::set_game`].
    pub fn tree(&self) -> GameTree {
        let Some(mut tree) = self.notes.clone() else { return GameTree::new(self.game.clone()) };
        tree.set_game(self.game.clone());
        tree
    }

    /// Takes the game and all its notes from `tree`, unless the record would be too large to read again.
    pub fn set_tree(&mut self, tree: &GameTree) -> Result<(), TreeError> {
        tree.check_limits()?;
        let changed = Record {
            game: tree.game().clone(),
            tags: self.tags.clone(),
            stated_rules: self.stated_rules,
            notes: tree.annotated_part(),
        };
        check_size(changed.to_string().len()).map_err(|_| TreeError::TooLarge)?;
        *self = changed;
        Ok(())
    }
}

fn check_size(bytes: usize) -> Result<(), RecordFault> {
    if bytes > Record::MAX_BYTES { Err(RecordFault::TooLarge) } else { Ok(()) }
}

fn checked(text: &str) -> Result<&str, RecordFault> {
    // Characters, not bytes: a file within the limit may grow when it is decoded.
    check_size(text.bytes().take(4 * Record::MAX_BYTES + 1).filter(|byte| byte & 0xc0 != 0x80).count())?;
    if text.bytes().any(|byte| byte < b'\t') { Err(RecordFault::NotText) } else { Ok(text) }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Record::read(text, RulesChoice::default())
    }
}
