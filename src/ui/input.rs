//! Everything that can happen to a game on a page.

use super::gesture::Point;
use super::{Choice, Command, Page, Projection, Timer};
use crate::layers::content::{Date, Pack};
use crate::layers::engine::{Action, Level};
use crate::layers::format::verdict;
use crate::layers::text::File;

/// The moment at which an input arrives.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Milliseconds on any steady clock.
    pub ms: f64,
    /// The day on the player's calendar.
    pub today: Date,
    /// Whether the page is out of sight.
    pub hidden: bool,
    /// Whether the page's focus is in the game.
    pub focused: bool,
    /// Whether the browser has yet to let any sound start, though it has been asked to.
    pub silenced: bool,
}

/// One thing that happened.
#[derive(Clone, Debug)]
pub enum Input {
    /// The host page asks for something.
    Host(Request),
    /// A mouse, pen or finger.
    Pointer(Pointer),
    /// A click. One by a key, a screen reader or a voice has no pointer.
    #[allow(missing_docs)]
    Click { target: Target, by_pointer: bool },
    /// A key went down inside the game.
    Key(KeyPress),
    /// The focus moved to this cell, or to a button around the board.
    Focused(Option<usize>),
    /// The player changed a setting.
    Chose(Choice),
    /// A timer ran out.
    Timer(Timer),
    /// The page was hidden or shown; [`Now::hidden`] says which.
    Visibility,
    /// The player is back at the page, or another tab has saved something.
    Outdated,
    /// The level or the pack that was asked for, or why there is none.
    Fetched(Result<Vec<u8>, String>),
    /// The same, for the host's words.
    WordsFetched(Result<Vec<u8>, String>),
    /// The fetch of this language or chapter is over, whether or not it brought the file.
    ContentFetched(&'static File),
    /// The player picked or pasted this file of saves.
    Import(Vec<u8>),
    /// The text that was to be copied is on the clipboard.
    Copied,
    /// The coach has come this many percent of its way.
    Thinking(u8),
    /// The coach has answered.
    Answered(verdict::Answer),
}

/// What a host page can ask.
#[derive(Clone, Debug)]
pub enum Request {
    /// Start the game that the page asks for, with the memory that `Close` gave, if any.
    Start(Page, Option<String>),
    /// The page has changed in a way that keeps the game.
    Restyle(Page),
    /// The element leaves the page. Answered with its memory.
    Close,
    /// Play an action. Answered with its turn.
    Play(Action),
    /// Start the same game again.
    Restart,
    /// Start this level.
    LoadLevel(Box<Level>),
    /// Open a `#level=` or `#replay=` link.
    OpenLink(String),
    /// Close the dialog, as Escape would.
    CloseDialog,
    /// Play this pack from the next `Start` on, whatever the attributes name; or no longer.
    HandPack(Option<&'static Pack>),
    /// The same for words, which hold from the next `Restyle` too.
    HandWords(Option<String>),
    /// Let the game begin, with this seed if there is one.
    Allow(Option<u32>),
    /// Stop the clock, the sound and the input.
    Pause,
    /// End any pause.
    Resume,
    /// Answered with all the saves.
    Export,
    /// Take in these saves. Answered with what is wrong with them, if anything.
    Import(Vec<u8>),
}

/// What a click was on.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Target {
    Button(Command),
    Cell(usize),
    Other,
}

/// One event of one pointer.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Pointer {
    pub id: i32,
    pub point: Point,
    pub phase: Phase,
}

/// What a pointer did.
#[derive(Clone, Copy, Debug)]
pub enum Phase {
    /// It was pressed.
    Down {
        /// Where the board lies, if the press is on it.
        board: Option<Projection>,
        /// Whether it is a touch or the main button.
        main_button: bool,
        /// For a pointer of no size, the cell that it was sent to. VoiceOver's have wrong points.
        sent_to: Option<usize>,
    },
    /// It moved while pressed.
    Move,
    /// It was released.
    Up,
    /// The browser took it away, or it was released out of sight.
    Lost,
}

/// A key, as a `KeyboardEvent` has it.
#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    /// What it types, or its name.
    pub key: String,
    /// Where it lies on the keyboard.
    pub code: String,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Ctrl is held.
    pub control: bool,
    /// Whether Alt or Meta is held.
    pub alt_or_meta: bool,
    /// Whether it is being held down.
    pub repeat: bool,
    /// Whether a button has the focus.
    pub on_button: bool,
    /// Whether the focus is on something with a use of its own for arrows, such as a list.
    pub on_field: bool,
}
