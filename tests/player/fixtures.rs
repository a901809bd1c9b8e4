//! Saves as each format version wrote them. Every later release must open them, so the files in
//! `tests/fixtures/saves/` are never changed: a new version gets a new folder.

use std::fs;

use tilefall::internals::content::campaign;
use tilefall::internals::engine::Boosters;
use tilefall::internals::session::{Mode, Player, Setting};

use crate::source;
use crate::support::{Shelf, TODAY, play};

fn assert_opens_version_1(player: &mut Player) {
    let standing = |player: &Player| {
        let game = player.game();
        (player.round().plan.mode, game.actions().len(), game.position().score())
    };
    assert_eq!(standing(player), (Mode::Campaign, 3, 650));
    assert_eq!(player.round().plan.stage.map(|stage| stage.id), Some("ruby-harvest"));
    for expected in [(Mode::Classic, 5, 2550), (Mode::Zen, 1000, 275_520), (Mode::Timed, 2, 1680)] {
        player.go_to(expected.0, None, TODAY).unwrap();
        assert_eq!(standing(player), expected);
    }
    assert_eq!(player.round().clock.unwrap().left(), 47_500);
    play(player, 1);
    player.go_to(Mode::Daily, None, TODAY).unwrap();
    assert_eq!((standing(player), player.best()), ((Mode::Daily, 30, 7110), 10_620));

    let profile = player.profile();
    let first = campaign::stages().find(|stage| stage.id == "first-steps").unwrap();
    assert_eq!((profile.stars(first), profile.stock()), (3, Boosters::of_tools([3, 3, 3])));
    assert_eq!(profile.daily().map(|daily| (daily.score, daily.streak)), Some((7110, 2)));
    assert_eq!([Setting::Theme, Setting::Language].map(|s| profile.setting(s)), ["dark", "zh"]);
    assert!(profile.has_seen("swap"));
    assert_eq!(player.saves().take_notice(), None);
}

#[test]
fn the_stored_records_of_version_1_open() {
    let shelf = Shelf::default();
    for (path, text) in source::files("tests/fixtures/saves/v1/stored", "txt") {
        shelf.put(path.file_stem().unwrap().to_str().unwrap(), &text);
    }
    assert_opens_version_1(&mut shelf.open(""));
}

#[test]
fn an_exported_file_of_version_1_opens() {
    let mut player = Shelf::default().open("");
    player.take_in(&fs::read("tests/fixtures/saves/v1/exported.txt").unwrap(), TODAY).unwrap();
    assert_opens_version_1(&mut player);
}
