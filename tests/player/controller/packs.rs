//! A host's pack: its map, its stars and its dates.

use tilefall::internals::content::Date;
use tilefall::internals::engine::Booster;
use tilefall::internals::ui::Command::{
    Again, Begin, Boost, Close, Earlier, Later, Level, Map, Next, Review,
};
use tilefall::internals::ui::dialog::{Block, Screen};
use tilefall::internals::ui::{Input, Request};

use super::tab::{Tab, page};
use crate::support::TODAY;

/// A pack whose levels, with these ids, are each won by any move.
pub fn easy(ids: &str) -> String {
    let level = |id| format!("level: {id}\ngoal: 10 points\n");
    ids.split(' ').map(level).fold("pack: tea\n".to_owned(), |pack, level| pack + &level)
}

impl Tab {
    /// Opens a page whose `pack` leads to this text.
    pub fn with_pack(attributes: &str, pack: &str) -> Self {
        let mut tab = Self::open(&format!("pack=tea.pack {attributes}"));
        tab.send(Input::Fetched(Ok(pack.into())));
        tab
    }

    pub fn reload_with(&mut self, pack: &str) -> &mut Self {
        self.reload().send(Input::Fetched(Ok(pack.into())))
    }

    /// Each level on the map, with its stars, or `-` if it is locked.
    fn map(&mut self) -> String {
        let dialog = self.press(&[Map]).dialog.clone().unwrap();
        self.press(&[Close]);
        let stops = dialog.blocks.into_iter().flat_map(|block| match block {
            Block::Chapter(chapter) => chapter.stops,
            _ => Vec::new(),
        });
        let stars = |stars: Option<u8>| stars.map_or("-".to_owned(), |stars| stars.to_string());
        Vec::from_iter(stops.map(|stop| format!("{}{}", stop.stage.id, stars(stop.stars))))
            .join(" ")
    }
}

#[test]
fn a_win_opens_the_next_level_and_the_last_ends_the_pack() {
    let mut tab = Tab::with_pack("", &easy("a b"));
    assert_eq!((tab.map(), tab.hud().title), ("a0 b-".to_owned(), "Level 1".to_owned()));
    tab.events();
    assert_eq!(tab.finish().events(), ["move", "end"]);
    assert_eq!(tab.press(&[Next]).map(), "a1 b0");
    tab.events();
    assert_eq!(tab.finish().events(), ["move", "end", "pack-end"]);
    assert_eq!(tab.offers(), [Again, Review, Map]);
    assert_eq!(tab.slots(), ["won", "pack-end", "end"]);
    assert_eq!(tab.reload_with(&easy("a b")).slots(), ["won", "pack-end", "end"]);
    assert!(tab.controller.progress().ends_with(r#""won":2,"stars":2}"#));
}

#[test]
fn stars_outlast_a_reload_a_new_order_and_edits() {
    let mut tab = Tab::with_pack("", &easy("a b c"));
    tab.finish().press(&[Next]).finish().press(&[Next]);
    assert_eq!(tab.reload_with(&easy("a b c")).map(), "a1 b1 c0");
    let edited = easy("new b d c a").replace("10 points", "20 points\nmoves: 7");
    assert_eq!(tab.reload_with(&edited).map(), "new0 b1 d0 c- a1");
    let moves = tab.controller.game().level().moves;
    assert_eq!((tab.hud().title.as_str(), moves), ("Level 4", Some(7)));
    assert_eq!(tab.reload_with(&easy("x a")).map(), "x0 a1");
    assert_eq!(tab.reload_with(&easy("a").replace("tea", "other")).map(), "a0");
}

#[test]
fn a_game_under_way_is_finished_as_it_began_and_its_next_try_is_the_edited_level() {
    let pack = |moves| format!("pack: tea\nlevel: a\nmoves: {moves}\ngoal: 90000 points");
    let mut tab = Tab::with_pack("", &pack(3));
    tab.play(1).reload_with(&pack(9));
    assert_eq!(tab.controller.game().position().moves_left(), Some(2));
    assert_eq!(tab.ask(Request::Restart).controller.game().position().moves_left(), Some(9));
}

#[test]
fn a_pack_leaves_the_campaign_and_its_boosters_alone() {
    let mut tab = Tab::with_pack("", &easy("first-steps"));
    tab.finish();
    let profile = tab.shelf.open("").profile().clone();
    assert_eq!((profile.campaign_stars(), profile.stock().tools()), (0, [3, 2, 2]));
}

#[test]
fn a_level_without_goals_is_passed_by_finishing_it() {
    let mut tab = Tab::with_pack("", "pack: tea\nlevel: a\nmoves: 2\nstars: 1 99999\nlevel: b");
    assert_eq!(tab.finish().press(&[Next]).map(), "a2 b0");
}

#[test]
fn level_names_one_level_and_no_other_is_offered() {
    let mut tab = Tab::with_pack("level=2", &easy("a b c"));
    assert_eq!(tab.hud().title, "Level 2");
    assert_eq!(tab.finish().offers(), [Again, Review]);
    let beyond = Tab::with_pack("level=4", &easy("a b c"));
    assert!(beyond.reads().contains("from 1 to 3, not “4”"), "{}", beyond.reads());
}

#[test]
fn an_intro_is_shown_before_a_level_and_not_before_another_try() {
    let mut tab = Tab::with_pack("", "pack: tea\nlevel: a\nintro: <b>Hi\ngoal: 20 red\nmoves: 1");
    assert_eq!(tab.reads(), "Level 1 <b>Hi 20 red");
    assert_eq!(tab.press(&[Begin]).ask(Request::Restart).screen(), None);
}

#[test]
fn a_long_map_is_turned_a_page_at_a_time() {
    let ids = Vec::from_iter((1..=250).map(|number| number.to_string()));
    let mut tab = Tab::with_pack("", &easy(&ids.join(" ")));
    assert_eq!(tab.map().split(' ').count(), 100);
    assert_eq!(tab.press(&[Map, Later(101), Later(201)]).offers(), [Earlier(200), Close]);
    let offers = tab.press(&[Earlier(200), Earlier(100)]).offers();
    assert!(matches!(offers[..], [Level(first), Later(101), Close] if first.id == "1"));
}

#[test]
fn a_level_can_be_begun_only_on_its_days() {
    let day = |offset: u64| Date::from_ordinal(TODAY.ordinal() + offset);
    let (first, second) = (day(1), day(2));
    let pack = format!(
        "pack: tea\nchapter: A\nopens: {first}\ncloses: {first}\nlevel: a\ngoal: 90000 points\n\
         chapter: B\nopens: {second}\nlevel: b"
    );
    let mut tab = Tab::with_pack("", &pack);
    assert_eq!(tab.reads(), format!("Level 1 Opens on {first}"));
    assert_eq!((tab.events(), tab.map()), (vec!["settings", "ready"], "a- b-".to_owned()));

    tab.now.today = first;
    assert_eq!(tab.send(Input::Outdated).screen(), None);
    tab.play(1).now.today = second;
    assert_eq!(tab.send(Input::Outdated).play(1).turns(), 2, "it can be finished");
    assert_eq!(tab.map(), "a- b0");
    assert_eq!(tab.ask(Request::Restart).reads(), format!("Level 1 The last day was {first}"));
}

#[test]
fn a_bad_pack_names_its_file_and_line_and_the_running_game_stays() {
    let mut tab = Tab::open("seed=7");
    tab.play(2).ask(Request::Start(page("seed=7 pack=tea.pack"), None));
    tab.send(Input::Fetched(Ok("pack: tea\nlevel: a\nmoves: 0".into())));
    assert!(tab.reads().contains("tea.pack: line 3, column 8: moves must"), "{}", tab.reads());
    assert_eq!(tab.press(&[Close]).play(1).turns(), 3);

    let mut alone = Tab::open("pack=tea.pack");
    assert_eq!(alone.send(Input::Fetched(Err("HTTP 404".into()))).screen(), Some(Screen::NoGame));
    assert!(alone.reads().ends_with("tea.pack: it could not be loaded: HTTP 404"));
}

#[test]
fn only_the_boosters_that_a_level_grants_are_shown() {
    let offers = Tab::with_pack("", "pack: tea\nlevel: a\nboosters: 1 switch").offers();
    assert!(offers.iter().filter(|it| matches!(it, Boost(_))).eq([&Boost(Booster::Switch)]));
}
