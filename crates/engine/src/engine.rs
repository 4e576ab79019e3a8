use morabaraba::{RuleSet, Rules};

use crate::endings::Endings;
use crate::evaluation::{Evaluator, family, shipped_weights};
use crate::search::{Table, Tools};

/// What is remembered from one search to the next. Nothing is allocated until a search needs it.
pub struct Engine {
    /// Shared by full-strength searches against the clock. Repeatable searches have tables of their own.
    pub(crate) table: Table,
    /// The networks of the family that was searched last. All three would take too much memory.
    pub(crate) evaluator: Option<(RuleSet, Evaluator)>,
    pub(crate) endings: Endings,
    weights: fn(RuleSet) -> Vec<u8>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl Engine {
    /// An engine that has not thought yet.
    pub fn new() -> Engine {
        Engine::with_weights(|family| shipped_weights(family).to_vec())
    }

    /// An engine that asks `weights` for the contents of a [`family`](crate::family)'s file in
    /// `weights/`, when a search first needs it. A program that uses only this holds no weights itself.
    pub fn with_weights(weights: fn(RuleSet) -> Vec<u8>) -> Engine {
        Engine { table: Table::default(), evaluator: None, endings: Endings::default(), weights }
    }

    /// An engine that plays one [`family`](crate::family) with weights that are still being learned. Its
    /// shared table has room for `entries`, so that the short searches of self-play build on each other.
    pub fn for_self_play(family: RuleSet, weights: &[u8], entries: u64) -> Engine {
        let mut engine =
            Engine { evaluator: Some((family, Evaluator::new(family, weights))), ..Engine::new() };
        engine.table.prepare(entries);
        engine
    }

    /// Forgets earlier searches. Play is correct without this; it makes games independent.
    pub fn new_game(&mut self) {
        self.table.clear();
    }

    /// What a search under `rules` borrows. It gets the shared table unless it has its own.
    pub(crate) fn tools<'a>(
        &'a mut self,
        rules: Rules,
        own_table: Option<&'a mut Table>,
        with_endings: bool,
    ) -> Tools<'a> {
        let family = family(rules);
        self.evaluator.take_if(|(known, _)| *known != family);
        let unpack = || (family, Evaluator::new(family, &(self.weights)(family)));
        Tools {
            table: own_table.unwrap_or(&mut self.table),
            evaluator: &mut self.evaluator.get_or_insert_with(unpack).1,
            endings: with_endings.then_some(&self.endings),
        }
    }
}
