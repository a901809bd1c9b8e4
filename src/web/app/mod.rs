//! One element's running game: it joins the player, the timeline and the views.
//!
//! A move travels one way: pointer → gesture → action → engine → save → timeline → DOM → event.

mod chrome;
mod coaching;
mod commands;
mod countdown;
mod games;
mod handle;
mod keys;
mod look;
mod play;
mod playback;
mod pointer;
mod pour;
mod scenes;
mod screens;
mod voice;

pub use handle::Handle;

use std::cell::RefCell;

use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, MediaQueryList, ShadowRoot};

use super::dom::{self, El, Listeners, Ring};
use super::element::Port;
use super::view::{board::BoardView, effects::Effects, hud::Hud};
use crate::layers::content::Date;
use crate::layers::engine::Game;
use crate::layers::format::Error;
use crate::layers::session::{Config, Player, Saves};
use crate::layers::ui::{Controls, Timeline, Viewer};
use handle::Outgoing;
use look::Look;
use playback::Pace;
use pointer::Held;
use screens::Open;

/// Dropping a timer cancels it.
#[derive(Default)]
struct Timers {
    cue: Option<Timeout>,
    clock: Option<Timeout>,
    rest: Option<Timeout>,
    idle: Option<Timeout>,
    audio: [Option<Timeout>; 2],
}

pub struct App {
    me: Weak<RefCell<App>>,
    host: El,
    shadow: ShadowRoot,
    port: Port,
    outbox: Vec<Outgoing>,

    player: Player,
    /// The name that `player` saves under, if any.
    storage: Option<String>,
    /// While a replay is being watched, it stands in for the player's game.
    viewer: Option<Viewer>,
    /// The attributes and the memory to start with, while `src` is being fetched.
    awaited: Option<(Config, Option<String>)>,
    ready: bool,

    timeline: Timeline,
    pace: Pace,
    controls: Controls,
    held: Option<Held>,
    /// The next click is only the echo of a press on the board.
    echo_due: bool,
    /// Hidden from a press to the next key: browsers outline a focus that a script has moved.
    ring: Ring,
    open: Option<Open>,
    /// What the problem screen says.
    problem: String,
    look: Look,
    /// Read once, since a page may follow the game's language with its own.
    page_language: Option<String>,
    /// What the tip line says when nothing more urgent does.
    tip: Option<String>,

    root: El,
    game_box: El,
    table: El,
    board: BoardView,
    effects: Effects,
    hud: Hud,
    voice: El,
    keys_help: El,

    timers: Timers,
    dark_scheme: Option<MediaQueryList>,
    reduced_motion: Option<MediaQueryList>,
    _listeners: Listeners,
}

impl App {
    /// Builds the empty views in `shadow`. Nothing is shown until [`start`](Self::start).
    pub fn mount(host: El, shadow: ShadowRoot, port: Port) -> Result<Handle, Error> {
        let placeholder = Config::read(&|name| (name == "seed").then(|| "0".to_owned()))?;
        let player = Player::arrive(placeholder, Saves::in_memory(), today())?;
        let root = El::new("div", "root");
        let _ = shadow.append_child(&root.0);
        let game_box = root.add("div", "game");
        // A click beside the controls must leave the focus, and so the keys, with the game.
        game_box.attr("part", "game").attr("tabindex", "-1");
        let (table, stage) = (game_box.add("div", "table"), El::new("div", "stage"));
        let frame = stage.add("div", "frame");
        let (board, effects) = (BoardView::new(&frame), Effects::new(&frame));
        let (voice, keys_help) = (root.add("div", "unseen"), root.add("div", ""));
        voice.attr("role", "status").attr("aria-live", "polite");
        keys_help.attr("id", "keys").flag("hidden", true);
        board.element.attr("aria-describedby", "keys");
        let page = host.0.parent_element().and_then(|parent| parent.closest("[lang]").ok()?);
        let page = page.or_else(|| dom::document().document_element());
        let page_language = page.and_then(|page| page.get_attribute("lang"));
        let media = |query| dom::window().match_media(query).ok().flatten();
        let (dark_scheme, reduced_motion) =
            (media("(prefers-color-scheme:dark)"), media("(prefers-reduced-motion:reduce)"));

        Ok(Handle(Rc::new_cyclic(|me: &Weak<RefCell<Self>>| {
            let weak = me.clone();
            let mut listeners =
                Listeners::new(move |event| Handle::wake(&weak, &mut |app| app.handle(&event)));
            listeners.listen(&root.0, &pointer::EVENTS);
            listeners.listen(&root.0, &["click", "keydown", "change", "focusin"]);
            listeners.listen(&dom::document(), &["visibilitychange"]);
            for query in [&dark_scheme, &reduced_motion].into_iter().flatten() {
                listeners.listen(query, &["change"]);
            }
            RefCell::new(Self {
                me: me.clone(),
                host,
                shadow,
                port,
                outbox: Vec::new(),
                timeline: Timeline::new(player.game().position().clone()),
                player,
                storage: None,
                viewer: None,
                awaited: None,
                ready: false,
                pace: Pace::default(),
                controls: Controls::default(),
                held: None,
                echo_due: false,
                ring: Ring::Auto,
                open: None,
                problem: String::new(),
                look: Look::default(),
                page_language,
                tip: None,
                hud: Hud::new(&table, stage),
                root,
                game_box,
                table,
                board,
                effects,
                voice,
                keys_help,
                timers: Timers::default(),
                dark_scheme,
                reduced_motion,
                _listeners: listeners,
            })
        })))
    }

    /// The settled game that the element shows.
    pub fn game(&self) -> &Game {
        self.viewer.as_ref().map_or(self.player.game(), Viewer::game)
    }

    pub fn is_settled(&self) -> bool {
        self.ready && self.awaited.is_none() && self.timers.cue.is_none()
    }

    fn handle(&mut self, event: &Event) {
        match event.type_().as_str() {
            "click" => self.click(event),
            "keydown" => self.key(event.unchecked_ref()),
            "focusin" => self.follow_focus(event),
            // A media query bubbles no event; a control does.
            "change" if event.bubbles() => self.change(event),
            "change" => self.restyle(),
            "visibilitychange" => self.visibility_changed(),
            name => self.pointer(name, event.unchecked_ref()),
        }
    }

    fn after(&self, ms: u32, act: fn(&mut Self)) -> Option<Timeout> {
        let me = self.me.clone();
        Some(Timeout::new(ms, move || Handle::wake(&me, &mut |app| act(app))))
    }

    fn has_focus(&self) -> bool {
        self.shadow.active_element().is_some()
    }
}

fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
}

fn now() -> f64 {
    dom::window().performance().map_or(0.0, |performance| performance.now())
}
