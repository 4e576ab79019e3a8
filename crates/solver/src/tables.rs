use std::cell::Cell;
use std::path::Path;
use std::sync::{PoisonError, RwLock};

use morabaraba::{Position, Turn};

use crate::cache::Cache;
use crate::probe::{Probe, Search};
use crate::store::Store;
use crate::{Error, Value, Variant};

const USUAL_CACHE_BYTES: usize = 256 << 20;

/// A folder of solved tables. They are read a block at a time, and threads may share them.
pub struct Tables {
    pub(crate) store: Store,
    cache: RwLock<Cache>,
    cache_bytes: usize,
    bounded_search: Option<Search>,
}

impl Tables {
    /// Opens a folder that [`solve`](crate::solve()) wrote, or is still writing.
    pub fn open(folder: &Path) -> Result<Tables, Error> {
        Ok(Tables::of(Store::open(folder)?, None))
    }

    pub(crate) fn of(store: Store, bounded_search: Option<Search>) -> Tables {
        Tables { store, cache: RwLock::new(Cache::new()), cache_bytes: USUAL_CACHE_BYTES, bounded_search }
    }

    /// Keeps so many bytes of unpacked blocks between probes, in place of 256 MB.
    #[must_use]
    pub fn with_cache(self, cache_bytes: usize) -> Tables {
        Tables { cache_bytes, ..self }
    }

    /// The game that the tables solve.
    pub fn variant(&self) -> Variant {
        self.store.variant
    }

    /// Lends `ask` a probe. The blocks that it reads stay in memory until it returns, so it should ask
    /// about few positions. It must not probe these tables in another way meanwhile.
    pub fn probe<Answer>(&self, ask: impl FnOnce(&Probe) -> Answer) -> Answer {
        let read = || self.cache.read().unwrap_or_else(PoisonError::into_inner);
        if read().bytes() > self.cache_bytes {
            let mut cache = self.cache.write().unwrap_or_else(PoisonError::into_inner);
            // Another thread may have been first.
            if cache.bytes() > self.cache_bytes {
                *cache = Cache::new();
            }
        }
        let Tables { store, bounded_search, .. } = self;
        ask(&Probe {
            store,
            cache: &read(),
            bounded_search: *bounded_search,
            look_ups_left: Cell::new(u64::MAX),
        })
    }

    /// See [`Probe::value`].
    pub fn value(&self, position: &Position) -> Result<Value, Error> {
        self.probe(|probe| probe.value(position))
    }

    /// See [`Probe::turns`].
    pub fn turns(&self, position: &Position) -> Result<Vec<(Turn, Value)>, Error> {
        self.probe(|probe| probe.turns(position))
    }

    /// See [`Probe::distance`].
    pub fn distance(&self, position: &Position) -> Result<Option<u32>, Error> {
        self.probe(|probe| probe.distance(position))
    }
}
