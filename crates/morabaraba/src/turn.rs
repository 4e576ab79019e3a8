use core::fmt;
use core::str::FromStr;

use crate::Junction;
use crate::text::{is_dash, is_space};

/// A slide or flight without its shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Step {
    /// Where the cow stands.
    pub from: Junction,
    /// Where it goes.
    pub to: Junction,
}

/// One side's placement or move, together with its shot.
///
/// It is written `d2`, `d2xa1`, `d2-d3` or `d2-d3xa1`, and read as people type it:
///
/// ```
/// let turn: morabaraba::Turn = "D2 – d3 × a1!".parse()?;
/// assert_eq!(turn.to_string(), "d2-d3xa1");
/// # Ok::<(), morabaraba::ParseTurnError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Turn {
    /// A cow comes from the hand.
    Place {
        /// Where it goes.
        to: Junction,
        /// The enemy cow that it shoots.
        shot: Option<Junction>,
    },
    /// A cow slides along a link, or flies.
    Slide {
        /// Where it stands.
        from: Junction,
        /// Where it goes.
        to: Junction,
        /// The enemy cow that it shoots.
        shot: Option<Junction>,
    },
}

impl Turn {
    /// A slide if there is a `from`, else a placement.
    #[inline]
    pub const fn new(from: Option<Junction>, to: Junction, shot: Option<Junction>) -> Turn {
        match from {
            None => Turn::Place { to, shot },
            Some(from) => Turn::Slide { from, to, shot },
        }
    }

    /// The junction that the cow leaves, unless it comes from the hand.
    #[inline]
    pub const fn from(self) -> Option<Junction> {
        match self {
            Turn::Place { .. } => None,
            Turn::Slide { from, .. } => Some(from),
        }
    }

    /// The junction that the cow arrives on.
    #[inline]
    pub const fn to(self) -> Junction {
        match self {
            Turn::Place { to, .. } | Turn::Slide { to, .. } => to,
        }
    }

    /// The enemy cow that is shot.
    #[inline]
    pub const fn shot(self) -> Option<Junction> {
        match self {
            Turn::Place { shot, .. } | Turn::Slide { shot, .. } => shot,
        }
    }

    /// The same placement or slide with another shot.
    #[inline]
    pub const fn with_shot(self, shot: Option<Junction>) -> Turn {
        Turn::new(self.from(), self.to(), shot)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from() {
            write!(f, "{from}-")?;
        }
        self.to().fmt(f)?;
        self.shot().map_or(Ok(()), |shot| write!(f, "x{shot}"))
    }
}

/// Why a text is not a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseTurnError {
    /// The text does not have the shape of a turn.
    Unreadable,
    /// A coordinate, such as `a2`, is no junction on any board.
    NoSuchJunction,
}

impl FromStr for Turn {
    type Err = ParseTurnError;

    fn from_str(text: &str) -> Result<Turn, ParseTurnError> {
        let mut rest = text;
        let first = take_junction(&mut rest)?;
        let joined = rest.trim_start_matches(is_joiner);
        let (from, to) = if joined.len() < rest.len() || starts_with_file(rest) {
            rest = joined;
            (Some(first), take_junction(&mut rest)?)
        } else {
            (None, first)
        };
        let shot = match rest.trim_start_matches(is_annotation).strip_prefix(is_shot_mark) {
            Some(target) => {
                rest = target;
                Some(take_junction(&mut rest)?)
            }
            None => None,
        };
        if rest.chars().all(|character| is_space(character) || is_annotation(character)) {
            Ok(Turn::new(from, to, shot))
        } else {
            Err(ParseTurnError::Unreadable)
        }
    }
}

/// Cuts a list of turns at its spaces and commas, except those inside a turn.
///
/// ```
/// let turns: Vec<&str> = morabaraba::split_turns("a1,d2 xa1  d2 - d3 x g7; b4").collect();
/// assert_eq!(turns, ["a1", "d2 xa1", "d2 - d3 x g7", "b4"]);
/// ```
pub fn split_turns(mut list: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c| is_space(c) || c == ',' || c == ';';
    let binds = |c| is_joiner(c) || is_shot_mark(c);
    core::iter::from_fn(move || {
        let start = list.trim_start_matches(is_gap);
        let mut word = start;
        loop {
            list = word.trim_start_matches(|c| !is_gap(c));
            let (turn, next) = (start.get(..start.len() - list.len())?, list.trim_start_matches(is_space));
            if next.len() == list.len() || !(turn.ends_with(binds) || next.starts_with(binds)) {
                return Some(turn).filter(|turn| !turn.is_empty());
            }
            word = next;
        }
    })
}

pub(crate) fn is_joiner(character: char) -> bool {
    is_dash(character) || matches!(character, '>' | '→')
}

pub(crate) fn is_shot_mark(character: char) -> bool {
    matches!(character, 'x' | 'X' | '×' | '✕')
}

pub(crate) fn is_annotation(character: char) -> bool {
    matches!(character, '!' | '?' | '+' | '#' | '.')
}

fn starts_with_file(text: &str) -> bool {
    text.starts_with(|character: char| character.is_ascii_alphabetic() && !is_shot_mark(character))
}

/// Takes a coordinate and the spaces round it off the front of `rest`.
fn take_junction(rest: &mut &str) -> Result<Junction, ParseTurnError> {
    match rest.trim_start_matches(is_space).split_at_checked(2) {
        Some((name, after)) if starts_with_file(name) && name.ends_with(|c: char| c.is_ascii_digit()) => {
            *rest = after.trim_start_matches(is_space);
            Junction::from_name(name).ok_or(ParseTurnError::NoSuchJunction)
        }
        _ => Err(ParseTurnError::Unreadable),
    }
}
