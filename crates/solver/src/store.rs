//! Tables on disk. A file is a header of eight 64-bit numbers and then its content. It takes its name
//! only when it is whole, so a kill or a full disk leaves nothing that could pass for a table.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use memmap2::Mmap;

use crate::layout::{ALL_PLACED, JUNCTIONS};
use crate::table::{Word, words_in_table};
use crate::{Error, Variant};

/// Read as a number, it also refuses a file from a machine with the other byte order.
const MAGIC: u64 = u64::from_le_bytes(*b"MRBTABLE");
const VERSION: u64 = 1;
/// Magic, version, variant, the name's slot, length, CRC-32, longest distance, and a spare.
type Header = [u64; 8];

/// Each kind but `Values` is for empty hands, with so many cows on the board.
#[derive(Clone, Copy)]
pub enum Name {
    Values {
        placed: usize,
        cows: usize,
    },
    Distances(usize),
    /// This and `Assured` bound the effect of a ban. They are removed when no table needs them.
    Unbannable(usize),
    Assured(usize),
}

impl Name {
    const SLOTS: usize = (ALL_PLACED + 4) * (JUNCTIONS + 1);

    pub fn moving(cows: usize) -> Name {
        Name::Values { placed: ALL_PLACED, cows }
    }

    #[inline(always)]
    fn slot(self) -> usize {
        let (kind, cows) = match self {
            Name::Values { placed, cows } => (placed, cows),
            Name::Distances(cows) => (ALL_PLACED + 1, cows),
            Name::Unbannable(cows) => (ALL_PLACED + 2, cows),
            Name::Assured(cows) => (ALL_PLACED + 3, cows),
        };
        kind * (JUNCTIONS + 1) + cows
    }

    fn file_name(self) -> String {
        match self {
            Name::Values { placed, cows } => format!("placed-{placed:02}-cows-{cows:02}.values"),
            Name::Distances(cows) => format!("placed-24-cows-{cows:02}.distances"),
            Name::Unbannable(cows) => format!("placed-24-cows-{cows:02}.unbannable"),
            Name::Assured(cows) => format!("placed-24-cows-{cows:02}.assured"),
        }
    }
}

pub struct Stored {
    map: Mmap,
    variant: Variant,
    checksum: u64,
    /// The most turns that any of its positions needs until a shot.
    pub longest: u32,
}

impl Stored {
    fn open(path: &Path, name: Name) -> Result<Stored, Error> {
        let failed = |cause: io::Error| match cause.kind() {
            io::ErrorKind::NotFound => Error::Missing(path.into()),
            _ => Error::File(path.into(), cause),
        };
        let damaged = || Error::Damaged(path.into());
        // SAFETY: a table is never changed in place; a new one replaces it by name.
        #[allow(unsafe_code)]
        let map = unsafe { Mmap::map(&File::open(path).map_err(failed)?) }.map_err(failed)?;
        let header = map.get(..size_of::<Header>()).ok_or_else(damaged)?;
        let [magic, version, variant, slot, length, checksum, longest, _]: Header =
            bytemuck::pod_read_unaligned(header);
        if magic == MAGIC && version != VERSION {
            return Err(Error::Version(path.into(), version as u32));
        }
        let variant = *[Variant::Tournament, Variant::Paper].get(variant as usize).ok_or_else(damaged)?;
        let stored = Stored { map, variant, checksum, longest: longest as u32 };
        let expected = match name {
            Name::Distances(_) => length as usize,
            _ => words_in_table(name.slot() % (JUNCTIONS + 1)) * size_of::<Word>(),
        };
        let sound = magic == MAGIC && slot == name.slot() as u64 && stored.content().len() == expected;
        if sound { Ok(stored) } else { Err(damaged()) }
    }

    #[inline(always)]
    pub fn content(&self) -> &[u8] {
        &self.map[size_of::<Header>()..]
    }

    #[inline(always)]
    pub fn words(&self) -> &[Word] {
        bytemuck::cast_slice(self.content())
    }
}

/// A folder of tables, each mapped into memory when it is first read.
pub struct Store {
    folder: PathBuf,
    pub variant: Variant,
    opened: Vec<OnceLock<Stored>>,
}

impl Store {
    pub fn new(folder: &Path, variant: Variant) -> Store {
        Store { folder: folder.into(), variant, opened: (0..Name::SLOTS).map(|_| OnceLock::new()).collect() }
    }

    /// The folder's first table says which variant it holds.
    pub fn open(folder: &Path) -> Result<Store, Error> {
        let first = Name::moving(0);
        Ok(Store::new(folder, Stored::open(&folder.join(first.file_name()), first)?.variant))
    }

    pub fn path(&self, name: Name) -> PathBuf {
        self.folder.join(name.file_name())
    }

    #[cold]
    fn load(&self, name: Name) -> Result<Stored, Error> {
        let stored = Stored::open(&self.path(name), name)?;
        if stored.variant == self.variant { Ok(stored) } else { Err(Error::OtherRules(stored.variant)) }
    }

    #[inline(always)]
    pub fn get(&self, name: Name) -> Result<&Stored, Error> {
        let slot = &self.opened[name.slot()];
        match slot.get() {
            Some(stored) => Ok(stored),
            None => self.load(name).map(|stored| slot.get_or_init(|| stored)),
        }
    }

    #[inline(always)]
    pub fn words(&self, name: Name) -> Result<&[Word], Error> {
        self.get(name).map(Stored::words)
    }

    /// Reads the whole file and compares its checksum.
    pub fn verify(&self, name: Name) -> Result<(), Error> {
        let stored = self.load(name)?;
        let intact = u64::from(crc32fast::hash(stored.content())) == stored.checksum;
        if intact { Ok(()) } else { Err(Error::Damaged(self.path(name))) }
    }

    pub fn write_words(&self, name: Name, longest: u32, words: &[Word]) -> Result<(), Error> {
        self.write(name, longest, |file| file.write_all(bytemuck::cast_slice(words)))
    }

    pub fn write(
        &self,
        name: Name,
        longest: u32,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Error> {
        let unfinished = self.folder.join("unfinished");
        let write = || {
            let mut file = File::create(&unfinished)?;
            file.write_all(&[0; size_of::<Header>()])?;
            let summing = Summing { file, sum: crc32fast::Hasher::new(), length: 0 };
            let mut buffered = BufWriter::with_capacity(1 << 20, summing);
            content(&mut buffered)?;
            let Summing { mut file, sum, length } = buffered.into_inner()?;
            let (variant, slot) = (self.variant as u64, name.slot() as u64);
            let header: Header =
                [MAGIC, VERSION, variant, slot, length, sum.finalize().into(), longest.into(), 0];
            file.rewind()?;
            file.write_all(bytemuck::bytes_of(&header))?;
            fs::rename(&unfinished, self.path(name))
        };
        write().map_err(|cause| {
            fs::remove_file(&unfinished).ok();
            Error::File(self.path(name), cause)
        })
    }

    pub fn remove(&self, name: Name) -> Result<(), Error> {
        match fs::remove_file(self.path(name)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Error::File(self.path(name), cause)),
            _ => Ok(()),
        }
    }
}

struct Summing {
    file: File,
    sum: crc32fast::Hasher,
    length: u64,
}

impl Write for Summing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.sum.update(&bytes[..written]);
        self.length += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
