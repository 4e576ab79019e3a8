//! A folder of tables: their names, and writing and reading them whole.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::bans::Sections;
use crate::blocks::{self, BLOCK_WORDS};
use crate::layout::{ALL_PLACED, Layout, words_per_cube};
use crate::packed::{Header, Packed};
use crate::parallel::share_out;
use crate::table::{Table, Word};
use crate::{Error, Variant};

const SIZES: usize = ALL_PLACED + 1;

/// To halve the disk needed, only some stages of placing are kept. A probe looks ahead to the next one.
pub fn is_kept(placed: usize) -> bool {
    placed == ALL_PLACED || placed % 2 == 1 && placed != ALL_PLACED - 1
}

/// Each kind but `Values` is for empty hands, with so many cows on the board.
#[derive(Clone, Copy)]
pub enum Name {
    Values {
        placed: usize,
        cows: usize,
    },
    Distances(usize),
    /// The positions in which a ban is pending. They are removed once all tables with empty hands are solved.
    Bans(usize),
}

impl Name {
    pub const SLOTS: usize = (ALL_PLACED + 3) * SIZES;

    pub fn moving(cows: usize) -> Name {
        Name::Values { placed: ALL_PLACED, cows }
    }

    #[inline(always)]
    pub fn slot(self) -> usize {
        let (kind, cows) = match self {
            Name::Values { placed, cows } => (placed, cows),
            Name::Distances(cows) => (ALL_PLACED + 1, cows),
            Name::Bans(cows) => (ALL_PLACED + 2, cows),
        };
        kind * SIZES + cows
    }

    pub fn cows(self) -> usize {
        self.slot() % SIZES
    }

    pub fn path(self, folder: &Path) -> PathBuf {
        let (placed, kind) = match self {
            Name::Values { placed, .. } => (placed, "values"),
            Name::Distances(_) => (ALL_PLACED, "distances"),
            Name::Bans(_) => (ALL_PLACED, "bans"),
        };
        folder.join(format!("placed-{placed:02}-cows-{:02}.{kind}", self.cows()))
    }

    pub fn words_per_cube(self) -> usize {
        words_per_cube(self.cows())
    }
}

/// Each file is opened when it is first read.
pub struct Store {
    folder: PathBuf,
    pub variant: Variant,
    pub layout: &'static Layout,
    opened: Vec<OnceLock<Packed>>,
}

impl Store {
    pub fn new(folder: &Path, variant: Variant) -> Store {
        let opened = (0..Name::SLOTS).map(|_| OnceLock::new()).collect();
        Store { folder: folder.into(), variant, layout: Layout::of(variant.rules().board), opened }
    }

    /// The folder's first table says which variant it holds.
    pub fn open(folder: &Path) -> Result<Store, Error> {
        Ok(Store::new(folder, Packed::open(&Name::moving(0).path(folder))?.header.variant))
    }

    pub fn path(&self, name: Name) -> PathBuf {
        name.path(&self.folder)
    }

    /// The size of a table in memory.
    pub fn words(&self, name: Name) -> usize {
        match name {
            Name::Bans(cows) => Sections::new(self, cows).words(),
            _ => self.layout.shape(name.cows()).words(),
        }
    }

    fn header(&self, name: Name, longest: u32) -> Header {
        Header {
            variant: self.variant,
            slot: name.slot() as u64,
            blocks: blocks::count(self.words(name)),
            longest,
        }
    }

    #[cold]
    fn load(&self, name: Name) -> Result<Packed, Error> {
        let file = Packed::open(&self.path(name))?;
        let (found, expected) = (file.header, self.header(name, 0));
        if found.variant != self.variant {
            return Err(Error::OtherRules(found.variant));
        }
        if (found.slot, found.blocks) == (expected.slot, expected.blocks) {
            Ok(file)
        } else {
            Err(file.damaged())
        }
    }

    #[inline(always)]
    pub fn file(&self, name: Name) -> Result<&Packed, Error> {
        let slot = &self.opened[name.slot()];
        match slot.get() {
            Some(file) => Ok(file),
            None => self.load(name).map(|file| slot.get_or_init(|| file)),
        }
    }

    /// Reads the whole file and compares its checksums.
    pub fn verify(&self, name: Name) -> Result<(), Error> {
        let file = self.load(name)?;
        (0..file.header.blocks).try_for_each(|block| file.frame(block).map(drop))
    }

    /// The whole table, in memory.
    pub fn unpack(&self, name: Name) -> Result<Table, Error> {
        let (file, mut table) = (self.load(name)?, Table::new(self.words(name))?);
        let shares = share_out(
            table.chunks_mut(BLOCK_WORDS).enumerate(),
            || Ok(()),
            |result, (block, words)| {
                if result.is_ok() {
                    *result = blocks::read_values(&file, block, name.words_per_cube(), words);
                }
            },
        );
        shares.into_iter().collect::<Result<(), Error>>().map(|()| table)
    }

    pub fn write_values(&self, name: Name, longest: u32, words: &[Word]) -> Result<(), Error> {
        self.write(name, longest, |block| {
            blocks::of_values(blocks::words_of(words, block), name.words_per_cube())
        })
    }

    pub fn write(
        &self,
        name: Name,
        longest: u32,
        block: impl Fn(usize) -> Vec<u8> + Sync,
    ) -> Result<(), Error> {
        Packed::write(&self.path(name), self.header(name, longest), block)
    }

    pub fn remove(&self, name: Name) -> Result<(), Error> {
        match fs::remove_file(self.path(name)) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::File(self.path(name), cause)),
            _ => Ok(()),
        }
    }
}
