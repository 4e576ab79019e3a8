//! The perfect player.

use std::cmp::Reverse;

use morabaraba::{Position, Turn};

use crate::{Error, Probe, Value};

impl Probe<'_> {
    /// The turns that a perfect player chooses among, all equally good. None if the game is over.
    ///
    /// Each keeps the position's value. In a won game it shoots, or else shortens the way to the next shot, so
    /// it repeats no position. Otherwise it leaves the enemy the most turns that give up the enemy's result.
    /// `valued` are its [`turns`](Probe::turns).
    pub fn perfect_turns(&self, position: &Position, valued: &[(Turn, Value)]) -> Result<Vec<Turn>, Error> {
        let Some(value) = valued.iter().map(|&(_, value)| value).max() else { return Ok(Vec::new()) };
        let keeping: Vec<_> = valued.iter().filter(|&&(_, of)| of == value).map(|&(turn, _)| turn).collect();
        let chosen = if value == Value::Win {
            highest(&keeping, |turn| self.haste(position, turn))
        } else {
            highest(&keeping, |turn| self.pitfalls(&position.after(turn), -value))
        };
        match chosen {
            // The value is kept all the same, and it counts the turns that are left for a shot.
            Err(Error::TooLong) => highest(&keeping, |turn| Ok(turn.shot().is_some())),
            chosen => chosen,
        }
    }

    /// A distance is unknown only while cows are placed, or for the turn after a shot, and neither can repeat.
    fn haste(&self, position: &Position, turn: Turn) -> Result<(bool, bool, Reverse<u32>), Error> {
        let after = position.after(turn);
        let distance = if turn.shot().is_some() { None } else { self.distance(&after)? };
        Ok((after.outcome().is_some(), turn.shot().is_some(), Reverse(distance.unwrap_or(u32::MAX))))
    }

    /// How many turns give up `value`, and then how few keep it.
    fn pitfalls(&self, position: &Position, value: Value) -> Result<(bool, usize, Reverse<usize>), Error> {
        let turns = position.legal_turns();
        let mut keeping = 0;
        for &turn in turns.iter() {
            keeping += usize::from(self.any_reaches(position, &[turn], value)?);
        }
        Ok((!turns.is_empty(), turns.len() - keeping, Reverse(keeping)))
    }
}

fn highest<Rank: Ord>(
    turns: &[Turn],
    rank: impl Fn(Turn) -> Result<Rank, Error>,
) -> Result<Vec<Turn>, Error> {
    let ranks = turns.iter().map(|&turn| rank(turn)).collect::<Result<Vec<_>, _>>()?;
    let best = ranks.iter().max();
    Ok(turns.iter().zip(&ranks).filter(|&(_, rank)| Some(rank) == best).map(|(&turn, _)| turn).collect())
}
