//! Which form of a text goes with a number.

use std::sync::OnceLock;

/// The endings that a key may have for its forms. They are the categories of `Intl.PluralRules`.
pub const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Gives the form for a language tag and a number.
type Rules = fn(&str, f64) -> String;

static RULES: OnceLock<Rules> = OnceLock::new();

/// Says where the rules come from. Without any, only 1 has a form of its own.
#[cfg(target_arch = "wasm32")]
pub(crate) fn set_rules(rules: Rules) {
    RULES.get_or_init(|| rules);
}

/// The forms to try for a text's first argument, best first. One that is no number has none.
pub(super) fn forms(tag: &str, argument: &str) -> impl Iterator<Item = String> {
    let number = argument.parse::<u32>().ok();
    let by_rule = RULES.get().zip(number).map(|(rules, number)| rules(tag, number.into()));
    // A language without a singular may still put a text for 1 in another way.
    by_rule.into_iter().chain((number == Some(1)).then(|| "one".to_owned()))
}
