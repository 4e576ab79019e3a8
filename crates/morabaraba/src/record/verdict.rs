//! A result in words among the turns, such as "Light resigns". Unlike the value of a tag it could be any
//! remark, so every word must belong: "Light wins a cow" is none.

use super::tags::{Winner, read_result};
use super::words::words;
use crate::Side;
use crate::text::{is_one_of, is_space};

const LONGEST: usize = 200;
const RESIGNS: &str = "resign resigns resigned";
const LOSES: &str = "loses lost forfeits forfeited";
const WINS: &str = "wins won";
const DRAWS: &str = "draw drawn";
const FILLERS: &str = "a the game is was has here and by on time timeout forfeit resignation abandonment \
                       mutual agreement agreed";

pub struct Verdict<'a> {
    /// A side, a player's name, "I" or nothing.
    subject: &'a str,
    verb: &'a str,
    /// The result, if it is given in figures too.
    pub figures: Option<Winner>,
}

impl<'a> Verdict<'a> {
    pub fn is_short(text: &str) -> bool {
        text.len() <= LONGEST
    }

    pub fn read(text: &'a str) -> Option<Verdict<'a>> {
        if !Verdict::is_short(text) {
            return None;
        }
        let bare = || words(text).map(|word| word.trim_matches(['.', '!', '(', ')', ':']));
        let is_verb = |word: &&str| [RESIGNS, LOSES, WINS, DRAWS].iter().any(|verbs| is_one_of(word, verbs));
        let verb = bare().find(is_verb)?;
        let subject = text[..verb.as_ptr().addr() - text.as_ptr().addr()].trim_matches(is_space);
        let tail = || bare().skip_while(|word| !is_verb(word)).skip(1).filter(|word| !word.is_empty());
        tail().all(|word| is_one_of(word, FILLERS) || read_result(word).is_some()).then(|| Verdict {
            subject: subject.strip_suffix(" has").unwrap_or(subject),
            verb,
            figures: tail().find_map(read_result),
        })
    }

    pub fn is_resignation(&self) -> bool {
        is_one_of(self.verb, RESIGNS)
    }

    /// `side_of` tells whom a subject means. `None` if it means nobody.
    pub fn winner(&self, side_of: impl Fn(&str) -> Option<Side>) -> Option<Winner> {
        if is_one_of(self.verb, DRAWS) {
            return words(self.subject).all(|word| is_one_of(word, FILLERS)).then_some(None);
        }
        if self.subject.is_empty() && !self.is_resignation() {
            return None;
        }
        let side = Side::from_name(self.subject).or_else(|| side_of(self.subject))?;
        Some(Some(if is_one_of(self.verb, WINS) { side } else { !side }))
    }
}
