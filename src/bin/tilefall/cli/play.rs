//! `tilefall play`: the game in a terminal.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use serde_json::Value;
use tilefall::v2::bot::Bot;
use tilefall::v2::engine::{Action, Element, Game, Position, Refusal, Rng, RuleSet, Step, Verb};
use tilefall::v2::format::{level, replay, summary};

use super::failure::{Failure, complain};
use super::flags::{self, Settings};
use super::picture::{self, Painter};
use super::typed::{self, Request};

const REMINDER: &str = "Type two cells to swap them, like c2 c3, or hint, help or quit.";
const HELP: &str = "\
c2 c3         swap two neighbours; indices from 0 work too, like 10 18
hammer c2     hit one cell
switch a1 c3  exchange any two tiles
shuffle       shuffle the board
hint          name a good swap
board         show the board again
quit          stop, and print the replay code";
const HELP_FOR_RULES_2: &str = "\
fire c2       set off a special where it is
extra         take five more moves, after losing for want of them";
const CELLS: &str = "Cells: 1 red, 2 blue, 3 green, 4 yellow, 5 purple, 6 orange, . empty, x hole";

#[derive(clap::Args)]
pub struct Arguments {
    /// A level [default: the classic game]
    file: Option<PathBuf>,
    /// Fixes the deal and the refills [default: the level's, or a random one]
    #[arg(long, value_name = "N", value_parser = flags::seed())]
    seed: Option<u32>,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let level = arguments.settings.level(arguments.file.as_deref())?;
    let game = &mut level::start(level, arguments.seed)?;
    if !json {
        return Table { game, out, painter: Painter::for_stdout() }.play();
    }
    Table { game, out: &mut io::stderr(), painter: Painter::default() }.play()?;
    let mut state: Value = serde_json::from_str(&summary::state(game)).map_err(Failure::new)?;
    state["replay"] = replay::write(game).into();
    Ok(writeln!(out, "{state}")?)
}

/// A game, and where it is shown.
struct Table<'a> {
    game: &'a mut Game,
    out: &'a mut dyn Write,
    painter: Painter,
}

impl Table<'_> {
    fn play(&mut self) -> Result<(), Failure> {
        if !self.game.level().title.is_empty() {
            writeln!(self.out, "{}", self.game.level().title)?;
        }
        writeln!(self.out, "Seed {}. {REMINDER}\n", self.game.seed())?;
        self.show_position()?;
        let played = self.take_turns();
        // Whatever cut the game short, the player keeps its code.
        writeln!(self.out, "{}", picture::verdict(self.game.position()))?;
        writeln!(self.out, "Replay: {}", replay::write(self.game))?;
        played
    }

    fn take_turns(&mut self) -> Result<(), Failure> {
        let (input, grid) = (&mut io::stdin().lock(), *self.game.position().board().grid());
        while self.game.position().ending().is_none() || self.offer_extra_moves()? {
            if input.is_terminal() {
                write!(self.out, "> ")?;
                self.out.flush()?;
            }
            let request = typed::next(input, &grid)
                .map_err(|error| Failure::new(format!("standard input: {error}")))?;
            match request {
                Ok(Request::Act(action)) => self.act(action)?,
                Ok(Request::Hint) => self.hint()?,
                Ok(Request::Help) => self.help()?,
                Ok(Request::Board) => self.show_position()?,
                Ok(Request::Quit) => break,
                Err(cause) => complain(&cause),
            }
        }
        Ok(())
    }

    fn offer_extra_moves(&mut self) -> io::Result<bool> {
        let on_offer = self.game.position().allows(Action::Extra).is_ok();
        if on_offer {
            writeln!(self.out, "No moves are left. Type extra for five more, or quit.")?;
        }
        Ok(on_offer)
    }

    fn help(&mut self) -> io::Result<()> {
        let rule_set = self.game.level().rule_set();
        writeln!(self.out, "{HELP}")?;
        if rule_set != RuleSet::First {
            writeln!(self.out, "{HELP_FOR_RULES_2}")?;
        }
        let lettered = Element::all().filter(|element| element.is_in(rule_set));
        let legend: Vec<_> =
            lettered.filter_map(|it| Some(format!("{} {}", it.letter()?, it.name()))).collect();
        let lines: Vec<_> = legend.chunks(6).map(|entries| entries.join(", ")).collect();
        writeln!(self.out, "\n{CELLS},\n       {}", lines.join(",\n       "))?;
        writeln!(self.out, "A number after a letter is its hits or moves left, or its kind.")
    }

    fn act(&mut self, action: Action) -> io::Result<()> {
        let mut shown = self.game.position().clone();
        match self.game.play(action) {
            Ok(turn) => {
                for step in &turn.steps {
                    shown.apply(step);
                    self.show_step(step, &shown)?;
                }
                // The last wave has shown the board already, unless something has counted since.
                let shows = |step: &Step| matches!(step, Step::Clear(_) | Step::Shuffle(_));
                let counts = |step: &Step| matches!(step, Step::Change(change) if !matches!(change.verb, Verb::Place(_)));
                if !turn.steps.iter().any(shows) || turn.steps.iter().any(counts) {
                    return self.show_position();
                }
                writeln!(self.out, "{}", picture::counters(self.game.position()))
            }
            Err(refusal) => {
                complain(explain(refusal));
                Ok(())
            }
        }
    }

    fn show_step(&mut self, step: &Step, after: &Position) -> io::Result<()> {
        let heading = match step {
            Step::Finale => return writeln!(self.out, "Every goal is met!"),
            Step::Bonus(points) => return writeln!(self.out, "Unused moves score {points}."),
            Step::Clear(wave) => {
                format!(
                    "Wave {} clears {} for {} points:",
                    wave.wave,
                    wave.cleared.len(),
                    wave.points()
                )
            }
            Step::Settle { .. } => "Tiles fall:".to_owned(),
            Step::Carry(element, _) => format!("{} moves:", capital(element.name())),
            Step::Change(change) if matches!(change.verb, Verb::Place(_)) => {
                let cells: Vec<_> =
                    change.cells.iter().map(|cell| after.board().grid().cell_name(cell)).collect();
                format!("{} takes {}:", capital(change.element.name()), cells.join(" and "))
            }
            Step::Shuffle(_) => "The tiles are shuffled:".to_owned(),
            _ => return Ok(()),
        };
        writeln!(self.out, "{heading}\n{}", self.painter.board(after.board()))
    }

    fn show_position(&mut self) -> io::Result<()> {
        let position = self.game.position();
        writeln!(
            self.out,
            "{}\n{}",
            self.painter.board(position.board()),
            picture::counters(position)
        )
    }

    fn hint(&mut self) -> io::Result<()> {
        let position = self.game.position();
        let name = |cell| position.board().grid().cell_name(cell);
        match Bot::Greedy.choose(position, &mut Rng::new(0, 0)) {
            Some(Action::Swap(from, to)) => writeln!(self.out, "Try {} {}", name(from), name(to)),
            Some(Action::Fire(cell)) => writeln!(self.out, "Try fire {}", name(cell)),
            _ => writeln!(self.out, "Try extra"),
        }
    }
}

fn capital(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

fn explain(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::GameOver => "the game is over",
        Refusal::OffBoard => "that cell is off the board",
        Refusal::NotNeighbours => "a swap takes two neighbours, and a switch two different cells",
        Refusal::Immovable => "one of those cells holds no tile that can move",
        Refusal::NoRun => "that swap makes no run",
        Refusal::NoBooster => "none of that booster is left",
        Refusal::NothingToHit => "a hammer does nothing to that cell",
        Refusal::NoClock => "this game has no clock",
        Refusal::Wall => "a wall stands between those cells",
        Refusal::NothingToFire => {
            "that cell holds no special that can be fired; firing needs rules 2"
        }
        Refusal::NoExtra => "extra moves are for a game that was lost for want of moves, once",
        other => other.name(),
    }
}
