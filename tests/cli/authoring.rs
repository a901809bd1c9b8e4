//! Targets, `tune --write`, `generate` and `study`.

use std::fs;

use tilefall::internals::bot::{Bot, Trial};
use tilefall::internals::engine::Game;
use tilefall::internals::format::{level, replay};

use crate::{file, tilefall};

fn contents(name: &str) -> String {
    fs::read_to_string(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))).unwrap()
}

#[test]
fn simulate_tells_why_a_level_is_hard() {
    let text = "rules: 2\nmoves: 6\ngoal: 20 red\nx ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?";
    let report = tilefall("simulate - --bot casual --games 50 --json", text).json();
    let insight = &report["insight"];
    assert!(insight["heat_map"][0][0].is_null() && insight["heat_map"][3][4].is_number());
    assert!(
        insight["win_rate_by_moves"].as_array().unwrap().last().unwrap()["moves"].as_u64()
            > Some(6)
    );
    let loss = tilefall("replay - --json", insight["typical_loss"]["replay"].as_str().unwrap());
    assert_eq!(loss.json()["status"], "lost");
    let random = tilefall("simulate - --bot random --games 50 --insight 0 --json", text).json();
    assert_eq!(
        (&insight["skill"]["lucky_wins"], random.get("insight")),
        (&random["win_rate"], None)
    );
}

#[test]
fn tune_warns_of_a_short_level_and_needs_an_aim() {
    let text = "size: 6x6\ngoal: 12 red";
    let ran = tilefall("tune - --win-rate 0.6 --games 100", text);
    assert!(ran.err.contains("one cascade decides the game; --keep-moves"), "{}", ran.err);
    assert!(ran.fine().starts_with("# The greedy bot"));
    tilefall("tune -", text).fails(2, "no target, so --win-rate is required");
    tilefall("tune - --win-rate 0.6 --write", text).fails(2, "--write needs a file");
    tilefall("tune - --keep-moves", "target: 50%\ngoal: ice\n? ? ? ?\n? ?i ? ?\n? ? ? ?")
        .fails(1, "a goal with a count");
}

#[test]
fn writing_changes_only_the_tuned_lines_and_certify_then_passes_a_hard_level() {
    let typed =
        "# Mine\r\nTarget = 15 %\r\nGOAL： 5 Red  # to be tuned\r\nMoves = 14\r\n\r\nsize: 6x6\r\n";
    file("hard.level", typed);
    let certify = || tilefall("certify hard.level --games 400 --planner-games 2", "");
    certify().fails(1, "and the target is 15.0%");
    let tuned = tilefall("tune hard.level --keep-moves --write --games 400 --json", "").json();
    let (goal, stars) = (tuned["goals"][0].as_str().unwrap(), &tuned["stars"]);
    let expected = typed.replace("GOAL： 5 Red", &format!("goal: {goal}"));
    assert_eq!(contents("hard.level"), format!("{expected}stars: {} {}\r\n", stars[0], stars[1]));
    assert!(certify().fine().contains("casual"));
}

#[test]
fn a_pack_is_tuned_level_by_level_and_a_failure_writes_nothing() {
    let typed = "pack: p\n\nlevel: a\nsize: 6x6\ngoal: 30 red\ntarget: 50%\n\n# Free play\nlevel: b\nsize: 5x5\n";
    file("tuned.pack", typed);
    let tuned = tilefall("tune tuned.pack --write --games 100 --json", "").json();
    let (moves, stars) = (&tuned["levels"][0]["moves"], &tuned["levels"][0]["stars"]);
    let lines = format!("50%\nmoves: {moves}\nstars: {} {}\n", stars[0], stars[1]);
    assert_eq!(contents("tuned.pack"), typed.replace("50%\n", &lines));

    let hopeless = format!("{typed}goal: 999999 red\ntarget: 50%\n");
    file("hopeless.pack", &hopeless);
    tilefall("tune hopeless.pack --write --games 5", "")
        .fails(1, "hopeless.pack: b: that win rate");
    assert_eq!(contents("hopeless.pack"), hopeless);
}

#[test]
fn generate_prints_a_level_that_certify_passes() {
    let made = tilefall(
        "generate --rules 2 --with Crates,portal --rows 6 --cols 7 --win-rate 0.6 --seed 1",
        "",
    )
    .fine();
    assert!(made.contains("goal: crates") && made.contains("portal: "), "{made}");
    tilefall("certify - --games 500 --planner-games 1", made).fine();
    tilefall("generate --with pumpkins", "").fails(2, "one of wall, portal");
    tilefall("generate --rules 1 --with belts", "").fails(1, "belt needs --rules 2");
    tilefall("generate --with geodes --rows 3 --cols 3", "").fails(1, "no draft was fit to play");
}

#[test]
fn study_gives_players_the_figures_that_a_bot_with_their_games_has() {
    let level = level::read("title: Pond\nrules: 2\nsize: 5x5\nmoves: 6\ngoal: 12 red").unwrap();
    let trial = Trial::new(level.clone(), Bot::Casual, 1).unwrap();
    let mut lines: Vec<_> = (0..30).map(|number| replay::write(&trial.game(number))).collect();
    lines[1] = format!("\"https://example.com/#replay={}\",", lines[1]);
    let with_hammer =
        level.with(|it| it.boosters = level::read("boosters: 1 hammer").unwrap().boosters);
    let begun = replay::write(&Game::new(with_hammer, 5).unwrap());
    lines.extend([lines[0].clone(), String::new(), "# a note".into(), "oops".into(), begun]);
    let list = format!("\u{feff}{}", lines.join("\r\n"));

    let report = tilefall("study - --games 30 --json", &list).json();
    let (levels, skipped) = (report["levels"].as_array().unwrap(), &report["skipped"]);
    assert_eq!((levels.len(), &report["repeats"], &skipped[0]["line"]), (1, &1.into(), &34.into()));
    let (players, casual) = (&levels[0]["players"], &levels[0]["bots"]["casual"]);
    assert_eq!((&players["games"], &players["unfinished"]), (&30.into(), &1.into()));
    assert_eq!(players["win_rate"], casual["win_rate"]);
    for figure in ["heat_map", "losses_by_goals_done", "shuffle_rate"] {
        assert_eq!(players["insight"][figure], casual["insight"][figure]);
    }

    let ran = tilefall("study - --games 30", &list);
    assert!(ran.err.contains("line 34 is left out"));
    assert!(ran.fine().starts_with("Level 1  Pond\ngames    30 finished"));
    tilefall("study -", "oops").fails(1, "no replay code that can be read");
}
