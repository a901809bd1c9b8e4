//! Shortcuts on the keyboard layouts that people have.

use tilefall::internals::ui::shortcut;

#[test]
fn a_shortcut_is_the_letter_on_the_key_or_else_the_one_in_its_place() {
    for (layout, key, code, shift, meant) in [
        ("US", "H", "KeyH", true, 'h'),
        ("US", "1", "Numpad1", false, '1'),
        ("Dvorak", "h", "KeyJ", false, 'h'),
        ("Dvorak", ";", "KeyZ", false, ';'),
        ("German", "z", "KeyY", false, 'z'),
        ("French", "m", "Semicolon", false, 'm'),
        ("French", "&", "Digit1", false, '1'),
        ("French", "é", "Digit2", false, '2'),
        ("French", "?", "KeyM", true, '?'),
        ("Russian", "р", "KeyH", false, 'h'),
        ("Russian", "Я", "KeyZ", true, 'z'),
        ("Russian", "?", "Digit7", true, '?'),
        ("Russian", "ю", "Period", false, '.'),
        ("Turkish", "ı", "KeyI", false, 'i'),
        ("Arabic", "لا", "KeyB", false, 'b'),
        ("Arabic", "؟", "Slash", true, '?'),
        ("Persian", "۳", "Digit3", false, '3'),
        ("Thai", "-", "Digit3", false, '3'),
        ("Korean", "Process", "KeyP", false, 'p'),
        ("on a screen", "u", "", false, 'u'),
    ] {
        assert_eq!(shortcut(key, code, shift), Some(meant), "{key} on {layout}");
    }
}

#[test]
fn a_key_with_a_name_is_no_shortcut() {
    for (key, code) in [("End", "Numpad1"), ("Escape", "KeyH"), ("Dead", "BracketLeft"), ("", "")] {
        assert_eq!(shortcut(key, code, false), None, "{key}");
    }
}
