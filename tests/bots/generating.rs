use tilefall::internals::bot::{Bot, Trial};
use tilefall::internals::engine::{Cells, Element, Grid, RuleSet};
use tilefall::internals::format::level;
use tilefall::internals::generator::{Made, Order, Unmakeable, generate, vary};

use crate::read;

fn order(rule_set: RuleSet, size: (usize, usize), elements: &[Element]) -> Order {
    let mut order = Order::new(rule_set, 0.6, 1);
    (order.size, order.elements) = (Some(size), elements.to_vec());
    order
}

/// With a tenth of the games, which is enough for all but the win rate.
fn quickly(order: &Order) -> Result<Made, Unmakeable> {
    generate(order, &mut |trial, games| trial.study(0..games.div_ceil(10).max(20)))
}

#[test]
fn a_level_hits_its_rate_on_fresh_seeds_with_no_idle_goal_and_no_dead_cell() {
    let order = order(RuleSet::Second, (7, 7), &[Element::Crate, Element::Ice]);
    let made = generate(&order, &mut |trial, games| trial.study(0..games)).unwrap();
    assert_eq!(read(&level::write(&made.level)), made.level);
    assert_eq!(made.level.target, Some(60));
    let fresh = Trial::new(made.level, Bot::Casual, 999).unwrap().study(0..500);
    assert!((fresh.tally.win_rate() - 0.6).abs() <= 0.08, "{}", fresh.tally.win_rate());
    assert!(fresh.tally.unmet.iter().all(|&games| games > 20));
    assert!(fresh.heat().iter().all(|&heat| heat < 0.9));
}

#[test]
fn every_element_can_be_ordered() {
    for rule_set in [RuleSet::First, RuleSet::Second] {
        for element in Order::choices(rule_set) {
            let made = quickly(&order(rule_set, (7, 8), &[element]));
            let board = made.unwrap_or_else(|why| panic!("{element:?}: {why:?}")).level.board;
            assert!(!board.cells(element).is_empty(), "{element:?}");
            assert_eq!((board.rule_set(), *board.grid()), (rule_set, Grid::new(7, 8).unwrap()));
        }
    }
}

#[test]
fn no_size_and_no_element_breaks_the_drafting() {
    for size in [(3, 3), (3, 12), (12, 3), (4, 4), (4, 5), (5, 4), (12, 12)] {
        for element in Order::choices(RuleSet::Second) {
            // No game is played, so every draft is turned down and all are tried.
            let made =
                generate(&order(RuleSet::Second, size, &[element]), &mut |_, _| Default::default());
            assert_eq!(made, Err(Unmakeable::NoLevel));
        }
    }
}

#[test]
fn a_seed_fixes_the_level_and_most_are_symmetric() {
    let made = |seed| {
        let mut order = order(RuleSet::Second, (7, 7), &[Element::Crate]);
        order.seed = seed;
        quickly(&order).unwrap().level
    };
    assert_eq!(made(1), made(1));
    assert_ne!(made(1), made(2));
    let is_even =
        |cells: Cells| cells.iter().all(|cell| cells.contains(cell / 7 * 7 + 6 - cell % 7));
    let boards = (1..=6).map(|seed| made(seed).board);
    assert!(
        boards.filter(|it| is_even(it.holes()) && is_even(it.cells(Element::Crate))).count() >= 4
    );
}

#[test]
fn an_order_that_cannot_be_met_says_why() {
    let why = |rule_set, size| quickly(&order(rule_set, size, &[Element::Geode])).unwrap_err();
    assert_eq!(why(RuleSet::First, (8, 8)), Unmakeable::Foreign(Element::Geode));
    assert_eq!(why(RuleSet::Second, (2, 8)), Unmakeable::Size);
    assert_eq!(why(RuleSet::Second, (3, 3)), Unmakeable::NoLevel);
}

#[test]
fn a_variation_has_another_board_and_the_same_settings() {
    let model = read(&format!(
        "title: Mine\nrules: 2\nkinds: 4\ngoal: ice\n{}?i ?i ?i ?i ?i ?i\nbelt: b2 > e2",
        "? ? ? ? ? ?\n".repeat(5)
    ));
    let varied = vary(&model, 0.5, 1, &mut |trial, games| trial.study(0..games / 4)).unwrap().level;
    assert_ne!(varied.board, model.board);
    assert_eq!(varied.board.features(), model.board.features());
    assert_eq!((varied.title, varied.rules, varied.goals), (model.title, model.rules, model.goals));
}
