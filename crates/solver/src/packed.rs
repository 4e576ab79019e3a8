//! One table's file: blocks that are compressed one by one, so that a probe reads only its own.
//!
//! The file is a header of eight numbers, the place where each block starts and where the last ends, and
//! the blocks. Numbers have 64 bits, lowest byte first. A block is a zstd frame and a CRC-32 that also
//! covers which table and which block it is, so no damage to it or to its place can pass for a value.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use zstd::bulk::{Compressor, Decompressor};

use crate::parallel::share_out;
use crate::{Error, Variant};

pub const MAGIC: u64 = u64::from_le_bytes(*b"MRBTABLE");
/// No release wrote version 2.
const VERSION: u64 = 3;
const HEADER_BYTES: u64 = 64;
const CHECKSUM_BYTES: usize = 4;
/// More than any block holds, so that a damaged length asks for little memory.
const MOST_BLOCK_BYTES: usize = 48 << 10;
/// zstd's level 9 saves a twentieth, and takes ten times as long.
const LEVEL: i32 = 1;
/// The cores compress so many blocks before any is written.
const BLOCKS_AT_ONCE: usize = 4096;

/// What a file says that it is.
#[derive(Clone, Copy)]
pub struct Header {
    pub variant: Variant,
    /// Which table of the folder it is.
    pub slot: u64,
    pub blocks: usize,
    /// The most turns that any of its positions needs until a shot.
    pub longest: u32,
}

impl Header {
    fn bytes(self) -> Vec<u8> {
        let fields =
            [MAGIC, VERSION, self.variant as u64, self.slot, self.blocks as u64, self.longest.into(), 0];
        let mut bytes = fields.map(u64::to_le_bytes).concat();
        bytes.extend(u64::from(crc32fast::hash(&bytes)).to_le_bytes());
        bytes
    }

    fn checksum(self, block: usize, frame: &[u8]) -> [u8; CHECKSUM_BYTES] {
        let mut sum = crc32fast::Hasher::new();
        sum.update(&[self.variant as u64, self.slot, block as u64].map(u64::to_le_bytes).concat());
        sum.update(frame);
        sum.finalize().to_le_bytes()
    }
}

pub struct Packed {
    pub header: Header,
    path: PathBuf,
    file: File,
}

pub fn read_numbers<const COUNT: usize>(file: &mut File) -> io::Result<[u64; COUNT]> {
    let mut bytes = [[0; 8]; COUNT];
    file.read_exact(bytes.as_flattened_mut())?;
    Ok(bytes.map(u64::from_le_bytes))
}

/// Threads that read in this way need no lock, so one need not wait for another's disk.
fn read_at(file: &File, start: u64, bytes: &mut [u8]) -> io::Result<()> {
    #[cfg(unix)]
    let read = std::os::unix::fs::FileExt::read_at(file, bytes, start)?;
    #[cfg(windows)]
    let read = std::os::windows::fs::FileExt::seek_read(file, bytes, start)?;
    if read == bytes.len() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

impl Packed {
    pub fn open(path: &Path) -> Result<Packed, Error> {
        let mut file = File::open(path).map_err(|cause| Error::reading(path, cause))?;
        let fields: [u64; 8] = read_numbers(&mut file).map_err(|cause| Error::reading(path, cause))?;
        let [magic, version, variant, slot, blocks, longest, ..] = fields;
        if magic == MAGIC && version != VERSION {
            return Err(Error::Version(path.into(), version as u32));
        }
        let header = Variant::ALL
            .get(variant as usize)
            .map(|&variant| Header { variant, slot, blocks: blocks as usize, longest: longest as u32 })
            .filter(|header| header.bytes() == fields.map(u64::to_le_bytes).concat())
            .ok_or_else(|| Error::Damaged(path.into()))?;
        Ok(Packed { header, path: path.into(), file })
    }

    /// The block's frame, once it has passed its checksum.
    pub fn frame(&self, block: usize) -> Result<Vec<u8>, Error> {
        let read = || {
            let mut places = [[0; 8]; 2];
            read_at(&self.file, HEADER_BYTES + 8 * block as u64, places.as_flattened_mut())?;
            let [start, end] = places.map(u64::from_le_bytes);
            let mut bytes = vec![0; (end.saturating_sub(start) as usize).min(MOST_BLOCK_BYTES)];
            read_at(&self.file, start.min(i64::MAX as u64 >> 20), &mut bytes).map(|()| bytes)
        };
        let mut bytes = read().map_err(|cause| Error::reading(&self.path, cause))?;
        let checksum = bytes.split_off(bytes.len().saturating_sub(CHECKSUM_BYTES));
        if checksum == self.header.checksum(block, &bytes) { Ok(bytes) } else { Err(self.damaged()) }
    }

    pub fn read(&self, block: usize) -> Result<Vec<u8>, Error> {
        expand(&self.frame(block)?).map_err(|_| self.damaged())
    }

    pub fn damaged(&self) -> Error {
        Error::Damaged(self.path.clone())
    }

    /// The file takes its name only when it is whole, so a kill or a full disk leaves nothing that could
    /// pass for a table.
    pub fn write(path: &Path, header: Header, block: impl Fn(usize) -> Vec<u8> + Sync) -> Result<(), Error> {
        let unfinished = path.with_file_name("unfinished");
        let write = || {
            let mut file = BufWriter::with_capacity(1 << 20, File::create(&unfinished)?);
            let mut places = vec![HEADER_BYTES + 8 * (header.blocks as u64 + 1)];
            file.seek(SeekFrom::Start(places[0]))?;
            for first in (0..header.blocks).step_by(BLOCKS_AT_ONCE) {
                let numbers = first..header.blocks.min(first + BLOCKS_AT_ONCE);
                for (number, frame) in numbers.clone().zip(compress(numbers, &block)) {
                    file.write_all(&frame)?;
                    file.write_all(&header.checksum(number, &frame))?;
                    places.push(places[number] + (frame.len() + CHECKSUM_BYTES) as u64);
                }
            }
            file.rewind()?;
            file.write_all(&header.bytes())?;
            places.iter().try_for_each(|place| file.write_all(&place.to_le_bytes()))?;
            file.into_inner()?.sync_all()?;
            fs::rename(&unfinished, path)
        };
        write().map_err(|cause| {
            fs::remove_file(&unfinished).ok();
            Error::File(path.into(), cause)
        })
    }
}

/// A frame for each of the blocks, made on every core.
fn compress(numbers: std::ops::Range<usize>, block: impl Fn(usize) -> Vec<u8> + Sync) -> Vec<Box<[u8]>> {
    let mut frames = vec![Box::default(); numbers.len()];
    share_out(
        frames.iter_mut().zip(numbers),
        || Compressor::new(LEVEL).expect("zstd has this level"),
        |compressor, (frame, number)| {
            *frame =
                compressor.compress(&block(number)).expect("there is room for a frame").as_slice().into();
        },
    );
    frames
}

fn expand(frame: &[u8]) -> io::Result<Vec<u8>> {
    thread_local! {
        static DECOMPRESSOR: std::cell::RefCell<Decompressor<'static>> = Default::default();
    }
    DECOMPRESSOR.with_borrow_mut(|decompressor| decompressor.decompress(frame, MOST_BLOCK_BYTES))
}
