//! What is said, and what is suggested.

use tilefall::internals::content::campaign;
use tilefall::internals::engine::{Action, Game};
use tilefall::internals::session::Profile;
use tilefall::internals::text::Language;
use tilefall::internals::ui::{hint, narration, tips};

use crate::support::game;

/// Moving 8 up lines up four orange; moving 24 down lines up three green on ice.
fn staged(settings: &str) -> Game {
    let board = "6 6 1 6 4 5\n3 4 6 1 2 3\n5 1 2 5 4 5\n2 5 4 2 1 2\n3 1 5 4 5 4\n1i 3i 3i 2 1 2";
    game(&format!("seed: 1\nrefill: calm\n{settings}\nboard:\n{board}"))
}

fn told(settings: &str, action: Action) -> String {
    let mut game = staged(settings);
    let turn = game.play(action).unwrap();
    narration::turn(Language::default(), &turn, game.position())
}

#[test]
fn a_turn_is_told_with_what_it_made_and_what_is_left() {
    assert_eq!(
        told("moves: 2\ngoal: 9 orange", Action::Swap(8, 2)),
        "Cleared 4, for 40 points. Special: orange bomb, row 1, column 3. \
         Score 40. orange: 5 to go. 1 move left."
    );
    let hammer = told("boosters: 1 hammer", Action::Hammer(5));
    assert_eq!(hammer, "Hammer used. Cleared 1, for 10 points. Score 10. 30 moves left.");
}

#[test]
fn the_end_of_a_game_is_told() {
    let won = told("goal: ice", Action::Swap(24, 30));
    assert!(won.contains("Every goal is met.") && won.contains("ice: done."), "{won}");
    let lost = told("goal: ice\nmoves: 1", Action::Swap(8, 2));
    assert!(lost.contains("No moves are left.") && lost.contains("ice: 3 to go."), "{lost}");
}

#[test]
fn the_whole_campaign_is_told_in_chinese_without_a_latin_letter() {
    let chinese = Language::from_tag("zh").unwrap();
    for stage in campaign::stages() {
        let mut game = Game::new(stage.level().unwrap(), 1).unwrap();
        let board = game.position().board().clone();
        let mut said: Vec<_> =
            (0..board.grid().area()).map(|cell| narration::cell(chinese, &board, cell)).collect();
        while let Some(Action::Swap(from, to)) = hint(game.position()) {
            said.push(narration::hint(chinese, game.position().board(), Action::Swap(from, to)));
            let turn = game.play(Action::Swap(from, to)).expect("a hint is legal");
            said.push(narration::turn(chinese, &turn, game.position()));
        }
        assert!(game.position().ending().is_some(), "hints last until the game ends");
        for sentence in said {
            assert!(
                !sentence.contains(|c: char| c.is_ascii_alphabetic() || c == '{'),
                "{sentence}"
            );
        }
    }
}

#[test]
fn a_hint_prefers_a_special_unless_a_goal_gains_more() {
    assert_eq!(hint(staged("").position()), Some(Action::Swap(8, 2)));
    assert_eq!(hint(staged("goal: ice").position()), Some(Action::Swap(24, 30)));
    let words =
        narration::hint(Language::default(), staged("").position().board(), Action::Swap(8, 2));
    assert_eq!(words, "Hint: move orange, row 2, column 3, up.");
}

#[test]
fn each_tip_that_applies_comes_once_and_has_a_text() {
    let level = "goal: 5 red\nboosters: 1 hammer\nseed: 1\nboard:\n\
                 ? a ? ? ?\n? ?b ?s r ?\n?i ?l ? ? ?\n? ? ? c m\n? ? ? ? ?";
    let (game, mut profile, mut given) = (game(level), Profile::default(), Vec::new());
    while let Some(tip) = tips::next(game.position(), &profile).filter(|_| given.len() < 99) {
        profile.see(tip);
        given.push(tip);
        assert!(Language::default().lookup(&format!("tip.{tip}")).is_some(), "{tip}");
    }
    assert_eq!((given[0], given.len()), (tips::FIRST, 12));

    let mut profile = Profile::default();
    profile.see(tips::FIRST);
    assert_eq!(tips::next(self::game("seed: 1").position(), &profile), None);
}
