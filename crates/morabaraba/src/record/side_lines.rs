//! Builds a game's tree from its transcript. Brackets that hold no playable line are kept as comments.

use alloc::format;
use alloc::vec::Vec;

use super::comment;
use super::line::{Entry, Line, Remarks};
use super::notation::{Notation, Readings};
use super::number::Number;
use super::numbering::Numbering;
use super::scanner::{Scanner, Token};
use super::tags::read_result;
use crate::tree::append;
use crate::turn::is_shot_mark;
use crate::{Game, GameTree, Notes, Turn};

pub fn grow(game: Game, main: &Line, notation: Notation, numbering: Numbering) -> GameTree {
    let cursor = Game::from_position(*game.start());
    let mut builder = Builder { tree: GameTree::new(game), cursor, notation, numbering };
    builder.annotate(0, None, &main.opening);
    builder.add(0, &main.entries);
    builder.tree
}

struct Builder {
    tree: GameTree,
    /// The game at the node in hand. Lines are played on it and taken back, so none is replayed.
    cursor: Game,
    notation: Notation,
    numbering: Numbering,
}

impl Builder {
    /// Adds a line that is known to be legal after `node`, and gives its first node.
    fn add(&mut self, mut node: usize, entries: &[Entry]) -> Option<usize> {
        let length = self.cursor.turns().len();
        // The whole line comes before its branches, so that it is the first child all along.
        let mut steps = Vec::new();
        for turn in entries.iter().filter_map(|entry| entry.readings.get(self.notation)) {
            node = self.tree.branch(node, turn);
            steps.push((node, turn));
        }
        for (&(node, turn), entry) in steps.iter().zip(entries) {
            _ = self.cursor.play(turn);
            self.annotate(node, Some((turn, entry.readings)), &entry.remarks);
        }
        self.rewind(length);
        steps.first().map(|&(node, _)| node)
    }

    fn annotate(&mut self, node: usize, last: Option<(Turn, Readings)>, remarks: &Remarks) {
        self.tree.notes_at(node).merge(&remarks.notes);
        for inside in &remarks.brackets {
            let line = read(inside, last.map(|(_, readings)| readings));
            if !line.is_some_and(|line| self.add_side_line(node, last.map(|(turn, _)| turn), &line)) {
                self.tree.notes_at(node).merge(&as_comment(inside));
            }
        }
    }

    /// A side line replaces the turn before it, unless its number says that it follows that turn.
    fn add_side_line(&mut self, node: usize, last: Option<Turn>, line: &Line) -> bool {
        let (played, number) =
            (self.cursor.turns().len(), line.entries.first().and_then(|entry| entry.number));
        let replaced = last.filter(|_| number.is_none_or(|number| self.numbering.fits(number, played - 1)));
        let from = replaced.and(self.tree.nodes()[node].parent).unwrap_or(node);
        self.rewind(played - usize::from(replaced.is_some()));
        let is_playable = self.is_playable(&line.entries);
        if is_playable && let Some(first) = self.add(from, &line.entries) {
            let mut opening = line.opening.notes.clone();
            line.opening.brackets.iter().for_each(|inside| opening.merge(&as_comment(inside)));
            let notes = self.tree.notes_at(first);
            append(&mut notes.intro, ' ', &opening.comment);
            append(&mut notes.commands, ' ', &opening.commands);
        }
        if let Some(turn) = replaced {
            _ = self.cursor.play(turn);
        }
        is_playable
    }

    fn is_playable(&mut self, entries: &[Entry]) -> bool {
        let length = self.cursor.turns().len();
        let is_legal = entries.iter().zip(length..).all(|(entry, index)| {
            entry.number.is_none_or(|number| self.numbering.fits(number, index))
                && entry.readings.get(self.notation).is_some_and(|turn| self.cursor.play(turn).is_ok())
        });
        self.rewind(length);
        is_legal && !entries.is_empty()
    }

    fn rewind(&mut self, length: usize) {
        while self.cursor.turns().len() > length {
            self.cursor.undo();
        }
    }
}

fn as_comment(inside: &str) -> Notes {
    let mut notes = Notes::default();
    comment::read(&format!("({inside})"), &mut notes);
    // A time in there is not that of the turn before the brackets.
    Notes { clock_ms: None, ..notes }
}

/// The turns in brackets, unless there is prose among them. They may start with another shot for `last`.
fn read(inside: &str, last: Option<Readings>) -> Option<Line> {
    let (mut line, mut scanner) = (Line::default(), Scanner::new(inside, 0));
    loop {
        match scanner.next_token().ok()? {
            None if scanner.next_line() => {}
            None => return Some(line),
            Some(Token::Word(word)) => match word.strip_prefix(is_shot_mark) {
                Some(target) if line.entries.is_empty() => line.push(last?.with_shot(target).ok()?, word, 0),
                _ => line.word(word, 0).ok()?,
            },
            Some(Token::Number(text)) if text == "*" || read_result(text).is_some() => line.remark(' ', text),
            Some(Token::Number(text)) => line.number = Some(Number::read(text, 0)?),
            Some(Token::Dots) => line.dots(),
            Some(Token::Mark(text)) => line.mark(text),
            Some(Token::Comment(text)) => line.comment(text),
            Some(Token::Brackets(text)) => line.brackets(text, 0),
            Some(Token::Tag(..) | Token::Dash(_)) => return None,
        }
    }
}
