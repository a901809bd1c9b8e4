//! Prove: its button, its progress, and what it found. Only a level without refills has it.

use super::kit;
use super::progress::Progress;
use crate::layers::coach::MOST_POSITIONS;
use crate::layers::editor::lab::{Findings, Proof, Proved, Task};
use crate::layers::engine::{Action, Level, Refill};
use crate::layers::text::Language;
use crate::layers::web::dom::El;

pub struct Puzzle {
    language: Language,
    card: El,
    intro: El,
    progress: Progress,
    verdict: El,
    solved: El,
    moves: El,
    fewest: El,
}

impl Puzzle {
    pub fn new(parent: &El, language: Language) -> Self {
        let card = kit::card(parent, "puzzle", language);
        let prove = kit::button(&card, "wide", "prove", language);
        let intro = card.add("p", "aside").text(language.text("editor.prove-intro")).clone();
        let progress = Progress::new(&card, &[Task::Prove], &prove, language);
        let verdict = card.add("p", "proved").attr("role", "status").clone();
        let solved = card.add("div", "details");
        let moves = solved.add("ol", "solution");
        kit::button(&solved, "wide", "solution", language);
        let fewest = kit::button(&solved, "wide", "fewest", language);
        Self { language, card, intro, progress, verdict, solved, moves, fewest }
    }

    pub fn show(&self, findings: &Findings, level: &Level) {
        let is_running = findings.running() == Some(Task::Prove);
        self.card.flag("hidden", level.rules.refill != Refill::None && !is_running);
        self.progress.show(findings);
        let proof = findings.proof.as_ref().filter(|proof| proof.holds_for(level));
        let proved = proof.and_then(|proof| proof.proved.as_ref());
        self.intro.flag("hidden", proved.is_some() || is_running);
        let verdict = proved.map_or_else(String::new, |proved| self.in_words(proved));
        // Writing it again would have a screen reader say it again.
        if self.verdict.0.text_content().as_ref() != Some(&verdict) {
            self.verdict.text(&verdict);
        }

        let solution = proof.and_then(Proof::solution).unwrap_or_default();
        self.solved.flag("hidden", solution.is_empty());
        self.fewest.state("aria-disabled", level.moves == Some(solution.len() as u32));
        self.moves.text("");
        let name = |cell| level.board.grid().cell_name(cell);
        for action in solution {
            self.moves.add("li", "").text(&match action {
                Action::Swap(a, b) => self.language.fill("editor.swap", &[&name(a), &name(b)]),
                Action::Fire(cell) => self.language.fill("editor.fire", &[&name(cell)]),
                _ => continue,
            });
        }
    }

    fn in_words(&self, proved: &Proved) -> String {
        let language = self.language;
        match proved {
            Proved::Solved { moves, ways } => language.fill("editor.proved", &[&moves.len(), ways]),
            Proved::Unsolvable => language.text("editor.unsolvable").to_owned(),
            Proved::TooBig { ruled_out } => {
                language.fill("editor.too-big", &[&(MOST_POSITIONS / 1_000_000), &(ruled_out + 1)])
            }
        }
    }
}
