//! The public `State` and `Turn`, as JSON. The wasm module and the command line both report these.

use std::fmt::Display;

use super::level;
use crate::layers::engine::{
    Booster, Cells, Fall, Game, Refusal, RuleSet, Spawn, Step, Tile, Turn,
};
use crate::layers::text::show;

/// A game's `State`.
pub fn state(game: &Game) -> String {
    let position = game.position();
    let board = position.board();
    let cells = |item: &dyn Fn(usize) -> String| each(board.grid().area(), item);
    let goal = |index: usize| {
        let goal = position.goals()[index];
        object(&[("goal", &string(&level::goal_text(goal))), ("left", &position.left(goal))])
    };
    let mut boosters = String::new();
    for &booster in if board.rule_set() == RuleSet::First { &Booster::TOOLS } else { Booster::ALL }
    {
        append(&mut boosters, &format!("\"{}\":{}", booster.name(), position.boosters()[booster]));
    }
    let line = |index: usize| string(&level::feature_text(board.grid(), &board.features()[index]));
    object(&[
        ("rules", &board.rule_set().number()),
        ("rows", &board.grid().rows()),
        ("cols", &board.grid().cols()),
        ("cells", &cells(&|cell| show(&board.tile(cell).kind()))),
        ("specials", &cells(&|cell| special(board.tile(cell)))),
        ("tokens", &cells(&|cell| string(&level::token(board, cell)))),
        (
            "lines",
            &if board.rule_set() == RuleSet::First {
                String::new()
            } else {
                each(board.features().len(), &line)
            },
        ),
        ("score", &position.score()),
        ("movesLeft", &position.moves_left().map_or_else(null, |moves| show(&moves))),
        ("stars", &position.stars()),
        ("boosters", &format!("{{{boosters}}}")),
        ("goals", &each(position.goals().len(), &goal)),
        ("status", &string(position.status().name())),
        ("ending", &name(position.ending().map(|ending| ending.name()))),
        ("seed", &game.seed()),
        ("level", &string(&level::write(game.level()))),
    ])
}

/// The `Turn` for an action that was played or refused.
pub fn turn(outcome: Result<&Turn, Refusal>) -> String {
    let nothing = Turn::default();
    let turn = outcome.unwrap_or(&nothing);
    let parts = turn.steps.iter().position(|step| matches!(step, Step::Finale));
    let parts = parts.and_then(|finale| turn.steps.split_at_checked(finale));
    let (own, finale) = parts.map_or((&turn.steps[..], None), |(own, rest)| (own, Some(rest)));
    let finale = finale.map_or_else(null, |steps| {
        let bonus = |step: &Step| if let Step::Bonus(points) = step { *points } else { 0 };
        object(&[("waves", &waves(steps)), ("bonus", &steps.iter().map(bonus).sum::<u64>())])
    });
    object(&[
        ("legal", &outcome.is_ok()),
        ("points", &turn.points()),
        ("waves", &waves(own)),
        ("afterMove", &after_move(own)),
        ("shuffled", &turn.shuffled()),
        ("finale", &finale),
        ("refusal", &name(outcome.err().map(Refusal::name))),
    ])
}

fn waves(steps: &[Step]) -> String {
    let mut waves = String::new();
    for pair in steps.windows(2) {
        let [Step::Clear(clearing), Step::Settle { falls, spawned }] = pair else { continue };
        let created = &clearing.created;
        let made =
            |n: usize| object(&[("index", &created[n].0), ("special", &special(created[n].1))]);
        let wave = object(&[
            ("cleared", &indices(clearing.cleared)),
            ("created", &each(created.len(), &made)),
            ("falls", &each(falls.len(), &|n| fall(&falls[n]))),
            ("spawned", &each(spawned.len(), &|n| spawn(&spawned[n]))),
            ("points", &clearing.points()),
            ("hit", &indices(clearing.hit())),
            ("acorns", &indices(clearing.departed())),
        ]);
        append(&mut waves, &wave);
    }
    array(&waves)
}

/// What moves or changes outside any wave: belts, and what falls after them; timers; moss.
fn after_move(steps: &[Step]) -> String {
    let mut events = String::new();
    for pair in steps.windows(2) {
        let (element, cells, falls, spawned): (_, _, &[Fall], &[Spawn]) = match pair {
            [Step::Clear(_), _] => continue,
            [_, Step::Settle { falls, spawned }] => (None, Cells::NONE, falls, spawned),
            [_, Step::Carry(element, falls)] => (Some(element), Cells::NONE, falls, &[]),
            [_, Step::Change(change)] => (Some(&change.element), change.cells, &[], &[]),
            _ => continue,
        };
        let event = object(&[
            ("element", &name(element.map(|element| element.name()))),
            ("cells", &indices(cells)),
            ("falls", &each(falls.len(), &|n| fall(&falls[n]))),
            ("spawned", &each(spawned.len(), &|n| spawn(&spawned[n]))),
        ]);
        append(&mut events, &event);
    }
    if events.is_empty() { events } else { array(&events) }
}

fn fall(fall: &Fall) -> String {
    object(&[("from", &fall.from), ("to", &fall.to), ("path", &path(&fall.path))])
}

fn spawn(new: &Spawn) -> String {
    object(&[("index", &new.cell), ("kind", &new.tile.kind()), ("path", &path(&new.path))])
}

fn path(cells: &[usize]) -> String {
    each(cells.len(), &|n| show(&cells[n]))
}

// A JSON library would add 20 to 30 kB to the player's download, for these few lines.

/// A JSON object whose values are JSON already. One that is empty is left out.
pub fn object(fields: &[(&str, &dyn Display)]) -> String {
    let mut members = String::new();
    for (name, value) in fields {
        let value = show(value);
        if !value.is_empty() {
            append(&mut members, &format!("\"{name}\":{value}"));
        }
    }
    format!("{{{members}}}")
}

/// A JSON array of items that are JSON already.
pub fn list(items: &mut dyn Iterator<Item = String>) -> String {
    let mut all = String::new();
    for item in items {
        append(&mut all, &item);
    }
    array(&all)
}

/// [`list`] by index, which takes less code than a new type of iterator for each use.
fn each(count: usize, item: &dyn Fn(usize) -> String) -> String {
    let mut items = String::new();
    (0..count).for_each(|index| append(&mut items, &item(index)));
    array(&items)
}

/// A JSON string.
pub fn string(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => {
                json.push('\\');
                json.push(character);
            }
            '\n' => json += "\\n",
            ..' ' => json.push(' '),
            _ => json.push(character),
        }
    }
    json + "\""
}

fn append(items: &mut String, item: &str) {
    *items += if items.is_empty() { "" } else { "," };
    *items += item;
}

fn array(items: &str) -> String {
    format!("[{items}]")
}

/// A JSON array of these cells.
pub fn indices(cells: Cells) -> String {
    let mut items = String::new();
    for cell in cells {
        append(&mut items, &show(&cell));
    }
    array(&items)
}

fn special(tile: Tile) -> String {
    name(tile.special().map(|special| special.name()))
}

fn name(name: Option<&str>) -> String {
    name.map_or_else(null, string)
}

fn null() -> String {
    "null".to_owned()
}
