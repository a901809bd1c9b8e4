//! Opening and closing dialogs, and handing the focus to them and back.

use wasm_bindgen::JsCast;

use super::{App, today};
use crate::layers::content::campaign::{self, Stage};
use crate::layers::engine::Status;
use crate::layers::text;

use crate::layers::web::dom::El;
use crate::layers::web::view::{dialogs::Dialog, map};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Screen {
    Menu,
    Pause,
    Map,
    Settings,
    Help,
    End,
    Problem,
}

pub(super) struct Open {
    screen: Screen,
    overlay: El,
    /// What had the focus before any dialog did.
    opener: Option<El>,
}

impl App {
    /// The page's focus is only ever taken if it is in the game already, or the player asked.
    pub(super) fn open(&mut self, screen: Screen, take_focus: bool) {
        if screen != Screen::End {
            self.finish_playback();
            self.player.refresh();
        }
        self.end_gesture(0);
        let focused = self.shadow.active_element().map(|element| El(element.unchecked_into()));
        let opener = self.dismiss().map_or(focused, |open| open.opener);
        let overlay = self.draw(screen);
        self.table.flag("inert", true).class("veiled", self.is_timed() && screen != Screen::End);
        let first = overlay.find(".primary").or_else(|| overlay.find("select,button"));
        if let Some((first, body)) =
            first.as_ref().zip(overlay.find(".body")).filter(|_| screen == Screen::Map)
        {
            let (at, middle) = (first.measure().0, body.measure().0);
            body.0.set_scroll_top((at.1 - middle.1) as i32);
        }
        if let Some(first) = first.filter(|_| take_focus) {
            self.focus(first);
        }
        self.open = Some(Open { screen, overlay, opener });
    }

    pub(super) fn shows(&self, screen: Screen) -> bool {
        self.open.as_ref().is_some_and(|open| open.screen == screen)
    }

    /// Goes back to the game, or to its end screen. Tells whether there was anything to close.
    pub(super) fn close_screen(&mut self) -> bool {
        if self.open.is_none() || self.shows(Screen::End) {
            return false;
        }
        if self.viewer.is_none() && self.game().position().ending().is_some() {
            self.open(Screen::End, true);
        } else {
            let opener = self
                .dismiss()
                .and_then(|open| open.opener)
                .filter(|opener| opener.0.is_connected());
            self.focus(opener.unwrap_or_else(|| self.board.cell(self.controls.cursor).clone()));
            self.update_extras();
            self.wait_idly();
        }
        true
    }

    pub(super) fn dismiss(&mut self) -> Option<Open> {
        let open = self.open.take()?;
        open.overlay.flag("hidden", true);
        self.remove(open.overlay.clone());
        self.table.flag("inert", false).class("veiled", false);
        Some(open)
    }

    /// Draws the open dialog again, with the focus on the same control.
    pub(super) fn redraw_screen(&mut self) {
        let Some(screen) = self.open.as_ref().map(|open| open.screen) else { return };
        let focused = self.shadow.active_element();
        let scrolled = self.in_dialog(".body").map_or(0, |body| body.0.scroll_top());
        self.open(screen, focused.is_some());
        if let Some(open) = &self.open {
            open.overlay.class("redrawn", true);
        }
        self.in_dialog(".body").inspect(|body| body.0.set_scroll_top(scrolled));
        let setting = focused.and_then(|control| control.get_attribute("data-set"));
        if let Some(control) =
            setting.and_then(|name| self.in_dialog(&format!("[data-set={name}]")))
        {
            self.focus(control);
        }
    }

    /// Writes a line at the foot of the open dialog, and says it.
    pub(super) fn note(&self, text: &str) {
        if let Some((note, body)) = self.in_dialog(".note").zip(self.in_dialog(".body")) {
            note.text(text);
            body.0.set_scroll_top(i32::MAX / 2);
        }
        self.say(text);
    }

    pub(super) fn offer_to_copy(&self, text: &str) {
        let prompt = self.look.language.text("notice.copy");
        if let Some(field) = self.in_dialog("textarea") {
            field.flag("hidden", false).attr("aria-label", prompt).text(text);
        }
        self.note(prompt);
    }

    /// The level after the one that has just been won, where the element may go on to it.
    pub(super) fn next_stage(&self) -> Option<Stage> {
        let may_leave = self.has_menu() || self.player.config().stage().is_none();
        let won = self.game().position().status() == Status::Won;
        campaign::stage(self.player.round().plan.stage?.number + 1).filter(|_| won && may_leave)
    }

    fn in_dialog(&self, selector: &str) -> Option<El> {
        self.open.as_ref()?.overlay.find(selector)
    }

    fn draw(&self, screen: Screen) -> El {
        let (language, status) = (self.look.language, self.game().position().status());
        let (class, title) = match screen {
            Screen::Menu => ("menu", "screen.menu"),
            Screen::Pause => ("pause", "screen.pause"),
            Screen::Map => ("map", "do.map"),
            Screen::Settings => ("settings", "do.settings"),
            Screen::Help => ("help", "do.help"),
            Screen::End => ("end", &*text::key("status", status.name())),
            Screen::Problem => ("problem", "screen.problem"),
        };
        let dialog = Dialog::new(&self.game_box, class, language.text(title), language);
        let with_menu = |command| self.has_menu().then_some(command);
        let buttons = |commands: &[Option<&str>]| {
            dialog.buttons(&commands.iter().flatten().copied().collect::<Vec<_>>(), true);
        };
        match screen {
            Screen::Menu => {
                dialog.menu(&self.player, today().ordinal(), self.host.get("editor-url").as_deref())
            }
            Screen::Pause => {
                buttons(&[Some("resume"), Some("restart"), with_menu("settings"), Some("help")])
            }
            Screen::Map => map::draw(&dialog.body, language, self.player.profile()),
            Screen::Settings => dialog.settings(self.player.profile()),
            Screen::Help => dialog.help(),
            Screen::Problem => {
                dialog.paragraph("", &self.problem).attr("role", "alert");
            }
            Screen::End => {
                dialog.result(self.game().position());
                dialog.rewards(&self.player);
                let plan = &self.player.round().plan;
                buttons(&[
                    self.next_stage().map(|_| "next"),
                    Some(if status == Status::Lost { "retry" } else { "again" }),
                    (plan.day.is_some() || self.host.get("share-url").is_some()).then_some("share"),
                    with_menu(if plan.stage.is_some() { "map" } else { "menu" }),
                ]);
                dialog.paragraph("note", "");
                dialog.body.add("textarea", "").flag("readonly", true).flag("hidden", true);
            }
        }
        if screen != Screen::End {
            dialog.closable();
        }
        dialog.overlay
    }
}
