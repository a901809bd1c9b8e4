//! From the lines of a pack file to a pack.

use super::{PackFile, Season, check_size};
use crate::layers::format::level::line::{self, Line, Span};
use crate::layers::format::{Date, Error, Place, level, typing};

const MAX_ID: usize = 64;

/// Whether a text is meant as a pack, and not as one level.
pub fn is_pack(text: &str) -> bool {
    let is_its_key = |typed| matches!(line::read(typed, 1), Line::Key(key, _) if key.text == "pack" || key.text == "level");
    typing::lines(text).any(is_its_key)
}

/// Reads a pack, every level of which can be played.
pub fn read(text: &str) -> Result<PackFile, Error> {
    check_size(text.len())?;
    typing::check_readable(text)?;
    let mut reader = Reader::default();
    for (number, typed) in (1..).zip(typing::lines(text)) {
        reader.read_line(typed, number)?;
    }
    reader.end_chapter()?;
    match reader.pack {
        pack if pack.id.is_empty() => Err(Error::new("pack-line", &[]).at(Place::START)),
        pack if pack.levels.is_empty() => {
            Err(Error::new("pack-empty", &[&pack.id]).at(Place::START))
        }
        pack => Ok(pack),
    }
}

/// The id that a pack or a level has if it is written so: in lower case, with `-` for spaces.
pub fn id(typed: &str) -> Result<String, Error> {
    let id = Vec::from_iter(typing::folded(typed).split_whitespace()).join("-");
    let is_bad = |letter: char| letter.is_control() || "/=#:,;\"".contains(letter);
    if (1..=MAX_ID).contains(&id.chars().count()) && !id.contains(is_bad) {
        return Ok(id);
    }
    Err(Error::new("pack-id", &[&typed, &MAX_ID]))
}

#[derive(Default)]
struct Reader {
    pack: PackFile,
    /// The keys that the heading being read has had.
    keys: Vec<String>,
    /// Where the last chapter began, while it has no level.
    empty_chapter: Option<Place>,
    /// The id of the level being read, and its lines so far.
    level: Option<(Span, String)>,
}

impl Reader {
    fn read_line(&mut self, typed: &str, number: usize) -> Result<(), Error> {
        match (line::read(typed, number), &mut self.level) {
            (Line::Key(key, value), _) if key.text == "level" => {
                self.end_level()?;
                (self.level, self.empty_chapter) = (Some((value.trimmed(), String::new())), None);
            }
            (Line::Key(key, value), _) if key.text == "chapter" => {
                self.end_chapter()?;
                self.pack.add_chapter(&line::title(typed, &value)?);
                (self.keys, self.empty_chapter) = (Vec::new(), Some(key.place));
            }
            (_, Some((_, lines))) => *lines += &[typed, "\n"].concat(),
            (Line::Key(key, value), None) => self.read_heading(&key, &value, typed)?,
            (Line::Row(row), None) => return Err(row.error("pack-key")),
            (Line::Blank, None) => {}
        }
        Ok(())
    }

    /// A line that is about the pack, or about a chapter whose first level is yet to come.
    fn read_heading(&mut self, key: &Span, untrimmed: &Span, typed: &str) -> Result<(), Error> {
        if self.keys.contains(&key.text) {
            return Err(key.error("repeated-key"));
        }
        self.keys.push(key.text.clone());
        let (pack, value) = (&mut self.pack, untrimmed.trimmed());
        let (title, season): (_, &mut Season) = match pack.chapters.last_mut() {
            Some(chapter) => (&mut chapter.title, &mut chapter.season),
            None => (&mut pack.title, &mut pack.season),
        };
        let date = || Date::read(&value.text).ok_or_else(|| value.error("date"));
        match key.text.as_str() {
            "pack" if pack.id.is_empty() => {
                pack.id = id(&value.text).map_err(|error| error.at(value.place))?
            }
            "title" => *title = line::title(typed, untrimmed)?,
            "opens" => season.opens = Some(date()?),
            "closes" => season.closes = Some(date()?),
            _ => return Err(key.error("pack-key")),
        }
        let days = pack.season.and(pack.chapters.last().map(|it| it.season).unwrap_or_default());
        match days.opens.filter(|&first| days.is_over(first)) {
            Some(_) => Err(value.error("pack-season")),
            None => Ok(()),
        }
    }

    fn end_chapter(&mut self) -> Result<(), Error> {
        self.end_level()?;
        match self.empty_chapter.zip(self.pack.chapters.last()) {
            Some((place, chapter)) => Err(Error::new("pack-empty", &[&chapter.title]).at(place)),
            None => Ok(()),
        }
    }

    fn end_level(&mut self) -> Result<(), Error> {
        let Some((name, lines)) = self.level.take() else { return Ok(()) };
        let id = id(&name.text).map_err(|error| error.at(name.place))?;
        let level = level::read(&lines).map_err(|error| {
            let within = error.place.unwrap_or(Place::START);
            error.at(Place { line: name.place.line + within.line, ..within })
        })?;
        self.pack.add_level(&id, &level).map_err(|error| error.at(name.place))
    }
}
