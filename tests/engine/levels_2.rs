//! Random levels under rules 2, which mix every element, line, goal and setting.

use tilefall::internals::engine::{KIND_NAMES, Level, Rng};
use tilefall::internals::format::level;

const TOKENS: &str = "x x . . h v f f b r a e e o o2 m c c2 c3 k1 k3 w ?t2 ?t4 ?t9 ?t30 ?l ?l ?i \
    ?ii ?g ?g 1 2 3l hl fl rl al el o2l ?t9l .i .g c2i mg fg rg bg vg hig ei k2ii wi ?lg";
const DISPENSED: &str = "a a e o o2 t3 t9 2t9 h v f b r";
const CONJURED: &str = "c c2 m e o2 a k1 l i ii t5 1t9";
const GOALS: &str = "ice,locks,crates,moss,acorns,eggs,boulders,chests,geodes,timers,gold,relics,\
    curtains,golem,clear,3 acorns,4 eggs,2 boulders,2 timers,5 pearls,25 blue,12 red,4000 points";

/// A level that can be played. Each seed gives its own.
pub fn mixed_level(seed: u32) -> Level {
    let rng = &mut Rng::new(seed, 0);
    std::iter::repeat_with(|| Draft::new(rng).finish()).flatten().next().unwrap()
}

struct Draft<'a> {
    rng: &'a mut Rng,
    rows: usize,
    cols: usize,
    tokens: Vec<String>,
    /// The lines that the board cannot do without.
    settings: Vec<String>,
    /// The lines to try on it.
    extras: Vec<String>,
}

impl<'a> Draft<'a> {
    fn new(rng: &'a mut Rng) -> Self {
        let (rows, cols) = (3 + rng.below(10), 3 + rng.below(10));
        Self { rng, rows, cols, tokens: Vec::new(), settings: Vec::new(), extras: Vec::new() }
    }

    fn finish(mut self) -> Option<Level> {
        self.choose_settings();
        self.scatter_tokens();
        self.lay_large_things();
        self.draw_lines();
        let rows: Vec<_> = self.tokens.chunks(self.cols).map(|row| row.join(" ")).collect();
        let read = |lines: &[String]| level::read(&[lines, &rows].concat().join("\n")).ok();
        let (mut lines, mut level) = (self.settings.clone(), read(&self.settings)?);
        let mut try_line = |line: String| {
            lines.push(line);
            read(&lines).map(|better| level = better).or_else(|| lines.pop().and(None)).is_some()
        };
        std::mem::take(&mut self.extras).into_iter().for_each(|line| _ = try_line(line));

        // A goal is refused unless the board has what it asks for, so most tries come to nothing.
        let (all_goals, wanted) =
            (Vec::from_iter(GOALS.split(',')), self.pick(&[0, 1, 1, 1, 2, 3]));
        for _ in 0..12 {
            if level.goals.len() < wanted {
                let goal =
                    level::read_unchecked(&format!("rules: 2\ngoal: {}", self.pick(&all_goals)));
                let goal = goal.unwrap().goals[0];
                let is_new = level.goals.iter().all(|old| old.name() != goal.name());
                let harder = level.clone().with(|level| level.goals.push(goal));
                if is_new && harder.check().is_ok() {
                    level = harder;
                }
            }
        }
        Some(level)
    }

    fn choose_settings(&mut self) {
        let kinds = self.pick(&[3, 4, 4, 5, 5, 5, 6, 6]);
        let weighted = format!("weighted 3{}", " 1".repeat(kinds - 1));
        let refill = self.pick(&["uniform", "uniform", "balanced", "calm", "none", &weighted]);
        let moves = self.pick(&["1", "3", "8", "15", "25", "40", "unlimited"]);
        let specials = self.pick(&["on", "on", "on", "off"]);
        let extra = self.rng.below(3);
        self.settings.push(format!(
            "rules: 2\nkinds: {kinds}\nrefill: {refill}\nmoves: {moves}\nspecials: {specials}\n\
             boosters: 2 hammer 2 switch 1 shuffle {extra} extra"
        ));
        if self.rng.below(4) == 0 {
            let [rockets, bombs, flyers, rainbows] = [(); 4].map(|()| self.rng.below(3));
            let start = format!("{rockets} rocket {bombs} bomb {flyers} flyer {rainbows} rainbow");
            self.extras.push(format!("start: {start}"));
        }
    }

    /// From nearly plain to crowded, with a few sorts of token or with all of them.
    fn scatter_tokens(&mut self) {
        let all = Vec::from_iter(TOKENS.split_whitespace());
        let palette = Vec::from_iter((0..self.pick(&[2, 4, 8, 60])).map(|_| self.pick(&all)));
        let odds = self.pick(&[2, 3, 6, 20]);
        let plain = self.pick(&["?", "?", "?", "?", "?", "?", "?", "?", "?i", "?g"]);
        for _ in 0..self.rows * self.cols {
            let token = if self.rng.below(odds) == 0 { self.pick(&palette) } else { plain };
            self.tokens.push(token.to_owned());
        }
    }

    fn lay_large_things(&mut self) {
        for _ in 0..self.pick(&[0, 0, 0, 1, 2]) {
            let (line, cells) = self.rectangle(2);
            for at in cells {
                self.tokens[at] = self.pick(&["?i", "?i", "?i", "?ii", "ci", "?li"]).to_owned();
            }
            self.extras.push(format!("relic: {line}"));
        }
        for _ in 0..self.pick(&[0, 0, 0, 1, 3]) {
            let geode = self.pick(&["d", "d1", "d3", "d5i", "d2g"]);
            self.lay_square(geode);
        }
        if self.rng.below(4) == 0 && self.lay_square("z") {
            let (hits, every) = (self.pick(&[3, 9, 30]), 1 + self.rng.below(3));
            let makes = self.word(CONJURED);
            self.settings.push(format!("golem: {hits} hits {makes} every {every}"));
        }
    }

    /// Writes a token on a 2×2 square, unless another such square is in the way.
    fn lay_square(&mut self, token: &str) -> bool {
        let at = self.rng.below(self.rows - 1) * self.cols + self.rng.below(self.cols - 1);
        let square = [at, at + 1, at + self.cols, at + self.cols + 1];
        let is_clear = square.iter().all(|&at| !self.tokens[at].starts_with(['d', 'z']));
        square.iter().filter(|_| is_clear).for_each(|&at| self.tokens[at] = token.to_owned());
        is_clear
    }

    fn draw_lines(&mut self) {
        let mut lines = Vec::new();
        for _ in 0..self.pick(&[0, 0, 0, 1, 2]) {
            let ((area, _), count) = (self.rectangle(4), self.pick(&[1, 4, 12]));
            lines.push(format!("curtain: {area} {count} {}", self.pick(&KIND_NAMES[..3])));
        }
        for _ in 0..self.pick(&[0, 0, 2, 5]) {
            let (mut row, mut col) = self.place();
            let (mut corners, mut across) = (vec![name((row, col))], self.pick(&[true, false]));
            for _ in 0..self.pick(&[1, 1, 2, 3]) {
                (row, col) = if across { (row, self.place().1) } else { (self.place().0, col) };
                corners.push(name((row, col)));
                across = !across;
            }
            lines.push(format!("belt: {}", corners.join(" > ")));
        }
        for _ in 0..self.pick(&[0, 0, 1, 2, 5]) {
            lines.push(format!("portal: {} > {}", name(self.place()), name(self.place())));
        }
        for _ in 0..self.pick(&[0, 0, 2, 6, 16]) {
            let ((row, col), (down, right)) = (self.place(), self.pick(&[(0, 1), (1, 0)]));
            lines.push(format!("wall: {} {}", name((row, col)), name((row + down, col + right))));
        }
        for _ in 0..self.pick(&[0, 0, 1, 3]) {
            let top = name((self.pick(&[0, 0, 0, 1]), self.place().1));
            let (token, every) = (self.word(DISPENSED), 1 + self.rng.below(3));
            let state = self.pick(&["", "", " next 1", " armed"]);
            lines.push(format!("dispenser: {top} {token} every {every}{state}"));
        }
        self.extras.extend(lines);
    }

    /// The two corners as a line names them, and the cells.
    fn rectangle(&mut self, longest: usize) -> (String, Vec<usize>) {
        let (top, left) = self.place();
        let bottom = (top + self.rng.below(longest)).min(self.rows - 1);
        let right = (left + self.rng.below(longest)).min(self.cols - 1);
        let cols = self.cols;
        let cells = (top..=bottom).flat_map(|row| (left..=right).map(move |col| row * cols + col));
        (format!("{} {}", name((top, left)), name((bottom, right))), cells.collect())
    }

    fn place(&mut self) -> (usize, usize) {
        (self.rng.below(self.rows), self.rng.below(self.cols))
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&Vec::from_iter(words.split(' ')))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len())]
    }
}

fn name((row, col): (usize, usize)) -> String {
    format!("{}{}", char::from(b'a' + col as u8), row + 1)
}
