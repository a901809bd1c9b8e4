//! The parts that dialogs are made of.

use crate::layers::content::{Stage, World};
use crate::layers::engine::{Booster, Goal, Position};
use crate::layers::format::verdict::Grade;
use crate::layers::session::adventure::Prize;
use crate::layers::session::{Mode, Setting};
use crate::layers::text::Language;
use crate::layers::ui::Command;

/// One part of a dialog.
#[derive(Clone, Debug)]
pub enum Block {
    /// A paragraph.
    Text(Tone, String),
    /// A row of controls.
    Buttons(Vec<Button>),
    /// The modes to choose from.
    Modes(Vec<ModeCard>),
    /// One chapter of the map.
    Chapter(Chapter),
    /// A world's road. While `arriving`, the marker comes to the next stop from the one before.
    #[allow(missing_docs)]
    Trail { world: World, stops: Vec<Stop>, arriving: bool },
    /// A world's scene.
    Scene(Scenery),
    /// Blocks that are laid out together, under the name of their class.
    Group(&'static str, Vec<Block>),
    /// How far something has come.
    Meter(Meter),
    /// What has been earned, each with its picture and its words.
    Prizes(Vec<(Emblem, String)>),
    /// The start specials that can be brought: each, how many are left, and whether it is chosen.
    Specials(Vec<(Prize, u8, bool)>),
    /// Numbers, each with its label.
    Figures(Vec<(String, String)>),
    /// The grade of each move.
    Grades(Vec<Grade>),
    /// Reviewed moves to go to.
    Moves(Vec<MoveCard>),
    /// A month.
    Calendar(Calendar),
    /// The settings.
    Fields(Vec<Field>),
    /// Pictures of a cell or two, as a level file writes them, each with what it does.
    Lessons(Vec<(&'static str, String)>),
    /// What a level asks for, each with its words.
    Goals(Vec<(Goal, String)>),
    /// How many of three stars were won.
    Stars(u8),
    /// The goals that this position has not met.
    Unmet(Box<Position>),
    /// The boosters that were earned.
    Earned(Vec<Booster>),
    /// The host's own HTML for the slot of this name.
    Slot(&'static str),
    /// Confetti over everything.
    Confetti,
    /// Where an [`Effect::Copy`](crate::layers::ui::Effect::Copy) shows its text.
    CopyField,
    /// Where saves are pasted.
    PasteField,
}

/// What a paragraph is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Running text.
    Plain,
    /// What went wrong.
    Alert,
    /// A quiet remark, such as why a game ended.
    Remark,
    /// The caption of a total.
    Label,
    /// A score.
    Total,
    /// The heading of a part.
    Heading,
    /// The mark of a hard level.
    Hard,
    /// A new best.
    Record,
    /// The line at the foot, which an [`Effect::Note`](crate::layers::ui::Effect::Note) rewrites.
    Note,
}

/// A control in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Button {
    /// The dialog's main button.
    Main(Command),
    /// Any other button.
    Plain(Command),
    /// A link to the level editor at this address.
    Editor(String),
    /// Picks a file of saves.
    Import,
    /// Imports what has been pasted.
    ImportText,
}

/// A small picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    /// One of the buttons' icons.
    Icon(&'static str),
    /// A cell, as a level file writes it.
    Cell(&'static str),
    /// A star such as a win earns.
    Star,
}

/// A bar with its words.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Meter {
    pub emblem: Option<Emblem>,
    pub label: String,
    /// How far it has come, as it is written beside the bar.
    pub count: String,
    pub percent: u8,
}

/// A world's scene as far as it is built.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Scenery {
    pub world: World,
    pub built: usize,
    /// Whether its last piece has just gone up.
    pub is_fresh: bool,
    /// What a screen reader is told of it.
    pub name: String,
}

/// A reviewed move.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct MoveCard {
    pub command: Command,
    pub grade: Grade,
    pub heading: String,
    pub advice: String,
}

/// A month of daily games.
#[derive(Clone, Debug)]
pub struct Calendar {
    /// The heads of its columns, from Monday.
    pub weekdays: Vec<String>,
    /// The column of its first day, from 0.
    pub first_column: usize,
    /// Its days.
    pub days: Vec<Day>,
}

/// A day in the calendar.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Day {
    /// `None` while it is yet to come.
    pub command: Option<Command>,
    /// All that a screen reader is told of it.
    pub name: String,
    pub was_played: bool,
    pub score: Option<u64>,
    pub is_today: bool,
}

/// A mode in the menu.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct ModeCard {
    pub mode: Mode,
    pub command: Command,
    pub name: String,
    pub about: String,
    /// Whether it is being played.
    pub current: bool,
}

/// A chapter of the map.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Chapter {
    pub number: usize,
    pub name: String,
    /// Why it cannot be played today, if it cannot.
    pub note: Option<String>,
    /// The cell that stands for it, as a level file writes it.
    pub emblem: &'static str,
    pub stops: Vec<Stop>,
}

/// A level on the map.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Stop {
    pub stage: Stage,
    /// All that a screen reader is told of it.
    pub name: String,
    /// `None` while it is locked.
    pub stars: Option<u8>,
    /// Whether it is the one to play next.
    pub next: bool,
    pub is_hard: bool,
    /// A puzzle is solved or not, and shows no stars.
    pub is_puzzle: bool,
}

/// A setting and what it can be.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Field {
    pub setting: Setting,
    pub label: String,
    /// Each stored word, with its name for the player.
    pub options: Vec<(&'static str, String)>,
    pub chosen: &'static str,
}

impl Meter {
    /// A bar that says `done/wanted`.
    pub(super) fn counting(emblem: Emblem, label: String, done: u64, wanted: u64) -> Block {
        let percent = (done.min(wanted) * 100 / wanted) as u8;
        Block::Meter(Self {
            emblem: Some(emblem),
            label,
            count: format!("{done}/{wanted}"),
            percent,
        })
    }
}

impl Block {
    /// A paragraph of the text with this key.
    pub(super) fn text(tone: Tone, key: &str, language: Language) -> Self {
        Self::Text(tone, language.text(key).to_owned())
    }

    /// A row of the commands that are on offer, of which the first is the main one.
    pub(in crate::layers::ui) fn buttons(commands: &[Option<Command>]) -> Self {
        let button = |(nth, &command)| match nth {
            0 => Button::Main(command),
            _ => Button::Plain(command),
        };
        Self::Buttons(commands.iter().flatten().enumerate().map(button).collect())
    }

    /// Takes out the controls that are `hidden`. The first that is left may become the main one.
    pub(in crate::layers::ui) fn hide(&mut self, hidden: &dyn Fn(Command) -> bool) {
        match self {
            Self::Modes(cards) => cards.retain(|card| !hidden(Command::Mode(card.mode))),
            Self::Group(_, blocks) => blocks.iter_mut().for_each(|block| block.hide(hidden)),
            Self::Buttons(buttons) => {
                let had_main = matches!(buttons.first(), Some(Button::Main(_)));
                buttons.retain(
                    |it| !matches!(*it, Button::Main(it) | Button::Plain(it) if hidden(it)),
                );
                if let Some(&Button::Plain(first)) = buttons.first().filter(|_| had_main) {
                    buttons[0] = Button::Main(first);
                }
            }
            _ => {}
        }
    }

    pub(super) fn note() -> Self {
        Self::Text(Tone::Note, String::new())
    }
}
