//! Moves, dialogs, boosters, hints and settings.

use tilefall::internals::content::campaign;
use tilefall::internals::engine::{Action, Booster};
use tilefall::internals::session::{Mode, Setting};
use tilefall::internals::ui::Command::*;
use tilefall::internals::ui::dialog::Screen;
use tilefall::internals::ui::{Choice, Command, Draw, Effect, Focus, Input, Speed};

use super::tab::Tab;
use super::{IDLE, LEFT, RIGHT, STAGED};

#[test]
fn a_level_is_played_with_a_dialog_a_booster_and_a_reload() {
    let hammers = |tab: &Tab| tab.controller.game().position().boosters()[Booster::Hammer];
    let mut tab = Tab::open("menu");
    tab.press(&[Menu, MapOf(Mode::Campaign), Level(campaign::stage(1).unwrap())]);
    assert!(tab.hud().title.starts_with("Level 1"));

    tab.press(&[Boost(Booster::Hammer)]);
    assert_eq!(tab.hud().tip, "Pick a cell to smash.");
    tab.tap(9).settle();
    assert_eq!((tab.controller.game().actions(), hammers(&tab)), (&[Action::Hammer(9)][..], 2));

    tab.press(&[Pause]);
    assert_eq!(tab.offers(), [Resume, Restart, Settings, Help, Close]);
    tab.press(&[Resume]);
    let before = tab.controller.game().clone();
    assert_eq!(tab.reload().controller.game(), &before);

    tab.win();
    assert!(tab.reads().starts_with("Level complete!"));
    tab.press(&[Next]).reload();
    assert!(tab.hud().title.starts_with("Level 2"));
    assert_eq!(hammers(&tab), 3, "the first star brings a hammer");
}

#[test]
fn a_swap_is_made_by_a_drag_by_two_taps_or_by_keys() {
    let ways: [fn(&mut Tab) -> &mut Tab; 3] = [
        |tab| tab.drag(LEFT.0, LEFT.1),
        |tab| tab.tap(LEFT.0).tap(LEFT.1),
        |tab| tab.send(Input::Focused(Some(LEFT.0))).key("Enter").key("ArrowDown"),
    ];
    for swap in ways {
        let mut tab = Tab::with_level("", STAGED);
        swap(&mut tab).settle();
        assert_eq!(tab.controller.game().actions(), [Action::Swap(LEFT.0, LEFT.1)]);
        assert_eq!(tab.focus, Some(Focus::Cell(LEFT.1)));
        assert!(tab.said.starts_with("Cleared 3"), "{}", tab.said);
    }
}

#[test]
fn an_illegal_swap_comes_back_and_costs_nothing() {
    let mut tab = Tab::with_level("", STAGED);
    assert!(!tab.drag(IDLE.0, IDLE.1).controller.is_settled());
    assert_eq!((tab.settle().turns(), &*tab.said), (0, "That makes no line of three."));
}

#[test]
fn while_tiles_move_only_those_that_have_been_seen_are_swapped() {
    let mut tab = Tab::with_level("", STAGED);
    tab.drag(LEFT.0, LEFT.1).drag(24, 18).drag(RIGHT.0, RIGHT.1).settle();
    let played = [LEFT, RIGHT].map(|(from, to)| Action::Swap(from, to));
    assert_eq!(tab.controller.game().actions(), played);
}

#[test]
fn the_speed_setting_and_a_press_change_how_long_a_turn_is_shown() {
    let length = |speed, pressed: bool| {
        let mut tab = Tab::with_level("", STAGED);
        tab.send(Input::Chose(Choice::Speed(speed))).tap(LEFT.0).tap(LEFT.1);
        if pressed {
            tab.tap(IDLE.0);
        }
        tab.settle().now.ms
    };
    let [fast, normal, slow] =
        [Speed::Fast, Speed::Normal, Speed::Slow].map(|it| length(it, false));
    assert!(fast < normal && normal < slow && length(Speed::Normal, true) < normal);
}

#[test]
fn with_reduced_motion_no_tile_travels_and_a_muted_game_is_silent() {
    let mut tab = Tab::open("muted seed=3");
    tab.send(Input::Chose(Choice::ReducedMotion(Some(true))));
    while let Some((from, to)) = tab.controller.game().position().legal_swaps().nth(0) {
        tab.tap(from).tap(to).settle();
    }
    let unwanted = tab.effects.iter().find(|effect| match effect {
        Effect::Draw(Draw::Slide { cell, to, .. }) => cell != to,
        Effect::Draw(draw) => matches!(draw, Draw::Drop { .. } | Draw::Burst(..)),
        other => matches!(other, Effect::Sound(_) | Effect::WakeAudio | Effect::Vibrate(_)),
    });
    assert!(unwanted.is_none(), "{unwanted:?}");
}

#[test]
fn an_idle_player_is_shown_a_move_unless_hints_are_off() {
    let mut tab = Tab::with_level("", STAGED);
    assert_eq!(tab.tap(IDLE.0).wait(6900).hinted, None);
    assert!(tab.wait(200).hinted.is_some());
    tab.send(Input::Chose(Choice::Hints(false)));
    assert_eq!(tab.tap(IDLE.0).wait(60_000).hinted, None);
    assert!(tab.key("h").hinted.is_some() && tab.said.starts_with("Hint: move"));
}

#[test]
fn a_tip_is_shown_until_a_move_has_been_made_under_it() {
    let mut tab = Tab::open("menu seed=1");
    assert!(tab.reload().hud().tip.starts_with("Swap two neighbours"));
    assert!(!tab.play(1).reload().hud().tip.starts_with("Swap two neighbours"));
}

#[test]
fn zen_takes_moves_back_and_no_other_mode_does() {
    let mut tab = Tab::open("menu seed=1");
    assert_eq!(tab.play(2).key("u").turns(), 2);
    tab.press(&[Menu, Command::Mode(Mode::Zen)]).play(3);
    assert_eq!(tab.press(&[Undo]).key("u").settle().turns(), 1);
}

#[test]
fn a_dialog_keeps_input_from_the_board_and_gives_the_focus_back() {
    let mut tab = Tab::with_level("", STAGED);
    tab.send(Input::Focused(Some(7))).key("p");
    assert_eq!((tab.screen(), tab.focus), (Some(Screen::Pause), Some(Focus::Dialog)));
    assert_eq!(tab.drag(LEFT.0, LEFT.1).turns(), 0);
    tab.key("Escape");
    assert_eq!((tab.screen(), tab.focus), (None, Some(Focus::Opener(7))));
}

#[test]
fn every_word_of_every_setting_is_stored_as_it_was_chosen() {
    let mut tab = Tab::open("storage=test");
    for setting in Setting::ALL {
        for word in setting.choices() {
            tab.send(Input::Chose(Choice::read(setting, word)));
            assert_eq!(tab.shelf.open("").profile().setting(setting), word);
        }
    }
}

#[test]
fn an_open_dialog_follows_the_language() {
    let mut tab = Tab::open("menu");
    tab.press(&[Menu, Settings]).events();
    tab.send(Input::Chose(Choice::read(Setting::Language, "zh")));
    assert!(tab.reads().starts_with("设置"));
    assert_eq!(tab.events(), ["settings"]);
}

#[test]
fn every_button_on_offer_is_read_back_from_its_text() {
    let mut tab = Tab::open("menu mode=campaign");
    let mut commands = tab.offers();
    for way in [Menu, MapOf(Mode::Campaign), Close, Pause, Settings] {
        commands.extend(tab.press(&[way]).offers());
    }
    for command in commands {
        assert_eq!(Command::read(&command.write()), Some(command));
    }
}
