use crate::search::Table;

/// What is remembered from one search to the next. Nothing is allocated until a search needs it.
#[derive(Default)]
pub struct Engine {
    /// Shared by searches that are limited by time. Repeatable searches have tables of their own.
    pub(crate) table: Table,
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
}
