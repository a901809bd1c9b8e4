//! The public `State` and `Turn`, as JSON. The wasm module and the command line both report these.

use std::fmt::Display;

use super::level;
use crate::engine::{Booster, Cells, Clearing, Game, Refusal, Step, Turn};

/// A game's `State`.
pub fn state(game: &Game) -> String {
    let position = game.position();
    let board = position.board();
    let cells = || 0..board.grid().area();
    let goal = |&goal| {
        object(&[("goal", &string(&level::goal_text(goal))), ("left", &position.left(goal))])
    };
    let [hammer, switch, shuffle] = Booster::ALL.map(|booster| position.boosters()[booster]);
    object(&[
        ("rows", &board.grid().rows()),
        ("cols", &board.grid().cols()),
        ("cells", &list(&mut cells().map(|cell| format!("{}", board.tile(cell).kind())))),
        (
            "specials",
            &list(&mut cells().map(|cell| name(board.tile(cell).special().map(|s| s.name())))),
        ),
        ("tokens", &list(&mut cells().map(|cell| string(&level::token(board, cell))))),
        ("score", &position.score()),
        ("movesLeft", &position.moves_left().map_or_else(null, |moves| format!("{moves}"))),
        ("stars", &position.stars()),
        ("boosters", &object(&[("hammer", &hammer), ("switch", &switch), ("shuffle", &shuffle)])),
        ("goals", &list(&mut position.goals().iter().map(goal))),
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
    let mut parts = turn.steps.split(|step| *step == Step::Finale);
    let (own, finale) = (parts.next().unwrap_or_default(), parts.next());
    let finale = finale.map_or_else(null, |steps| {
        let bonus = |step: &Step| if let Step::Bonus(points) = step { *points } else { 0 };
        object(&[("waves", &waves(steps)), ("bonus", &steps.iter().map(bonus).sum::<u64>())])
    });
    object(&[
        ("legal", &outcome.is_ok()),
        ("points", &turn.points()),
        ("waves", &waves(own)),
        ("shuffled", &turn.shuffled()),
        ("finale", &finale),
        ("refusal", &name(outcome.err().map(Refusal::name))),
    ])
}

fn waves(steps: &[Step]) -> String {
    list(&mut steps.windows(2).filter_map(|pair| {
        let [Step::Clear(clearing), Step::Settle { falls, spawned }] = pair else { return None };
        let Clearing { cleared, hit, acorns, created, .. } = clearing;
        let mut created = created.iter().map(|(index, tile)| {
            object(&[("index", index), ("special", &name(tile.special().map(|s| s.name())))])
        });
        let mut falls = falls.iter().map(|fall| object(&[("from", &fall.from), ("to", &fall.to)]));
        let mut spawned =
            spawned.iter().map(|(index, tile)| object(&[("index", index), ("kind", &tile.kind())]));
        Some(object(&[
            ("cleared", &indices(*cleared)),
            ("created", &list(&mut created)),
            ("falls", &list(&mut falls)),
            ("spawned", &list(&mut spawned)),
            ("points", &clearing.points()),
            ("hit", &indices(*hit)),
            ("acorns", &indices(*acorns)),
        ]))
    }))
}

// A JSON library would add 20 to 30 kB to the player's download, for these few lines.

/// A JSON object whose values are JSON already.
pub fn object(fields: &[(&str, &dyn Display)]) -> String {
    let mut fields = fields.iter().map(|(name, value)| format!("\"{name}\":{value}"));
    enclosed('{', &mut fields, '}')
}

/// A JSON array of items that are JSON already.
pub fn list(items: &mut dyn Iterator<Item = String>) -> String {
    enclosed('[', items, ']')
}

/// A JSON string.
pub fn string(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            '\n' => json += "\\n",
            ..' ' => json.push(' '),
            _ => json.push(character),
        }
    }
    json + "\""
}

fn enclosed(open: char, items: &mut dyn Iterator<Item = String>, close: char) -> String {
    let mut json = String::from(open);
    for (index, item) in items.enumerate() {
        json += if index == 0 { "" } else { "," };
        json += &item;
    }
    json.push(close);
    json
}

fn indices(cells: Cells) -> String {
    list(&mut cells.iter().map(|cell| format!("{cell}")))
}

fn name(name: Option<&str>) -> String {
    name.map_or_else(null, string)
}

fn null() -> String {
    "null".to_owned()
}
