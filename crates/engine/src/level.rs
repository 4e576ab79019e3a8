use crate::temperament::Temperament;
use crate::{BadRequest, Limit};

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// A level below the top: how far it looks, and how it errs.
struct Rung {
    nodes: u32,
    depth: u8,
    temperament: Temperament,
}

const fn rung(nodes: u32, depth: u8, misjudgement: i32, misses_shots: u8, misses_threats: u8) -> Rung {
    // A deeper search has more right to trust itself.
    let good_reason = if depth < 10 { 150 } else { 40 };
    Rung {
        nodes,
        depth,
        temperament: Temperament { misjudgement, good_reason, misses_shots, misses_threats },
    }
}

/// Set by matches, so that each level scores about 80% against the one below.
static LADDER: [Rung; 9] = [
    rung(300, 1, 350, 57, 79),
    rung(300, 1, 350, 38, 56),
    rung(300, 1, 600, 0, 0),
    rung(300, 1, 165, 0, 0),
    rung(400, 2, 100, 0, 0),
    rung(750, 4, 50, 0, 0),
    rung(1700, 7, 18, 0, 0),
    rung(6000, 99, 10, 0, 0),
    rung(40_000, 99, 6, 0, 0),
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

    fn rung(self) -> Option<&'static Rung> {
        LADDER.get(usize::from(self.0) - 1)
    }

    /// The level's own limit, tightened by the caller's. At the top the caller's replaces it.
    pub(crate) fn limit(self, asked: Limit) -> Limit {
        match self.rung() {
            Some(&Rung { nodes, depth, .. }) => asked
                .with_nodes(asked.nodes.unwrap_or(u64::MAX).min(nodes.into()))
                .with_depth(asked.depth.unwrap_or(u32::MAX).min(depth.into())),
            None if asked == Limit::NONE => Limit { ms: Some(FULL_STRENGTH_MS), ..asked },
            None => asked,
        }
    }

    pub(crate) fn temperament(self) -> Temperament {
        self.rung().map_or(Temperament::FULL_STRENGTH, |rung| rung.temperament)
    }
}
