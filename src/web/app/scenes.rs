//! How each scene of the timeline looks and sounds.

use super::App;
use crate::layers::engine::{Action, BlastShape, Board, Cells, Clearing, Goal, Step};
use crate::layers::ui::Scene;
use crate::layers::web::sound::Sound;
use crate::layers::web::view::effects::some_of;

const MAX_FLIGHTS: usize = 4;

impl App {
    /// Starts a scene, whose steps the timeline's position already has.
    pub(super) fn show_scene(&mut self, scene: &Scene, ms: u32) {
        match scene {
            Scene::Attempt(a, b) => self.exchange(*a, *b, ms),
            Scene::Return(a, b) => {
                for cell in [*a, *b] {
                    self.board.slide(cell, cell, ms / 2);
                    self.board.mark(cell, "shake");
                }
                self.sound(Sound::Refuse);
            }
            Scene::Step(step) => self.show_step(step, ms),
            Scene::Merged(steps) => {
                if let Some(Step::Clear(last)) =
                    steps.iter().rfind(|step| matches!(step, Step::Clear(_)))
                {
                    self.call_combo(last.wave);
                }
                self.begin_pour(self.timeline.moving(), None, ms);
            }
            Scene::Done(_) => {}
        }
        // A swap is counted with its first wave, which lays the counters out once for both.
        if !matches!(scene, Scene::Step(Step::Settle { .. } | Step::Act(Action::Swap(..)))) {
            self.hud.update(self.timeline.shown());
        }
    }

    fn show_step(&mut self, step: &Step, ms: u32) {
        let language = self.look.language;
        match step {
            Step::Act(Action::Swap(a, b) | Action::Switch(a, b)) => self.exchange(*a, *b, ms),
            Step::Act(Action::Hammer(cell)) => self.effects.hammer(*cell),
            Step::Clear(clearing) => self.show_wave(step, clearing, ms),
            Step::Settle { .. } => self.begin_pour(self.timeline.moving(), Some(step), ms),
            Step::Moss(cell) => {
                self.board.paint(self.timeline.shown().board(), Cells::one(*cell));
                self.board.mark(*cell, "grow");
                self.sound(Sound::Moss);
            }
            Step::Shuffle(_) => {
                if self.board.painted().legal_swaps().is_empty() {
                    self.tip = Some("notice.no-swap".to_owned());
                    self.show_controls();
                }
                self.effects.call(language.text("call.shuffle"));
                self.sound(Sound::Shuffle);
                self.begin_pour(self.timeline.moving(), Some(step), ms);
            }
            Step::Finale => {
                self.pace.in_finale = true;
                self.effects.call(language.text("call.finale"));
                self.hud.set_tip(language.text("notice.skip"));
                self.sound(Sound::Created);
            }
            Step::Bonus(points @ 1..) => {
                self.effects.call(&language.fill("call.bonus", &[points]));
                self.sound(Sound::Rainbow);
            }
            Step::Act(_) | Step::Bonus(_) | Step::End(_) => {}
        }
    }

    fn exchange(&mut self, a: usize, b: usize, ms: u32) {
        self.pace.displaced |= Cells::one(a) | Cells::one(b);
        if !self.look.reduced_motion {
            self.board.slide(a, b, ms);
            self.board.slide(b, a, ms);
        }
        self.sound(Sound::Swap);
    }

    fn show_wave(&mut self, step: &Step, clearing: &Clearing, ms: u32) {
        let before = self.board.painted().clone();
        if !self.look.reduced_motion {
            // Measuring comes first, while the layout is still clean.
            self.fly_to_goals(&before, clearing);
            self.effects.wave(&before, clearing);
        }
        let created: Cells = clearing.created.iter().map(|made| made.0).collect();
        self.begin_pour((clearing.cleared - created) | clearing.acorns, Some(step), ms);
        self.board.paint(self.timeline.shown().board(), created | clearing.hit);
        created.iter().for_each(|cell| self.board.mark(cell, "born"));
        self.effects.points(clearing);
        self.call_combo(clearing.wave);
        self.sound_wave(&before, clearing);
    }

    fn call_combo(&mut self, wave: u32) {
        if wave > 1 {
            self.effects.call(&self.look.language.fill("call.combo", &[&wave]));
        }
        self.sound(Sound::Pop(wave));
    }

    fn sound_wave(&self, before: &Board, clearing: &Clearing) {
        let blast = clearing.blasts.first().map(|blast| match blast.shape {
            BlastShape::Bomb => Sound::Bomb,
            BlastShape::Star => Sound::Star,
            BlastShape::Rainbow(_) => Sound::Rainbow,
            _ => Sound::Pair,
        });
        let others = [
            (!clearing.created.is_empty(), Sound::Created),
            (!clearing.acorns.is_empty(), Sound::Acorn),
            (clearing.cleared.meets(before.iced()), Sound::Ice),
            (clearing.hit.meets(before.locks()), Sound::Lock),
            (clearing.hit.meets(before.crates()), Sound::Crack),
            (clearing.hit.meets(before.moss()), Sound::Moss),
        ];
        let others = others.into_iter().filter(|other| other.0).map(|other| other.1);
        blast.into_iter().chain(others).for_each(|sound| self.sound(sound));
        if self.look.audible && (clearing.wave == 1 || blast.is_some()) {
            self.port.vibrate(if blast.is_some() { 25 } else { 8 });
        }
    }

    fn fly_to_goals(&mut self, before: &Board, clearing: &Clearing) {
        let after = self.timeline.shown();
        let mut flights = Vec::new();
        for chip in self.hud.goal_chips() {
            let (goal, chip) = (chip.goal, &chip.element);
            let collected = match (goal, goal.obstacles(before)) {
                (Goal::Collect { kind, .. }, _) if !chip.0.class_list().contains("met") => {
                    before.of_kind(kind) & clearing.cleared
                }
                (Goal::Acorns, _) => clearing.acorns,
                (_, were) => {
                    were.unwrap_or_default() - goal.obstacles(after.board()).unwrap_or_default()
                }
            };
            if collected.is_empty() {
                continue;
            }
            let (projection, (target, _)) = (self.board.projection(), chip.measure());
            let (col, row) = projection
                .in_cells((target.0 - projection.origin.0, target.1 - projection.origin.1));
            for cell in some_of(collected, MAX_FLIGHTS) {
                let from = before.grid().place(cell);
                let way = |to: f64, from: usize| ((to - from as f64) * 100.0) as i32;
                flights.push((goal, cell, (way(col, from.1), way(row, from.0))));
            }
        }
        flights.into_iter().for_each(|(goal, cell, way)| self.effects.fly(goal, cell, way));
    }
}
