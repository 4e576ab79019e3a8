//! What the sizes of the two herds decide, for each colouring of a cube.

use morabaraba::Bitboard;

use crate::Error;
use crate::gather::colourings_within_word;
use crate::shape::Shape;
use crate::table::{Table, Word, build, select};
use crate::turns::{FULL_HERD, LAST_HERD};

/// Masks over a cube's words, by the sizes of the herds.
pub struct Herds {
    pub shape: Shape,
    /// The game goes on.
    pub playing: Vec<u64>,
    /// The game goes on, and the ten-move count runs.
    pub at_three: Vec<u64>,
    /// The values where the game is over.
    ended: Vec<Word>,
}

impl Herds {
    pub fn new(shape: Shape) -> Herds {
        let plays = |own, enemy| {
            !shape.is_full() && [own, enemy].iter().all(|herd| (LAST_HERD..=FULL_HERD).contains(herd))
        };
        let won = shape.herd_mask(|own, enemy| own >= LAST_HERD && enemy < LAST_HERD);
        let full_board = if shape.is_full() { u64::MAX } else { 0 };
        Herds {
            shape,
            playing: shape.herd_mask(plays),
            at_three: shape.herd_mask(|own, enemy| plays(own, enemy) && own.min(enemy) == LAST_HERD),
            ended: won.into_iter().map(|won| [won, won | full_board]).collect(),
        }
    }

    /// Fills `cube` with `values` where the game goes on, and with its result elsewhere.
    pub fn finish(&self, cube: &mut [Word], values: impl Iterator<Item = Word>) {
        for (word, (cell, value)) in cube.iter_mut().zip(values).enumerate() {
            *cell = select(self.playing[word], value, self.ended[word]);
        }
    }

    /// The values with no turn left: drawn, unless the side to move is blocked.
    pub fn out_of_turns(&self) -> Result<Table, Error> {
        let sliding = self.shape.herd_mask(|_, to_move| to_move > LAST_HERD);
        build(self.shape, |frame, cube| {
            let free =
                frame.layout.board.adjacent(Bitboard::from_bits(frame.empty())).bits() & frame.occupied;
            let free = frame.colouring(free);
            let blocked = |word: usize| {
                let all_ours = free & !(word * 64) < 64;
                if all_ours { colourings_within_word(free as u32, false) & sliding[word] } else { 0 }
            };
            self.finish(cube, (0..self.playing.len()).map(|word| [blocked(word), u64::MAX]));
        })
    }
}
