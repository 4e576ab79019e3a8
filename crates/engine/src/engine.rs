use morabaraba::RuleSet;

use crate::endings::Endings;
use crate::evaluation::{Evaluator, shipped_weights};
use crate::search::Table;

/// What is remembered from one search to the next. Nothing is allocated until a search needs it.
#[derive(Default)]
pub struct Engine {
    /// Shared by full-strength searches against the clock. Repeatable searches have tables of their own.
    pub(crate) table: Table,
    pub(crate) evaluators: Vec<(RuleSet, Evaluator)>,
    pub(crate) endings: Endings,
}

impl Engine {
    /// An engine that has not thought yet.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Forgets earlier searches. Play is correct without this; it makes games independent.
    pub fn new_game(&mut self) {
        self.table.clear();
    }

    /// Where in `evaluators` the networks of `family` are, once they have been unpacked.
    pub(crate) fn unpack(&mut self, family: RuleSet) -> usize {
        self.evaluators.iter().position(|(known, _)| *known == family).unwrap_or_else(|| {
            self.evaluators.push((family, Evaluator::new(family, shipped_weights(family))));
            self.evaluators.len() - 1
        })
    }
}
