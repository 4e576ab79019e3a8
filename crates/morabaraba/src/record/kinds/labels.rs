//! Facts about a game that are not written as tags: `Rules: sesotho`, `Dark,Naledi` or `Game 2`.

use super::position;
use crate::record::words::{Census, words};
use crate::text::{is_one_of, same_name};

const TAGS: &str =
    "Rules Result Termination Notation Event Site Date Round Dark Light White Black TimeControl";

/// The tag that a label and its value stand for.
pub fn tag(label: &str, value: &str) -> Option<&'static str> {
    if is_one_of(label, "start position fen setup") {
        return position::line(value);
    }
    let name = TAGS.split([' ']).find(|name| same_name(label, name))?;
    // "Dark: b2" is a turn.
    (words(value).next().is_some() && Census::of(value).turns == 0).then_some(name)
}
