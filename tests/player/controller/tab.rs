//! A browser tab without a browser: it feeds a controller, runs its timers on a clock of its own,
//! and keeps what the effects would have put on the screen.

use tilefall::internals::content::Date;
use tilefall::internals::engine::{Action, Board, Cells, Status};
use tilefall::internals::format::level;
use tilefall::internals::ui::dialog::{Block, Button, Chapter, Dialog, Screen};
use tilefall::internals::ui::*;

use crate::support::{Shelf, TODAY};

/// The width of a cell on the screen.
const PIXELS: f64 = 50.0;
pub const PROJECTION: Projection = Projection {
    origin: (0.0, 0.0),
    across: (PIXELS, 0.0),
    down: (0.0, PIXELS),
    cell_pixels: PIXELS,
};

pub struct Tab {
    pub controller: Controller,
    pub shelf: Shelf,
    pub page: Page,
    pub now: Now,
    timers: Vec<(Timer, f64)>,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub dialog: Option<Dialog>,
    pub note: String,
    pub said: String,
    pub focus: Option<Focus>,
    pub hinted: Option<(usize, usize)>,
    /// The board as it was last painted in full, and the tiles that are away from home.
    painted: Option<Board>,
    astray: Cells,
}

/// A page whose element has attributes such as `menu mode=zen seed=7`.
pub fn page(attributes: &str) -> Page {
    let pairs =
        attributes.split_whitespace().map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let attributes = pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    Page { attributes, ..Page::default() }
}

fn commands_of(block: &Block) -> Vec<Command> {
    let command = |button: &Button| match *button {
        Button::Main(command) | Button::Plain(command) => Some(command),
        _ => None,
    };
    match block {
        Block::Buttons(buttons) => buttons.iter().filter_map(command).collect(),
        Block::Modes(cards) => cards.iter().map(|card| card.command).collect(),
        Block::Chapter(Chapter { stops, .. }) | Block::Trail { stops, .. } => {
            let open = stops.iter().filter(|stop| stop.stars.is_some());
            open.map(|stop| Command::Level(stop.stage)).collect()
        }
        Block::Specials(specials) => specials.iter().map(|it| Command::Bring(it.0)).collect(),
        Block::Group(_, blocks) => blocks.iter().flat_map(commands_of).collect(),
        _ => Vec::new(),
    }
}

impl Tab {
    /// Opens a page in a browser that has never seen the game.
    pub fn open(attributes: &str) -> Self {
        Self::open_in(&Shelf::default(), page(attributes), TODAY)
    }

    pub fn open_in(shelf: &Shelf, page: Page, today: Date) -> Self {
        let now = Now { ms: 0.0, today, hidden: false, focused: false, silenced: false };
        let store = shelf.clone();
        let controller = Controller::new(Box::new(move || Box::new(store.clone())), now).unwrap();
        let mut tab = Self {
            controller,
            shelf: shelf.clone(),
            page: page.clone(),
            now,
            timers: Vec::new(),
            effects: Vec::new(),
            dialog: None,
            note: String::new(),
            said: String::new(),
            focus: None,
            hinted: None,
            painted: None,
            astray: Cells::NONE,
        };
        tab.ask(Request::Start(page, None));
        tab
    }

    /// Opens a page whose `src` leads to this level.
    pub fn with_level(attributes: &str, level: &str) -> Self {
        let mut tab = Self::open(&format!("src=test.level {attributes}"));
        tab.send(Input::Fetched(Ok(level.into())));
        tab
    }

    pub fn reload(&mut self) -> &mut Self {
        // The old page must be gone first, or the new element would count as a second on it.
        let Self { shelf, page, now, controller, .. } = std::mem::replace(self, Self::open(""));
        drop(controller);
        *self = Self::open_in(&shelf, page, now.today);
        self
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.now.focused |= matches!(input, Input::Focused(_) | Input::Key(_));
        for effect in self.controller.update(input, self.now) {
            self.carry_out(&effect);
            self.effects.push(effect);
        }
        self
    }

    pub fn ask(&mut self, request: Request) -> &mut Self {
        self.send(Input::Host(request))
    }

    pub fn load(&mut self, text: &str) -> &mut Self {
        self.ask(Request::LoadLevel(Box::new(level::read(text).unwrap())))
    }

    /// Lets time pass, and runs the timers that fall due.
    pub fn wait(&mut self, ms: u32) -> &mut Self {
        let until = self.now.ms + f64::from(ms);
        while let Some((timer, due)) = self.next_timer().filter(|next| next.1 <= until) {
            self.timers.retain(|running| running.0 != timer);
            self.now.ms = due;
            self.send(Input::Timer(timer));
        }
        self.now.ms = until;
        self
    }

    /// Waits until nothing moves, and checks that the screen then shows the game.
    pub fn settle(&mut self) -> &mut Self {
        while !self.controller.is_settled() {
            let (_, due) = self.next_timer().expect("what moves has a timer");
            self.wait((due - self.now.ms) as u32);
        }
        assert_eq!(self.painted.as_ref(), Some(self.controller.shown().board()));
        assert!(self.astray.is_empty(), "{:?} are not at home", self.astray);
        self
    }

    pub fn hide(&mut self, hidden: bool) -> &mut Self {
        self.now.hidden = hidden;
        self.send(Input::Visibility)
    }

    /// Presses buttons in turn, each once it takes presses.
    pub fn press(&mut self, commands: &[Command]) -> &mut Self {
        for &command in commands {
            while self.controller.is_guarded() {
                self.wait(100);
            }
            self.click(command);
        }
        self
    }

    /// Presses a button at once. It must be on offer.
    pub fn click(&mut self, command: Command) -> &mut Self {
        assert!(self.offers().contains(&command), "{command:?} is not in {:?}", self.offers());
        self.pointer(Phase::Down { board: None, main_button: true, sent_to: None }, 0);
        self.pointer(Phase::Up, 0);
        self.send(Input::Click { target: Target::Button(command), by_pointer: true })
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.send(Input::Key(KeyPress { key: key.to_owned(), ..KeyPress::default() }))
    }

    pub fn pointer(&mut self, phase: Phase, cell: usize) -> &mut Self {
        let (row, col) = self.controller.shown().board().grid().place(cell);
        let point = (col as f64 * PIXELS, row as f64 * PIXELS);
        self.send(Input::Pointer(Pointer { id: 1, point, phase }))
    }

    pub fn drag(&mut self, from: usize, to: usize) -> &mut Self {
        self.pointer(
            Phase::Down { board: Some(PROJECTION), main_button: true, sent_to: None },
            from,
        );
        self.pointer(Phase::Move, to).pointer(Phase::Up, to);
        self.send(Input::Click { target: Target::Other, by_pointer: true })
    }

    pub fn tap(&mut self, cell: usize) -> &mut Self {
        self.drag(cell, cell)
    }

    /// Drags or taps what a hint would, for this many turns or to the end of the game.
    pub fn play(&mut self, turns: usize) -> &mut Self {
        for _ in 0..turns {
            let Some(action) = hint(self.controller.game().position()) else { break };
            match action {
                Action::Swap(from, to) => self.drag(from, to),
                Action::Fire(cell) => self.tap(cell),
                _ => panic!("{action:?} is no move"),
            };
            assert_eq!(self.settle().controller.game().actions().last(), Some(&action));
        }
        self
    }

    pub fn finish(&mut self) -> &mut Self {
        self.play(9999)
    }

    /// Plays an easy level until it is won.
    pub fn win(&mut self) -> &mut Self {
        while self.finish().controller.game().position().status() != Status::Won {
            self.press(&[Command::Retry]);
        }
        self
    }

    pub fn turns(&self) -> usize {
        self.controller.game().actions().len()
    }

    pub fn hud(&self) -> Hud {
        self.controller.hud()
    }

    pub fn screen(&self) -> Option<Screen> {
        self.dialog.as_ref().map(|dialog| dialog.screen)
    }

    /// The buttons that can be pressed: the dialog's, if one is open.
    pub fn offers(&self) -> Vec<Command> {
        let Some(dialog) = &self.dialog else { return self.hud().buttons };
        let commands = dialog.blocks.iter().flat_map(commands_of);
        commands.chain(dialog.screen.is_closable().then_some(Command::Close)).collect()
    }

    /// The open dialog's heading and paragraphs.
    pub fn reads(&self) -> String {
        let dialog = self.dialog.as_ref().expect("a dialog is open");
        let texts = dialog.blocks.iter().flat_map(|block| match block {
            Block::Text(_, text) => vec![text.as_str()],
            Block::Goals(goals) => goals.iter().map(|goal| goal.1.as_str()).collect(),
            _ => Vec::new(),
        });
        [dialog.title.as_str()].into_iter().chain(texts).collect::<Vec<_>>().join(" ")
    }

    /// The open dialog's slots.
    pub fn slots(&self) -> Vec<&'static str> {
        let blocks = self.dialog.iter().flat_map(|dialog| &dialog.blocks);
        blocks
            .filter_map(|block| if let Block::Slot(name) = block { Some(*name) } else { None })
            .collect()
    }

    /// The events that the host has heard since the last call, without `tilefall-`. Nearly all
    /// that a player does fires `save`, so that has a test of its own and is left out here.
    pub fn events(&mut self) -> Vec<&'static str> {
        let names = self.effects.drain(..).filter_map(|effect| match effect {
            Effect::Tell(HostEvent::Save) => None,
            Effect::Tell(event) => event.name().strip_prefix("tilefall-"),
            _ => None,
        });
        names.collect()
    }

    fn next_timer(&self) -> Option<(Timer, f64)> {
        self.timers.iter().copied().min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn carry_out(&mut self, effect: &Effect) {
        match effect {
            Effect::Draw(draw) => self.draw(draw),
            Effect::Open(dialog) | Effect::Redraw(dialog) => {
                (self.dialog, self.note) = (Some(dialog.clone()), String::new())
            }
            Effect::Dismiss => self.dialog = None,
            Effect::Note(words) => self.note = words.clone(),
            Effect::Say(words) => self.said = words.clone(),
            Effect::SayAlso(words) => self.said += &format!(" {words}"),
            Effect::Focus(focus) => (self.focus, self.now.focused) = (Some(*focus), true),
            &Effect::Start(timer, ms) => {
                self.carry_out(&Effect::Stop(timer));
                self.timers.push((timer, self.now.ms + f64::from(ms)));
            }
            Effect::Stop(timer) => self.timers.retain(|running| running.0 != *timer),
            _ => {}
        }
    }

    fn draw(&mut self, draw: &Draw) {
        match *draw {
            Draw::NewBoard(ref board) => self.painted = Some((**board).clone()),
            Draw::Paint(ref board, cells) | Draw::FadeIn(ref board, cells)
                if cells == board.grid().all() =>
            {
                self.painted = Some((**board).clone());
            }
            Draw::Follow(cell, _) => self.astray.set(cell, true),
            Draw::Slide { cell, to, .. } => self.astray.set(cell, cell != to),
            Draw::Hint(from, to) => self.hinted = Some((from, to)),
            Draw::Unmark => self.hinted = None,
            _ => {}
        }
    }
}
