//! A language, and how it says a text.

use std::fmt::{self, Debug, Display};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::table::Table;
use super::{File, Message, key, plural};

const RIGHT_TO_LEFT: [&str; 9] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur"];

/// What follows `zh` in a tag for Traditional Chinese.
const TRADITIONAL: [&str; 4] = ["Hant", "TW", "HK", "MO"];

/// What is known of a language before its file has arrived, and its texts once it has.
struct Locale {
    code: &'static str,
    name: &'static str,
    file: File,
    table: OnceLock<Table>,
    /// The language that these texts are laid over.
    base: Option<Language>,
}

impl Locale {
    const fn new(code: &'static str, name: &'static str, file: File) -> Self {
        Self { code, name, file, table: OnceLock::new(), base: None }
    }

    fn get(&'static self, key: &str) -> Option<&'static str> {
        let file = self.file.text()?;
        self.table.get_or_init(|| Table::read(file)).get(key)
    }
}

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// One of the languages in `locales/`. The default is English, which is always built in and stands
/// in for whatever another language lacks.
#[derive(Clone, Copy)]
pub struct Language(&'static Locale);

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.iter().map(Self)
    }

    /// The language for a tag such as `zh` or `en-GB`. Chinese is Traditional where the tag says
    /// so, or names no script but Taiwan, Hong Kong or Macao. `www/language.js` chooses alike.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let find = |code: &str| Self::all().find(|known| known.code().eq_ignore_ascii_case(code));
        let mut parts = tag.split(['-', '_']);
        let (language, second) = (parts.next()?, parts.next().unwrap_or_default());
        let is_traditional = language.eq_ignore_ascii_case("zh")
            && TRADITIONAL.iter().any(|it| it.eq_ignore_ascii_case(second));
        find(tag).or_else(|| find(if is_traditional { "zh-Hant" } else { language }))
    }

    /// Its language tag, which for a built-in one is the name of its file in `locales/`.
    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// Whether it is written from right to left.
    pub fn is_right_to_left(self) -> bool {
        self.code().split('-').next().is_some_and(|language| RIGHT_TO_LEFT.contains(&language))
    }

    /// What it calls itself. This is known before its texts have arrived.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The file of its texts, if that has yet to arrive.
    pub fn missing_file(self) -> Option<&'static File> {
        self.layers().map(|layer| &layer.0.file).find(|file| file.text().is_none())
    }

    /// This language with some texts replaced by `words`, which is in the format of `locales/`.
    /// They are in the language that their `language.tag` names, or else `tag`, or else in this
    /// one. Each different set of words is kept for as long as the program runs.
    ///
    /// ```
    /// use tilefall::internals::text::Language;
    ///
    /// let pirate = Language::default().with_words("do.menu = Chart", None);
    /// assert_eq!([pirate.text("do.menu"), pirate.text("do.hint")], ["Chart", "Hint"]);
    /// ```
    pub fn with_words(self, words: &str, tag: Option<&str>) -> Self {
        static MADE: Mutex<Vec<Language>> = Mutex::new(Vec::new());
        let words = words.trim_start_matches('\u{feff}');
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let named = words.split('\n').find_map(|line| line.strip_prefix("language.tag="));
        let code = named.or(tag).unwrap_or(self.code()).trim();
        let same = |made: &Self| {
            (made.0.base, made.code(), made.0.file.text()) == (Some(self), code, Some(words))
        };
        made.iter().copied().find(same).unwrap_or_else(|| {
            let file = File::new("words", Some(words.to_owned().leak()));
            let locale = Locale {
                base: Some(self),
                ..Locale::new(code.to_owned().leak(), self.name(), file)
            };
            let language = Self(Box::leak(Box::new(locale)));
            made.push(language);
            language
        })
    }

    /// The text for `key` in this very language, if it has one.
    pub fn lookup(self, key: &str) -> Option<&'static str> {
        self.layers().find_map(|layer| layer.0.get(key))
    }

    /// The text for `key`, in English where this language lacks it.
    pub fn text(self, key: &str) -> &str {
        self.speaker(key).get(key).unwrap_or(key)
    }

    /// The text for the key `GROUP.NAME`.
    pub fn named(self, group: &str, name: &str) -> String {
        self.text(&key(group, name)).to_owned()
    }

    /// The text for `key`, with `args` put in.
    pub fn fill(self, key: &str, args: &[&dyn Display]) -> String {
        self.say(&Message::new(key, args))
    }

    /// A message in this language.
    pub fn say(self, message: &Message) -> String {
        let Message { key, args } = message;
        let speaker = self.speaker(key);
        let mut forms = plural::forms(speaker.code, args.first().map_or("", String::as_str));
        let form = forms.find_map(|form| speaker.get(&super::key(key, &form)));
        let mut parts = form.unwrap_or(self.text(key)).split('{');
        let mut said = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            if let [digit @ b'0'..=b'9', b'}', ..] = part.as_bytes() {
                said += args.get(usize::from(digit - b'0')).map_or("", String::as_str);
                said += part.get(2..).unwrap_or_default();
            } else {
                said += "{";
                said += part;
            }
        }
        said
    }

    fn layers(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |layer| layer.0.base)
    }

    /// Where the text for `key` comes from, and its plural forms with it.
    fn speaker(self, key: &str) -> &'static Locale {
        self.layers().find(|layer| layer.0.get(key).is_some()).unwrap_or_default().0
    }
}

impl Default for Language {
    fn default() -> Self {
        Self(&LOCALES[0])
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Language").field(&self.code()).finish()
    }
}
