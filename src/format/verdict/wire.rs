//! Questions and answers as text. Both ends are of one build, so the form may change at any time.
//!
//! An answer is a list of 32-bit numbers, which takes the player's module little code to read.

use super::{Answer, Grade, Question, Reason, Review, ReviewedMove};
use crate::layers::engine::{Action, Element};
use crate::layers::format::typing;

/// How many numbers a reviewed move takes.
const MOVE_LENGTH: usize = 11;
/// Stands where there is no element.
const NO_ELEMENT: u32 = u32::MAX;

impl Question {
    /// Its text.
    pub fn write(&self) -> String {
        match self {
            Self::Review(code) => format!("review {code}"),
            Self::Solve(code) => format!("solve {code}"),
        }
    }

    /// The question that [`write`](Self::write) gave this text for.
    pub fn read(text: &str) -> Option<Self> {
        match text.split_once(' ')? {
            ("review", code) => Some(Self::Review(code.to_owned())),
            ("solve", code) => Some(Self::Solve(code.to_owned())),
            _ => None,
        }
    }
}

impl Answer {
    /// Its text.
    pub fn write(&self) -> String {
        let numbers = match self {
            Self::Review(review) => {
                let head = [0, review.accuracy.into(), review.luck as u32, review.skipped];
                head.into_iter().chain(review.moves.iter().flat_map(write_move)).collect()
            }
            Self::Next { action, moves } => [[1, *moves], write_action(*action)].concat(),
            Self::Unsolvable => vec![2],
            Self::TooBig => vec![3],
            Self::Failed => vec![4],
        };
        Vec::from_iter(numbers.iter().map(u32::to_string)).join(" ")
    }

    /// The answer that [`write`](Self::write) gave this text for. Any other text reads as
    /// [`Failed`](Self::Failed).
    pub fn read(text: &str) -> Self {
        read_answer(text).unwrap_or(Self::Failed)
    }
}

fn read_answer(text: &str) -> Option<Answer> {
    let mut numbers = Vec::new();
    for word in text.split(' ') {
        numbers.push(u32::try_from(typing::digits(word)?).ok()?);
    }
    Some(match numbers[..] {
        [0, accuracy @ ..=100, luck, skipped, ref rest @ ..] => {
            let mut moves = Vec::new();
            for numbers in rest.chunks(MOVE_LENGTH) {
                moves.push(read_move(numbers.try_into().ok()?)?);
            }
            Answer::Review(Review { accuracy: accuracy as u8, luck: luck as i32, skipped, moves })
        }
        [1, moves, from, to] => Answer::Next { action: read_action(from, to), moves },
        [2] => Answer::Unsolvable,
        [3] => Answer::TooBig,
        _ => return None,
    })
}

fn write_move(it: &ReviewedMove) -> [u32; MOVE_LENGTH] {
    let ([a, b], [c, d]) = (write_action(it.played), write_action(it.best));
    let [reason, x, y] = write_reason(it.reason);
    [it.index as u32, a, b, c, d, it.loss, it.grade as u32, it.luck as u32, reason, x, y]
}

fn read_move(numbers: [u32; MOVE_LENGTH]) -> Option<ReviewedMove> {
    let [index, a, b, c, d, loss, grade, luck, reason, x, y] = numbers;
    Some(ReviewedMove {
        index: index as usize,
        played: read_action(a, b),
        best: read_action(c, d),
        loss,
        grade: *Grade::ALL.get(grade as usize)?,
        luck: luck as i32,
        reason: if reason == 0 { None } else { Some(read_reason(reason, x, y)?) },
    })
}

/// A fire names its cell twice. The coach names no other action.
fn write_action(action: Action) -> [u32; 2] {
    match action {
        Action::Swap(from, to) => [from as u32, to as u32],
        Action::Fire(cell) => [cell as u32; 2],
        _ => [u32::MAX; 2],
    }
}

fn read_action(from: u32, to: u32) -> Action {
    if from == to { Action::Fire(from as usize) } else { Action::Swap(from as usize, to as usize) }
}

fn write_reason(reason: Option<Reason>) -> [u32; 3] {
    let Some(reason) = reason else { return [0; 3] };
    match reason {
        Reason::Wins => [1, 0, 0],
        Reason::Solves { moves } => [2, moves, 0],
        Reason::Defuses { moves } => [3, moves, 0],
        Reason::Combines(first, second) => [4, first as u32, second as u32],
        Reason::Makes { special, beside } => {
            [5, special as u32, beside.map_or(NO_ELEMENT, |it| it as u32)]
        }
        Reason::Goal { goal, more } => [6, goal as u32, more],
        Reason::Cascade { waves } => [7, waves, 0],
        Reason::Keeps(special) => [8, special as u32, 0],
        Reason::Scores { more } => [9, more, 0],
        Reason::Hits { more } => [10, more, 0],
        Reason::Prepares => [11, 0, 0],
    }
}

fn read_reason(reason: u32, x: u32, y: u32) -> Option<Reason> {
    let element = |number: u32| Element::all().nth(number as usize);
    Some(match reason {
        1 => Reason::Wins,
        2 => Reason::Solves { moves: x },
        3 => Reason::Defuses { moves: x },
        4 => Reason::Combines(element(x)?, element(y)?),
        5 => Reason::Makes { special: element(x)?, beside: element(y) },
        6 => Reason::Goal { goal: x as usize, more: y },
        7 => Reason::Cascade { waves: x },
        8 => Reason::Keeps(element(x)?),
        9 => Reason::Scores { more: x },
        10 => Reason::Hits { more: x },
        11 => Reason::Prepares,
        _ => return None,
    })
}
