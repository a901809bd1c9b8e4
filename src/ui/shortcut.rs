//! Which shortcut a key stands for, on any keyboard layout.

/// The lower-case ASCII character that a key press counts as, from its event's `key` and `code`.
///
/// A Latin letter counts as itself wherever the layout puts it. A key that types no ASCII, as on a
/// Russian, Greek or Arabic layout, counts as the key in its place on a US keyboard. So does the top
/// row, where a French layout has its digits only under Shift.
///
/// ```
/// use tilefall::internals::ui::shortcut;
///
/// assert_eq!(shortcut("р", "KeyH", false), Some('h'));
/// assert_eq!(shortcut("&", "Digit1", false), Some('1'));
/// assert_eq!(shortcut("Enter", "Enter", false), None);
/// ```
pub fn shortcut(key: &str, code: &str, shift: bool) -> Option<char> {
    let only = |text: &str| match *text.as_bytes() {
        [byte] => Some(char::from(byte).to_ascii_lowercase()),
        _ => None,
    };
    let digit = code.strip_prefix("Digit").and_then(only);
    match only(key) {
        Some(typed) if typed.is_ascii_alphanumeric() || matches!(typed, '?' | '.') => Some(typed),
        Some(typed) => digit.or(Some(typed)),
        // A key with a name has been given another job, unless it waits for more keys.
        None if key.is_ascii() && !matches!(key, "Dead" | "Process" | "Unidentified") => None,
        None if code == "Period" => Some('.'),
        None if code == "Slash" && shift => Some('?'),
        None => digit.or_else(|| only(code.strip_prefix("Key")?)),
    }
}
