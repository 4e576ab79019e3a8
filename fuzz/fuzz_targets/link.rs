#![no_main]

use morabaraba::Link;

const ALPHABET: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// The symbols of `bytes` with a true checksum, which no fuzzer would find by itself.
fn sealed(bytes: &[u8]) -> String {
    let mut symbols: Vec<usize> =
        bytes.iter().filter_map(|byte| ALPHABET.iter().position(|known| known == byte)).collect();
    symbols.truncate(symbols.len().saturating_sub(6));
    let mut crc = 0x3fff_ffff;
    for symbol in &symbols {
        crc ^= symbol << 25;
        for _ in 0..5 {
            crc = (crc << 1 ^ (crc >> 29) * 0x2030_b9c7) & 0x3fff_ffff;
        }
    }
    symbols.extend((0..6).rev().map(|place| crc >> (5 * place) & 31));
    symbols.into_iter().map(|symbol| char::from(ALPHABET[symbol])).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in [String::from_utf8_lossy(bytes).into_owned(), sealed(bytes)] {
        if let Ok(link) = text.parse::<Link>() {
            assert_eq!(link.to_string().parse(), Ok(link));
        }
    }
});
