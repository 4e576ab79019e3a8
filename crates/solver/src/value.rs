use std::fmt;
use std::ops::Neg;

use morabaraba::{FIFTY_MOVE_TURNS, Position, Rules, TEN_MOVE_TURNS};

/// The result of perfect play for one side. A better result compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The other side can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// This side can force a win.
    Win,
}

impl Neg for Value {
    type Output = Value;

    /// The same result for the other side.
    fn neg(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        })
    }
}

/// The games that can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// The `tournament` rule set.
    Tournament,
    /// The game that Gévay and Danner solved: `tournament` with no move-back ban and no draw by count.
    Paper,
    /// The `sesotho` rule set.
    Sesotho,
}

impl Variant {
    /// Every variant, in the order that numbers them in a table's file.
    pub const ALL: [Variant; 3] = [Variant::Tournament, Variant::Paper, Variant::Sesotho];

    /// The rules of the positions that the tables answer for. [`Variant::Paper`] ignores their draw counts.
    pub fn rules(self) -> Rules {
        let mut rules = if self == Variant::Sesotho { Rules::SESOTHO } else { Rules::TOURNAMENT };
        rules.move_back_ban = self.has_counts();
        rules
    }

    /// The position as this variant sees it, unless it has other rules. The paper's keep no draw counts.
    pub fn admit(self, position: &Position) -> Option<Position> {
        let seen = || {
            let mut setup = position.setup();
            (setup.quiet_turns, setup.ten_move_turns) = (0, 0);
            setup.position(position.rules()).unwrap_or(*position)
        };
        (position.rules() == self.rules()).then(|| if self.has_counts() { *position } else { seen() })
    }

    /// Whether it has the draws by count, and with them the move-back ban.
    pub(crate) fn has_counts(self) -> bool {
        self != Variant::Paper
    }

    /// How many turns may pass without a shot.
    pub(crate) fn turn_limit(self, herd_at_three: bool) -> u32 {
        match self {
            Variant::Paper => u32::MAX,
            _ if herd_at_three => TEN_MOVE_TURNS.into(),
            _ => FIFTY_MOVE_TURNS.into(),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Variant::Tournament => "tournament",
            Variant::Paper => "paper",
            Variant::Sesotho => "sesotho",
        })
    }
}
