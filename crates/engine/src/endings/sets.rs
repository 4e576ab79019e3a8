//! Numbering sets of three or four junctions, with one number for all symmetric forms.

use morabaraba::{Bitboard, Board, Symmetry};

/// The set's place among all sets of its size, in the order of their bits.
pub fn rank(set: Bitboard) -> usize {
    let mut rank = 0;
    for (taken, junction) in set.into_iter().enumerate() {
        rank += (0..=taken).fold(1, |ways, k| ways * junction.index().saturating_sub(k) / (k + 1));
    }
    rank
}

/// Every set of `size` junctions, by rank.
pub fn all(board: Board, size: u32) -> Vec<Bitboard> {
    let mut sets = Vec::new();
    let mut bits: u32 = (1 << size) - 1;
    while bits <= board.junctions().bits() {
        sets.push(Bitboard::from_bits(bits));
        let carried = bits + (1 << bits.trailing_zeros());
        bits = carried | (bits ^ carried) >> (2 + bits.trailing_zeros());
    }
    sets
}

/// The sets of one size, grouped by symmetry.
pub struct Classes {
    /// One set from each class.
    pub models: Vec<Bitboard>,
    /// For each rank: the set's class, and the symmetry that turns the model into it.
    places: Vec<(u16, u8)>,
}

impl Classes {
    #[inline(never)]
    pub fn new(board: Board, size: u32) -> Classes {
        const UNSEEN: (u16, u8) = (u16::MAX, 0);
        let sets = all(board, size);
        let mut classes = Classes { models: Vec::new(), places: vec![UNSEEN; sets.len()] };
        for (index, &set) in sets.iter().enumerate() {
            if classes.places[index] == UNSEEN {
                for (number, symmetry) in (0..).zip(Symmetry::all(board)) {
                    classes.places[rank(symmetry.bitboard(set))] = (classes.models.len() as u16, number);
                }
                classes.models.push(set);
            }
        }
        classes
    }

    /// The class and symmetry of the set with this rank.
    pub fn place(&self, rank: usize) -> (usize, usize) {
        let (class, symmetry) = self.places[rank];
        (class.into(), symmetry.into())
    }
}

/// For each symmetry and rank: the rank of the triple that the symmetry turns into that one.
pub fn originals(board: Board, triples: &[Bitboard]) -> Vec<u16> {
    let mut originals = vec![0; Symmetry::all(board).count() * triples.len()];
    for (row, symmetry) in originals.chunks_mut(triples.len()).zip(Symmetry::all(board)) {
        for (original, &triple) in (0..).zip(triples) {
            row[rank(symmetry.bitboard(triple))] = original;
        }
    }
    originals
}
