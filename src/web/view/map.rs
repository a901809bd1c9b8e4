//! The campaign's map: a winding path of levels through each chapter.

use super::widgets;
use crate::layers::content::campaign::{self, CHAPTER_LENGTH};
use crate::layers::session::Profile;
use crate::layers::text::{Language, show};
use crate::layers::web::dom::El;

/// The piece that stands for each chapter.
const EMBLEMS: [&str; 6] = ["1", ".ii", "c", "4l", "a", "m"];

pub fn draw(body: &El, language: Language, profile: &Profile) {
    let (next, mut path) = (profile.next_stage(), body.clone());
    for stage in campaign::stages() {
        if stage.number % CHAPTER_LENGTH == 1 {
            let number = show(&stage.chapter());
            let section = body.add("div", "chapter");
            let heading = section.attr("data-chapter", &number).add("h3", "");
            widgets::piece(&heading, EMBLEMS[(stage.chapter() - 1) % EMBLEMS.len()]);
            heading.add("span", "").text(&language.named("chapter", &number));
            path = section.add("div", "path");
        }
        let (stars, unlocked) = (profile.stars(stage), profile.is_unlocked(stage));
        let stop = widgets::bare_button(&path, "stop", &format!("level {}", stage.id));
        let name = language.fill("hud.level", &[&stage.number]);
        let key = if unlocked { "map.open" } else { "map.locked" };
        widgets::name(&stop, &language.fill(key, &[&name, &stage.title(language), &stars]));
        stop.flag("disabled", !unlocked).class("primary", Some(stage) == next);
        stop.add("b", "").number(stage.number as u64);
        if unlocked {
            widgets::stars(&stop, stars);
        } else {
            widgets::icon(&stop, "locked");
        }
    }
}
