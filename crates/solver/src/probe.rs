use std::path::Path;

use morabaraba::{Bitboard, BySide, FIFTY_MOVE_TURNS, Position, Setup, Side, Turn};

use crate::layout::{ALL_PLACED, LAYOUT};
use crate::placing::is_stored;
use crate::store::{Name, Store};
use crate::table::value_at;
use crate::{Error, Value, Variant, distances};

/// A folder of solved tables. They are read as they are needed, and threads may share them.
///
/// A value takes pending bans and draw counts into account, but not positions that stood earlier in the
/// game: a winner who always shortens the way to the next shot repeats none.
pub struct Tables {
    pub(crate) store: Store,
    /// A quicker search, while the solver's bounds on bans are at hand.
    bounded_search: Option<Search>,
}

/// Whether the side to move gets a goal or better.
type Search = fn(&Tables, &Position, Value) -> Result<bool, Error>;

impl Tables {
    /// Opens a folder that [`solve`](crate::solve()) wrote, or is still writing.
    pub fn open(folder: &Path) -> Result<Tables, Error> {
        Ok(Tables { store: Store::open(folder)?, bounded_search: None })
    }

    pub(crate) fn while_solving(folder: &Path, variant: Variant, search: Search) -> Tables {
        Tables { store: Store::new(folder, variant), bounded_search: Some(search) }
    }

    /// The game that the tables solve.
    pub fn variant(&self) -> Variant {
        self.store.variant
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
    /// delays. Known under tournament rules for won and lost positions with empty hands and no ban.
    pub fn distance(&self, position: &Position) -> Result<Option<u32>, Error> {
        let known = self.variant() == Variant::Tournament
            && self.value(position)? != Value::Draw
            && position.outcome().is_none()
            && placed(position) == ALL_PLACED
            && position.banned_step().is_none()
            && position.pending_ban(!position.to_move()).is_none();
        let (cows, index) = locate(position);
        known.then(|| self.distance_at(cows, index)).transpose()
    }

    /// The position as the variant sees it: the paper's rules keep no draw counts.
    pub fn admit(&self, position: &Position) -> Result<Position, Error> {
        if position.rules() != self.variant().rules() {
            return Err(Error::OtherRules(self.variant()));
        }
        if self.variant() == Variant::Tournament {
            return Ok(*position);
        }
        let mut setup = position.setup();
        (setup.quiet_turns, setup.ten_move_turns) = (0, 0);
        Ok(setup.position(position.rules()).unwrap_or(*position))
    }

    pub(crate) fn with_empty_hands(&self, to_move: u32, enemy: u32) -> Position {
        let mut setup = Setup::default();
        setup.cows = BySide::new(Bitboard::from_bits(to_move), Bitboard::from_bits(enemy));
        setup.hands = BySide::new(0, 0);
        setup.position(self.variant().rules()).expect("both herds are of a size that plays on")
    }

    /// Whether any of `turns` gives its player `goal` or better, which is a draw or a win.
    pub(crate) fn any_reaches(
        &self,
        position: &Position,
        turns: &[Turn],
        goal: Value,
    ) -> Result<bool, Error> {
        let denial = if goal == Value::Win { Value::Draw } else { Value::Win };
        for &turn in turns {
            if !self.reaches(&position.after(turn), denial)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn reaches(&self, position: &Position, goal: Value) -> Result<bool, Error> {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner.map_or(goal == Value::Draw, |winner| winner == position.to_move()));
        }
        if let Some(search) = self.bounded_search {
            return search(self, position, goal);
        }
        if is_stored(placed(position)) {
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

    pub(crate) fn without_bans(&self, position: &Position) -> Result<Value, Error> {
        let (cows, index) = locate(position);
        let table = self.store.get(Name::Values { placed: placed(position), cows })?;
        let value = -value_at(table.words(), index);
        let counting = position.quiet_turns() > 0 || position.ten_move_turns() > 0;
        if value == Value::Draw || !counting || self.variant() == Variant::Paper {
            return Ok(value);
        }
        let left = FIFTY_MOVE_TURNS - position.quiet_turns();
        let left = u32::from(left.min(position.ten_move_turns_left().unwrap_or(left)));
        let in_time = table.longest <= left || self.distance_at(cows, index)? <= left;
        Ok(if in_time { value } else { Value::Draw })
    }

    fn distance_at(&self, cows: usize, index: usize) -> Result<u32, Error> {
        let name = Name::Distances(cows);
        distances::read(self.store.get(name)?.content(), index)
            .ok_or_else(|| Error::Damaged(self.store.path(name)))
    }
}

fn placed(position: &Position) -> usize {
    ALL_PLACED - usize::from(position.hand(Side::Dark) + position.hand(Side::Light))
}

/// The cows on the board, and the position's index in their tables.
#[inline(always)]
pub(crate) fn locate(position: &Position) -> (usize, usize) {
    let (moved, to_move) = (position.cows(!position.to_move()), position.cows(position.to_move()));
    ((moved | to_move).len() as usize, LAYOUT.index(moved.bits(), to_move.bits()))
}
