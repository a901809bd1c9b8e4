//! From the lines of a level file to a level.

use super::line::{Span, is_separator};
use super::{MAX_TITLE, explain, features, rows, settings};
use crate::layers::engine::{
    Board, Count, Element, Flaw, Grid, KINDS, Level, Line, MOVES, RuleSet, Tile,
};
use crate::layers::format::options::SEEDS;
use crate::layers::format::{Error, Place, typing};

const KEYS: [&str; 14] = [
    "title", "rules", "start", "moves", "kinds", "goal", "stars", "seed", "refill", "specials",
    "boosters", "after", "size", "board",
];

/// A level as read, and where in the text each part stood.
#[derive(Default)]
pub(super) struct Reader {
    pub level: Level,
    keys: Vec<(&'static str, Place)>,
    goals: Vec<Place>,
    rows: Vec<Vec<Span>>,
    size: Option<Grid>,
    rule_set: RuleSet,
    /// The values of the features' lines. They name cells, so they are read once the board is.
    features: Vec<(Element, &'static Line, Span)>,
}

impl Reader {
    pub fn read(text: &str) -> Result<Self, Error> {
        if let Some(zero) = text.bytes().position(|byte| byte == 0) {
            return Err(typing::unreadable_after(typing::part(text, 0, zero)));
        }
        let mut reader = Self::default();
        for (number, typed) in (1..).zip(typing::lines(text)) {
            reader.read_line(typed, number)?;
        }
        reader.lay_board()?;
        reader.add_features()?;
        if reader.place_of("kinds").is_none() {
            let written = highest_kind(&reader.level.board);
            reader.level.rules.kinds = reader.level.rules.kinds.max(written);
        }
        Ok(reader)
    }

    /// The level, if it can be played.
    pub fn checked(self) -> Result<Level, Error> {
        let Err(flaw) = self.level.check() else { return Ok(self.level) };
        let error = explain(&self.level, flaw);
        let token = |cell| self.rows.iter().flatten().nth(cell).map(|token| token.place);
        let place = match flaw {
            Flaw::Weights => self.place_of("refill"),
            Flaw::EndlessGoals => self.place_of("moves"),
            Flaw::NeedsRules2(key) => self.place_of(key),
            Flaw::FewDealt => self.place_of("start"),
            Flaw::HopelessGoal(index) | Flaw::Goal(index, _) => self.goals.get(index).copied(),
            Flaw::Feature(index, _) => self.features.get(index).map(|feature| feature.2.place),
            _ => token(error.cell.unwrap_or(0)),
        };
        Err(error.at(place.unwrap_or(Place { line: 1, column: 1 })))
    }

    fn place_of(&self, key: &str) -> Option<Place> {
        self.keys.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    fn read_line(&mut self, typed: &str, number: usize) -> Result<(), Error> {
        let whole = Span::new(typed, number);
        let line = whole.cut(|mark| mark == '#').map_or(whole, |(before, _)| before).trimmed();
        if line.text.is_empty() {
            return Ok(());
        }
        let (key, value) = match line.cut(|mark| matches!(mark, ':' | '=')) {
            Some((key, value)) => (key.trimmed(), value),
            None => {
                let end = line.text.len();
                let gap = line.find(is_separator).unwrap_or(end);
                let (word, rest) = (line.slice(0, gap), line.slice(gap, end));
                if !rows::starts_row(&word.text) {
                    // A spreadsheet keeps a key and its value in two cells, with no colon.
                    return self.read_key(&word, &rest, typed);
                }
                self.rows.push(rows::split(&line)?);
                return Ok(());
            }
        };
        self.read_key(&key, &value, typed)
    }

    fn read_key(&mut self, key: &Span, untrimmed: &Span, typed: &str) -> Result<(), Error> {
        if let Some((element, line)) = features::element_for(&key.text) {
            self.keys.push((element.name(), key.place));
            self.features.push((element, line, untrimmed.trimmed()));
            return Ok(());
        }
        let name =
            KEYS.into_iter().find(|&name| name == key.text).ok_or_else(|| key.error("key"))?;
        if name != "goal" && self.place_of(name).is_some() {
            return Err(key.error("repeated-key"));
        }
        self.keys.push((name, key.place));
        let (level, value) = (&mut self.level, &untrimmed.trimmed());
        match name {
            "title" => level.title = title(typed, untrimmed.place)?,
            "rules" => self.rule_set = settings::rule_set(value)?,
            "start" => level.start_specials = settings::start(value)?,
            "moves" if value.text == "unlimited" => level.moves = None,
            "moves" => level.moves = Some(value.number(name, MOVES)? as u32),
            "kinds" => level.rules.kinds = value.number(name, KINDS)? as u8,
            "seed" => level.seed = Some(value.number(name, SEEDS)? as u32),
            "stars" => level.star_marks = Some(settings::stars(value)?),
            "refill" => level.rules.refill = settings::refill(value)?,
            "specials" => level.rules.specials = settings::specials(value)?,
            "boosters" => level.boosters = settings::boosters(value)?,
            "after" => level.carry = settings::carry(value)?,
            "size" => self.size = Some(settings::size(value)?),
            "goal" => {
                let goal = settings::goal(value)?;
                if level.goals.iter().any(|earlier| earlier.name() == goal.name()) {
                    return Err(value.error("repeated-goal"));
                }
                level.goals.push(goal);
                self.goals.push(value.place);
            }
            _ if value.text.is_empty() => {}
            _ => self.rows.push(rows::split(value)?),
        }
        Ok(())
    }

    fn lay_board(&mut self) -> Result<(), Error> {
        if self.rows.is_empty() {
            self.level.board =
                Board::filled(self.size.unwrap_or_default(), Tile::UNDEALT).under(self.rule_set);
            let heading = self.place_of("board");
            return heading.map_or(Ok(()), |place| Err(Error::new("no-rows", &[]).at(place)));
        }
        self.level.board = rows::read(&self.rows, self.rule_set)?;
        let drawn = self.level.board.grid();
        match self.size.zip(self.place_of("size")) {
            Some((size, place)) if size != *drawn => {
                let sides = [size.rows(), size.cols(), drawn.rows(), drawn.cols()];
                Err(Error::new("size-differs", &[&sides[0], &sides[1], &sides[2], &sides[3]])
                    .at(place))
            }
            _ => Ok(()),
        }
    }

    fn add_features(&mut self) -> Result<(), Error> {
        for (element, line, value) in &self.features {
            if !element.is_in(self.rule_set) {
                let key = self.place_of(element.name()).unwrap_or(value.place);
                return Err(Error::new("needs-rules", &[&element.name()]).at(key));
            }
            let feature = features::read(*element, line, value, &self.level.board)?;
            self.level.board.add_feature(feature);
        }
        Ok(())
    }
}

/// The highest kind that a board's tokens name.
fn highest_kind(board: &Board) -> u8 {
    let keyed = board.elements().filter(|element| element.mechanic().count == Count::Kind);
    let keys = keyed.flat_map(|element| {
        board.cells(element).iter().map(move |cell| board.count(element, cell) as u8)
    });
    board.tiles().iter().map(|tile| tile.kind()).chain(keys).fold(0, u8::max)
}

/// The rest of the line exactly as typed, but for what a spreadsheet wrapped around it.
fn title(line: &str, from: Place) -> Result<String, Error> {
    let is_padding = |character: char| character.is_whitespace() || matches!(character, ',' | ';');
    let start = line.char_indices().nth(from.column - 1).map_or(line.len(), |(at, _)| at);
    let rest = typing::part(line, start, line.len());
    // Either the title is a field of its own, or the whole line is one. Both may be in quotes.
    let field =
        rest.strip_prefix('"').unwrap_or(rest).strip_prefix(|c| matches!(c, ',' | ';' | '\t'));
    let bare = field.unwrap_or(rest).trim_matches(is_padding);
    let opened = match field {
        Some(_) => bare.strip_prefix('"'),
        None => line.starts_with('"').then_some(bare),
    };
    let quoted = opened.and_then(|text| text.strip_suffix('"'));
    let (mut title, mut escaping) = (String::new(), false);
    for character in quoted.unwrap_or(bare).chars() {
        escaping = quoted.is_some() && character == '"' && !escaping;
        if !escaping {
            title.push(if character.is_control() { ' ' } else { character });
        }
    }
    let title = title.trim_matches(is_padding);
    if title.chars().count() > MAX_TITLE {
        return Err(Error::new("title", &[&MAX_TITLE]).at(from));
    }
    Ok(title.to_owned())
}
