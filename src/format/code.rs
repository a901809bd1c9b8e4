//! Bytes as a URL-safe code that notices damage: base64url over the bytes and their CRC-32.

use super::Error;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The CRC-32 of `bytes`, as zip and PNG use it.
///
/// ```
/// assert_eq!(tilefall::internals::format::checksum(b"123456789"), 0xcbf4_3926);
/// ```
pub fn checksum(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

pub(super) fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend_from_slice(&checksum(&bytes).to_le_bytes());
    let mut code = String::new();
    let byte = |index: usize| bytes.get(index).map_or(0, |&byte| usize::from(byte));
    for symbol in 0..(bytes.len() * 8).div_ceil(6) {
        let (index, skipped) = (symbol * 6 / 8, symbol * 6 % 8);
        let bits = (byte(index) << 8 | byte(index + 1)) >> (10 - skipped);
        code.push(char::from(ALPHABET[bits & 63]));
    }
    code
}

/// White space is passed over, since mail and chat programs wrap long lines.
pub(super) fn open(code: &str) -> Result<Vec<u8>, Error> {
    let (mut bytes, mut bits, mut held) = (Vec::new(), 0, 0);
    for (index, symbol) in code.chars().enumerate() {
        if symbol.is_whitespace() || symbol == '\u{feff}' {
            continue;
        }
        let value = ALPHABET.iter().position(|&known| char::from(known) == symbol);
        bits = bits << 6
            | value
                .ok_or_else(|| Error::new("code-symbol", &[&String::from(symbol), &(index + 1)]))?;
        held += 6;
        if held >= 8 {
            held -= 8;
            bytes.push((bits >> held) as u8);
            bits &= (1 << held) - 1;
        }
    }
    // Spare bits must be few and zero, or a slip in the last character would go unseen.
    match bytes.split_last_chunk() {
        Some((body, &sum)) if held < 6 && bits == 0 && checksum(body).to_le_bytes() == sum => {
            Ok(body.to_vec())
        }
        _ => Err(Error::new("code-damaged", &[])),
    }
}
