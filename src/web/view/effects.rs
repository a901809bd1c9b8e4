//! Sparks, beams, rising points and call-outs. Each is an element that one CSS animation plays.

use super::{drawing, paths, widgets};
use crate::layers::engine::{
    Blast, BlastShape, Board, Cells, Clearing, Element, Goal, Grid, RuleSet,
};
use crate::layers::text::show;
use crate::layers::ui::{Aim, Projection, beats};
use crate::layers::web::dom::El;

// Each effect is a compositor layer, so a huge wave shows only some of them.
const MAX_SPARKS: usize = 5;
const MAX_BLASTS: usize = 6;
const MAX_RAYS: usize = 12;
const MAX_FLIGHTS: usize = 4;
const MAX_ALIVE: usize = 24;
/// Rockets and flyers are counted apart, so that no spark takes one's place in mid-air.
const MAX_MISSILES: usize = 24;
const MAX_FIREWORKS: usize = 10;

pub struct Effects {
    /// Clipped to the board.
    inside: El,
    /// Free to leave it.
    above: El,
    /// Where the aim is lit, and what is.
    sights: El,
    aim: Aim,
    /// The hand, and the cells that it shows and that a reviewed move had.
    tutorial: El,
    guided: [Option<(usize, usize)>; 2],
    alive: Vec<El>,
    missiles: Vec<El>,
    pub grid: Grid,
}

/// No more than `most` of the cells, evenly spread.
fn some_of(cells: Cells, most: usize) -> impl Iterator<Item = usize> {
    cells.iter().step_by(cells.len().div_ceil(most).max(1))
}

/// Adds an effect to those that are `playing`. If there are `most` already, the oldest makes way.
fn keep(playing: &mut Vec<El>, most: usize, effect: El) -> El {
    if playing.len() >= most {
        playing.remove(0).0.remove();
    }
    playing.push(effect.clone());
    effect
}

impl Effects {
    pub fn new(frame: &El) -> Self {
        let layer = |class| {
            let layer = frame.add("div", class);
            layer.attr("aria-hidden", "true");
            layer
        };
        Self {
            inside: layer("effects"),
            above: layer("effects above"),
            sights: layer("effects sights"),
            aim: Aim::default(),
            tutorial: layer("effects above tutorial"),
            guided: [None; 2],
            alive: Vec::new(),
            missiles: Vec::new(),
            grid: Grid::default(),
        }
    }

    pub fn clear(&mut self) {
        self.alive.drain(..).chain(self.missiles.drain(..)).for_each(|effect| effect.0.remove());
    }

    pub fn aim(&mut self, aim: Aim) {
        if std::mem::replace(&mut self.aim, aim) != aim {
            self.sights.text("");
            for cell in aim.hits {
                self.add(
                    &self.sights,
                    if aim.targets.contains(cell) { "target" } else { "" },
                    cell,
                );
            }
        }
    }

    pub fn guide(&mut self, cells: Option<(usize, usize)>, played: Option<(usize, usize)>) {
        if std::mem::replace(&mut self.guided, [cells, played]) == [cells, played] {
            return;
        }
        self.tutorial.text("");
        for cell in played.map_or(Cells::NONE, |(a, b)| Cells::one(a) | Cells::one(b)) {
            self.add(&self.tutorial, "played", cell);
        }
        if let Some((from, to)) = cells {
            for cell in Cells::one(from) | Cells::one(to) {
                self.add(&self.tutorial, "ring", cell);
            }
            let (hand, (dx, dy)) =
                (self.add(&self.tutorial, "hand", from), paths::between(&self.grid, from, to));
            drawing::draw(hand.style_number("--dx", dx).style_number("--dy", dy), "hand", 0);
        }
    }

    /// What bursts in a wave. `before` is the board that it clears.
    pub fn wave(&mut self, before: &Board, clearing: &Clearing) {
        for cell in some_of(clearing.cleared, MAX_SPARKS) {
            let sparks = self.spawn(false, "sparks", cell);
            sparks.attr("data-tint", &show(&before.tile(cell).kind()));
        }
        for change in clearing.changes.iter().filter(|change| change.is_hit()) {
            for cell in some_of(change.cells, MAX_SPARKS.div_ceil(clearing.changes.len())) {
                let material = change.element.mechanic().material;
                self.spawn(false, "shards", cell).attr("data-tint", material.name());
            }
        }
        for &(cell, _) in clearing.created.iter().take(MAX_BLASTS) {
            self.spawn(false, "halo", cell);
        }
        let flashes = clearing.blasts.iter().filter(|blast| !self.send(before, blast));
        for blast in Vec::from_iter(flashes).into_iter().take(MAX_BLASTS) {
            self.flash(before, blast);
        }
    }

    pub fn points(&mut self, cell: usize, points: u64) {
        self.spawn(true, "points", cell).text(&format!("+{}", show(&points)));
    }

    /// Big words at the top of the board, in place of the last.
    pub fn call(&mut self, words: &str) {
        self.above.find(".combo").inspect(|last| last.0.remove());
        self.spawn(true, "combo", 0).text(words);
    }

    pub fn praise(&mut self, words: &str) {
        self.spawn(true, "praise", 0).text(words);
    }

    pub fn hammer(&mut self, cell: usize) {
        widgets::icon(&self.spawn(true, "mallet", cell), "hammer");
    }

    /// Rockets rise from the foot of the board, one after another.
    pub fn fireworks(&mut self, rockets: usize) {
        let (cols, foot) = (self.grid.cols(), self.grid.area() - self.grid.cols());
        for nth in 0..rockets.min(MAX_FIREWORKS) {
            let rocket = self.rocket(foot + (cols / 2 + 3 * nth) % cols, 270, 0);
            rocket.class("firework", true).style_number("--nth", nth as i32);
        }
    }

    /// Pieces fly from `cells` to their goal, which is at `target` on the screen.
    pub fn fly(&mut self, goal: Goal, cells: Cells, board: &Projection, target: (f64, f64)) {
        let (to_col, to_row) =
            board.in_cells((target.0 - board.origin.0, target.1 - board.origin.1));
        for cell in some_of(cells, MAX_FLIGHTS) {
            let (row, col) = self.grid.place(cell);
            let hundredths = |to: f64, from: usize| ((to - from as f64) * 100.0) as i32;
            let flight = self.spawn(true, "flight", cell);
            flight.style_number("--dx", hundredths(to_col, col));
            flight.style_number("--dy", hundredths(to_row, row));
            widgets::goal_piece(&flight, goal);
        }
    }

    /// Sends off a blast's rockets or its flyer, and tells whether it has any.
    fn send(&mut self, board: &Board, blast: &Blast) -> bool {
        let (turns, lanes): (&[i32], &[i32]) = match blast.shape {
            _ if board.rule_set() == RuleSet::First => return false,
            BlastShape::Row => (&[0, 180], &[0]),
            BlastShape::Column => (&[90, 270], &[0]),
            BlastShape::Cross => (&[0, 90, 180, 270], &[0]),
            BlastShape::WideCross => (&[0, 90, 180, 270], &[-1, 0, 1]),
            BlastShape::Flight(cargo) => {
                self.flyer(blast, cargo);
                return true;
            }
            _ => return false,
        };
        for &turn in turns {
            lanes.iter().for_each(|&lane| _ = self.rocket(blast.cell, turn, lane));
        }
        true
    }

    /// A rocket that leaves `cell` at an angle of `turn` degrees, `lane` cells to one side.
    fn rocket(&mut self, cell: usize, turn: i32, lane: i32) -> El {
        let rocket = self.launch(false, "rocket", cell);
        rocket.style_number("--turn", turn).style_number("--lane", lane);
        rocket.style_number("--tick", beats::TICK_MS as i32);
        drawing::draw(&rocket, Element::RowRocket.word(), 0);
        rocket
    }

    fn flyer(&mut self, flight: &Blast, cargo: Option<Element>) {
        let (dx, dy) = paths::between(&self.grid, flight.source, flight.cell);
        let ms = beats::FLIGHT_MS as i32;
        self.launch(true, "target", flight.cell).style_number("--ms", ms);
        let flyer = self.launch(true, "flyer", flight.source);
        flyer.style_number("--dx", dx).style_number("--dy", dy).style_number("--ms", ms);
        for element in cargo.into_iter().chain([Element::Flyer]) {
            drawing::draw(&flyer, element.word(), 0);
        }
    }

    /// A blast that is light alone.
    fn flash(&mut self, board: &Board, blast: &Blast) {
        let tint = show(&board.tile(blast.cell).kind());
        let mut beams = |class, angles: &[i32]| {
            for &angle in angles {
                self.spawn(false, class, blast.cell)
                    .attr("data-tint", &tint)
                    .style_number("--turn", angle);
            }
        };
        match blast.shape {
            BlastShape::Row | BlastShape::Column | BlastShape::Flight(_) => {}
            BlastShape::Cross => beams("beam", &[0, 90]),
            BlastShape::CrossAndDiagonals => beams("beam", &[0, 45, 90, 135]),
            BlastShape::WideCross => beams("beam large", &[0, 90]),
            BlastShape::Neighbours => beams("boom small", &[0]),
            BlastShape::Square(1) => beams("boom", &[0]),
            BlastShape::Square(_) | BlastShape::Round => beams("boom large", &[0]),
            BlastShape::WholeBoard => beams("prism", &[0]),
            BlastShape::Kind(kind) => {
                let (row, col) = self.grid.place(blast.cell);
                for target in some_of(blast.area - Cells::one(blast.cell), MAX_RAYS) {
                    let (to_row, to_col) = self.grid.place(target);
                    let (dx, dy) = (to_col as f64 - col as f64, to_row as f64 - row as f64);
                    self.spawn(false, "ray", blast.cell)
                        .attr("data-tint", &show(&kind))
                        .style_number("--turn", js_sys::Math::atan2(dy, dx).to_degrees() as i32)
                        .style_number("--length", ((dx * dx + dy * dy).sqrt() * 100.0) as i32);
                }
            }
        }
    }

    fn spawn(&mut self, above: bool, class: &str, cell: usize) -> El {
        let effect = self.add(if above { &self.above } else { &self.inside }, class, cell);
        keep(&mut self.alive, MAX_ALIVE, effect)
    }

    fn launch(&mut self, above: bool, class: &str, cell: usize) -> El {
        let missile = self.add(if above { &self.above } else { &self.inside }, class, cell);
        keep(&mut self.missiles, MAX_MISSILES, missile)
    }

    fn add(&self, layer: &El, class: &str, cell: usize) -> El {
        let (effect, (row, col)) = (layer.add("div", class), self.grid.place(cell));
        effect.style_number("--row", row as i32).style_number("--col", col as i32);
        effect
    }
}
