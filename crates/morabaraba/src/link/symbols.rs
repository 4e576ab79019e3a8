//! Numbers packed into letters and digits, five bits to each, with a checksum at the end.

use alloc::string::String;
use alloc::vec::Vec;

/// Crockford's base 32: no punctuation for a chat app to trim, and any letter case will do.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const SYMBOL_BITS: u32 = 5;
const CHECKSUM_BITS: u32 = 30;
const CHECKSUM_POLYNOMIAL: u32 = 0x2030_b9c7;

/// A CRC-30, which catches every change within six neighbouring symbols.
fn checksum(bits: &[bool]) -> u32 {
    let mask = (1 << CHECKSUM_BITS) - 1;
    bits.iter().fold(mask, |crc, &bit| {
        let carry = crc >> (CHECKSUM_BITS - 1) != u32::from(bit);
        (crc << 1 ^ if carry { CHECKSUM_POLYNOMIAL } else { 0 }) & mask
    })
}

fn number(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |number, &bit| number << 1 | u32::from(bit))
}

#[derive(Default)]
pub struct Writer(Vec<bool>);

impl Writer {
    pub fn put(&mut self, value: u32, width: u32) {
        for bit in (0..width).rev() {
            self.0.push(value >> bit & 1 == 1);
        }
    }

    pub fn flag(&mut self, on: bool) {
        self.put(on.into(), 1);
    }

    pub fn finish(mut self) -> String {
        self.put(0, (SYMBOL_BITS - self.0.len() as u32 % SYMBOL_BITS) % SYMBOL_BITS);
        self.put(checksum(&self.0), CHECKSUM_BITS);
        self.0
            .chunks(SYMBOL_BITS as usize)
            .map(|bits| char::from(ALPHABET[number(bits) as usize % 32]))
            .collect()
    }
}

pub struct Reader {
    bits: Vec<bool>,
    taken: usize,
}

impl Reader {
    /// `None` unless every symbol is in the alphabet and the checksum holds.
    pub fn new(code: &[u8]) -> Option<Reader> {
        let mut unpacked = Writer::default();
        for symbol in code {
            unpacked.put(
                ALPHABET.iter().position(|&known| known == symbol.to_ascii_lowercase())? as u32,
                SYMBOL_BITS,
            );
        }
        let mut bits = unpacked.0;
        let length = bits.len().checked_sub(CHECKSUM_BITS as usize)?;
        let stated = number(bits.get(length..)?);
        bits.truncate(length);
        (checksum(&bits) == stated).then_some(Reader { bits, taken: 0 })
    }

    pub fn take(&mut self, width: u32) -> Option<u32> {
        let start = self.taken;
        self.taken += width as usize;
        self.bits.get(start..self.taken).map(number)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.take(1)? == 1)
    }

    /// Whether no more than the padding of the last symbol is left.
    pub fn is_finished(&self) -> bool {
        self.bits.len() < self.taken + SYMBOL_BITS as usize
    }
}
