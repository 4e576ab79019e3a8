use crate::{Bitboard, Board, BySide, Junction, Position, Step, Turn};

/// A way to map a board onto itself that keeps its links and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    quarter_turns: u8,
    mirrored: bool,
    /// The inner and outer squares change places.
    inside_out: bool,
}

impl Symmetry {
    /// The symmetries of `board`, the identity first: eight rotations and reflections, and on the
    /// standard board the same again with the inner and outer squares exchanged.
    pub fn all(board: Board) -> impl Iterator<Item = Symmetry> + Clone {
        let count = if board == Board::Standard { 16 } else { 8 };
        (0..count).map(|n| Symmetry { quarter_turns: n & 3, mirrored: n & 4 != 0, inside_out: n & 8 != 0 })
    }

    /// The image of a junction.
    pub fn junction(self, junction: Junction) -> Junction {
        if junction == Junction::D4 {
            return junction;
        }
        let (square, place) = (junction.index() / 8, junction.index() % 8);
        let square = if self.inside_out { 2 - square } else { square };
        let place = if self.mirrored { 8 - place } else { place } + 2 * usize::from(self.quarter_turns);
        Junction::ALL[square * 8 + place % 8]
    }

    /// The image of a set of junctions.
    pub fn bitboard(self, set: Bitboard) -> Bitboard {
        set.into_iter().map(|junction| self.junction(junction)).collect()
    }

    /// The image of a turn.
    pub fn turn(self, turn: Turn) -> Turn {
        let image = |junction| self.junction(junction);
        Turn::new(turn.from().map(image), image(turn.to()), turn.shot().map(image))
    }

    /// The image of a position on the board that this symmetry came from.
    pub fn position(self, position: &Position) -> Position {
        let step = |step: Step| Step { from: self.junction(step.from), to: self.junction(step.to) };
        Position {
            cows: BySide::from_fn(|side| self.bitboard(position.cows[side])),
            spent: self.bitboard(position.spent),
            bans: BySide::from_fn(|side| position.bans[side].map(step)),
            ..*position
        }
    }
}
