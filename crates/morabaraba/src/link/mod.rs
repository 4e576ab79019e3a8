//! A game as a short code for a URL fragment. Each character is five bits in Crockford's base 32, the
//! highest first.
//!
//! | Bits | Field |
//! |---|---|
//! | 15 | `mb`, and the version, 1 or 2 |
//! | 32 | The game's id, the same in all its links |
//! | 1, 1 | The sender is light; the sender offers a draw |
//! | 5, in version 2 only | Four zeros, and 1 if `ten-move-draw` is off |
//! | 9 | The board (1 for Sesotho), then the other eight switches, from `shot-restarts-ten-moves` back to `one-shot-per-cow` |
//! | 1 | A start follows. For dark and then light: cows (25), hand (4), a ban follows (1), its junctions (5, 5). Then spent cows (25), light is to move (1), `quiet` (7), `ten` (7) |
//! | 12 | The number of turns |
//! | 0 to 8 each | Each turn's rank among the legal ones, ordered by from, to and shot (none first), in as few bits as their number needs |
//! | 2, or 4 in version 2 | 0, or the concession: 1 dark resigned, 2 light resigned, 3 a draw was agreed, 4 and 5 dark and light ran out of time, 6 and 7 dark and light left |
//! | 0 to 4 | Zeros, to fill the character |
//! | 30 | CRC-30 of all the bits before it: polynomial `0x2030b9c7`, starting from all ones |
//!
//! Junctions are numbered clockwise from the top left corner, the outer square first, with d4 last.
//! Every version keeps the first and last field, so a newer link is told from a damaged one.

mod fields;
mod symbols;

use core::fmt;
use core::str::FromStr;

pub use fields::Link;
use fields::{VERSION_BITS, VERSIONS};
use symbols::{Reader, Writer};

use crate::{Game, Side};

/// "mb" in the alphabet of the code. Every version starts so, then gives its number, and ends with the
/// same checksum.
const MARK: u32 = 20 << 5 | 11;
const MARK_BITS: u32 = 10;

impl Link {
    /// The longest text that is searched for a code.
    pub const MAX_BYTES: usize = 100_000;

    /// A link with no offer of a draw.
    pub fn new(game: Game, id: u32, sender: Side) -> Link {
        Link { game, id, sender, draw_offered: false }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Writer::default();
        out.put(MARK, MARK_BITS);
        fields::write(&mut out, self);
        f.write_str(&out.finish())
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// Of several codes the longest counts, whole or not: a reply may quote the shorter ones before it.
    fn from_str(text: &str) -> Result<Link, LinkError> {
        if text.len() > Link::MAX_BYTES {
            return Err(LinkError::TooLarge);
        }
        let words = text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
        let longest = words.filter_map(code).map(|code| (code.len(), read(code)));
        // Codes of equal length are told apart by their turns.
        let rank = |(length, link): &(usize, Result<Link, LinkError>)| {
            (*length, link.as_ref().map_or(0, |link| link.game.turns().len() + 1))
        };
        longest.max_by_key(rank).map_or(Err(LinkError::NoLink), |(_, link)| link)
    }
}

/// The code in a word, which may follow a percent-encoded `#` or `=`.
fn code(word: &[u8]) -> Option<&[u8]> {
    let code = match word {
        [b'2', b'3', code @ ..] | [b'3', b'D' | b'd', code @ ..] | code => code,
    };
    matches!(code, [b'm' | b'M', b'b' | b'B', b'0'..=b'9', ..]).then_some(code)
}

fn read(code: &[u8]) -> Result<Link, LinkError> {
    let mut input = Reader::new(code).ok_or(LinkError::Damaged)?;
    let number = input.take(MARK_BITS).and(input.take(VERSION_BITS)).ok_or(LinkError::Damaged)?;
    match VERSIONS.iter().find(|version| version.number == number) {
        Some(version) => fields::read(&mut input, version).ok_or(LinkError::Damaged),
        None if number == 0 => Err(LinkError::Damaged),
        None => Err(LinkError::NewerVersion),
    }
}

/// Why a text gave no [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum LinkError {
    /// The text holds no code.
    NoLink,
    /// The code was cut short or altered.
    Damaged,
    /// The code is whole, and in a later version of the format.
    NewerVersion,
    /// The text is longer than [`Link::MAX_BYTES`].
    TooLarge,
}

impl LinkError {
    /// A stable key to translate by, such as `"damaged"`.
    pub const fn name(self) -> &'static str {
        match self {
            LinkError::NoLink => "no-link",
            LinkError::Damaged => "damaged",
            LinkError::NewerVersion => "newer-version",
            LinkError::TooLarge => "too-large",
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            LinkError::NoLink => "the text holds no link to a game",
            LinkError::Damaged => "the link was cut short or altered",
            LinkError::NewerVersion => "the link needs a newer version of this program",
            LinkError::TooLarge => "the text is longer than 100 kB",
        })
    }
}

impl core::error::Error for LinkError {}
