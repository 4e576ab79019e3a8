//! A position's value, from the tables and a search of what they leave out.

use std::cell::Cell;

use morabaraba::{BySide, FIFTY_MOVE_TURNS, Position, Side, Turn};

use crate::cache::Cache;
use crate::distances::SHORT;
use crate::layout::ALL_PLACED;
use crate::store::{Name, Store, is_kept};
use crate::{Error, Value};

/// One thread's look at the tables. See [`Tables::probe`](crate::Tables::probe).
///
/// A value takes pending bans and draw counts into account, but not positions that stood earlier in the
/// game: a winner who always shortens the way to the next shot repeats none.
pub struct Probe<'a> {
    pub(crate) store: &'a Store,
    pub(crate) cache: &'a Cache,
    pub(crate) look_ups_left: Cell<u64>,
}

impl Probe<'_> {
    /// From now on it gives [`Error::TooLong`] after so many look-ups. Each unpacks one block at most.
    pub fn allow(&self, look_ups: u64) {
        self.look_ups_left.set(look_ups);
    }

    /// The value for the side to move.
    pub fn value(&self, position: &Position) -> Result<Value, Error> {
        let position = self.admit(position)?;
        Ok(match self.reaches(&position, Value::Draw)? {
            false => Value::Loss,
            true if self.reaches(&position, Value::Win)? => Value::Win,
            true => Value::Draw,
        })
    }

    /// Every legal turn, with its value for the side that plays it.
    pub fn turns(&self, position: &Position) -> Result<Vec<(Turn, Value)>, Error> {
        let position = self.admit(position)?;
        position.legal_turns().iter().map(|&turn| Ok((turn, -self.value(&position.after(turn))?))).collect()
    }

    /// The turns of both sides until the next shot or the end, if the winner hurries and the loser
    /// delays. Known for won and lost positions with empty hands and no ban, except under the paper's rules.
    pub fn distance(&self, position: &Position) -> Result<Option<u32>, Error> {
        let value = self.value(position)?;
        let known = self.store.variant.has_counts()
            && value != Value::Draw
            && position.outcome().is_none()
            && placed(position) == ALL_PLACED
            && Side::ALL.iter().all(|&side| position.pending_ban(side).is_none());
        if !known {
            return Ok(None);
        }
        if value == Value::Loss {
            let mut longest = 0;
            for &turn in position.legal_turns().iter().filter(|turn| turn.shot().is_none()) {
                longest = longest.max(self.distance(&position.after(turn))?.unwrap_or(0));
            }
            return Ok(Some(longest + 1));
        }
        let (cows, index) = self.locate(position);
        if let Some(long) = self.cache.long_distance(self.store, cows, index)? {
            return Ok(Some(long));
        }
        for left in 1..SHORT {
            if self.is_decided_within(position, value, left)? {
                return Ok(Some(left));
            }
        }
        Ok(Some(SHORT))
    }

    /// Whether the position's value is the best of its turns'.
    pub(crate) fn agrees_with_turns(&self, position: &Position) -> Result<bool, Error> {
        let (position, value) = (self.admit(position)?, self.value(position)?);
        let reaches = |goal| self.any_reaches(&position, &position.legal_turns(), goal);
        Ok(match value {
            Value::Loss => !reaches(Value::Draw)?,
            Value::Draw => reaches(Value::Draw)? && !reaches(Value::Win)?,
            Value::Win => reaches(Value::Win)?,
        })
    }

    fn admit(&self, position: &Position) -> Result<Position, Error> {
        self.store.variant.admit(position).ok_or(Error::OtherRules(self.store.variant))
    }

    /// Whether any of `turns` gives its player `goal` or better, which is a draw or a win.
    pub(crate) fn any_reaches(
        &self,
        position: &Position,
        turns: &[Turn],
        goal: Value,
    ) -> Result<bool, Error> {
        let denial = if goal == Value::Win { Value::Draw } else { Value::Win };
        // A turn that earns a ban needs a search of its own, so the others come first.
        let mut earning = Vec::new();
        for &turn in turns {
            let after = position.after(turn);
            if after.pending_ban(position.to_move()).is_some() {
                earning.push(after);
            } else if !self.reaches(&after, denial)? {
                return Ok(true);
            }
        }
        for after in earning {
            if !self.reaches(&after, denial)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn reaches(&self, position: &Position, goal: Value) -> Result<bool, Error> {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner.map_or(goal == Value::Draw, |winner| winner == position.to_move()));
        }
        if is_kept(placed(position)) {
            // The tables hold no bans, but a ban never helps its owner.
            let reached = self.without_bans(position)? >= goal;
            let ban =
                if reached { position.banned_step() } else { position.pending_ban(!position.to_move()) };
            if ban.is_none() {
                return Ok(reached);
            }
        }
        self.any_reaches(position, &position.legal_turns(), goal)
    }

    fn without_bans(&self, position: &Position) -> Result<Value, Error> {
        let (cows, index) = self.locate(position);
        let name = Name::Values { placed: placed(position), cows };
        let value = self.look_up(name, index)?;
        let counting = position.quiet_turns() > 0 || position.ten_move_turns() > 0;
        if value == Value::Draw || !counting || !self.store.variant.has_counts() {
            return Ok(value);
        }
        let left = FIFTY_MOVE_TURNS - position.quiet_turns();
        let left = u32::from(left.min(position.ten_move_turns_left().unwrap_or(left)));
        let in_time = if self.store.file(name)?.header.longest <= left {
            true
        } else if value == Value::Loss {
            self.is_decided_within(position, value, left)?
        } else if let Some(long) = self.cache.long_distance(self.store, cows, index)? {
            long <= left
        } else {
            SHORT <= left || self.is_decided_within(position, value, left)?
        };
        Ok(if in_time { value } else { Value::Draw })
    }

    /// The value for the side to move that a table holds.
    #[inline(always)]
    fn look_up(&self, name: Name, index: usize) -> Result<Value, Error> {
        self.look_ups_left.set(self.look_ups_left.get().checked_sub(1).ok_or(Error::TooLong)?);
        Ok(-self.cache.value(self.store, name, index)?)
    }

    /// Whether a won or lost position is still so with no ban and only `left` turns for a shot.
    fn is_decided_within(&self, position: &Position, value: Value, left: u32) -> Result<bool, Error> {
        let mut setup = position.setup();
        (setup.bans, setup.ten_move_turns) = (BySide::new(None, None), 0);
        setup.quiet_turns = FIFTY_MOVE_TURNS - left as u8;
        let hurried = setup.position(position.rules()).expect("the hands are empty");
        let mut turns = hurried.legal_turns().to_vec();
        if value == Value::Win {
            return self.any_reaches(&hurried, &turns, Value::Win);
        }
        // A shot restarts the count, so it loses as it would with time to spare.
        turns.retain(|turn| turn.shot().is_none());
        Ok(!self.any_reaches(&hurried, &turns, Value::Draw)?)
    }

    /// Positions that are near each other by this are answered from the same blocks.
    pub(crate) fn sort_key(&self, position: &Position) -> Result<u64, Error> {
        let ((cows, index), placed) = (self.locate(&self.admit(position)?), placed(position));
        let kept = (placed..ALL_PLACED).find(|&placed| is_kept(placed)).unwrap_or(ALL_PLACED);
        let table = [kept, cows + kept - placed, placed, 0, 0, 0, 0, 0].map(|field| field as u8);
        Ok(u64::from_be_bytes(table) | index as u64)
    }

    /// The cows on the board, and the position's index in their tables.
    #[inline(always)]
    fn locate(&self, position: &Position) -> (usize, usize) {
        let (moved, to_move) = (position.cows(!position.to_move()), position.cows(position.to_move()));
        ((moved | to_move).len() as usize, self.store.layout.index(moved.bits(), to_move.bits()))
    }
}

fn placed(position: &Position) -> usize {
    ALL_PLACED - usize::from(position.hand(Side::Dark) + position.hand(Side::Light))
}
