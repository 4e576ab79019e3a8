use std::cell::Cell;
use std::path::Path;
use std::sync::{PoisonError, RwLock};

use morabaraba::{Position, Turn};

use crate::cache::Cache;
use crate::parallel::share_out;
use crate::probe::Probe;
use crate::store::Store;
use crate::{Error, Value, Variant};

const USUAL_CACHE_BYTES: usize = 256 << 20;
const PROBES_AT_ONCE: usize = 64;

/// A folder of solved tables. They are read a block at a time, and threads may share them.
pub struct Tables {
    pub(crate) store: Store,
    cache: RwLock<Cache>,
    cache_bytes: usize,
}

impl Tables {
    /// Opens a folder that [`solve`](crate::solve()) wrote, or is still writing.
    pub fn open(folder: &Path) -> Result<Tables, Error> {
        Ok(Tables {
            store: Store::open(folder)?,
            cache: RwLock::new(Cache::new()),
            cache_bytes: USUAL_CACHE_BYTES,
        })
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
        ask(&Probe { store: &self.store, cache: &read(), look_ups_left: Cell::new(u64::MAX) })
    }

    /// See [`Probe::value`].
    pub fn value(&self, position: &Position) -> Result<Value, Error> {
        self.probe(|probe| probe.value(position))
    }

    /// The values of many positions, found on every core and in the order of the tables, so that few blocks are
    /// unpacked twice. A position that needs more than `look_ups` has none.
    pub fn values(&self, positions: &[Position], look_ups: u64) -> Result<Vec<Option<Value>>, Error> {
        let keys: Result<Vec<_>, _> =
            self.probe(|probe| positions.iter().map(|position| probe.sort_key(position)).collect());
        let mut order: Vec<_> = keys?.into_iter().zip(0..).collect();
        order.sort_unstable();
        let shares = share_out(
            order.chunks(PROBES_AT_ONCE),
            || Ok(Vec::new()),
            |share, batch| {
                let Ok(found) = share else { return };
                let more = self.probe(|probe| {
                    batch.iter().try_for_each(|&(_, number): &(u64, usize)| {
                        probe.allow(look_ups);
                        match probe.value(&positions[number]) {
                            Err(Error::TooLong) => Ok(()),
                            value => value.map(|value| found.push((number, value))),
                        }
                    })
                });
                if let Err(error) = more {
                    *share = Err(error);
                }
            },
        );
        let mut values = vec![None; positions.len()];
        for share in shares {
            share?.into_iter().for_each(|(number, value)| values[number] = Some(value));
        }
        Ok(values)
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
