//! Why a level is hard, as JSON and as text, for bots' games and for people's.

use serde_json::{Value, json};
use tilefall::v2::bot::{Bot, Insight, Skill, Tally, Trial};
use tilefall::v2::engine::Level;
use tilefall::v2::format::replay;

use super::batch::{self, Runner};
use super::failure::Failure;

/// On a level with more moves than this, `planner` would keep a report waiting for minutes.
const MOST_PLANNED_MOVES: u32 = 200;

/// The figures of any games. `code` gives the replay code of the game with a number.
pub fn figures(insight: &Insight, level: &Level, code: impl FnOnce(u32) -> String) -> Value {
    let tally = &insight.tally;
    let loss = insight.typical_loss().map(|(number, percent)| {
        json!({ "goals_done": f64::from(percent) / 100.0, "replay": code(number) })
    });
    json!({
        "games": tally.games,
        "heat_map": heat_map(insight, level),
        "win_rate_by_moves": by_moves(tally),
        "losses_by_goals_done": insight.losses_by_tenth(),
        "timer_losses": insight.timer_losses,
        "shuffle_rate": tally.share(insight.shuffled_games),
        "typical_loss": loss,
    })
}

/// The figures of a bot's first `games` games, with those that need further batches.
pub fn of_bot(runner: &Runner, trial: &Trial, games: u32, seed: u32) -> Result<Value, Failure> {
    let (level, insight) = (trial.level(), runner.study(trial, games));
    let mut report = figures(&insight, level, |number| replay::write(&trial.game(number)));
    report["win_rate_by_moves"] = by_moves(&runner.run(&trial.doubled(), games));
    report["skill"] = Value::Null;
    if level.moves.is_some_and(|moves| moves <= MOST_PLANNED_MOVES) {
        let play = |bot: Bot| {
            batch::trial(level, bot, seed).map(|it| runner.run(&it, bot.share_of(games)))
        };
        let Skill { lucky_wins, skill, unlucky_losses, .. } =
            Skill::between(&play(Bot::Random)?, &play(Bot::Planner)?);
        report["skill"] =
            json!({ "lucky_wins": lucky_wins, "skill": skill, "unlucky_losses": unlucky_losses });
    }
    Ok(report)
}

fn by_moves(tally: &Tally) -> Value {
    let point = |(moves, rate)| json!({ "moves": moves, "win_rate": rate });
    tally.win_rates_by_moves().map(point).collect()
}

/// The rows of the board, with `None` for a hole.
fn heat_map(insight: &Insight, level: &Level) -> Vec<Vec<Option<f64>>> {
    let (holes, cols) = (level.board.holes(), level.board.grid().cols());
    let cells =
        (0..).zip(insight.heat()).map(|(cell, heat)| (!holes.contains(cell)).then_some(heat));
    Vec::from_iter(cells).chunks(cols).map(<[_]>::to_vec).collect()
}

/// The heat map as lines of percentages.
pub fn heat_lines(insight: &Insight, level: &Level) -> Vec<String> {
    let cell =
        |heat: &Option<f64>| heat.map_or("    ".to_owned(), |it| format!("{:4.0}", it * 100.0));
    heat_map(insight, level).iter().map(|row| row.iter().map(cell).collect()).collect()
}
