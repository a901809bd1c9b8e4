//! Boards and counters as terminal text.

use std::env;
use std::io::{self, IsTerminal};

use tilefall::v2::engine::{Board, Booster, Ending, MAX_KINDS, Position, Refill, Status};
use tilefall::v2::format::level::{feature_text, goal_text, token};

/// The nearest of a terminal's 256 colours to each kind.
const COLOURS: [u8; MAX_KINDS] = [196, 33, 34, 178, 135, 208];

/// Draws boards, in colour if someone is looking.
#[derive(Clone, Copy, Default)]
pub struct Painter {
    coloured: bool,
}

impl Painter {
    pub fn for_stdout() -> Self {
        let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self { coloured: io::stdout().is_terminal() && !unwanted }
    }

    /// The cells as a level file writes them, under column letters and beside row numbers,
    /// and then the lines of any features.
    pub fn board(self, board: &Board) -> String {
        let grid = board.grid();
        let tokens: Vec<_> = (0..grid.area()).map(|cell| token(board, cell)).collect();
        let width = tokens.iter().map(String::len).fold(2, usize::max) + 1;
        let letters: String =
            (0..grid.cols()).map(|col| format!("{:width$}", column_letter(col))).collect();
        let mut text = format!("     {}\n", letters.trim_end());
        for row in 0..grid.rows() {
            let padded = |cell: usize| {
                let padding = " ".repeat(width - tokens[cell].len());
                self.paint(&tokens[cell], board.tile(cell).kind()) + &padding
            };
            let cells: String = (row * grid.cols()..).take(grid.cols()).map(padded).collect();
            text += &format!("{:2} | {}\n", row + 1, cells.trim_end());
        }
        for feature in board.features() {
            text += &format!("{}\n", feature_text(grid, feature));
        }
        text
    }

    fn paint(self, token: &str, kind: u8) -> String {
        match COLOURS.get(usize::from(kind).wrapping_sub(1)) {
            Some(colour) if self.coloured => format!("\x1b[1;38;5;{colour}m{token}\x1b[0m"),
            _ => token.to_owned(),
        }
    }
}

fn column_letter(col: usize) -> char {
    char::from(b'a' + col as u8)
}

/// The score and the moves, then the goals and the boosters if there are any.
pub fn counters(position: &Position) -> String {
    let mut text = format!("Score {}", position.score());
    if let Some(moves) = position.moves_left() {
        text += &format!(", moves left {moves}");
    }
    let goal = |&goal| match position.left(goal) {
        0 => format!("{} (done)", goal_text(goal)),
        left => format!("{} ({left} left)", goal_text(goal)),
    };
    let goals: Vec<_> = position.goals().iter().map(goal).collect();
    let stock = position.boosters();
    let held = Booster::ALL.iter().copied().filter(|&booster| stock[booster] > 0);
    let boosters = held.map(|booster| format!("{} {}", stock[booster], booster.name())).collect();
    for (heading, items) in [("Goals", goals), ("Boosters", boosters)] {
        if !items.is_empty() {
            text += &format!("\n{heading}: {}", items.join(", "));
        }
    }
    text
}

/// How the game stands, as a sentence.
pub fn verdict(position: &Position) -> String {
    let why = match position.ending() {
        None => return "The game is not over.".to_owned(),
        Some(Ending::GoalsMet) => return format!("Won, with {} of 3 stars.", position.stars()),
        Some(Ending::OutOfMoves) => "no moves are left",
        Some(Ending::OutOfTime) => "the time is up",
        Some(Ending::NoSwap) if position.rules().refill == Refill::None => "no move can be played",
        Some(Ending::NoSwap) => "no shuffle can give a legal swap",
        Some(Ending::Timer) => "a timer has run out",
        Some(other) => other.name(),
    };
    format!("{}: {why}.", if position.status() == Status::Lost { "Lost" } else { "Finished" })
}
