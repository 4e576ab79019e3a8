use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};

use crate::Junction;

/// A set of junctions, one bit for each [`Junction::index`]. `a - b` is the set difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bitboard(pub(crate) u32);

impl Junction {
    /// The set of this junction alone.
    #[inline]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self as u32)
    }
}

impl Bitboard {
    /// No junction.
    pub const EMPTY: Bitboard = Bitboard(0);

    /// The set with these bits; those that name no junction are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Bitboard {
        Bitboard(bits & ((1 << Junction::ALL.len()) - 1))
    }

    /// The set as bits.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// How many junctions the set holds.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set holds no junction.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `junction`.
    #[inline]
    pub const fn contains(self, junction: Junction) -> bool {
        self.0 & junction.bit().0 != 0
    }

    /// The junction with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Junction> {
        Junction::from_index(self.0.trailing_zeros() as usize)
    }
}

impl BitAnd for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitand(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & other.0)
    }
}

impl BitAndAssign for Bitboard {
    #[inline]
    fn bitand_assign(&mut self, other: Bitboard) {
        self.0 &= other.0;
    }
}

impl BitOr for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 | other.0)
    }
}

impl BitOrAssign for Bitboard {
    #[inline]
    fn bitor_assign(&mut self, other: Bitboard) {
        self.0 |= other.0;
    }
}

impl BitXor for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitxor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 ^ other.0)
    }
}

impl BitXorAssign for Bitboard {
    #[inline]
    fn bitxor_assign(&mut self, other: Bitboard) {
        self.0 ^= other.0;
    }
}

impl Sub for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn sub(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & !other.0)
    }
}

impl FromIterator<Junction> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Junction>>(junctions: I) -> Bitboard {
        junctions.into_iter().fold(Bitboard::EMPTY, |set, junction| set | junction.bit())
    }
}

impl IntoIterator for Bitboard {
    type Item = Junction;
    type IntoIter = Junctions;

    #[inline]
    fn into_iter(self) -> Junctions {
        Junctions(self)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The junctions of a [`Bitboard`], by rising index.
#[derive(Clone, Debug)]
pub struct Junctions(Bitboard);

impl Iterator for Junctions {
    type Item = Junction;

    #[inline]
    fn next(&mut self) -> Option<Junction> {
        let first = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }
}
