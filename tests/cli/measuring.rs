//! `simulate`, `tune` and `certify`.

use std::fs;

use serde_json::{Value, json};
use tilefall::internals::bot::{Bot, Trial};
use tilefall::internals::format::level;

use super::{file, tilefall};

const LEVEL: &str = "size: 6x6\nmoves: 8\ngoal: 14 red\nstars: 1000 2000\n";

#[test]
fn simulate_gives_the_librarys_figures_on_any_number_of_threads() {
    for (bot, games) in [(Bot::Random, 1100), (Bot::Greedy, 100), (Bot::Planner, 5)] {
        let tally = Trial::new(level::read(LEVEL).unwrap(), bot, 9).unwrap().run(0..games);
        let reports = [1, 3].map(|threads| {
            let flags = format!("--bot {} --games {games} --threads {threads}", bot.name());
            let mut report = tilefall(&format!("simulate - --seed 9 --json {flags}"), LEVEL).json();
            assert!(report["seconds"].take().as_f64().unwrap() > 0.0);
            assert_eq!(report["threads"].take(), threads);
            report
        });
        assert_eq!(reports[0], reports[1]);

        let report = &reports[0];
        let near = |figure: &Value, wanted: f64| (figure.as_f64().unwrap() - wanted).abs() < 1e-9;
        assert_eq!((&report["games"], &report["turns"]), (&json!(games), &json!(tally.turns)));
        assert!(near(&report["mean_score"], tally.mean_score()));
        assert!(near(&report["win_rate"], tally.win_rate()));
        assert!(near(&report["win_rate_interval"][0], tally.win_rate_interval()[0]));
        assert_eq!(report["unmet"], json!([{ "goal": "14 red", "games": tally.unmet[0] }]));
    }
}

#[test]
fn simulate_without_a_file_plays_the_default_game() {
    let report = tilefall("simulate --bot random --games 2000 --specials off --json", "").json();
    assert_eq!(report["turns"], 60_000);
    // Plain random play averages 3437; this is four standard errors either way.
    assert!((3360.0..3515.0).contains(&report["mean_score"].as_f64().unwrap()), "{report}");
}

#[test]
fn simulate_prints_the_win_rate_and_a_histogram() {
    let ran = tilefall("simulate - --games 200", LEVEL);
    assert_eq!(ran.err, "", "no progress bar goes into a pipe");
    let out = ran.fine();
    assert!(out.contains("% (95% interval "), "{out}");
    let bars = out.lines().skip_while(|&line| line != "scores").skip(1);
    let counts = bars.map(|bar| bar.rsplit(' ').next().unwrap().parse::<u32>().unwrap());
    assert_eq!(counts.sum::<u32>(), 200);
}

#[test]
fn what_tune_prints_can_be_pasted_into_the_level() {
    let bare = "size: 7x7\ngoal: 40 red\n";
    let tuned = tilefall("tune - --win-rate 0.6 --games 300 --json", bare).json();
    assert!((tuned["win_rate"].as_f64().unwrap() - 0.6).abs() < 0.06, "{tuned}");

    let pasted = tilefall("tune - --win-rate 60% --games 300", bare).fine() + bare;
    let level = level::read(&pasted).unwrap();
    assert_eq!(json!([level.moves, level.star_marks]), json!([tuned["moves"], tuned["stars"]]));
    let simulated = tilefall("simulate - --games 300 --json", pasted).json();
    assert_eq!(simulated["win_rate"], tuned["win_rate"]);
}

#[test]
fn tune_says_why_it_cannot() {
    tilefall("tune - --win-rate 0.5", "moves: 9").fails(1, "has no goal");
    tilefall("tune - --win-rate 0.5 --games 2", "goal: 999999 red").fails(1, "out of reach");
}

#[test]
fn certify_passes_a_fair_level_and_draws_the_curve() {
    file("11-fair.level", "title: <b>\nsize: 6x6\nmoves: 9\ngoal: 16 red\nstars: 1800 3000");
    let line = "certify 11-fair.level --games 200 --planner-games 20 --svg fair.svg --json";
    let report = tilefall(line, "").json();
    assert_eq!((&report["certified"], &report["levels"][0]["number"]), (&json!(true), &json!(11)));
    assert_eq!(report["levels"][0]["planner"]["games"], 20);

    let svg = fs::read_to_string(format!("{}/fair.svg", env!("CARGO_TARGET_TMPDIR"))).unwrap();
    assert_eq!(svg.matches("<polyline").count(), 3);
    assert!(svg.contains("bots’ win rates, not people’s") && !svg.contains("<b>"));
}

#[test]
fn certify_names_every_rule_that_is_broken() {
    file("01-hard.level", "moves: 1\ngoal: 999 red");
    file("12-harder.level", "moves: 1\ngoal: 999 red");
    let ran = tilefall("certify 01-hard.level 12-harder.level --games 30 --planner-games 5", "");
    for fault in [
        "01-hard.level: greedy wins 0.0% (95% interval 0.0% to 11.4%), and must win at least 90.0%",
        "12-harder.level: greedy wins 0.0% (95% interval 0.0% to 11.4%), and must win at least 20.0%",
        "01-hard.level: planner wins 0.0%",
        "01-hard.level: no bot reached three stars",
    ] {
        ran.fails(1, fault);
    }

    file("13-easy.level", "moves: 1\ngoal: 10 points\nstars: 10 20");
    let ran = tilefall("certify 13-easy.level --games 30 --planner-games 5", "");
    ran.fails(1, "three stars are greedy's usual win");
    ran.fails(1, "luck counts for too much");
}
