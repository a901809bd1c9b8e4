//! `play` and `replay`.

use tilefall::internals::engine::{Action, Game, Level};
use tilefall::internals::format::{level, replay, summary};

use super::{file, tilefall};

/// Swapping c1 with c2 makes three red, which melts the ice.
const SMALL: &str = "moves: 3\ngoal: ice\nrefill: calm\nboosters: 1 hammer 1 switch 1 shuffle
    1i 1 2 3\n4 5 1 2\n3 4 5 3s";

fn code_in(out: &str) -> &str {
    out.lines().last().unwrap().strip_prefix("Replay: ").unwrap()
}

#[test]
fn play_shows_each_wave_and_ends_with_the_replay_code() {
    file("waves.level", SMALL);
    let out = tilefall("play waves.level --seed 4", "c1 c2\n").fine();
    for expected in [
        " 1 | 1i 1  2  3\n 2 | 4  5  1  2\n 3 | 3  4  5  3s\n",
        "Score 0, moves left 3\nGoals: ice (1 left)\nBoosters: 1 hammer, 1 switch, 1 shuffle\n",
        "Wave 1 clears 3 for 30 points:\n     a  b  c  d\n 1 | .  .  .  3\n 2 | 4  5  2  2\n",
        "Unused moves score 500.",
        "Won, with 1 of 3 stars.",
    ] {
        assert!(out.contains(expected), "“{expected}” is not in:\n{out}");
    }
    assert_eq!(replay::read(code_in(&out)).unwrap().actions(), [Action::Swap(2, 6)]);
}

#[test]
fn a_swap_may_be_typed_in_many_ways() {
    file("typing.level", SMALL);
    for typed in ["c1 c2", "C1-C2\r\n", " c1,c2 \n", "c1c2\n", "2 6\n", "2-6\n", "\u{feff}2\t6\n"] {
        let state = tilefall("play typing.level --seed 1 --json", typed).json();
        assert_eq!(state["status"], "won", "{typed:?}");
    }
}

#[test]
fn a_bad_line_is_explained_and_costs_nothing() {
    file("slips.level", SMALL);
    let typed = b"a1 a2\na1 d3\n12 0\n-1 0\nhammer\nwhat\n\xff\xfe 1\nhelp\nhint\nquit\nc1 c2\n";
    let ran = tilefall("play slips.level --seed 1", typed);
    for cause in [
        "makes no run",
        "two neighbours",
        "a1 to d3, or 0 to 11, not “12”",
        "not “-1”",
        "hammer takes one cell",
        "“what” is no move",
    ] {
        ran.fails(0, cause);
    }
    assert!(ran.out.contains("switch a1 c3") && ran.out.contains("Try c1 c2"), "{}", ran.out);
    assert_eq!(replay::read(code_in(&ran.out)).unwrap().actions(), []);
}

#[test]
fn boosters_are_typed_by_name_and_run_out() {
    file("boosters.level", SMALL.replace("goal: ice", ""));
    let typed = "switch a3 d1\nhammer b2\nshuffle\nshuffle\n";
    let ran = tilefall("play boosters.level --seed 1", typed);
    ran.fails(0, "none of that booster is left");
    let actions = [Action::Switch(8, 3), Action::Hammer(5), Action::Shuffle];
    assert_eq!(replay::read(code_in(&ran.out)).unwrap().actions(), actions);
}

#[test]
fn play_and_replay_agree_with_the_engine_over_a_whole_game() {
    let (mut game, mut typed) = (Game::new(Level::default(), 7).unwrap(), String::new());
    while let Some((a, b)) = game.position().legal_swaps().iter().next() {
        game.play(Action::Swap(a, b)).unwrap();
        typed += &format!("{a} {b}\n");
    }
    let (out, code) = (tilefall("play --seed 7", typed).fine(), replay::write(&game));
    assert_eq!(code_in(&out), code);

    let state = summary::state(&game).replace(r#""rules":1,"#, "") + "\n";
    assert_eq!(tilefall(&format!("replay {code} --json"), "").fine(), state);
    let link = format!("https://example.com/#replay={code}\r\n");
    assert_eq!(tilefall("replay - --json", link).fine(), state);
    let told = tilefall("replay -", code).fine();
    assert!(told.contains(&format!("Score {},", game.position().score())), "{told}");
    assert!(told.ends_with("Finished: no moves are left.\n"), "{told}");
}

#[test]
fn flags_take_the_place_of_a_levels_settings() {
    let flags = "--rows 6 --cols 9 --kinds 4 --moves 2 --specials off --refill calm --seed 3";
    let state = tilefall(&format!("play --json {flags}"), "").json();
    assert_eq!(state["level"], "moves: 2\nkinds: 4\nrefill: calm\nspecials: off\nsize: 6x9\n");
    assert_eq!(state["seed"], 3);
}

#[test]
fn a_damaged_or_illegal_replay_is_refused_with_the_reason() {
    let level = level::read(SMALL).unwrap();
    let code = |actions: &[Action]| replay::write_parts(&level, 1, actions);
    let whole = code(&[Action::Swap(2, 6)]);
    tilefall("replay -", &whole[..whole.len() - 2]).fails(1, "cut short or mistyped");
    tilefall("replay -", code(&[Action::Swap(0, 4)])).fails(1, "illegal swap");
    tilefall("replay -", code(&[Action::Shuffle; 2])).fails(1, "more boosters");
}

#[test]
fn a_rules_2_game_is_played_with_fire_and_extra_moves() {
    let level = "rules: 2\nmoves: 1\ngoal: 9000 points\nboosters: 1 extra\nwall: a2 a3\n\
                 h 1 e\n2 3t9 o2\nk1 w f";
    file("second.level", level);
    let out = tilefall("play second.level --seed 1", "fire a1\nextra\nfire c3\n").fine();
    assert!(["3t9", "o2", "k1", "wall: a2 a3"].iter().all(|shown| out.contains(shown)), "{out}");
    let actions = [Action::Fire(0), Action::Extra, Action::Fire(8)];
    assert_eq!(replay::read(code_in(&out)).unwrap().actions(), actions);
    let state = tilefall(&format!("replay {} --json", code_in(&out)), "").json();
    assert_eq!([&state["rules"], &state["movesLeft"]], [2, 4]);
}
