use core::fmt;
use core::ops::{Index, IndexMut, Not};

/// One of the two players. `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub enum Side {
    /// Moves first.
    Dark,
    /// Moves second.
    Light,
}

impl Side {
    /// Both sides, in order of play.
    pub const ALL: [Side; 2] = [Side::Dark, Side::Light];

    /// `"dark"` or `"light"`.
    pub const fn name(self) -> &'static str {
        match self {
            Side::Dark => "dark",
            Side::Light => "light",
        }
    }

    /// The side with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|side| crate::text::same_name(name, side.name()))
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::Dark => Side::Light,
            Side::Light => Side::Dark,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// Pairs dark's value with light's.
    #[inline]
    pub const fn new(dark: T, light: T) -> Self {
        BySide([dark, light])
    }

    /// Computes the value of each side.
    #[inline]
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        BySide(Side::ALL.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
