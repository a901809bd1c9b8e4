use tilefall::internals::editor::{History, stored};
use tilefall::internals::session::{Saves, Store};

use crate::shelf::Shelf;
use crate::{draft, picture};

const KEY: &str = "tilefall:level-editor:draft";
/// Every release must go on reading this.
const FIXTURE: &str = include_str!("draft-v1.txt");

impl Shelf {
    fn holding(text: &str) -> Self {
        let mut shelf = Self::default();
        shelf.set(KEY, text);
        shelf
    }

    fn saves(&self) -> Saves {
        Saves::new(Box::new(self.clone()), stored::STORAGE)
    }
}

#[test]
fn any_draft_comes_back_as_it_was() {
    let texts = ["1 1 1\n? ? ?\n? ? ?", "goal: moss", "  what \\n \"is\"\tthis\u{2028}\0 \n\n", ""];
    for text in texts {
        let (shelf, mut history) = (Shelf::default(), History::new(draft("size: 4x5")));
        history.record(draft("size: 5x6"), None);
        history.record(history.draft().retyped(text), None);
        stored::save(&mut shelf.saves(), &history);
        assert_eq!(stored::load(&mut shelf.saves()), Some(history), "{text:?}");
    }
}

#[test]
fn the_longest_drafts_still_fit() {
    let (shelf, mut history) = (Shelf::default(), History::new(draft("")));
    (0..30).for_each(|nth| history.record(draft(&"\u{1}".repeat(65536 - nth)), None));
    stored::save(&mut shelf.saves(), &history);
    assert_eq!(stored::load(&mut shelf.saves()).unwrap().draft(), history.draft());
}

#[test]
fn the_first_format_is_still_read() {
    let mut history = stored::load(&mut Shelf::holding(FIXTURE).saves()).unwrap();
    assert_eq!(history.draft().text(), "# 冰 \ntitle: \"A\"\nmoves: many\n");
    assert_eq!(picture(history.draft()), "?i ? ? / ? c2 ? / ? ? x");
    assert!(history.undo() && history.draft().readable().is_ok());
    assert!(history.undo() && history.draft().text() == "moves: 2");
}

#[test]
fn a_draft_that_cannot_be_read_is_set_aside() {
    let cases = [
        (FIXTURE.replace("many", "most"), "notice.save-damaged"),
        (FIXTURE.replace("save 1", "save 2"), "notice.save-newer"),
    ];
    for (text, notice) in cases {
        let shelf = Shelf::holding(&text);
        let mut saves = shelf.saves();
        assert_eq!((stored::load(&mut saves), saves.take_notice()), (None, Some(notice)));
        stored::save(&mut saves, &History::new(draft("moves: 1")));
        assert!(shelf.texts.borrow().values().any(|kept| *kept == text));
    }
}
