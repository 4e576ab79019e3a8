//! The transposition table: what earlier visits found out about a position.

use morabaraba::{Position, Rules, Switch, Turn};

use crate::score::is_forced;

/// 8 MB.
const MOST_ENTRIES: usize = 1 << 19;
const FEWEST_ENTRIES: usize = 1 << 8;
/// Shallow nodes are cheaper to search again than to fetch from main memory, so they keep to a corner
/// of the table that stays in the processor's cache.
const CORNER_ENTRIES: usize = 1 << 14;
const CORNER_DEPTH: i32 = 1;
/// Below this count the fifty-move draw is beyond the search, and positions share their entries.
const FIFTY_MOVES_NEAR: u8 = 60;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub turn: Option<Turn>,
    pub score: i16,
    pub estimate: i16,
    pub depth: u8,
    pub bound: Bound,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    search: u8,
    entry: Entry,
}

#[derive(Default)]
pub struct Table {
    slots: Vec<Slot>,
    /// Counts searches, so that old entries give way.
    search: u8,
}

/// Keeps the entries of different rules apart.
pub fn salt(rules: Rules) -> u64 {
    let number =
        Switch::ALL.iter().fold(rules.board as u64, |bits, &switch| 2 * bits + u64::from(rules.get(switch)));
    number.wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// What to add to a position's own key so that it covers the draw counts too.
#[inline]
pub fn counts_key(position: &Position) -> u64 {
    let quiet = position.quiet_turns().saturating_sub(FIFTY_MOVES_NEAR);
    (u64::from(quiet) << 8 | u64::from(position.ten_move_turns())).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Moves a forced result `turns` closer. The table counts from the position, the search from its root.
#[inline]
pub fn closer(score: i32, turns: i32) -> i32 {
    if is_forced(score) { score + score.signum() * turns } else { score }
}

impl Table {
    /// Starts a search that expects to store about `entries`. The table never shrinks.
    pub fn prepare(&mut self, entries: u64) {
        let wanted = (entries.min(MOST_ENTRIES as u64) as usize).max(FEWEST_ENTRIES).next_power_of_two();
        if wanted > self.slots.len() {
            self.slots = Vec::new();
            self.slots.resize(wanted, Slot::default());
        }
        self.search = self.search.wrapping_add(1);
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    pub fn clear(&mut self) {
        self.slots.fill(Slot::default());
    }

    #[inline]
    fn locate(&self, key: u64, depth: i32) -> (usize, u32) {
        let room = if depth > CORNER_DEPTH { self.slots.len() } else { self.slots.len().min(CORNER_ENTRIES) };
        // No check is zero, so an empty slot matches nothing.
        (key as usize & (room - 1), (key >> 32) as u32 | 1)
    }

    #[inline]
    pub fn get(&self, key: u64, depth: i32) -> Option<Entry> {
        let at = |(index, check): (usize, u32)| self.slots.get(index).filter(|slot| slot.check == check);
        let in_corner = || if depth > CORNER_DEPTH { at(self.locate(key, 0)) } else { None };
        at(self.locate(key, depth)).or_else(in_corner).map(|slot| slot.entry)
    }

    #[inline]
    pub fn put(&mut self, key: u64, mut entry: Entry) {
        let (index, check) = self.locate(key, entry.depth.into());
        let slot = &mut self.slots[index];
        if slot.check == check {
            entry.turn = entry.turn.or(slot.entry.turn);
        }
        if slot.search != self.search || entry.bound == Bound::Exact || entry.depth + 3 >= slot.entry.depth {
            *slot = Slot { check, search: self.search, entry };
        }
    }
}
