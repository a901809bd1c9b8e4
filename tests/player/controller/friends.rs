//! Challenges, the daily game's shared line, its calendar and its statistics.

use tilefall::internals::content::Date;
use tilefall::internals::format::replay;
use tilefall::internals::format::verdict::Answer;
use tilefall::internals::session::Store;
use tilefall::internals::ui::Command::{
    Again, Attempt, Begin, Calendar, Challenge, Close, Day, Menu, Share, Statistics, Watch,
};
use tilefall::internals::ui::dialog::{Block, Screen};
use tilefall::internals::ui::{self, Effect, Input, Request, Target};

use super::tab::{Tab, page};
use crate::support::{Shelf, TODAY};

const SITE: &str = "share-url=https://example.com/play";

fn shared(tab: &Tab) -> Option<String> {
    let text =
        |effect: &Effect| if let Effect::Share(it) = effect { Some(it.clone()) } else { None };
    tab.effects.iter().rev().find_map(text)
}

fn figures(tab: &Tab) -> Vec<String> {
    let mut blocks = tab.dialog.iter().flat_map(|dialog| &dialog.blocks);
    let figures = blocks.find_map(|it| if let Block::Figures(it) = it { Some(it) } else { None });
    figures.expect("there are figures").iter().map(|it| format!("{} {}", it.0, it.1)).collect()
}

fn score(tab: &Tab) -> u64 {
    tab.controller.game().position().score()
}

#[test]
fn a_challenge_gives_the_same_start_and_no_move_and_compares_the_scores() {
    let mut own = Tab::open(&format!("seed=7 moves=5 rules=2 {SITE}"));
    let start = own.controller.game().clone();
    let link = shared(own.blunder_on().press(&[Challenge])).unwrap();

    let mut friend = Tab::open("menu");
    friend.ask(Request::OpenLink(link));
    assert_eq!(friend.controller.game(), &start);
    assert!(friend.reads().contains(&format!("A friend scored {}", score(&own))));
    friend.press(&[Begin]).play(2).reload();
    assert_eq!(friend.hud().title, format!("Challenge: beat {}", score(&own)));
    let (ours, theirs) = (score(friend.finish()), score(&own));
    assert_eq!(figures(&friend), [format!("You {ours}"), format!("Your friend {theirs}")]);
    assert!(friend.reads().contains(&format!("You win by {}!", ours - theirs)));
    assert_eq!(friend.press(&[Again]).controller.game(), &start);
    assert!(friend.blunder_on().reads().contains("A dead heat!"));
}

#[test]
fn a_timed_challenge_keeps_its_clock() {
    let mut own = Tab::open(&format!("mode=timed seconds=5 {SITE}"));
    let link = shared(own.play(1).wait(9000).press(&[Challenge])).unwrap();
    let mut friend = Tab::open("menu");
    assert_eq!(friend.ask(Request::OpenLink(link)).press(&[Begin]).hud().seconds, Some(5));
    assert_eq!(friend.play(1).wait(9000).press(&[Again]).hud().seconds, Some(5));
}

#[test]
fn the_daily_line_gives_nothing_of_the_board_away() {
    let mut tab = Tab::open(&format!("menu mode=daily {SITE}"));
    assert_eq!(shared(tab.finish().press(&[Share])), None, "it waits for the accuracy");
    let text = shared(tab.answer()).unwrap();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], format!("Tilefall daily 2031-03-09: {} points.", score(&tab)));
    assert!(lines[1].starts_with("Accuracy: "));
    assert!(
        lines[2..5]
            .iter()
            .all(|row| row.chars().filter(|&it| "🟩🟨🟧🟥".contains(it)).count() == 10)
    );
    assert_eq!(lines[5..], ["https://example.com/play?mode=daily"]);
    assert!(!tab.offers().contains(&Challenge));

    tab.reload().press(&[Share]).send(Input::Answered(Answer::Failed));
    assert_eq!(shared(&tab).unwrap().lines().collect::<Vec<_>>(), [lines[0], lines[5]]);
}

#[test]
fn a_replay_of_todays_board_warns_only_someone_who_has_not_played_it() {
    let mut own = Tab::open("mode=daily");
    let code = replay::write(own.finish().controller.game());
    let link = || Request::OpenLink(format!("#replay={code}"));
    assert_eq!(own.ask(link()).screen(), None);

    let mut friend = Tab::open("menu");
    assert_eq!(friend.ask(link()).screen(), Some(Screen::Spoiler));
    assert!(friend.hud().veiled && !friend.press(&[Watch]).hud().veiled);
    assert_eq!(friend.ask(link()).key("Escape").hud().title, "Classic", "closing is no consent");
    assert!(friend.ask(link()).press(&[Attempt]).hud().title.starts_with("Daily"));
    friend.ask(Request::OpenLink(format!("#challenge={code}")));
    assert!(friend.hud().title.starts_with("Daily"), "a challenge is no rehearsal for it");
}

#[test]
fn the_calendar_and_the_statistics_keep_every_day_and_a_past_day_is_practice() {
    let (shelf, mut scores) = (Shelf::default(), Vec::new());
    let on = |ago: u64| Date::from_ordinal(TODAY.ordinal() - ago);
    for ago in [12, 11, 10, 9, 8, 7, 6, 5, 2, 1] {
        let mut tab = Tab::open_in(&shelf, page("menu mode=daily"), on(ago));
        scores.push(score(tab.hide(true).blunder_on()));
    }
    let mut tab = Tab::open_in(&shelf, page("menu"), TODAY);
    let (best, mean) = (scores.iter().max().unwrap(), scores.iter().sum::<u64>() / 10);
    let expected =
        format!("Days played 10, Streak 2, Longest streak 8, Best {best}, Average {mean}");
    assert_eq!(figures(tab.press(&[Menu, Statistics])).join(", "), expected);

    tab.press(&[Close, Menu, Calendar]);
    let Block::Calendar(march) = &tab.dialog.as_ref().unwrap().blocks[1] else {
        panic!("no month")
    };
    assert_eq!((march.first_column, march.days.len()), (5, 31), "it begins on a Saturday");
    assert_eq!(march.days[0].name, format!("2031-03-01: {} points", scores[4]));
    assert_eq!(march.days[4].name, "2031-03-05: not played");
    assert!(march.days[8].is_today && march.days[9].command.is_none());

    tab.send(Input::Click { target: Target::Button(Day(on(4).ordinal())), by_pointer: false });
    assert_eq!(tab.controller.game().seed(), on(4).seed());
    assert_eq!(figures(tab.finish().press(&[Menu, Statistics])).join(", "), expected);
}

#[test]
fn an_import_joins_the_days_of_two_browsers() {
    let play_on = |ago: u64| {
        let date = Date::from_ordinal(TODAY.ordinal() - ago);
        let mut tab = Tab::open_in(&Shelf::default(), page("menu mode=daily"), date);
        tab.hide(true).blunder_on();
        tab
    };
    let (mut here, mut there) = (play_on(0), play_on(1));
    let mean = (score(&here) + score(&there)) / 2;
    let Some(Effect::Answer(ui::Answer::Saves(file))) = there.ask(Request::Export).effects.pop()
    else {
        panic!("an export is answered");
    };
    here.ask(Request::Import(file.into())).press(&[Menu, Statistics]);
    assert_eq!(figures(&here)[4], format!("Average {mean}"));
    assert_eq!(here.shelf.get("tilefall:default:history").unwrap().matches(':').count(), 2);
}

#[test]
fn a_host_that_hides_the_daily_game_hides_its_calendar() {
    assert!(!Tab::open("menu hide=daily").press(&[Menu]).offers().contains(&Calendar));
}
