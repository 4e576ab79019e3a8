//! Bytes to text, for the encodings that Notepad and its kin save in.

use alloc::string::String;

/// Bytes 0x80 to 0x9f of Windows-1252. The others are their own code points.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).iter().map(windows_1252).collect(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(&byte: &u8) -> char {
    let special = WINDOWS_1252.chars().zip(0x80..0xa0).find(|&(_, code)| code == byte);
    special.map_or(byte.into(), |(character, _)| character)
}
