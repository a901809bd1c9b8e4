//! Bytes as a URL-safe code that notices damage: base64url over the bytes and their CRC-32.

use super::Error;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// Where a running CRC-32 stands after any bytes and then their own checksum.
const SEALED: u32 = 0xdebb_20e3;

/// The CRC-32 of `bytes`, as zip and PNG use it.
///
/// ```
/// assert_eq!(tilefall::internals::format::checksum(b"123456789"), 0xcbf4_3926);
/// ```
pub fn checksum(bytes: &[u8]) -> u32 {
    !bytes.iter().fold(u32::MAX, |crc, &byte| digest(crc, byte))
}

fn digest(crc: u32, byte: u8) -> u32 {
    (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320))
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

/// The bytes of the code that `text` begins with.
///
/// Mail and chat programs wrap long lines, so white space is passed over. They also add words,
/// full stops and parameters, so the code may end at any character outside its alphabet: the
/// checksum decides at which.
pub(super) fn open(text: &str) -> Result<Vec<u8>, Error> {
    let (mut bytes, mut crc, mut bits, mut held) = (Vec::new(), u32::MAX, 0, 0);
    let (mut whole, mut error) = (None, Error::new("code-damaged", &[]));
    let mut symbols = text.chars().chain([' ']).zip(1..);
    while let Some((symbol, place)) = symbols.next() {
        if let Some(value) = value_of(symbol) {
            (bits, held) = (bits << 6 | value, held + 6);
            if held >= 8 {
                held -= 8;
                let byte = (bits >> held) as u8;
                bytes.push(byte);
                (crc, bits) = (digest(crc, byte), bits & ((1 << held) - 1));
            }
            continue;
        }
        // Spare bits must be few and zero, or a slip in the last character would go unseen.
        if crc == SEALED && held < 6 && bits == 0 {
            whole = bytes.len().checked_sub(4);
        }
        if !symbol.is_whitespace() && symbol != '\u{feff}' {
            let goes_on = symbols.next().is_some_and(|(next, _)| value_of(next).is_some());
            if goes_on && !matches!(symbol, '?' | '&' | '#') {
                error = Error::new("code-symbol", &[&String::from(symbol), &place]);
            }
            break;
        }
    }
    bytes.truncate(whole.ok_or(error)?);
    Ok(bytes)
}

/// How many characters of a code's alphabet `text` begins with.
pub(super) fn length(text: &str) -> usize {
    text.chars().take_while(|&symbol| value_of(symbol).is_some()).count()
}

/// `text` with each `%3D` and the like put back as the ASCII character that it stands for.
pub(super) fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let digit = |index| char::from(*part.as_bytes().get(index)?).to_digit(16);
        let (symbol, length) = match (digit(0), digit(1)) {
            (Some(high @ ..8), Some(low)) => (char::from((high * 16 + low) as u8), 2),
            _ => ('%', 0),
        };
        plain.push(symbol);
        plain += part.get(length..).unwrap_or_default();
    }
    plain
}

fn value_of(symbol: char) -> Option<usize> {
    ALPHABET.iter().position(|&known| char::from(known) == symbol)
}
