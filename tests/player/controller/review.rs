//! A game's review, with the coach answering as its worker would.

use tilefall::internals::coach;
use tilefall::internals::engine::Action;
use tilefall::internals::format::replay;
use tilefall::internals::format::verdict::{self, Question};
use tilefall::internals::ui::Command::{
    Back, Close, Forward, Leave, Pause, Retry, Review, Study, Try,
};
use tilefall::internals::ui::dialog::{Block, MoveCard, Screen};
use tilefall::internals::ui::{Effect, Input, Request, Target};

use super::tab::Tab;

impl Tab {
    /// What the coach is working on.
    pub fn question(&self) -> Option<Question> {
        let asked =
            |effect: &Effect| if let Effect::Ask(it) = effect { Some(it.clone()) } else { None };
        self.effects.iter().rev().find_map(asked)?
    }

    pub fn answer(&mut self) -> &mut Self {
        let question = self.question().expect("the coach has been asked");
        self.send(Input::Answered(coach::answer(&question, &mut |_| {})))
    }

    /// Plays the first legal swap, which is seldom the best, to the end of the game.
    pub fn blunder_on(&mut self) -> &mut Self {
        while let Some((from, to)) = self.controller.game().position().legal_swaps().nth(0) {
            self.drag(from, to).settle();
        }
        self
    }

    fn cards(&self) -> Vec<MoveCard> {
        let cards =
            |block: &Block| if let Block::Moves(it) = block { Some(it.clone()) } else { None };
        self.dialog.iter().flat_map(|dialog| &dialog.blocks).find_map(cards).unwrap_or_default()
    }

    fn study(&mut self, nth: usize) -> &mut Self {
        self.send(Input::Click { target: Target::Button(Study(nth)), by_pointer: false })
    }
}

fn reviewed(attributes: &str) -> Tab {
    let mut tab = Tab::open(&format!("menu seed=7 moves=6 {attributes}"));
    tab.blunder_on().press(&[Review]).answer();
    tab
}

#[test]
fn a_key_move_is_shown_on_its_board_with_the_better_one_and_its_reason() {
    for rules in ["rules=1", "rules=2"] {
        let mut tab = reviewed(rules);
        let (game, card) = (tab.controller.game().clone(), tab.cards().remove(0));
        assert!(tab.said.starts_with("Accuracy: "), "{}", tab.said);
        let Study(nth) = card.command else { panic!("a card leads to its move") };
        tab.study(nth).settle();
        assert_eq!(tab.controller.game().actions(), &game.actions()[..nth]);
        let Action::Swap(from, to) = game.actions()[nth] else { panic!("only swaps were played") };
        assert_eq!(tab.controller.played_cells(), Some((from, to)));
        assert!(tab.controller.tutorial_hand().is_some_and(|better| better != (from, to)));
        assert!(card.advice.starts_with("A better move") && tab.hud().tip.ends_with(&card.advice));
        assert!(tab.said.contains("Played: move") && tab.said.contains("Better: "), "{}", tab.said);
    }
}

#[test]
fn the_moves_are_gone_through_both_ways_and_end_at_the_summary() {
    let mut tab = reviewed("");
    tab.study(0).press(&[Back]);
    for nth in 1..6 {
        assert_eq!(tab.hud().title, format!("Move {nth} of 6"));
        assert_eq!(tab.press(&[Forward]).settle().turns(), nth);
    }
    assert_eq!(tab.press(&[Back]).turns(), 4);
    // A quick second press cuts the first short.
    assert_eq!(tab.key("n").key("n").settle().screen(), Some(Screen::Review));
}

#[test]
fn what_is_tried_reaches_neither_the_saves_nor_the_host() {
    let mut tab = reviewed("rules=2");
    let game = tab.controller.game().clone();
    let export = |tab: &mut Tab| format!("{:?}", tab.ask(Request::Export).effects.last());
    let saves = export(&mut tab);
    tab.events();
    tab.study(1).press(&[Try]).finish();
    assert_ne!(tab.controller.game(), &game);
    assert!(tab.hud().tip.contains("This way you score"), "{}", tab.hud().tip);
    assert_eq!(tab.press(&[Back]).turns(), 1);
    assert_eq!(tab.press(&[Leave]).settle().screen(), Some(Screen::End));
    assert_eq!(tab.controller.game(), &game);
    assert!(tab.events().iter().all(|&event| event == "screen"));
    assert_eq!(export(&mut tab), saves);
}

#[test]
fn a_review_can_be_called_off_and_tried_again_after_a_failure() {
    let mut tab = Tab::open("seed=7 moves=2");
    tab.finish().press(&[Review]).send(Input::Thinking(40));
    assert!(matches!(tab.effects.last(), Some(Effect::Progress(40))));
    assert_eq!((tab.press(&[Close]).question(), tab.screen()), (None, Some(Screen::End)));
    tab.press(&[Review]).send(Input::Answered(verdict::Answer::Failed));
    assert!(tab.reads().contains("could not be loaded"));
    assert!(tab.press(&[Retry]).answer().said.starts_with("Accuracy"));
    assert_eq!(tab.press(&[Close, Review]).question(), None, "the review is kept");
}

#[test]
fn a_zen_game_and_a_replay_are_reviewed_and_a_host_can_hide_the_button() {
    let mut tab = Tab::open("mode=zen seed=7");
    let game = tab.play(2).controller.game().clone();
    tab.press(&[Pause, Review]).answer().study(1).press(&[Leave]).settle();
    assert_eq!((tab.controller.game(), tab.screen()), (&game, None));
    assert_eq!(tab.play(1).turns(), 3);

    let mut tab = Tab::open("");
    tab.ask(Request::OpenLink(format!("#replay={}", replay::write(&game))));
    tab.key("p").wait(20_000).press(&[Review]);
    assert_eq!(tab.question(), Some(Question::Review(replay::write(&game))));
    assert_eq!(tab.answer().study(1).press(&[Leave]).turns(), 0);

    assert!(!Tab::open("moves=1 hide=review").finish().offers().contains(&Review));
}

#[test]
fn a_host_reads_and_restarts_the_players_game_and_never_the_review() {
    let mut tab = reviewed("");
    let game = tab.controller.game().clone();
    assert_eq!(tab.study(1).press(&[Try]).play(1).controller.hosted_game(), &game);
    tab.events();
    assert_eq!(tab.ask(Request::Restart).hud().title, "Classic");
    assert!(tab.events().contains(&"start") && tab.turns() == 0);
}

#[test]
fn there_is_always_a_way_out_of_the_moves() {
    let mut tab = reviewed("hide=leave");
    assert_eq!(tab.study(1).press(&[Leave]).screen(), Some(Screen::End));
    assert_eq!(tab.press(&[Review]).study(1).key("Escape").screen(), Some(Screen::End));
}
