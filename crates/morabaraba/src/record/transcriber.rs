//! Tells where one game ends and the next begins. The reader of each kind of text reports to it what it
//! finds. What cannot be read fails its own game, and the reading goes on.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::number::Number;
use super::scanner::PASS;
use super::tags::{GameTag, read_result, read_verdict, suggested_end};
use super::transcript::Transcript;
use super::verdict::Verdict;
use super::{RecordError, RecordFault};
use crate::IllegalTurn;
use crate::limits::{MAX_GAMES, MAX_TURNS};
use crate::text::is_one_of;

/// A line after a game's turns. It heads the next game if there is one, and else is this one's footer.
struct Between {
    label: Option<String>,
    text: String,
    line: usize,
}

#[derive(Default)]
pub struct Transcriber {
    /// The caller takes any number of games.
    pub expects_several: bool,
    finished: Vec<Transcript>,
    pub game: Transcript,
    /// The game has had turns, if only ones that could not be read.
    has_turns: bool,
    /// The result that follows the turns has been read.
    pub ended: bool,
    /// The last move number of this game, or 0.
    pub last_number: usize,
    /// A blank line or prose has come since the last turn.
    pub after_gap: bool,
    /// Prose that is harmless unless a turn follows it: a footer, or a title that may hide the first turns.
    pub doubt: Option<RecordError>,
    between: Vec<Between>,
}

impl Transcriber {
    pub fn new(expects_several: bool) -> Transcriber {
        Transcriber { expects_several, ..Transcriber::default() }
    }

    pub fn has_turns(&self) -> bool {
        self.has_turns
    }

    /// Takes `[Name "value"]`.
    pub fn tag(&mut self, name: &str, value: &str, line: usize) {
        let tag = GameTag::from_name(name);
        let is_second_start = self.game.start.is_some() && matches!(tag, Some(GameTag::Start | GameTag::Fen));
        let may_follow_turns = matches!(tag, Some(GameTag::Result | GameTag::Termination));
        if self.ended || is_second_start || self.has_turns && !may_follow_turns {
            self.next_game();
        }
        (self.doubt, self.game.main.number) = (None, None);
        self.game.tag(name, value, line);
    }

    /// Takes `Name: value`, which may also stand under the turns.
    pub fn label(&mut self, name: &str, value: &str, line: usize) {
        if !self.has_turns {
            return self.tag(name, value, line);
        }
        if matches!(GameTag::from_name(name), Some(GameTag::Result | GameTag::Termination))
            && self.between.iter().rev().take(9).all(|it| it.label.is_none())
        {
            if read_result(value).or_else(|| read_verdict(value)).is_some() {
                self.end();
            }
            return self.game.tag(name, value, line);
        }
        self.after_gap = true;
        if self.ended {
            self.doubt = None;
        } else {
            self.doubt.get_or_insert_with(|| RecordError::new(RecordFault::SeveralGames, line, name));
        }
        self.between.push(Between { label: Some(name.into()), text: value.into(), line });
    }

    /// Takes a title or a footer, which is kept as a comment.
    pub fn prose(&mut self, text: &str, line: usize) {
        (self.after_gap, self.game.main.number) = (true, None);
        if self.has_turns {
            self.between.push(Between { label: None, text: text.into(), line });
        } else {
            self.game.main.remark('\n', text);
        }
    }

    pub fn number(&mut self, number: Number) {
        self.game.main.number = Some(number);
    }

    /// Takes a turn, or a shot written apart.
    pub fn turn(&mut self, word: &str, line: usize) {
        self.begin_turn();
        if self.game.main.entries.len() >= MAX_TURNS {
            self.game.fail(RecordFault::TooLarge.into());
        }
        if self.game.error.is_some() {
            self.game.main.number = None;
        } else if let Err(illegal) = self.game.main.word(word, line) {
            self.game.fail(self.bad_turn(illegal, word, line));
        }
        self.game.first_line.get_or_insert(line);
    }

    /// Takes what stands in the place of a turn and cannot be read.
    pub fn fail(&mut self, error: RecordError) {
        self.begin_turn();
        self.game.main.number = None;
        let turn = error.turn.map(|_| self.game.main.entries.len() + 1);
        self.game.fail(RecordError { turn, ..error });
    }

    /// Goes on to the next game, if the turn that is coming is its first.
    fn begin_turn(&mut self) {
        let number = self.game.main.number;
        let is_first = number.is_some_and(|number| number.value == 1 && !number.is_light);
        let has_move = self.game.main.entries.len() > 1 || self.game.error.is_some();
        let starts_again = is_first && (self.last_number > 1 || self.after_gap && has_move);
        let mut doubt = self.doubt.take();
        if self.has_turns && (self.ended || starts_again) {
            let mover = self.game.main.mover.take();
            self.next_game();
            (self.game.main.number, self.game.main.mover) = (number, mover);
            doubt = doubt.map(|doubt| RecordError { turn: doubt.turn.map(|_| 1), ..doubt });
        }
        if let Some(doubt) = doubt.filter(|_| self.has_turns || !is_first) {
            self.game.fail(doubt);
        }
        self.settle_between();
        (self.has_turns, self.ended, self.after_gap) = (true, false, false);
        self.last_number = number.map_or(self.last_number, |number| number.value);
    }

    /// Takes the result that follows the turns, or `*`. False if `text` is neither.
    pub fn result(&mut self, text: &str, line: usize) -> bool {
        let winner = read_result(text);
        if winner.is_none() && text != "*" || self.game.first_line.is_none() {
            return false;
        }
        self.end();
        if let Some(winner) = winner {
            self.game.set_result(winner, text, line);
        }
        true
    }

    /// Takes a result in words. False if `text` is none, or may be the title of the next game.
    pub fn verdict(&mut self, text: &str, line: usize) -> bool {
        if !self.has_turns || self.ended && self.after_gap {
            return false;
        }
        let Some(verdict) = Verdict::read(text) else { return false };
        let Some(winner) = verdict.winner(|name| self.game.side_of(name)) else { return false };
        self.end();
        self.game.likely_end = self.game.likely_end.or(suggested_end(text));
        for winner in [winner].into_iter().chain(verdict.figures) {
            self.game.set_result(winner, text, line);
        }
        true
    }

    pub fn end(&mut self) {
        (self.ended, self.game.main.number, self.doubt) = (true, None, None);
    }

    pub fn bad_turn(&self, illegal: IllegalTurn, text: &str, line: usize) -> RecordError {
        let is_pass = text == PASS || is_one_of(text, "pass passes null z0");
        let fault = if is_pass { RecordFault::Pass } else { RecordFault::IllegalTurn(illegal) };
        RecordError { turn: Some(self.game.main.entries.len() + 1), ..RecordError::new(fault, line, text) }
    }

    pub fn next_game(&mut self) {
        if self.ended {
            self.require_game();
        }
        if self.game.has_game() {
            let game = mem::take(&mut self.game);
            // One too many is enough to refuse the text.
            self.finished.extend((self.finished.len() <= MAX_GAMES).then_some(game));
        }
        (self.has_turns, self.ended, self.last_number, self.doubt) = (false, false, 0, None);
        self.settle_between();
    }

    /// Tags alone are no game, and must not pass to the next one.
    fn require_game(&mut self) {
        if !self.game.has_game() {
            self.game.fail(RecordError { line: self.game.first_line, ..RecordFault::NoTurns.into() });
        }
    }

    fn settle_between(&mut self) {
        for Between { label, text, line } in mem::take(&mut self.between) {
            match label {
                Some(name) => self.game.tag(&name, &text, line),
                None => self.game.main.remark('\n', &text),
            }
        }
    }

    /// Every game, of which there is at least one.
    pub fn finish(mut self) -> Result<Vec<Transcript>, RecordError> {
        self.settle_between();
        if self.finished.is_empty() && !self.game.has_game() {
            return Err(RecordFault::NoTurns.into());
        }
        if self.game.first_line.is_some() {
            self.require_game();
        }
        self.finished.extend(self.game.has_game().then_some(self.game));
        if self.finished.len() > MAX_GAMES { Err(RecordFault::TooLarge.into()) } else { Ok(self.finished) }
    }
}
