//! Every language says everything, and the source and `locales/` name the same keys.

use std::collections::{BTreeMap, BTreeSet};

use tilefall::internals::content::World;
use tilefall::internals::content::campaign::{self, CHAPTER_LENGTH};
use tilefall::internals::editor::{Brush, goals};
use tilefall::internals::engine::{Booster, Element, KIND_NAMES, Layer, RuleSet};
use tilefall::internals::session::{Mode, Setting};
use tilefall::internals::text::{Language, PLURAL_FORMS};

use crate::source::{Strings, after, files};

type Texts = BTreeMap<String, String>;

fn locales() -> BTreeMap<String, Texts> {
    let mut locales = BTreeMap::new();
    for (path, file) in files("locales", "txt") {
        let mut texts = Texts::new();
        for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (key, text) = line.split_once(" = ").unwrap_or_else(|| panic!("no text: {line}"));
            assert!(texts.insert(key.to_owned(), text.to_owned()).is_none(), "{key} is repeated");
        }
        locales.insert(path.file_stem().unwrap().to_str().unwrap().to_owned(), texts);
    }
    locales
}

/// The key of the text that this one is a plural form of.
fn plain_key(key: &str) -> Option<&str> {
    key.rsplit_once('.').filter(|split| PLURAL_FORMS.contains(&split.1)).map(|split| split.0)
}

/// All but plural forms, which a language may not need, and titles, which English has in the levels.
fn shared_keys(texts: &Texts) -> BTreeSet<&str> {
    let keys = texts.keys().map(String::as_str);
    keys.filter(|key| plain_key(key).is_none() && !key.starts_with("level.")).collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    after(text, "{", |letter| letter != '}').into_iter().collect()
}

fn is_key_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '.' | '-')
}

#[test]
fn every_language_has_every_key_with_the_same_placeholders() {
    let locales = locales();
    let (english, keys) = (&locales["en"], shared_keys(&locales["en"]));
    for (code, texts) in &locales {
        let mut unmatched: Vec<_> = (&shared_keys(texts) ^ &keys).into_iter().collect();
        // A language has all of the editor, or none of it.
        if !texts.keys().any(|key| key.starts_with("editor.")) {
            unmatched.retain(|key| !key.starts_with("editor."));
        }
        assert!(unmatched.is_empty(), "only one of en and {code} has {unmatched:?}");
        for (key, text) in texts {
            let slots = placeholders(text);
            assert!(slots.iter().all(|slot| slot.len() == 1), "{code}: {key}");
            match plain_key(key) {
                Some(plural) => {
                    assert!(slots.is_subset(&placeholders(&texts[plural])), "{code}: {key}");
                }
                None => {
                    let original = english.get(key).map_or("", String::as_str);
                    assert_eq!(slots, placeholders(original), "{code}: {key}");
                }
            }
        }
    }
}

#[test]
fn every_level_has_a_title_in_every_language_and_no_other_has() {
    let mut keys: BTreeSet<_> =
        campaign::stages().map(|stage| format!("level.{}", stage.id)).collect();
    for (path, _) in files("levels/adventure", "level") {
        let (_, id) = path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
        keys.insert(format!("level.adventure.{id}"));
    }
    for (code, texts) in locales().into_iter().filter(|locale| locale.0 != "en") {
        let titled = texts.into_keys().filter(|key| key.starts_with("level."));
        assert_eq!(titled.collect::<BTreeSet<_>>(), keys, "{code}");
    }
}

#[test]
fn the_adventures_titles_are_at_most_twenty_letters_wide() {
    let width =
        |title: &str| title.chars().map(|it| 1 + usize::from(it >= '\u{3000}')).sum::<usize>();
    for (code, texts) in locales() {
        for (key, title) in texts.iter().filter(|text| text.0.starts_with("level.adventure.")) {
            assert!(width(title) <= 20, "{code}: {key}");
        }
    }
}

#[test]
fn nothing_in_another_script_is_left_in_english() {
    let locales = locales();
    for code in ["ar", "ja", "ko", "zh", "zh-Hant"] {
        for (key, text) in &locales[code] {
            let has_words =
                text.split(' ').filter(|word| word.contains(char::is_lowercase)).count() > 1;
            assert!(!(has_words && text.is_ascii()), "{code}: {key}");
        }
    }
}

#[test]
fn a_list_has_as_many_entries_in_every_language() {
    let locales = locales();
    for (code, texts) in &locales {
        for (key, list) in locales["en"].iter().filter(|text| text.1.contains('|')) {
            assert_eq!(texts[key].split('|').count(), list.split('|').count(), "{code}: {key}");
        }
    }
}

#[test]
fn every_language_speaks_before_the_game_has_loaded() {
    let script = include_str!("../../www/stand-in.js").replace('"', "");
    for code in locales().keys() {
        assert!(script.contains(&format!("\n  {code}: {{")), "{code}");
    }
}

#[test]
fn a_tags_region_matters_only_for_chinese() {
    for (code, tags) in [
        ("pt", "pt pt-BR pt_PT"),
        ("de", "de-AT de-TW"),
        ("zh-Hant", "zh-Hant zh-TW ZH_hk zh-MO zh-Hant-CN"),
        ("zh", "zh zh-CN zh-SG zh-Hans zh-Hans-HK"),
    ] {
        for tag in tags.split(' ') {
            assert_eq!(Language::from_tag(tag).map(Language::code), Some(code), "{tag}");
        }
    }
    let locales = locales();
    assert!(["zh", "zh-Hant"].iter().all(|&code| locales[code].contains_key("editor.title")));
}

#[test]
fn every_key_that_the_source_names_exists() {
    let (english, strings) = (locales().remove("en").unwrap(), Strings::under("src"));
    let groups: BTreeSet<_> =
        english.keys().flat_map(|key| key.match_indices('.').map(|(dot, _)| &key[..dot])).collect();
    let is_key = |literal: &&String| {
        let (group, name) = literal.split_once('.').unwrap_or_default();
        let is_whole = !matches!(name, "" | "js") && !groups.contains(literal.as_str());
        groups.contains(group) && is_whole && literal.chars().all(is_key_letter)
    };
    let mut named: Vec<_> = strings.literals.iter().filter(is_key).cloned().collect();
    let mut name_all = |group: &str, names: &[&str]| {
        named.extend(names.iter().map(|name| format!("{group}.{name}")));
    };
    for (function, arguments) in &strings.calls {
        match (function.as_str(), &arguments[..]) {
            ("Error::new" | "Cause", [cause, ..]) => name_all("error", &[cause]),
            ("named", [group, name]) => name_all(group, &[name]),
            _ => {}
        }
    }
    name_all("name", &KIND_NAMES);
    for element in Element::all() {
        let moves = matches!(element.layer(), Layer::Tile | Layer::Mark);
        name_all(if moves { "tile" } else { "cell" }, &[element.name()]);
        name_all("tip", &[element.word()]);
        if goals(RuleSet::Second).iter().any(|goal| goal.element() == Some(element))
            || element.is_special() && element.is_in(RuleSet::Second)
        {
            name_all("name", &[element.word()]);
        }
    }
    name_all("booster", &Booster::TOOLS.map(Booster::name));
    name_all("mode", &Mode::ALL.map(Mode::name));
    name_all("about", &Mode::ALL.map(Mode::name));
    name_all("setting", &Setting::ALL.map(Setting::name));
    for setting in
        Setting::ALL.into_iter().filter(|&s| s != Setting::Language && s != Setting::Clock)
    {
        name_all("choice", &setting.choices());
    }
    for chapter in 1..=campaign::stages().count().div_ceil(CHAPTER_LENGTH) {
        name_all("chapter", &[&chapter.to_string()]);
    }
    for world in World::all().map(|world| world.number().to_string()) {
        name_all("chapter.adventure", &[&world]);
        name_all("pieces", &[&world]);
    }
    assert!(named.len() > 100, "the keys were found");
    named.retain(|key| !english.contains_key(key));
    assert!(named.is_empty(), "missing: {named:?}");
}

#[test]
fn no_key_is_unused() {
    let (english, literals) = (locales().remove("en").unwrap(), Strings::under("src").literals);
    // A key is written whole, or put together from a group and a name that are both written.
    let is_group = |group: &str| {
        let last = group.rsplit('.').next().unwrap();
        literals.contains(group) || literals.iter().any(|it| it.contains(&format!("{last}.{{")))
    };
    // The editor has texts for each count that an element of rules 1 can have.
    let brushes = Brush::all(RuleSet::First).into_iter().filter_map(|brush| match brush {
        Brush::Piece(piece) => Some(format!("{}{}", piece.element.name(), piece.count)),
        _ => None,
    });
    let of_elements: BTreeSet<_> = brushes
        .flat_map(|name| ["brush", "about"].map(|group| format!("editor.{group}.{name}")))
        .collect();
    let is_used = |key: &str| {
        let mut halves = key.match_indices('.').map(|(dot, _)| (&key[..dot], &key[dot + 1..]));
        literals.contains(key)
            || key.starts_with("chapter.")
            || World::all().any(|world| key == format!("pieces.{}", world.number()))
            || key.rsplit_once('.').is_some_and(|(_, last)| literals.contains(&format!(".{last}")))
            || of_elements.contains(key)
            || halves.any(|(group, name)| is_group(group) && literals.contains(name))
    };
    let unused: Vec<_> = shared_keys(&english).into_iter().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn the_texts_are_built_in_and_those_of_the_editor_only_with_its_feature() {
    let locales = locales();
    assert_eq!(Language::all().count(), locales.len());
    for language in Language::all() {
        for (key, text) in &locales[language.code()] {
            let shipped = cfg!(feature = "editor") || !key.starts_with("editor.");
            assert_eq!(language.lookup(key), shipped.then_some(text.as_str()), "{key}");
        }
    }
}

#[test]
fn tags_singulars_and_arguments() {
    let code = |tag| Language::from_tag(tag).map(Language::code);
    assert_eq!(["ZH-Hans-CN", "en_GB", "tlh", ""].map(code), [Some("zh"), Some("en"), None, None]);
    let english = Language::default();
    let moves = [1, 2].map(|count| english.fill("say.moves", &[&count]));
    assert_eq!(moves, ["1 move left.", "2 moves left."]);
    assert!(!Language::from_tag("zh").unwrap().fill("say.moves", &[&1]).is_ascii());
    assert_eq!(english.fill("hud.titled", &[&"{1}", &"{0}"]), "{1} · {0}");
}

#[test]
fn a_hosts_words_lie_over_a_language() {
    let words =
        "\u{feff}say.moves = {0} go {9}{\r\n# ours\r\ndo.menu=A\r\ndo.menu = 航海图\r\ndo.hint =";
    let chinese = Language::from_tag("zh").unwrap();
    let own = chinese.with_words(words, None);
    assert_eq!([own.code(), own.text("do.menu")], ["zh", "航海图"]);
    assert_eq!(own.text("do.hint"), chinese.text("do.hint"));
    assert_eq!(Language::default().with_words(words, None).fill("say.moves", &[&1]), "1 go {");
    assert_eq!(own, chinese.with_words(words, None), "the same words are kept once");
    assert_ne!(own, chinese);
}
