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

const SHALLOW: Temperament =
    Temperament { misjudgement: 0, good_reason: 150, misses_shots: 0, misses_threats: 0, spares_fresh: 0 };
/// A deeper search has more right to trust itself.
const DEEP: Temperament = Temperament { good_reason: 40, ..SHALLOW };

/// Set by matches. The aim is that each level scores 65 to 85% against the one below.
static LADDER: [Rung; 9] = [
    Rung {
        nodes: 300,
        depth: 1,
        temperament: Temperament {
            misjudgement: 350,
            misses_shots: 68,
            misses_threats: 85,
            spares_fresh: 100,
            ..SHALLOW
        },
    },
    Rung {
        nodes: 300,
        depth: 1,
        temperament: Temperament {
            misjudgement: 350,
            misses_shots: 50,
            misses_threats: 67,
            spares_fresh: 100,
            ..SHALLOW
        },
    },
    Rung {
        nodes: 300,
        depth: 1,
        temperament: Temperament { misjudgement: 1100, spares_fresh: 50, ..SHALLOW },
    },
    Rung { nodes: 300, depth: 1, temperament: Temperament { misjudgement: 400, ..SHALLOW } },
    Rung { nodes: 300, depth: 1, temperament: Temperament { misjudgement: 170, ..SHALLOW } },
    Rung { nodes: 400, depth: 2, temperament: Temperament { misjudgement: 90, ..SHALLOW } },
    Rung { nodes: 900, depth: 5, temperament: Temperament { misjudgement: 40, ..SHALLOW } },
    Rung { nodes: 2600, depth: 99, temperament: Temperament { misjudgement: 18, ..DEEP } },
    Rung { nodes: 20_000, depth: 99, temperament: Temperament { misjudgement: 6, ..DEEP } },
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
