//! Answers the page's questions.

use super::{Finding, MOST_POSITIONS, Reviewer, Search};
use crate::layers::format::replay;
use crate::layers::format::verdict::{Answer, Question};

/// Answers a question, and tells `progress` how far it is, from 0 to 100.
#[cfg(not(target_arch = "wasm32"))]
pub fn answer(question: &Question, progress: &mut dyn FnMut(u8)) -> Answer {
    let mut thought = Thought::new(question);
    loop {
        match thought.step() {
            Some(answer) => return answer,
            None => progress(thought.percent()),
        }
    }
}

/// The work on one question.
pub struct Thought(Option<Work>);

enum Work {
    Review(Box<Reviewer>),
    Solve(Box<Search>),
}

impl Thought {
    /// Begins the work.
    pub fn new(question: &Question) -> Self {
        let (Question::Review(code) | Question::Solve(code)) = question;
        Self(replay::read(code).ok().and_then(|game| match question {
            Question::Review(_) => Some(Work::Review(Box::new(Reviewer::new(&game)))),
            Question::Solve(_) => {
                let search = Search::of_position(game.position(), MOST_POSITIONS).ok()?;
                Some(Work::Solve(Box::new(search)))
            }
        }))
    }

    /// How far it is, from 0 to 100.
    pub fn percent(&self) -> u8 {
        match &self.0 {
            Some(Work::Review(reviewer)) => reviewer.percent(),
            Some(Work::Solve(search)) => search.percent(),
            None => 0,
        }
    }

    /// Works for some milliseconds. Gives the answer once there is one.
    pub fn step(&mut self) -> Option<Answer> {
        Some(match &mut self.0 {
            Some(Work::Review(reviewer)) => Answer::Review(reviewer.step()?),
            Some(Work::Solve(search)) => match search.step()? {
                Finding::Solved(solution) => match solution.moves[..] {
                    [action, ..] => Answer::Next { action, moves: solution.moves.len() as u32 },
                    // The game is won, and has no next move.
                    [] => Answer::Failed,
                },
                Finding::Unsolvable => Answer::Unsolvable,
                Finding::TooBig { .. } => Answer::TooBig,
            },
            None => Answer::Failed,
        })
    }
}
