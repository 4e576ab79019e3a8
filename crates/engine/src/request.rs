use std::fmt;

/// When a search ends: at the first of its limits, or sooner if there is nothing more to find.
/// Every turn is looked at once, however small the limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit {
    pub(crate) ms: Option<f64>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
}

impl Limit {
    /// No limit of the caller's: a level keeps to its own, and analysis takes a second.
    pub const NONE: Limit = Limit { ms: None, nodes: None, depth: None };
    /// The longest time limit, a day.
    pub const LONGEST_MS: f64 = 86_400_000.0;

    /// Adds a limit in milliseconds, counted from the search's first slice.
    pub fn with_ms(self, ms: f64) -> Result<Limit, BadRequest> {
        let valid = (0.0..=Limit::LONGEST_MS).contains(&ms);
        valid.then_some(Limit { ms: Some(ms), ..self }).ok_or(BadRequest::Time)
    }

    /// Adds a limit on the positions visited. Without a time limit, the search is repeatable.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Limit {
        Limit { nodes: Some(nodes), ..self }
    }

    /// Adds a limit on the turns looked ahead.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Limit {
        Limit { depth: Some(depth), ..self }
    }
}

/// Why the engine cannot do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadRequest {
    /// There is no such level.
    Level,
    /// The time limit is negative, too long or not a number.
    Time,
    /// There is no turn to choose.
    GameOver,
}

impl BadRequest {
    /// The reason in English.
    pub const fn message(self) -> &'static str {
        match self {
            BadRequest::Level => "level must be a whole number from 1 to 10",
            BadRequest::Time => "the time limit must be from 0 to 86400000 ms",
            BadRequest::GameOver => "the game is over, so there is no turn to choose",
        }
    }
}

impl fmt::Display for BadRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for BadRequest {}
