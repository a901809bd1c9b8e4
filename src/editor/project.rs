//! All that the author is working on: one level, or a pack of them.

use std::rc::Rc;

use super::Draft;
use crate::layers::engine::Level;
use crate::layers::format::pack::{self, Outline, value_in};
use crate::layers::format::{Error, level};

/// The largest pack that the editor takes. Two of these fit in what a browser stores for it, so
/// replacing one with another can be undone after a reload.
pub(super) const MAX_PACK_BYTES: usize = 256 * 1024;
pub(super) const NEW_HEADING: &str = "pack: my-pack\n";

/// One level of a project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The lines of the chapter that it begins, if it begins one.
    pub chapter: String,
    /// Its id in a pack.
    pub id: String,
    draft: Draft,
    gist: String,
}

impl Sheet {
    /// A sheet of these parts.
    pub fn new(chapter: &str, id: &str, draft: Draft) -> Rc<Self> {
        let gist = gist(draft.level());
        Rc::new(Self { chapter: chapter.to_owned(), id: id.to_owned(), draft, gist })
    }

    /// Its level.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// A text that two sheets share if the bots play them alike.
    pub fn gist(&self) -> &str {
        &self.gist
    }

    /// Whether a pack can hold it as it is.
    pub fn is_sound(&self) -> bool {
        self.draft.playable().is_ok_and(|level| level.moves.is_some())
    }
}

/// A level's text without what no win depends on. Bots read no words and use no booster.
pub(super) fn gist(level: &Level) -> String {
    let Level { title, intro, boosters, target, star_marks, .. } = Level::default();
    level::write(&Level { title, intro, boosters, target, star_marks, ..level.clone() })
}

/// The levels, of which there is at least one, and which of them is on the board. A change gives a
/// new project, which shares the sheets that it left alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    /// The lines at the top of a pack. A single level has none.
    pub(super) heading: Option<String>,
    pub(super) sheets: Vec<Rc<Sheet>>,
    pub(super) current: usize,
}

impl Project {
    /// A single level.
    pub fn of(draft: Draft) -> Self {
        Self { heading: None, sheets: vec![Sheet::new("", "level-1", draft)], current: 0 }
    }

    /// The pack in a text, with whatever faults it has.
    pub fn of_pack(text: &str) -> Result<Self, Error> {
        Self::check_size(text.len())?;
        let Outline { heading, sections, .. } = Outline::of(text);
        let sheet = |section: &pack::Section| {
            let draft = Draft::blank().retyped(&tidy(&section.text));
            Sheet::new(&tidy(&section.chapter), &value_in(&section.label, "level"), draft)
        };
        let mut sheets: Vec<_> = sections.iter().map(sheet).collect();
        if sheets.is_empty() {
            sheets = Self::of(Draft::blank()).sheets;
        }
        Ok(Self { heading: Some(tidy(&heading)), sheets, current: 0 })
    }

    /// Whether it is a pack, if only of one level.
    pub fn is_pack(&self) -> bool {
        self.heading.is_some()
    }

    /// The levels in order.
    pub fn sheets(&self) -> &[Rc<Sheet>] {
        &self.sheets
    }

    /// The place of the level that is on the board.
    pub fn current(&self) -> usize {
        self.current
    }

    /// That level.
    pub fn draft(&self) -> &Draft {
        self.sheets[self.current].draft()
    }

    /// The pack's file, with every level as it was typed.
    pub fn pack_text(&self) -> String {
        let sheet = |Sheet { chapter, id, draft, .. }: &Sheet| {
            let chapter = if chapter.is_empty() { String::new() } else { format!("\n{chapter}") };
            format!("{chapter}\nlevel: {id}\n{}", tidy(draft.text()))
        };
        self.heading.iter().cloned().chain(self.sheets.iter().map(|it| sheet(it))).collect()
    }

    /// The name of that file.
    pub fn pack_file_name(&self) -> String {
        format!(
            "{}.pack",
            value_in(self.heading.as_deref().unwrap_or_default(), "pack").replace(' ', "-")
        )
    }

    /// With another draft in the place of the level at `place`.
    pub fn with_draft(&self, place: usize, draft: Draft) -> Self {
        let (mut changed, Sheet { chapter, id, .. }) = (self.clone(), &*self.sheets[place]);
        changed.sheets[place] = Sheet::new(chapter, id, draft);
        changed
    }

    /// With another level after the current one, and on the board. That makes it a pack.
    pub fn with_added(&self, draft: Draft) -> Result<Self, Error> {
        let is_taken = |id: &String| self.sheets.iter().any(|sheet| sheet.id == *id);
        let id = (self.sheets.len() + 1..).map(|it| format!("level-{it}")).find(|id| !is_taken(id));
        let mut changed = self.clone();
        changed.heading.get_or_insert_with(|| NEW_HEADING.to_owned());
        changed.current += 1;
        changed.sheets.insert(changed.current, Sheet::new("", &id.unwrap_or_default(), draft));
        Self::check_size(changed.pack_text().len()).map(|()| changed)
    }

    /// Without the current level, unless it is the only one. Its chapter passes to the next.
    pub fn without_current(&self) -> Self {
        let mut changed = self.clone();
        if self.sheets.len() > 1 {
            let gone = changed.sheets.remove(self.current);
            if let Some(next) =
                changed.sheets.get_mut(self.current).filter(|it| it.chapter.is_empty())
            {
                Rc::make_mut(next).chapter.clone_from(&gone.chapter);
            }
            changed.current = self.current.min(changed.sheets.len() - 1);
        }
        changed
    }

    /// With the current level one place earlier or later. Chapters begin where they did.
    pub fn with_moved(&self, is_earlier: bool) -> Self {
        let (mut changed, from) = (self.clone(), self.current);
        let to =
            if is_earlier { from.saturating_sub(1) } else { self.sheets.len().min(from + 2) - 1 };
        for (place, source) in [(from, to), (to, from)] {
            let chapter = self.sheets[place].chapter.clone();
            changed.sheets[place] =
                Rc::new(Sheet { chapter, ..Sheet::clone(&self.sheets[source]) });
        }
        Self { current: to, ..changed }
    }

    /// Refuses a pack of this many bytes, if it is more than the editor takes.
    pub fn check_size(bytes: usize) -> Result<(), Error> {
        let too_large = || Error::new("pack-editable", &[&(MAX_PACK_BYTES / 1024)]);
        if bytes > MAX_PACK_BYTES { Err(too_large()) } else { Ok(()) }
    }
}

/// Whole lines, with no blank one at the end.
pub(super) fn tidy(text: &str) -> String {
    if text.trim().is_empty() { String::new() } else { format!("{}\n", text.trim_end()) }
}
