//! Games as text, in the manner of PGN. `docs/programmers/formats.md` describes the format.
//!
//! Reading has three steps. `kinds` recognises the kind of text and transcribes it, `numbering` checks the
//! move numbers and sides, and `replay` plays the turns and the side lines under the rules, which
//! `inference` finds if the text states none.

mod comment;
mod encoding;
mod error;
mod inference;
mod kinds;
mod line;
mod notation;
mod number;
mod numbering;
mod replay;
mod sanmill;
mod scanner;
mod side_lines;
mod signs;
mod tags;
mod transcriber;
mod transcript;
mod verdict;
mod words;
mod write;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

pub use error::{RecordError, RecordFault};
pub use inference::RulesChoice;
use inference::RulesFinder;
use notation::Notation;
use transcript::Transcript;

use crate::{Game, GameTree, Rules, TreeError, limits};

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
    /// If the rules had to be found: those of `game`, and then every other rule set under which it is legal.
    /// With more than one, only the players can tell which they played. Writing ignores this.
    pub fitting_rules: Vec<Rules>,
    /// Only as much of the tree as has notes or branches, so that `game` may change by itself.
    notes: Option<GameTree>,
}

impl Record {
    /// The largest text or file that is read.
    pub const MAX_BYTES: usize = limits::MAX_BYTES;
    /// The most turns that are read for one game, its side lines included.
    pub const MAX_TURNS: usize = limits::MAX_TURNS;
    /// The most games that are read from one text.
    pub const MAX_GAMES: usize = limits::MAX_GAMES;
    /// How deep side lines may be nested.
    pub const MAX_DEPTH: usize = limits::MAX_DEPTH;

    /// A record of `game` with no further tags.
    pub fn new(game: Game) -> Record {
        Record {
            stated_rules: Some(game.rules()),
            fitting_rules: Vec::new(),
            game,
            tags: Vec::new(),
            notes: None,
        }
    }

    /// The text of a file in UTF-8, UTF-16 or Windows-1252.
    pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
        check_size(bytes.len())?;
        Ok(encoding::decode(bytes))
    }

    /// Reads a text that holds one game.
    pub fn read(text: &str, choice: RulesChoice) -> Result<Record, RecordError> {
        Record::only(kinds::transcribe(checked(text)?, false)?, choice)
    }

    /// Like [`read`](Record::read), for a record or a list of turns only. It links none of the code
    /// for tables and chats, which matters on a web page.
    pub fn read_list(text: &str, choice: RulesChoice) -> Result<Record, RecordError> {
        Record::only(kinds::transcribe_list(checked(text)?)?, choice)
    }

    fn only(mut transcripts: Vec<Transcript>, choice: RulesChoice) -> Result<Record, RecordError> {
        if let Some(error) = transcripts.iter_mut().find_map(|transcript| transcript.error.take()) {
            return Err(error);
        }
        let mut transcripts = transcripts.into_iter();
        match (transcripts.next(), transcripts.next()) {
            (Some(only), None) => Record::replay(only, choice, &mut RulesFinder::default()),
            (_, second) => Err(RecordError {
                line: second.and_then(|it| it.first_line),
                ..RecordFault::SeveralGames.into()
            }),
        }
    }

    /// Reads a text that holds one game or more, and refuses it if any of them is faulty.
    pub fn read_all(text: &str, choice: RulesChoice) -> Result<Vec<Record>, RecordError> {
        Record::read_each(text, choice)?.collect()
    }

    /// Gives each game of a text, or what is wrong with it. The outer error is about the whole text.
    pub fn read_each(
        text: &str,
        choice: RulesChoice,
    ) -> Result<impl ExactSizeIterator<Item = Result<Record, RecordError>> + use<>, RecordError> {
        let mut finder = RulesFinder::default();
        let transcripts = kinds::transcribe(checked(text)?, true)?;
        Ok(transcripts.into_iter().map(move |transcript| Record::replay(transcript, choice, &mut finder)))
    }

    fn replay(
        mut transcript: Transcript,
        choice: RulesChoice,
        finder: &mut RulesFinder,
    ) -> Result<Record, RecordError> {
        if let Some(error) = transcript.error {
            return Err(error);
        }
        let entries = &transcript.main.entries;
        let inferred = notation::infer(entries.iter().map(|entry| entry.readings));
        let notation = if transcript.says_ring { Notation::Ring } else { inferred };
        let numbering = numbering::check(entries, transcript.start.map(|start| start.value.to_move))?;
        let played = match (choice, transcript.rules) {
            (RulesChoice::Require(rules), _) | (_, Some(rules)) => {
                replay::play(&transcript, notation, rules).map(|game| (game, Vec::new()))
            }
            (RulesChoice::Prefer(rules), None) => finder.find(&transcript, notation, rules),
        };
        let (game, fitting_rules) =
            played.map_err(|failure| replay::explain(failure.error, &transcript, notation))?;
        replay::name_players(&mut transcript, game.start().to_move());
        let tree = side_lines::grow(game.clone(), &transcript.main, notation, numbering);
        tree.check_limits().map_err(|error| match error {
            TreeError::TooDeep => RecordError { line: transcript.first_line, ..RecordFault::TooDeep.into() },
            _ => RecordFault::TooLarge.into(),
        })?;
        let notes = tree.annotated_part();
        Ok(Record { game, tags: transcript.tags, stated_rules: transcript.rules, fitting_rules, notes })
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
            fitting_rules: self.fitting_rules.clone(),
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

/// Tags whose names could not be read back, or that the game itself gives, are left out.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.notes {
            None => write::write_plain(f, &self.game, &self.tags),
            Some(_) => write::write_annotated(f, &self.tree(), &self.tags),
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Record::read(text, RulesChoice::default())
    }
}
