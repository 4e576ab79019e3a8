//! The blocks that look-ups have unpacked. A look-up takes no lock and writes nothing, so that searches on several
//! cores do not slow each other. The price is that blocks are only ever dropped all at once.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Error;
use crate::blocks::{self, BLOCK_POSITIONS};
use crate::distances::LongDistances;
use crate::store::{Name, Store};
use crate::table::{Word, value_at};

const BLOCKS_PER_PAGE: usize = 256;

type Slots<T> = Box<[OnceLock<T>]>;

fn slots<T>(count: usize) -> Slots<T> {
    (0..count).map(|_| OnceLock::new()).collect()
}

/// By table, page and block, so that a probe of a large table allocates little.
struct Blocks<Block>(Slots<Slots<Slots<Block>>>);

pub struct Cache {
    values: Blocks<Box<[Word]>>,
    distances: Blocks<LongDistances>,
    bytes: AtomicUsize,
}

impl Cache {
    pub fn new() -> Cache {
        let (values, distances) = (Blocks(slots(Name::SLOTS)), Blocks(slots(Name::SLOTS)));
        Cache { values, distances, bytes: AtomicUsize::new(0) }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    #[inline(always)]
    pub fn value(&self, store: &Store, name: Name, index: usize) -> Result<crate::Value, Error> {
        let block = index / BLOCK_POSITIONS;
        let slot = self.slot(&self.values, store, name, block);
        let words = match slot.get() {
            Some(words) => words,
            None => {
                let mut words: Box<[Word]> = vec![[0; 2]; blocks::length(store.words(name), block)].into();
                blocks::read_values(store.file(name)?, block, name.words_per_cube(), &mut words)?;
                self.bytes.fetch_add(size_of_val(&*words), Relaxed);
                slot.get_or_init(|| words)
            }
        };
        Ok(value_at(words, index % BLOCK_POSITIONS))
    }

    /// Only for a position that the side to move wins. Nothing if the distance is too short to be stored.
    pub fn long_distance(&self, store: &Store, cows: usize, index: usize) -> Result<Option<u32>, Error> {
        let (name, block) = (Name::Distances(cows), index / BLOCK_POSITIONS);
        let slot = self.slot(&self.distances, store, name, block);
        let distances = match slot.get() {
            Some(distances) => distances,
            None => {
                let file = store.file(name)?;
                let distances = LongDistances::read(file.read(block)?).ok_or_else(|| file.damaged())?;
                self.bytes.fetch_add(distances.bytes(), Relaxed);
                slot.get_or_init(|| distances)
            }
        };
        Ok(distances.of(index % BLOCK_POSITIONS))
    }

    #[inline(always)]
    fn slot<'a, Block>(
        &self,
        all: &'a Blocks<Block>,
        store: &Store,
        name: Name,
        block: usize,
    ) -> &'a OnceLock<Block> {
        let pages = all.0[name.slot()]
            .get_or_init(|| slots(blocks::count(store.words(name)).div_ceil(BLOCKS_PER_PAGE)));
        let page = pages[block / BLOCKS_PER_PAGE].get_or_init(|| {
            self.bytes.fetch_add(BLOCKS_PER_PAGE * size_of::<OnceLock<Block>>(), Relaxed);
            slots(BLOCKS_PER_PAGE)
        });
        &page[block % BLOCKS_PER_PAGE]
    }
}
