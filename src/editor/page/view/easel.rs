//! The board that is painted on, with its tools and its palette.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, PointerEvent};

use super::kit;
use super::palette::{cell_name, describe, swatch};
use crate::layers::editor::{Brush, History, Mirror, Tool};
use crate::layers::engine::{Grid, RuleSet};
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::{board::BoardView, widgets};

pub struct Easel {
    element: El,
    language: Language,
    board: BoardView,
    /// What the cells and the tools were last drawn for.
    grid: Option<Grid>,
    tools: Option<(Brush, Tool, Mirror, bool)>,
    /// A button for each of [`Tool::ALL`].
    spreads: Vec<El>,
    undo: El,
    redo: El,
    across: El,
    down: El,
    hint: El,
    problem: El,
    /// The brushes of `rule_set`, each with its radio button.
    swatches: Vec<(Brush, El)>,
    rule_set: Option<RuleSet>,
    palette: El,
}

impl Easel {
    pub fn new(parent: &El, language: Language) -> Self {
        let element = parent.add("section", "easel");
        element.attr("aria-label", language.text("say.board"));
        let tools = element.add("div", "tools");
        let tool = |command| kit::round(&tools, command, &language.named("editor.do", command));
        let (undo, redo) = (tool("undo"), tool("redo"));
        tools.add("span", "").attr("aria-hidden", "true").text(language.text("editor.mirror"));
        let (across, down) = (tool("across"), tool("down"));
        let board = BoardView::new(&element.add("div", "canvas").add("div", "frame"));
        board.element.attr("aria-label", language.text("say.board"));
        board.element.attr("aria-describedby", "keys");
        // Tab leads from the board straight to the brushes, though the strip shows between them.
        let palette = element.add("div", "palette");
        palette.attr("role", "radiogroup").attr("aria-label", language.text("editor.palette"));
        let strip = element.add("div", "strip");
        let group = strip.add("div", "spreads");
        group.attr("role", "group").attr("aria-label", language.text("editor.tools"));
        let spread = |tool: Tool| {
            let button = kit::choice(&group, "round", "tool", tool as usize);
            kit::icon(&button, tool.name());
            widgets::name(&button, &language.named("editor.tool", tool.name()));
            button
        };
        let spreads = Tool::ALL.map(spread).to_vec();
        let caption = strip.add("div", "legend");
        let (problem, hint) = (caption.add("p", "fault"), caption.add("p", "hint"));
        problem.attr("role", "status");
        hint.attr("aria-live", "polite");
        let (grid, tools) = (None, None);
        Self {
            element,
            language,
            board,
            grid,
            tools,
            spreads,
            undo,
            redo,
            across,
            down,
            hint,
            problem,
            swatches: Vec::new(),
            rule_set: None,
            palette,
        }
    }

    /// Makes the cells for a board of this size, and tells whether they are new.
    pub fn fit(&mut self, grid: &Grid) -> bool {
        if self.grid.replace(*grid) == Some(*grid) {
            return false;
        }
        let had_focus = kit::has_focus(&self.board.element);
        self.board.resize(grid).iter().for_each(|row| row.0.remove());
        self.element.style_number("--rows", grid.rows() as i32);
        self.element.style_number("--cols", grid.cols() as i32);
        if had_focus {
            self.focus(0);
        }
        true
    }

    pub fn show(&mut self, history: &History) {
        let (board, problem) = (&history.draft().level().board, history.draft().problem());
        if self.rule_set.replace(board.rule_set()) != Some(board.rule_set()) {
            self.palette.text("");
            let brushes = Brush::all(board.rule_set()).into_iter();
            self.swatches =
                brushes.map(|brush| (brush, swatch(&self.palette, brush, self.language))).collect();
            self.tools = None;
        }
        self.board.paint(board, board.grid().all());
        for cell in board.grid().all() {
            let element = self.board.cell(cell).class("undealt", board.tile(cell).is_undealt());
            element.attr("aria-label", &cell_name(self.language, board, cell));
            let blamed = problem.is_some_and(|problem| problem.cells.contains(cell));
            self.board.cell(cell).maybe("aria-invalid", blamed.then_some("true"));
        }
        let unreadable = problem.filter(|problem| problem.unreadable);
        self.element.class("unreadable", unreadable.is_some());
        let cause = match (unreadable, problem) {
            (Some(_), _) => self.language.text("editor.unreadable").to_owned(),
            (_, Some(problem)) => self.language.say(&problem.error.message),
            _ => String::new(),
        };
        self.problem.text(&cause);
        self.undo.state("aria-disabled", history.past().is_empty());
        self.redo.state("aria-disabled", !history.can_redo());
    }

    /// `anchor` is where a sketch that is under way starts.
    pub fn point(&mut self, cursor: usize, anchor: Option<usize>) {
        self.board.point(cursor, anchor);
    }

    pub fn show_tools(&mut self, brush: Brush, tool: Tool, mirror: Mirror, is_sketching: bool) {
        let tools = (brush, tool, mirror, is_sketching);
        // A click checks a radio button before its change is heard, so it must not be put back.
        if self.tools.replace(tools) == Some(tools) {
            return;
        }
        for (button, its) in self.spreads.iter().zip(Tool::ALL) {
            button.state("aria-pressed", its == tool);
        }
        self.across.state("aria-pressed", mirror.across);
        self.down.state("aria-pressed", mirror.down);
        self.element.class("across", mirror.across).class("down", mirror.down);
        for (its, swatch) in &self.swatches {
            swatch.0.unchecked_ref::<HtmlInputElement>().set_checked(*its == brush);
        }
        let (name, about) = describe(brush, self.language);
        let about = if is_sketching { self.language.text("editor.draw.end") } else { &about };
        self.hint.text(&self.language.fill("editor.hint", &[&name, &about]));
    }

    pub fn index_of(&self, element: &El) -> Option<usize> {
        self.board.index_of(element)
    }

    pub fn cell_under(&self, event: &PointerEvent) -> Option<usize> {
        let point = (f64::from(event.client_x()), f64::from(event.client_y()));
        self.board.projection().cell_at(&self.grid?, point)
    }

    pub fn focus(&self, cell: usize) {
        let _ = self.board.cell(cell).0.focus();
    }
}
