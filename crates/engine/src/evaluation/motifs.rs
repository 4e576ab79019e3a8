//! Shapes that players look for. They are hints for the network and the search, and decide nothing
//! about what is legal.

use morabaraba::{Action, Bitboard, Board, Position, Side};

pub const MOTIFS: usize = 3;

const SQUARES: u32 = 0xff_ffff;
const CORNERS: u32 = 0x55_5555;
const MIDDLES: u32 = 0xaa_aaaa;
const BESIDE_CENTRE: u32 = 0xaa_0000;

#[inline(always)]
fn clockwise(set: u32) -> u32 {
    (set << 1) & 0xfe_fefe | (set >> 7) & 0x01_0101
}

#[inline(always)]
fn anticlockwise(set: u32) -> u32 {
    (set >> 1) & 0x7f_7f7f | (set << 7) & 0x80_8080
}

/// For each of the three rows that can pass through a junction (the side before or through it, the
/// side after it, the spoke): where one of the row's other junctions is in `one` and the other in
/// `other`. The two rows through the Sesotho centre are left out.
#[inline(always)]
fn rows_with(board: Board, one: u32, other: u32) -> [u32; 3] {
    let (one, other) = (one & SQUARES, other & SQUARES);
    let pair = |step: fn(u32) -> u32| one & step(other) | other & step(one);
    let through = (clockwise(one) & anticlockwise(other) | clockwise(other) & anticlockwise(one)) & MIDDLES;
    let (inward, outward) = (|set: u32| set << 8 | set >> 16, |set: u32| set << 16 | set >> 8);
    let spokes = inward(one) & outward(other) | inward(other) & outward(one);
    [
        clockwise(pair(clockwise)) & CORNERS | through,
        anticlockwise(pair(anticlockwise)) & CORNERS,
        spokes & if board == Board::Standard { SQUARES } else { MIDDLES },
    ]
}

/// The empty junctions where a cow of `side` would make two in an open row, and those where it would
/// do so in two rows at once.
#[inline(always)]
pub fn openings(position: &Position, side: Side) -> (u32, u32) {
    let empty = position.empty().bits();
    let [a, b, c] = rows_with(position.board(), position.cows(side).bits(), empty);
    ((a | b | c) & empty, (a & b | (a | b) & c) & empty)
}

/// The cows of `side` that stand two in a row whose third junction is empty.
#[inline(always)]
pub fn in_twos(position: &Position, side: Side) -> u32 {
    let cows = position.cows(side).bits();
    let [a, b, c] = rows_with(position.board(), cows, position.empty().bits());
    (a | b | c) & cows
}

/// How many junctions the side to move can reach.
#[inline(always)]
pub fn room(position: &Position) -> u32 {
    let us = position.to_move();
    match position.action(us) {
        Action::Slide => (position.board().adjacent(position.cows(us)) & position.empty()).len(),
        _ => position.empty().len(),
    }
}

/// The junctions on which one of `movers` can slide to complete a row of `cows`.
#[inline(always)]
fn closed_by_sliding(board: Board, cows: u32, movers: u32) -> u32 {
    let [before, after, spoke] = rows_with(board, cows, cows);
    let squares = movers & SQUARES;
    let (from_before, from_after) = (clockwise(squares), anticlockwise(squares));
    let across = match board {
        Board::Standard => squares << 8 | squares >> 8,
        _ => (squares << 8) & 0xaa_ff00 | (squares & 0xaa_ff00) >> 8 | ((movers >> 24) * BESIDE_CENTRE),
    };
    let round = before & (across | from_after & CORNERS)
        | after & (across | from_before)
        | spoke & (from_before | from_after);
    if board == Board::Standard {
        return round;
    }
    // A row through the centre is closed at its end, or by a third cow stepping into the centre.
    let inner = cows & BESIDE_CENTRE;
    let ends = (inner << 4 | inner >> 4) & ((cows >> 24) * BESIDE_CENTRE);
    round | ends & (from_before | from_after | squares << 8) | u32::from(inner.count_ones() > 2) << 24
}

/// Roughly, the junctions on which `side` could shoot if it were to move.
#[inline(always)]
pub fn threats(position: &Position, side: Side) -> u32 {
    if position.action(side) == Action::Slide {
        let cows = position.cows(side);
        closed_by_sliding(position.board(), cows.bits(), (cows - position.spent()).bits())
            & position.empty().bits()
    } else {
        position.closing(side).bits()
    }
}

/// What no window shows, because it spans more or depends on which cows are spent: the junctions
/// where `side` can shoot, those that a cow can swing to from another row, and the cows that can
/// open a row with no enemy near to step in.
#[inline(always)]
pub fn count(position: &Position, side: Side) -> [u8; MOTIFS] {
    let (board, cows) = (position.board(), position.cows(side));
    let fresh = cows - position.spent();
    let closable =
        Bitboard::from_bits(closed_by_sliding(board, cows.bits(), fresh.bits())) & position.empty();
    let in_rows = board.closing(cows) & fresh;
    let can_open = (in_rows & board.adjacent(position.empty())) - board.adjacent(position.cows(!side));
    [closable.len() as u8, (closable & board.adjacent(in_rows)).len() as u8, can_open.len() as u8]
}
