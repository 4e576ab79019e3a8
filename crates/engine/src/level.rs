use crate::temperament::Temperament;
use crate::{BadRequest, Limit};

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// Levels 1 to 9: nodes, depth, misjudgement, and the percentages of shots and threats overlooked.
const LADDER: [(u32, u8, i16, u8, u8); 9] = [
    (300, 1, 300, 50, 70),
    (300, 1, 200, 15, 30),
    (600, 1, 150, 0, 0),
    (1000, 2, 80, 0, 0),
    (2000, 3, 40, 0, 0),
    (4000, 4, 20, 0, 0),
    (10_000, 6, 10, 0, 0),
    (40_000, 99, 0, 0, 0),
    (200_000, 99, 0, 0, 0),
];

/// What full strength takes for a turn unless it is told otherwise.
const FULL_STRENGTH_MS: f64 = 1000.0;

impl Level {
    /// A level that a newcomer can beat within a few games.
    pub const DEFAULT: Level = Level(2);
    /// Full strength.
    pub const TOP: Level = Level(10);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Level, BadRequest> {
        (1..=Level::TOP.0).contains(&number).then_some(Level(number)).ok_or(BadRequest::Level)
    }

    /// From 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    fn rung(self) -> Option<(u32, u8, i16, u8, u8)> {
        LADDER.get(usize::from(self.0) - 1).copied()
    }

    /// The level's own limit, tightened by the caller's. At the top the caller's replaces it.
    pub(crate) fn limit(self, asked: Limit) -> Limit {
        match self.rung() {
            Some((nodes, depth, ..)) => asked
                .with_nodes(asked.nodes.unwrap_or(u64::MAX).min(nodes.into()))
                .with_depth(asked.depth.unwrap_or(u32::MAX).min(depth.into())),
            None if asked == Limit::NONE => Limit { ms: Some(FULL_STRENGTH_MS), ..asked },
            None => asked,
        }
    }

    pub(crate) fn temperament(self) -> Temperament {
        let (_, _, misjudgement, misses_shots, misses_threats) = self.rung().unwrap_or_default();
        Temperament { misjudgement: misjudgement.into(), misses_shots, misses_threats }
    }
}
