//! A puzzle and its id, such as `tw3-d0-51006b0000g50`. The id spells the whole puzzle, so it never
//! goes out of date.
//!
//! Its parts are the rule set (`o`, `t` or `s`), the goal (`s`, `w` or `h`) with its turns, the side to
//! move with its cows in hand, and the 25 junctions in order of coordinate (a1, a4, a7, b2 … g7). A
//! junction is 0 empty, 1 dark, 2 light, 3 spent dark or 4 spent light, and a digit is one junction plus
//! five times the next.

use std::fmt;
use std::str::FromStr;

use morabaraba::{BySide, Junction, Position, RuleSet, Setup, Side, Symmetry};

use crate::Goal;

/// Two junctions to a digit. There are no vowels, so that no id spells a word.
const DIGITS: &[u8; 25] = b"0123456789bcdfghjklmnpqrs";

/// A position with a goal for the side to move. It is written and parsed as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The rules in force.
    pub set: RuleSet,
    /// What the side to move must force.
    pub goal: Goal,
    /// How many of its own turns it has for that, from 1 to 9.
    pub turns: u8,
    /// Where the puzzle starts.
    pub position: Position,
}

fn by_coordinate() -> [Junction; 25] {
    let mut junctions = Junction::ALL;
    // Ranked by counting, because a sort would add kilobytes to the browser's download.
    for at in Junction::ALL {
        junctions[Junction::ALL.iter().filter(|other| other.name() < at.name()).count()] = at;
    }
    junctions
}

impl Puzzle {
    /// The same for all puzzles whose cows differ only by a symmetry of the board or by colour.
    pub fn likeness(&self) -> Option<(&'static str, [u32; 3])> {
        let side = self.position.to_move();
        let sets = [self.position.cows(side), self.position.cows(!side), self.position.spent()];
        let images = Symmetry::all(self.position.board()).map(|map| sets.map(|set| map.bitboard(set).bits()));
        images.min().map(|least| (self.set.name(), least))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { set, goal, turns, position } = self;
        let side = position.to_move();
        let hand = position.hand(side);
        write!(f, "{:.1}{:.1}{turns}-{:.1}{hand}-", set.name(), goal.name(), side.name())?;
        let state = |at: Junction| {
            let owner = Side::ALL.iter().position(|&side| position.cows(side).contains(at));
            owner.map_or(0, |owner| 1 + owner + 2 * usize::from(position.spent().contains(at)))
        };
        by_coordinate().chunks(2).try_for_each(|pair| {
            let digit = state(pair[0]) + 5 * pair.get(1).map_or(0, |&at| state(at));
            write!(f, "{}", char::from(DIGITS[digit]))
        })
    }
}

impl FromStr for Puzzle {
    type Err = String;

    fn from_str(id: &str) -> Result<Puzzle, String> {
        // Writing it again catches every stray character.
        read(id).filter(|puzzle| puzzle.to_string() == id).ok_or_else(|| format!("{id} is not a puzzle id"))
    }
}

fn read(id: &str) -> Option<Puzzle> {
    let [task, mover, board] = id.split('-').collect::<Vec<_>>().try_into().ok()?;
    let (set, goal, side) = (task.get(..1)?, task.get(1..2)?, mover.get(..1)?);
    let set = *RuleSet::ALL.iter().find(|known| known.name().starts_with(set))?;
    let goal = *Goal::ALL.iter().find(|known| known.name().starts_with(goal))?;
    let turns = task.get(2..)?.parse().ok().filter(|turns| (1..=9).contains(turns))?;
    let hand: u8 = mover.get(1..)?.parse().ok()?;
    let mut setup = Setup::default();
    setup.to_move = Side::ALL.into_iter().find(|known| known.name().starts_with(side))?;
    setup.hands = BySide::new(hand.saturating_sub(u8::from(setup.to_move == Side::Light)), hand);
    for (index, at) in by_coordinate().into_iter().enumerate() {
        let digit = DIGITS.iter().position(|digit| Some(digit) == board.as_bytes().get(index / 2))?;
        let state = if index % 2 == 0 { digit % 5 } else { digit / 5 };
        if state > 0 {
            setup.cows[Side::ALL[(state - 1) % 2]] |= at.bit();
        }
        if state > 2 {
            setup.spent |= at.bit();
        }
    }
    Some(Puzzle { set, goal, turns, position: setup.position(set.rules()).ok()? })
}
