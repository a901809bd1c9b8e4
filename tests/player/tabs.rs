//! Tabs and elements that share one storage name.

use tilefall::internals::content::campaign;
use tilefall::internals::engine::{Action, Booster, Refusal};
use tilefall::internals::format::replay;
use tilefall::internals::session::{Config, Mode, Player, Saves, Seat, Setting};

use crate::support::{Shelf, TODAY, play, reader, stars, stock, win};

/// Two tabs of one zen game, at turn 1 and at turn 51.
fn zen_tabs(shelf: &Shelf) -> [Player; 2] {
    let mut first = shelf.open("mode=zen");
    play(&mut first, 1);
    let mut second = shelf.open("mode=zen");
    play(&mut second, 50);
    [first, second]
}

#[test]
fn a_tab_catches_up_when_it_is_shown() {
    let [mut first, mut second] = zen_tabs(&Shelf::default());
    assert!(first.catch_up(TODAY) && !first.catch_up(TODAY));
    assert_eq!(first.game(), second.game());
    first.undo();
    assert!(second.catch_up(TODAY));
    assert_eq!(second.round().turns(), 50);
}

#[test]
fn a_tab_that_has_not_caught_up_erases_nothing() {
    let slips: [fn(&mut Player); 4] = [
        |tab| play(tab, 1),
        |tab| _ = tab.undo(),
        |tab| tab.restart(TODAY).unwrap(),
        |tab| tab.go_to(Mode::Zen, None, TODAY).unwrap(),
    ];
    for slip in slips {
        let shelf = Shelf::default();
        let [mut first, second] = zen_tabs(&shelf);
        slip(&mut first);
        assert_eq!(shelf.open("mode=zen").game(), second.game());
    }
}

#[test]
fn what_a_stale_tab_of_the_release_writes_over_is_put_back() {
    let shelf = Shelf::default();
    let [mut old, mut new] = zen_tabs(&shelf);
    let slot = new.round().plan.slot();
    let store_as_the_release_does = |tab: &Player| {
        shelf.edit(&slot, |game| {
            game.remove("turns");
            game.set("replay", replay::write(tab.game()));
        });
    };
    store_as_the_release_does(&old);
    assert!(!new.catch_up(TODAY));
    assert_eq!(shelf.open("mode=zen").round().turns(), 51);

    old.move_to(Saves::in_memory());
    play(&mut old, 60);
    store_as_the_release_does(&old);
    assert!(new.catch_up(TODAY));
    assert_eq!(new.game(), old.game());
}

#[test]
fn a_tab_that_could_not_save_keeps_what_another_has_saved_since() {
    let shelf = Shelf::default();
    let (mut first, mut second) = (shelf.open("mode=zen"), shelf.open("mode=zen"));
    let first_stock = stock(&first);
    shelf.full.set(true);
    play(&mut first, 2);
    let one = win(&mut first, 1);
    shelf.full.set(false);
    play(&mut second, 20);
    let two = win(&mut second, 2);
    first.choose(Setting::Theme, "dark");
    let later = shelf.open("mode=zen");
    assert_eq!([stars(&later, 1), stars(&later, 2)], [one, two]);
    assert_eq!((stock(&later), later.round().turns()), (first_stock + one + two, 20));
}

#[test]
fn a_game_that_has_gone_from_the_store_is_stored_again_by_the_tab_that_shows_it() {
    let shelf = Shelf::default();
    let [_, mut tab] = zen_tabs(&shelf);
    shelf.texts.borrow_mut().clear();
    assert!(!tab.catch_up(TODAY));
    assert_eq!(shelf.open("mode=zen").game(), tab.game());
}

#[test]
fn turning_saves_on_spares_the_game_that_they_hold() {
    let shelf = Shelf::default();
    play(&mut shelf.open(""), 5);
    let mut player = Player::arrive(Config::default(), Saves::in_memory(), TODAY).unwrap();
    player.move_to(shelf.saves());
    assert!(player.catch_up(TODAY));
    assert_eq!(player.round().turns(), 5);
}

#[test]
fn two_like_elements_each_resume_their_own_game_and_share_the_rest() {
    let shelf = Shelf::default();
    let load_page = || {
        ["", "", "mode=zen"].map(|attributes| {
            let mut config = Config::read(&reader(attributes)).unwrap();
            let seat = Seat::take(&mut config, "test", None, TODAY);
            (Player::arrive(config, shelf.saves(), TODAY).unwrap(), seat)
        })
    };
    play(&mut shelf.open("mode=zen"), 4);
    let mut page = load_page();
    play(&mut page[0].0, 1);
    play(&mut page[1].0, 2);
    drop(page);
    let mut page = load_page();
    assert_eq!(page.each_ref().map(|(player, _)| player.round().turns()), [1, 2, 4]);
    play(&mut page[1].0, 28);
    assert!(!page[0].0.catch_up(TODAY));
    assert_eq!(page[0].0.best(), page[1].0.game().position().score());
}

#[test]
fn every_level_has_the_same_count_of_boosters() {
    let shelf = Shelf::default();
    let mut player = shelf.open("level=40");
    let shuffles = |player: &Player| player.game().position().boosters()[Booster::Shuffle];
    let come_back = |player: &mut Player| {
        player.go_to(Mode::Campaign, campaign::stage(40), TODAY).unwrap();
        assert_eq!(replay::read(&replay::write(player.game())).as_ref(), Ok(player.game()));
        (player.round().turns(), shuffles(player))
    };
    player.play(Action::Shuffle).unwrap();
    let mut other_tab = shelf.open("level=40");
    player.go_to(Mode::Campaign, campaign::stage(4), TODAY).unwrap();
    player.play(Action::Shuffle).unwrap();
    assert_eq!(other_tab.play(Action::Shuffle), Err(Refusal::NoBooster));
    assert_eq!(come_back(&mut player), (1, 0));

    (1..=3).for_each(|number| _ = win(&mut player, number));
    let earned = player.profile().stock()[Booster::Shuffle];
    assert!(earned > 0 && other_tab.catch_up(TODAY));
    assert_eq!((come_back(&mut player), shuffles(&other_tab)), ((1, earned), earned));
}
