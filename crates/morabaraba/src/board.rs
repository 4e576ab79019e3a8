//! The geometry. Each square is one byte of a bitboard, so whole sets move along lines by shifts.

use crate::Junction::{C4, D3, D4, D5, E4};
use crate::{Bitboard, Junction};

/// The pattern of lines that the game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Board {
    /// Three squares joined by spokes and diagonals: 24 junctions, 20 rows.
    Standard,
    /// With a centre and short diagonals that are not rows: 25 junctions, 18 rows.
    Sesotho,
}

const SQUARES: u32 = 0xff_ffff;
const CORNERS: u32 = 0x55_5555;
const MIDDLES: u32 = 0xaa_aaaa;
const CENTRE: u32 = D4.bit().0;
const CROSS: [u32; 2] = [C4.bit().0 | CENTRE | E4.bit().0, D3.bit().0 | CENTRE | D5.bit().0];
const BESIDE_CENTRE: u32 = CROSS[0] ^ CROSS[1];

#[inline]
const fn clockwise(set: u32) -> u32 {
    (set << 1) & 0xfe_fefe | (set >> 7) & 0x01_0101
}

#[inline]
const fn anticlockwise(set: u32) -> u32 {
    (set >> 1) & 0x7f_7f7f | (set << 7) & 0x80_8080
}

const STANDARD_ROWS: [Bitboard; 20] = list_rows([0x01_0101, 0x04_0404, 0x10_1010, 0x40_4040]);
const SESOTHO_ROWS: [Bitboard; 18] = list_rows(CROSS);
static NEIGHBOURS: [[Bitboard; 25]; 2] = [list_neighbours(Board::Standard), list_neighbours(Board::Sesotho)];

/// The twelve sides and four spokes that both boards have, then `extra`.
const fn list_rows<const EXTRA: usize, const ALL: usize>(extra: [u32; EXTRA]) -> [Bitboard; ALL] {
    let mut rows = [Bitboard::EMPTY; ALL];
    let mut i = 0;
    while i < ALL {
        rows[i].0 = match i {
            0..12 => {
                let middle = 2 << (2 * i);
                anticlockwise(middle) | middle | clockwise(middle)
            }
            12..16 => 0x02_0202 << (2 * (i - 12)),
            _ => extra[i - 16],
        };
        i += 1;
    }
    rows
}

const fn list_neighbours(board: Board) -> [Bitboard; 25] {
    let mut table = [Bitboard::EMPTY; 25];
    let mut i = 0;
    while i < table.len() {
        table[i] = board.adjacent(Junction::ALL[i].bit());
        i += 1;
    }
    table
}

impl Board {
    /// Every board.
    pub const ALL: &[Board] = &[Board::Standard, Board::Sesotho];

    /// `"standard"` or `"sesotho"`.
    pub const fn name(self) -> &'static str {
        match self {
            Board::Standard => "standard",
            Board::Sesotho => "sesotho",
        }
    }

    /// The board with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Board> {
        Board::ALL.iter().copied().find(|board| crate::text::same_name(name, board.name()))
    }

    /// Every junction of the board.
    #[inline]
    pub const fn junctions(self) -> Bitboard {
        match self {
            Board::Standard => Bitboard(SQUARES),
            Board::Sesotho => Bitboard(SQUARES | CENTRE),
        }
    }

    /// Every row: twelve sides, four spokes, then the diagonals or the two rows through the centre.
    #[inline]
    pub const fn rows(self) -> &'static [Bitboard] {
        match self {
            Board::Standard => &STANDARD_ROWS,
            Board::Sesotho => &SESOTHO_ROWS,
        }
    }

    /// The junctions linked to `junction`.
    #[inline]
    pub fn neighbours(self, junction: Junction) -> Bitboard {
        NEIGHBOURS[self as usize][junction.index()]
    }

    /// The junctions linked to at least one member of `set`.
    #[inline]
    pub const fn adjacent(self, set: Bitboard) -> Bitboard {
        let squares = set.0 & SQUARES;
        let around = clockwise(squares) | anticlockwise(squares);
        Bitboard(match self {
            Board::Standard => around | (squares << 8) & SQUARES | squares >> 8,
            Board::Sesotho => {
                let inward = (squares << 8) & 0xaa_ff00;
                let outward = (squares & 0xaa_ff00) >> 8;
                let to_centre = if set.0 & BESIDE_CENTRE != 0 { CENTRE } else { 0 };
                let from_centre = if set.0 & CENTRE != 0 { BESIDE_CENTRE } else { 0 };
                around | inward | outward | to_centre | from_centre
            }
        })
    }

    /// The junctions, empty or not, that make a row with two members of `cows`.
    #[inline]
    pub const fn closing(self, cows: Bitboard) -> Bitboard {
        let squares = cows.0 & SQUARES;
        let (before, after) = (clockwise(squares), anticlockwise(squares));
        let middles = before & after & MIDDLES;
        let corners = (clockwise(squares & before) | anticlockwise(squares & after)) & CORNERS;
        let spokes = (squares << 8 | squares >> 16) & (squares << 16 | squares >> 8) & SQUARES;
        Bitboard(match self {
            Board::Standard => middles | corners | spokes,
            Board::Sesotho => {
                let inner = squares & BESIDE_CENTRE;
                let opposite = (inner << 4 | inner >> 4) & BESIDE_CENTRE;
                let ends = if cows.0 & CENTRE != 0 { opposite } else { 0 };
                let centre = if inner & opposite != 0 { CENTRE } else { 0 };
                middles | corners | spokes & MIDDLES | ends | centre
            }
        })
    }

    /// The members of `cows` that stand in a row.
    #[inline]
    pub const fn in_rows(self, cows: Bitboard) -> Bitboard {
        Bitboard(self.closing(cows).0 & cows.0)
    }
}
