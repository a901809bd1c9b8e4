use tilefall::internals::editor::share;
use tilefall::internals::engine::{Action, Game};
use tilefall::internals::format::{level, replay};

const SITE: &str = "https://example.org/a&b/";

#[test]
fn a_title_stays_text_in_the_link_and_the_snippets() {
    let level = level::read("title: \"></iframe><script>alert('冰')</script> &amp; 100%").unwrap();
    assert_eq!(share::read_link(&share::link(SITE, &level)).unwrap(), level);
    let marks = |html: &str| ['<', '>', '"'].map(|mark| html.matches(mark).count());
    assert_eq!(marks(&share::frame_snippet(SITE, &level)), [2, 2, 8]);
    assert_eq!(marks(&share::element_snippet(SITE, &level)), [4, 4, 6]);
    assert_eq!(share::file_name(&level), "iframe-script-alert-冰-script-amp-100.level");
    assert_eq!(share::file_name(&level::read("title: ../").unwrap()), "untitled.level");
}

#[test]
fn a_level_comes_from_a_link_a_bare_code_or_a_replay() {
    let level = level::read("moves: 7").unwrap();
    let link = share::link(SITE, &level);
    let replay = replay::write(&Game::new(level.clone(), 3).unwrap());
    let bare = link.split('=').nth(1).unwrap();
    for typed in [&format!(" {link}\n"), bare, &format!("{SITE}#replay={replay}")] {
        assert_eq!(share::read_link(typed).unwrap(), level, "{typed}");
    }
    let refusal = |typed| share::read_link(typed).unwrap_err().message.key.clone();
    assert_eq!(refusal(&link[..link.len() - 4]), "error.code-damaged");
    assert_eq!(refusal(SITE), "error.link");
    assert_eq!(refusal(""), "error.link");
}

#[test]
fn a_link_opens_as_it_is_passed_on_and_its_replay_is_not_played() {
    let level = level::read("moves: 7").unwrap();
    let link = share::link(SITE, &level);
    let illegal = replay::write_parts(&level, 3, &[Action::TimeUp]);
    for typed in [
        format!("{link}."),
        format!("{link}?utm_source=x"),
        link.replace('=', "%3D"),
        format!("{SITE}#replay%3D{illegal})"),
    ] {
        assert_eq!(share::read_link(&typed).as_ref(), Ok(&level), "{typed}");
    }
}
