//! `State` and `Turn` as JSON, with the members that version 0.1.0 has and no others.
//! [`v2::format::summary`](crate::v2::format::summary) has them all.

use super::level;
use crate::compat::engine::{Cells, Fall, Game, Goal, Refusal, Step, Tile, Turn};
use crate::layers::text::show;

pub use crate::layers::format::summary::{list, object, string};

/// A game's `State`.
pub fn state(game: &Game) -> String {
    let (position, board) = (game.position(), game.position().board());
    let cells = |item: &dyn Fn(usize) -> String| list(&mut (0..board.grid().area()).map(item));
    let goal = |&goal: &Goal| {
        object(&[("goal", &string(&level::goal_text(goal))), ("left", &position.left(goal))])
    };
    let [hammer, switch, shuffle] = position.boosters().0;
    object(&[
        ("rows", &board.grid().rows()),
        ("cols", &board.grid().cols()),
        ("cells", &cells(&|cell| show(&board.tile(cell).kind()))),
        ("specials", &cells(&|cell| special(board.tile(cell)))),
        ("tokens", &cells(&|cell| string(&level::token(board, cell)))),
        ("score", &position.score()),
        ("movesLeft", &or_null(position.moves_left().map(|moves| show(&moves)))),
        ("stars", &position.stars()),
        ("boosters", &object(&[("hammer", &hammer), ("switch", &switch), ("shuffle", &shuffle)])),
        ("goals", &list(&mut position.goals().iter().map(goal))),
        ("status", &string(position.status().name())),
        ("ending", &or_null(position.ending().map(|ending| string(ending.name())))),
        ("seed", &game.seed()),
        ("level", &string(&level::write(game.level()))),
    ])
}

/// The `Turn` for an action that was played or refused.
pub fn turn(outcome: Result<&Turn, Refusal>) -> String {
    let nothing = Turn::default();
    let turn = outcome.unwrap_or(&nothing);
    let start = turn.steps.iter().position(|step| *step == Step::Finale);
    let (own, finale) = turn.steps.split_at(start.unwrap_or(turn.steps.len()));
    let bonus = |step: &Step| if let Step::Bonus(points) = step { *points } else { 0 };
    let finale = start.map(|_| {
        object(&[("waves", &waves(finale)), ("bonus", &finale.iter().map(bonus).sum::<u64>())])
    });
    object(&[
        ("legal", &outcome.is_ok()),
        ("points", &turn.points()),
        ("waves", &waves(own)),
        ("shuffled", &turn.shuffled()),
        ("finale", &or_null(finale)),
        ("refusal", &or_null(outcome.err().map(|refusal| string(refusal.name())))),
    ])
}

fn waves(steps: &[Step]) -> String {
    let indices = |cells: Cells| list(&mut cells.iter().map(|cell| show(&cell)));
    let made = |new: &(usize, Tile)| object(&[("index", &new.0), ("special", &special(new.1))]);
    let fall = |fall: &Fall| object(&[("from", &fall.from), ("to", &fall.to)]);
    let spawn = |new: &(usize, Tile)| object(&[("index", &new.0), ("kind", &new.1.kind())]);
    list(&mut steps.windows(2).filter_map(|pair| {
        let [Step::Clear(clearing), Step::Settle { falls, spawned }] = pair else { return None };
        Some(object(&[
            ("cleared", &indices(clearing.cleared)),
            ("created", &list(&mut clearing.created.iter().map(made))),
            ("falls", &list(&mut falls.iter().map(fall))),
            ("spawned", &list(&mut spawned.iter().map(spawn))),
            ("points", &clearing.points()),
            ("hit", &indices(clearing.hit)),
            ("acorns", &indices(clearing.acorns)),
        ]))
    }))
}

fn special(tile: Tile) -> String {
    or_null(tile.special().map(|special| string(special.name())))
}

fn or_null(json: Option<String>) -> String {
    json.unwrap_or_else(|| "null".to_owned())
}
