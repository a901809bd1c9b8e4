//! From the lines of a level file to a level.

use super::line::{self, Span};
use super::{MAX_INTRO, explain, features, rows, settings};
use crate::layers::engine::{
    Board, Count, Element, Flaw, Grid, KINDS, Level, Line, MOVES, RuleSet, Tile,
};
use crate::layers::format::options::SEEDS;
use crate::layers::format::{Error, Place, typing};

const KEYS: [&str; 16] = [
    "title", "intro", "target", "rules", "start", "moves", "kinds", "goal", "stars", "seed",
    "refill", "specials", "boosters", "after", "size", "board",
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
        typing::check_readable(text)?;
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
        Err(error.at(place.unwrap_or(Place::START)))
    }

    fn place_of(&self, key: &str) -> Option<Place> {
        self.keys.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    fn read_line(&mut self, typed: &str, number: usize) -> Result<(), Error> {
        match line::read(typed, number) {
            line::Line::Blank => {}
            line::Line::Row(row) => self.rows.push(rows::split(&row)?),
            line::Line::Key(key, value) => self.read_key(&key, &value, typed)?,
        }
        Ok(())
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
            "title" => level.title = line::title(typed, untrimmed)?,
            "intro" => level.intro = line::free_text(typed, untrimmed, "intro", MAX_INTRO)?,
            "target" => level.target = Some(settings::target(value)?),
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
