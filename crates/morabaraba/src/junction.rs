use core::fmt;

/// A place where lines meet, named by its coordinate.
///
/// Indices run clockwise from the top left corner: 0 to 7 round the outer square, 8 to 15 round the
/// middle one and 16 to 23 round the inner one, so corners are even. The Sesotho centre is 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type = "string"))]
#[repr(u8)]
#[allow(missing_docs, reason = "each variant is its coordinate")]
#[rustfmt::skip]
pub enum Junction {
    A7, D7, G7, G4, G1, D1, A1, A4,
    B6, D6, F6, F4, F2, D2, B2, B4,
    C5, D5, E5, E4, E3, D3, C3, C4,
    D4,
}

#[rustfmt::skip]
const NAMES: [&str; 25] = [
    "a7", "d7", "g7", "g4", "g1", "d1", "a1", "a4",
    "b6", "d6", "f6", "f4", "f2", "d2", "b2", "b4",
    "c5", "d5", "e5", "e4", "e3", "d3", "c3", "c4",
    "d4",
];

impl Junction {
    /// The junctions of both boards, by index.
    #[rustfmt::skip]
    pub const ALL: [Junction; 25] = {
        use Junction::*;
        [
            A7, D7, G7, G4, G1, D1, A1, A4,
            B6, D6, F6, F4, F2, D2, B2, B4,
            C5, D5, E5, E4, E3, D3, C3, C4,
            D4,
        ]
    };

    /// The junction's index, below 25.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The junction with this index.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Junction> {
        if index < Junction::ALL.len() { Some(Junction::ALL[index]) } else { None }
    }

    /// The coordinate, such as `"d2"`.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The junction at this coordinate, in any letter case.
    pub fn from_name(name: &str) -> Option<Junction> {
        Junction::ALL.into_iter().find(|junction| junction.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Junction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
