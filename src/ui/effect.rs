//! Everything that the controller can ask of a page.

use super::HostEvent;
use super::dialog::Dialog;
use super::gesture::Point;
use crate::layers::engine::{Board, Cells, Clearing, Fall, Goal, Material, Refusal, Spawn, Turn};
use crate::layers::format::Error;
use crate::layers::format::verdict::Question;
use crate::layers::text::File;

/// One thing to do. They are carried out in order.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Change the board on the screen.
    Draw(Draw),
    /// Show a dialog in place of any other.
    Open(Dialog),
    /// Draw the open dialog again, with its scrolling and its focus where they are.
    Redraw(Dialog),
    /// Take the dialog away.
    Dismiss,
    /// Write a line at the foot of the dialog.
    Note(String),
    /// Show a text in the dialog, and try to put it on the clipboard.
    Copy(String),
    /// As `Copy`, but through the system's sheet for sharing where there is one.
    Share(String),
    /// Move the page's focus.
    Focus(Focus),
    /// Have a screen reader say this, even if it has just said the same.
    Say(String),
    /// Have it say this as well.
    SayAlso(String),
    /// Play a sound.
    Sound(Sound),
    /// Vibrate for this many milliseconds.
    Vibrate(u32),
    /// Start the audio, which a browser allows only during a gesture such as this one.
    WakeAudio,
    /// Let the audio hardware sleep until the next sound.
    RestAudio,
    /// Set a timer to this many milliseconds, in place of what it had left.
    Start(Timer, u32),
    /// Stop a timer.
    Stop(Timer),
    /// Follow this pointer wherever it goes, until it is released.
    Capture(i32),
    /// Keep the browser from acting on the key that was just pressed.
    KeyTaken,
    /// Fetch the level at this address in place of any other, or none.
    Fetch(Option<String>),
    /// As `Fetch`, for a pack.
    FetchPack(String),
    /// Fetch the words at this address in place of any others, or none.
    FetchWords(Option<String>),
    /// Fetch this language, chapter or world.
    FetchContent(&'static File),
    /// Ask the coach this in place of anything else, or nothing.
    Ask(Option<Question>),
    /// Fill the open dialog's bar to this many percent.
    Progress(u8),
    /// Hand the player a file with this name and this text.
    Download(String, String),
    /// Tell the host page.
    Tell(HostEvent),
    /// Answer the host's request.
    Answer(Answer),
}

/// A change to the board on the screen. Times are in milliseconds.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Draw {
    /// Another game's board, which may have another size.
    NewBoard(Box<Board>),
    /// These cells take what the board holds.
    Paint(Box<Board>, Cells),
    /// As `Paint`, in the middle of a wave: the features wait for its end.
    PaintCells(Box<Board>, Cells),
    /// As `Paint`, and what changes fades in.
    FadeIn(Box<Board>, Cells),
    /// A cell is held down, or let go.
    Press(usize, bool),
    /// A tile follows the pointer, by this many columns and rows.
    Follow(usize, Point),
    /// The tile of `cell` moves over another cell, or home to its own.
    Slide {
        cell: usize,
        to: usize,
        ms: u32,
    },
    /// Tiles, already painted where they land, fall there.
    Drop {
        falls: Vec<Fall>,
        spawned: Vec<Spawn>,
        ms: u32,
    },
    /// As `Drop`, for tiles that do not all fall straight. Each takes `step_ms` for a cell of its path.
    Travel {
        falls: Vec<Fall>,
        spawned: Vec<Spawn>,
        step_ms: u32,
    },
    /// These tiles are dealt out from the middle.
    Scatter(Cells, u32),
    /// These cells play an animation, and keep its mark until `Unmark`.
    Mark(Cells, Mark),
    /// The tiles of these two cells lean towards each other, and glow until `Unmark`. One cell
    /// that is named twice throbs, to be fired.
    Hint(usize, usize),
    Unmark,
    /// The sparks, shards and blasts of a wave, on the board that it clears.
    Burst(Box<Board>, Box<Clearing>),
    /// What these cells held flies to a goal's counter.
    Fly(Goal, Cells),
    /// Points rise from a cell.
    Points(usize, u64),
    /// Big words across the top.
    Call(String),
    /// A bigger word, across the middle.
    Praise(String),
    /// The board shakes, by about this many pixels.
    Quake(u8),
    Hammer(usize),
    /// So many unused moves fly off as rockets.
    Fireworks(usize),
    /// The sparks, points and words go.
    ClearEffects,
}

/// An animation of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Its tile is cleared.
    Pop,
    /// Its tile leaves by the bottom of the board.
    Leave,
    /// A special is made in it.
    Born,
    /// An obstacle appears in it.
    Grow,
    /// It refuses a move, or takes a hit.
    Shake,
}

/// Where the focus goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// To a cell.
    Cell(usize),
    /// To the open dialog's main control.
    Dialog,
    /// Back to what had it before any dialog did, or else to this cell.
    Opener(usize),
    /// To the game as a whole, while it has no control to offer.
    Game,
    /// To another of the dialog's buttons.
    Button(Way),
    /// To another of the dialog's controls of any kind.
    Control(Way),
}

/// A move along a dialog's controls. It wraps around at either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Way {
    Next,
    Previous,
    First,
    Last,
}

impl Way {
    /// Where it leads among `count` controls, from the one that has the focus if any has.
    pub fn among(self, count: usize, from: Option<usize>) -> Option<usize> {
        let last = count.checked_sub(1)?;
        Some(match (self, from) {
            (Self::Next, Some(from)) if from < last => from + 1,
            (Self::Previous, Some(from @ 1..)) => from - 1,
            (Self::Next | Self::First, _) => 0,
            (Self::Previous | Self::Last, _) => last,
        })
    }
}

/// The timers. Each is either running or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The scene on the screen is over.
    Scene,
    /// A timed game's clock shows another second.
    Clock,
    /// The last effects have played out.
    Effects,
    /// The player has done nothing for a while.
    Idle,
    /// A dialog that opened by itself begins to take presses.
    Guard,
    /// A level has taken too long to come.
    Patience,
    /// The page has had its turn, so more of a long replay can be checked.
    Check,
    /// The marker on the map has come to the next level.
    Travel,
}

/// The sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sound {
    Select,
    Swap,
    Refuse,
    /// Climbs the scale with the wave.
    Pop(u32),
    Created,
    Bomb,
    Star,
    Rocket,
    Flyer,
    Rainbow,
    Pair,
    /// An obstacle is hit, comes or goes.
    Material(Material),
    Shuffle,
    Praise,
    /// A piece of a scene goes up.
    Build,
    Win,
    Loss,
}

impl Sound {
    /// The name by which a host replaces it.
    pub fn cue(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Swap => "swap",
            Self::Refuse => "refuse",
            Self::Pop(_) => "match",
            Self::Created => "special",
            Self::Bomb => "bomb",
            Self::Star => "star",
            Self::Rocket => "rocket",
            Self::Flyer => "flyer",
            Self::Rainbow => "rainbow",
            Self::Pair => "pair",
            Self::Material(material) => material.name(),
            Self::Shuffle => "shuffle",
            Self::Praise => "praise",
            Self::Build => "build",
            Self::Win => "win",
            Self::Loss => "loss",
        }
    }
}

/// What a host's request returns.
#[derive(Clone, Debug)]
pub enum Answer {
    /// What came of an action.
    Turn(Result<Turn, Refusal>),
    /// What an element that comes back to the page needs to carry on.
    Memory(String),
    /// All the saves.
    Saves(String),
    /// Why the request was refused.
    Refused(Error),
}
