//! Tables in version 1 of the format, which were not compressed.
//!
//! Such a file is a header of eight 64-bit numbers (magic, version, variant, slot, length, CRC-32, longest
//! distance and a spare) and then the table's words. One of distances has a record for every eight words,
//! and then a byte for each distance of seven or more. A record is three bit planes for each word, in which
//! seven stands for those, and then the place in the content of its first such byte.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::blocks::{self, BLOCK_WORDS};
use crate::distances::{LongDistances, SHORT};
use crate::layout::{ALL_PLACED, members};
use crate::packed::{MAGIC, read_numbers};
use crate::store::{Name, Store};
use crate::{Error, Variant, folder};

const PLANES: usize = 3;
const RECORD_WORDS: usize = 8;
const RECORD: usize = RECORD_WORDS * PLANES + 1;

/// Compresses each table of version 1 in its place, and reports its path. If it is stopped, it can be run again.
pub fn convert(folder: &Path, report: &dyn Fn(&Path)) -> Result<(), Error> {
    let first = Name::moving(0).path(folder);
    if !first.exists() {
        return Err(Error::Missing(first));
    }
    let _lock = folder::lock(folder)?;
    // The first table comes last, because it is the one that tells `Tables::open` the folder's version.
    for cows in (0..=ALL_PLACED).rev() {
        let values = (0..=ALL_PLACED).map(|placed| Name::Values { placed, cows });
        // An unfinished run left these for its own use.
        for kind in ["unbannable", "assured"] {
            _ = std::fs::remove_file(Name::moving(cows).path(folder).with_extension(kind));
        }
        for name in [Name::Distances(cows)].into_iter().chain(values) {
            if convert_table(folder, name)? {
                report(&name.path(folder));
            }
        }
    }
    Ok(())
}

/// False if there is no such file in version 1.
fn convert_table(folder: &Path, name: Name) -> Result<bool, Error> {
    let path = name.path(folder);
    if !path.exists() {
        return Ok(false);
    }
    let (failed, damaged) = (|cause| Error::reading(&path, cause), || Error::Damaged(path.clone()));
    let mut file = File::open(&path).map_err(failed)?;
    let [magic, version, variant, slot, length, checksum, longest, _] =
        read_numbers(&mut file).map_err(failed)?;
    if (magic, version) != (MAGIC, 1) {
        return Ok(false);
    }
    if slot != name.slot() as u64 || file.metadata().map_err(failed)?.len().checked_sub(64) != Some(length) {
        return Err(damaged());
    }
    let store = Store::new(folder, *Variant::ALL.get(variant as usize).ok_or_else(damaged)?);
    let mut numbers = vec![0_u64; (length as usize).div_ceil(8)];
    let bytes = &mut bytemuck::cast_slice_mut(&mut numbers)[..length as usize];
    file.read_exact(bytes).map_err(failed)?;
    drop(file);
    let words = store.words(name);
    let least = match name {
        Name::Distances(_) => words.div_ceil(RECORD_WORDS) * RECORD,
        _ => words * 2,
    };
    if u64::from(crc32fast::hash(bytes)) != checksum || numbers.len() < least {
        return Err(damaged());
    }
    match name {
        Name::Distances(_) => store.write(name, longest as u32, |block| {
            LongDistances::write(|visit| {
                visit_long_distances(&numbers, block, blocks::length(words, block), visit)
            })
        }),
        _ => store.write_values(name, longest as u32, numbers[..least].as_chunks().0),
    }?;
    Ok(true)
}

fn visit_long_distances(numbers: &[u64], block: usize, words: usize, visit: &mut dyn FnMut(usize, u32)) {
    let bytes: &[u8] = bytemuck::cast_slice(numbers);
    let mut longer = [].iter();
    for word in 0..words {
        let record = &numbers[(block * BLOCK_WORDS + word) / RECORD_WORDS * RECORD..][..RECORD];
        if word % RECORD_WORDS == 0 {
            longer = bytes.get(record[RECORD - 1] as usize..).unwrap_or_default().iter();
        }
        let planes = &record[word % RECORD_WORDS * PLANES..][..PLANES];
        for bit in members(planes[0] | planes[1] | planes[2]) {
            let distance = match (0..PLANES).map(|plane| (planes[plane] >> bit & 1) << plane).sum::<u64>() {
                7 => longer.next().map_or(7, |&distance| distance.into()),
                short => short as u32,
            };
            if distance > SHORT {
                visit(word * 64 + bit, distance);
            }
        }
    }
}
