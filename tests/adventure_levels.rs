//! The adventure's level files. `tilefall certify --adventure` measures them in full; this is the
//! quick guard, and the test of that flag.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tilefall::v2::bot::{Bot, Trial};
use tilefall::v2::campaign::number_and_id;
use tilefall::v2::engine::{Action, Element, Game, Level, RuleSet, Status};
use tilefall::v2::format::level;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/adventure");

/// The level on which each obstacle and fitting is first met.
const SCHEDULE: [(usize, Element); 19] = [
    (3, Element::Crate),
    (6, Element::Egg),
    (10, Element::Acorn),
    (14, Element::Ice),
    (20, Element::Golem),
    (23, Element::Well),
    (33, Element::Lock),
    (43, Element::Moss),
    (55, Element::Dispenser),
    (65, Element::Boulder),
    (78, Element::Relic),
    (90, Element::Wall),
    (103, Element::Geode),
    (117, Element::Portal),
    (130, Element::Chest),
    (144, Element::Belt),
    (158, Element::Timer),
    (172, Element::Curtain),
    (186, Element::Gold),
];

/// A level that `casual` wins a quarter of the time loses them all once in 100,000 seeds.
const TRIES: u32 = 40;

struct File {
    name: String,
    text: String,
    level: Level,
}

/// In the order of their names.
fn files() -> Vec<File> {
    let read = |path: &Path| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let text = fs::read_to_string(path).unwrap();
        let level = level::read(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        File { name, text, level }
    };
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.map(|path| read(&path)).collect();
    files.sort_by(|a, b| a.name.cmp(&b.name));
    files
}

/// Whether the element is on the board, or a dispenser or a golem brings it.
fn has(level: &Level, element: Element) -> bool {
    let mut made = level.board.features().iter().filter_map(|feature| feature.makes);
    level.board.elements().any(|it| it == element) || made.any(|piece| piece.element == element)
}

fn is_winnable(level: &Level) -> bool {
    let trial = Trial::new(level.clone(), Bot::Casual, 1).unwrap();
    (0..TRIES).any(|game| trial.play(game).position.status() == Status::Won)
}

#[test]
fn there_are_200_levels_each_with_its_own_id_title_and_board() {
    let files = files();
    for (number, File { name, .. }) in (1..).zip(&files) {
        assert!(name.starts_with(&format!("{number:03}-")), "{name} is level {number}");
    }
    let ids: BTreeSet<_> = files.iter().map(|file| number_and_id(&file.name).1).collect();
    let titles: BTreeSet<_> = files.iter().map(|file| &file.level.title).collect();
    let boards: BTreeSet<_> = files.iter().map(|file| file.text.split("board:").nth(1)).collect();
    assert_eq!([ids.len(), titles.len(), boards.len()], [200; 3]);
}

#[test]
fn every_level_is_finished_and_fits_a_phone_and_a_short_sitting() {
    for (number, File { name, text, level }) in (1..).zip(files()) {
        let grid = level.board.grid();
        assert!(text.starts_with("# "), "{name} does not name its idea");
        assert_eq!(level.rule_set(), RuleSet::Second, "{name}");
        assert!(grid.rows() <= 10 && grid.cols() <= 9, "{name}: size");
        assert!((1..=3).contains(&level.goals.len()), "{name}: goals");
        assert!((1..=22).contains(&level.title.chars().count()), "{name}: title");
        assert!(level.moves.is_some_and(|moves| (14..=32).contains(&moves)), "{name}: moves");
        assert!(level.star_marks.is_some_and(|[second, third]| second < third), "{name}: stars");
        assert!(level.target.is_some(), "{name}: target");
        assert!(level.intro.is_empty(), "{name}: the game explains, in the player's language");
        assert_eq!(level.boosters, Level::default().boosters, "{name}: the game gives boosters");
        assert_eq!(level.seed.is_some(), number == 1, "{name}: only the tutorial fixes its deal");
    }
}

#[test]
fn no_two_neighbours_have_the_same_outline() {
    let outline = |File { level, .. }: &File| {
        (level.board.grid().rows(), level.board.grid().cols(), level.board.holes())
    };
    for pair in files().windows(2) {
        assert_ne!(outline(&pair[0]), outline(&pair[1]), "{}", pair[1].name);
    }
}

#[test]
fn each_element_is_first_met_on_its_own_easy_level_and_returns() {
    let files = files();
    for (number, element) in SCHEDULE {
        let met: Vec<_> = (1..=files.len()).filter(|n| has(&files[n - 1].level, element)).collect();
        assert_eq!(met.first(), Some(&number), "{element:?}");
        assert!(met.len() >= 5, "{element:?} is only on {met:?}");
        assert!(files[number - 1].level.target >= Some(75), "{element:?} is met on no easy level");
    }
}

#[test]
fn something_new_comes_by_level_3_four_by_15_and_then_one_every_15() {
    let files = files();
    let first = |&(_, element): &_| files.iter().position(|file| has(&file.level, element));
    let mut firsts: Vec<_> = SCHEDULE.iter().filter_map(first).map(|index| index + 1).collect();
    firsts.sort_unstable();
    firsts.push(files.len());
    assert!(firsts[0] <= 3 && firsts[3] <= 15, "{firsts:?}");
    assert!(firsts.windows(2).all(|pair| pair[1] - pair[0] <= 15), "{firsts:?}");
}

#[test]
fn every_world_ends_with_a_golem() {
    for world in files().chunks(20) {
        assert!(has(&world[19].level, Element::Golem), "{}", world[19].name);
    }
}

#[test]
fn casual_wins_every_level_within_a_few_tries() {
    for File { name, level, .. } in files() {
        assert!(is_winnable(&level), "{name}: no win in {TRIES} games");
    }
}

#[test]
fn a_level_that_has_become_unwinnable_is_caught() {
    let short_of_moves = files().swap_remove(2).level.with(|level| level.moves = Some(2));
    assert!(!is_winnable(&short_of_moves));

    // No match reaches across the holes, and nothing makes a blast.
    let board = "rules: 2\nspecials: off\ngoal: crates\nboard:\n?????\n?????\n?????\n?????\n";
    assert!(is_winnable(&level::read(&format!("{board}x x c x x")).unwrap()));
    assert!(!is_winnable(&level::read(&format!("{board}xxxxx\nx x c x x")).unwrap()));
}

/// Each legal swap, with the specials that it makes at once.
fn swaps(game: &Game) -> Vec<(Action, Vec<Element>)> {
    let position = game.position();
    let with_specials = |(from, to)| {
        let action = Action::Swap(from, to);
        let made = position.preview(action).unwrap().created;
        (action, made.iter().filter_map(|(_, tile)| tile.special()).collect())
    };
    position.legal_swaps().iter().map(with_specials).collect()
}

#[test]
fn the_tutorial_leads_from_any_first_swap_to_a_rocket_that_can_be_fired() {
    let level = files().swap_remove(0).level;
    let start = Game::new(level.clone(), level.seed.unwrap()).unwrap();
    assert_eq!(start.position().board().tiles(), level.board.tiles());
    assert_eq!(swaps(&start).len(), 2);
    for (first, made) in swaps(&start) {
        let mut game = start.clone();
        game.play(first).unwrap();
        assert!(made.is_empty() && game.position().legal_fires().is_empty(), "{first:?}");

        let mut seconds = swaps(&game);
        seconds.retain(|(_, made)| !made.is_empty());
        assert!(!seconds.is_empty(), "no rocket follows {first:?}");
        for (second, made) in seconds {
            assert!(matches!(made[..], [Element::RowRocket | Element::ColumnRocket]), "{made:?}");
            let mut game = game.clone();
            game.play(second).unwrap();
            game.play(Action::Fire(game.position().legal_fires().first().unwrap())).unwrap();
            assert_eq!(game.position().status(), Status::Playing);
        }
    }
}

const ALWAYS_WON: &str = "moves: 1\nsize: 5x5\ngoal: 10 points\n";
const NEVER_WON: &str = "moves: 1\nsize: 5x5\ngoal: 999 red\n";

/// The faults that `certify` finds in these files. Each test has a folder of its own.
fn certify(folder: &str, flags: &str, files: &[(&str, String)]) -> Vec<String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("adventure-levels").join(folder);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    let ran = Command::new(env!("CARGO_BIN_EXE_tilefall"))
        .args("certify --json --games 300 --planner-games 3".split(' '))
        .args(flags.split_whitespace().chain(files.iter().map(|&(name, _)| name)))
        .current_dir(folder)
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&ran.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&ran.stderr)));
    let faults: Vec<String> = serde_json::from_value(report["faults"].clone()).unwrap();
    assert_eq!(ran.status.code(), Some(i32::from(!faults.is_empty())));
    faults
}

fn aimed(level: &str, target: u8) -> String {
    format!("{level}target: {target}%\n")
}

fn names(faults: &[String], start: &str, rule: &str) -> bool {
    faults.iter().any(|fault| fault.starts_with(start) && fault.contains(rule))
}

#[test]
fn certify_passes_real_levels_and_draws_their_curve() {
    let text = |number: usize| files().swap_remove(number - 1).text;
    let files = [("018-hard.level", text(18)), ("019-easy.level", text(19))];
    assert_eq!(certify("real", "--adventure --svg curve.svg", &files), [""; 0]);

    let picture = concat!(env!("CARGO_TARGET_TMPDIR"), "/adventure-levels/real/curve.svg");
    let svg = fs::read_to_string(picture).unwrap();
    assert!(svg.contains(">World 1<") && svg.contains(">casual<"));
    assert_eq!(svg.matches("<circle").count(), 1, "only the hard level has a dot");
}

#[test]
fn certify_names_each_broken_rule_of_a_level() {
    let files = [
        ("01-fine.level", aimed(ALWAYS_WON, 95)),
        ("02-aimless.level", ALWAYS_WON.to_owned()),
        ("03-off.level", aimed(ALWAYS_WON, 90)),
        ("10-steep.level", aimed(NEVER_WON, 95)),
        ("11-free.level", aimed(ALWAYS_WON, 95)),
        ("12-brutal.level", aimed(NEVER_WON, 50)),
    ];
    let faults = certify("rules", "--adventure", &files);
    for (start, rule) in [
        ("02-aimless.level: ", "it has no target"),
        ("03-off.level: casual wins 100.0%", "the target is 90.0%"),
        ("10-steep.level: casual wins 0.0%", "must win at least 90.0%"),
        ("10-steep.level: planner wins 0.0%", "must win at least 60.0%"),
        ("11-free.level: casual wins 100.0%", "must win at most 90.0%"),
        ("11-free.level: random wins 100.0%", "over a third of casual's 100.0%"),
        ("12-brutal.level: casual wins 0.0%", "must win at least 25.0%"),
    ] {
        assert!(names(&faults, start, rule), "{start}…{rule} is not in {faults:#?}");
    }
    assert!(!names(&faults, "01-fine", ""), "{faults:#?}");
    assert_eq!(certify("rules", "", &files[4..5]), [""; 0], "without the flag the target is all");
}

#[test]
fn certify_wants_an_easy_level_after_a_hard_one() {
    for (hard, next, is_broken) in [(40, 69, true), (40, 70, false), (41, 50, false)] {
        let files =
            [("21-a.level", aimed(NEVER_WON, hard)), ("22-b.level", aimed(NEVER_WON, next))];
        let faults = certify("rest", "--adventure", &files);
        assert_eq!(names(&faults, "22-b", "follows a hard level"), is_broken, "{hard}, {next}");
    }
}

#[test]
fn certify_wants_a_hard_level_in_each_world_of_a_pack() {
    for (last, is_flat) in [(41, true), (40, false)] {
        let entry =
            |n| format!("level: l{n}\n{}", aimed(NEVER_WON, if n == 20 { last } else { 70 }));
        let pack = format!("pack: flat\n{}", (1..=20).map(entry).collect::<String>());
        let faults = certify("world", "--adventure", &[("flat.pack", pack)]);
        assert_eq!(names(&faults, "world 1", "no hard level"), is_flat);
        assert!(names(&faults, "flat.pack: l11: ", "at least 25.0%"), "{faults:#?}");
    }
}
