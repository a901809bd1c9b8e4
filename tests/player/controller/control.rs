//! A host's say over attempts, controls, pauses, words and saves.

use serde_json::{Value, json};
use tilefall::internals::engine::Action;
use tilefall::internals::ui::Command::{
    Abandon, Again, Close, Help, Hint, Map, Menu, Next, Pause, Restart, Resume, Sound,
};
use tilefall::internals::ui::dialog::Screen;
use tilefall::internals::ui::{Answer, Effect, Input, Request};

use super::packs::easy;
use super::tab::{Tab, page};

impl Tab {
    /// The details of the events of this name that the host has heard, which are then forgotten.
    fn heard(&mut self, name: &str) -> Vec<Value> {
        let told = self.effects.extract_if(.., |effect| {
            matches!(effect, Effect::Tell(event) if event.name() == format!("tilefall-{name}"))
        });
        let detail = |effect| match effect {
            Effect::Tell(event) => serde_json::from_str(&event.detail()).ok(),
            _ => None,
        };
        told.filter_map(detail).collect()
    }

    /// The attempt and the reason of the one start or request since the last call.
    fn one(&mut self, name: &str) -> (Value, Value) {
        let [detail] = &self.heard(name)[..] else { panic!("not one {name}") };
        (detail["attempt"].clone(), detail["reason"].clone())
    }

    fn export(&mut self) -> Vec<u8> {
        let saves = |effect: &Effect| match effect {
            Effect::Answer(Answer::Saves(text)) => Some(text.clone().into_bytes()),
            _ => None,
        };
        self.ask(Request::Export).effects.iter().rev().find_map(saves).unwrap()
    }
}

#[test]
fn an_attempt_keeps_its_id_through_a_reload_and_a_retry_has_another() {
    let mut tab = Tab::open("storage=shop moves=2 seed=7");
    let (first, reason) = tab.one("start");
    assert_eq!(reason, "new");
    assert_eq!(tab.reload().one("start"), (first.clone(), json!("resume")));
    assert_eq!(tab.play(1).reload().one("start"), (first.clone(), json!("resume")));
    assert_eq!(tab.finish().one("end").0, first);
    assert_eq!(tab.reload().one("start"), (first.clone(), json!("resume")));
    assert_eq!((tab.heard("end"), tab.slots()), (vec![], vec!["end"]));

    let (second, reason) = tab.press(&[Again]).one("start");
    assert!(second != first && reason == "retry" && tab.heard("abandon").is_empty());
    assert_eq!(tab.play(1).press(&[Pause, Restart, Abandon]).one("abandon").0, second);
}

#[test]
fn a_held_game_begins_only_when_the_host_says_so_and_with_its_seed() {
    let pack = easy("a b");
    let mut tab = Tab::with_pack("hold", &pack);
    let [request] = &tab.heard("request")[..] else { panic!("no request") };
    assert_eq!(request["level"], json!({ "id": "a", "number": 1, "pack": "tea" }));
    let (a, b) = tab.controller.game().position().legal_swaps().nth(0).unwrap();
    tab.drag(a, b).key("Escape").ask(Request::Play(Action::Swap(a, b))).press(&[Map, Close]);
    assert_eq!((tab.turns(), tab.screen(), tab.hud().veiled), (0, Some(Screen::Held), true));
    assert!(tab.heard("start").is_empty());

    let asked = tab.reload_with(&pack).one("request");
    assert_eq!(asked, (request["attempt"].clone(), json!("new")));
    assert_eq!(tab.ask(Request::Allow(Some(42))).one("start"), asked);
    tab.ask(Request::Allow(Some(1))).reload_with(&pack);
    assert_eq!((tab.controller.game().seed(), tab.one("start").1), (42, json!("resume")));
    assert!(tab.heard("request").is_empty());

    assert_eq!(tab.finish().press(&[Again]).one("request").1, "retry");
    assert_eq!(tab.ask(Request::Allow(None)).finish().press(&[Next]).one("request").1, "new");
}

#[test]
fn a_game_that_was_allowed_waits_for_a_player_who_looks_elsewhere() {
    let mut tab = Tab::with_pack("hold", &easy("a b"));
    let first = tab.ask(Request::Allow(Some(5))).press(&[Map]).offers()[0];
    tab.heard("request");
    assert!(tab.press(&[first]).heard("request").is_empty());
    assert_eq!((tab.controller.game().seed(), tab.screen()), (5, None));
}

#[test]
fn hidden_controls_go_with_their_keys() {
    let mut tab = Tab::open("menu moves=1 share-url=/ hide=hint,share,RESTART,map,resume,review");
    assert_eq!(tab.offers(), [Menu, Sound, Pause]);
    assert_eq!(tab.key("h").wait(20_000).hinted, None);
    assert_eq!(tab.press(&[Pause]).offers().into_iter().filter(|&it| it == Restart).count(), 0);
    assert_eq!(tab.press(&[Help, Close]).finish().offers(), [Menu]);
}

#[test]
fn the_host_hears_of_hints() {
    let mut tab = Tab::open("");
    tab.play(1).wait(8000).press(&[Hint]);
    assert_eq!(
        Vec::from_iter(tab.heard("hint").iter().map(|it| it["asked"].clone())),
        [false, true]
    );
}

#[test]
fn a_hosts_pause_stops_the_clock_the_sound_and_the_input() {
    let mut tab = Tab::open("mode=timed seed=7");
    let seconds = tab.play(1).ask(Request::Pause).hud().seconds;
    assert_eq!((tab.heard("pause").len(), tab.hud().veiled), (1, true));
    tab.effects.clear();
    let (a, b) = tab.controller.game().position().legal_swaps().nth(0).unwrap();
    tab.drag(a, b).key("p").key("Escape").wait(90_000);
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Sound(_) | Effect::Tell(_))));
    assert_eq!((tab.turns(), tab.hud().seconds, tab.controller.is_audible()), (1, seconds, false));
    assert_eq!(tab.ask(Request::Resume).play(1).heard("resume").len(), 1);

    assert!(tab.press(&[Pause]).controller.is_paused());
    assert_eq!(tab.ask(Request::Resume).screen(), None);
    tab.press(&[Pause, Resume]);
    assert_eq!([tab.heard("pause").len(), tab.heard("resume").len()], [2, 2]);
}

#[test]
fn a_host_keeps_the_saves_in_its_own_accounts() {
    let pack = easy("a b c").replace("level: b\ngoal: 10", "level: b\ngoal: 90000");
    let mut phone = Tab::with_pack("storage=none", &pack);
    assert!(phone.heard("save").is_empty(), "an empty save must not replace the account's");
    assert!(!phone.finish().press(&[Next]).play(2).heard("save").is_empty());
    let saves = phone.export();

    // They come before the pack does.
    let mut desk = Tab::open("pack=tea.pack storage=none");
    desk.ask(Request::Import(saves)).send(Input::Fetched(Ok(pack.into())));
    assert_eq!(desk.controller.game(), phone.controller.game());
    assert!(desk.heard("save").is_empty());
    desk.ask(Request::Start(page("pack=tea.pack storage=none level=3"), None));
    assert_eq!(desk.controller.progress(), phone.controller.progress());
    let refused = |effect: &Effect| matches!(effect, Effect::Answer(Answer::Refused(_)));
    assert!(desk.ask(Request::Import(b"notes".into())).effects.iter().any(refused));
}

#[test]
fn a_hosts_words_are_there_from_the_first_board_and_rename_the_kinds() {
    let mut tab = Tab::open("words=tea.words lang=es src=tea.level");
    assert!(tab.events() == ["settings"] && !tab.controller.is_settled());
    tab.send(Input::WordsFetched(Ok("name.red = teteras\nname.red.one = tetera".into())));
    tab.send(Input::Fetched(Ok("goal: 20 red\nintro: Hola".into())));
    assert!(tab.reads().ends_with("Hola 20 teteras"), "{}", tab.reads());
    assert!(tab.key("Escape").key("g").said.contains("Faltan 20 teteras."), "{}", tab.said);
    assert!(tab.play(1).hud().tip.contains(" teteras"), "{}", tab.hud().tip);
}

#[test]
fn bad_words_name_their_file_and_line_and_the_old_ones_stay() {
    let mut tab = Tab::open("words=old.words");
    tab.send(Input::WordsFetched(Ok("mode.classic = Tea".into()))).play(1);
    tab.ask(Request::Restyle(page("words=new.words")))
        .send(Input::WordsFetched(Ok("\noops".into())));
    assert!(tab.reads().contains("new.words: line 2, column 1: a line must"), "{}", tab.reads());
    assert_eq!((tab.press(&[Close]).turns(), tab.hud().title), (1, "Tea".to_owned()));
    assert_eq!(tab.ask(Request::Restyle(page(""))).hud().title, "Classic");
}
