//! The parts of the adventure's dialogs: the road, the scene, meters and prizes.

use super::picture::{self, Picture};
use super::widgets::{self, command_button};
use crate::layers::content::World;
use crate::layers::session::adventure::Prize;
use crate::layers::text::{Language, show};
use crate::layers::ui::Command;
use crate::layers::ui::dialog::{Emblem, Meter, Scenery, Stop};
use crate::layers::web::dom::El;

pub fn trail(body: &El, world: World, stops: &[Stop], arriving: bool) {
    let (map, scroller) = (world.map().unwrap_or_default(), body.add("div", "trail"));
    // A world that is yet to be reached has no button that the keyboard could scroll it by.
    scroller.maybe("tabindex", stops.iter().all(|stop| stop.stars.is_none()).then_some("0"));
    let road = Picture::draw(&scroller, map).holder;
    let places = picture::setting(map, "stops").split(' ').filter_map(|it| it.split_once(','));
    let mut before = None;
    for (stop, (x, y)) in stops.iter().zip(places) {
        let button = widgets::stop_button(&road, stop);
        button.style("--x", x).style("--y", y);
        if stop.next {
            let (marker, (from_x, from_y)) = (road.add("i", "marker"), before.unwrap_or((x, y)));
            marker.class("arriving", arriving).style("--x", x).style("--y", y);
            widgets::piece(marker.style("--from-x", from_x).style("--from-y", from_y), "1");
        }
        before = Some((x, y));
    }
}

pub fn scene(body: &El, scenery: &Scenery) {
    let picture = Picture::scene(body, scenery.world, scenery.built);
    let (scene, newest) = (&picture.holder, picture.marked("piece", scenery.built));
    scene.class("scene", true).class("fresh", scenery.is_fresh);
    scene.attr("role", "img").attr("aria-label", &scenery.name);
    let at = newest.first().and_then(|group| group.get("data-at"));
    if let Some((x, y)) = at.as_deref().and_then(|at| at.split_once(' ')) {
        scene.style("--x", x).style("--y", y);
    }
    if scenery.is_fresh {
        // By a transition, since browsers disagree on whose keyframes a part may name.
        newest.iter().for_each(|group| _ = group.attr("part", "newest small"));
        scene.reflow();
        newest.iter().for_each(|group| _ = group.attr("part", "newest"));
    }
}

pub fn meter(body: &El, meter: &Meter) {
    let row = body.add("p", "progress");
    row.class("full", meter.percent == 100).style_number("--fill", meter.percent.into());
    meter.emblem.inspect(|&it| emblem(&row, it));
    row.add("span", "").text(&meter.label);
    row.add("b", "").text(&meter.count);
    row.add("i", "");
}

pub fn prizes(body: &El, prizes: &[(Emblem, String)]) {
    let line = body.add("p", "earned");
    for (picture, words) in prizes {
        let chip = line.add("span", "");
        emblem(&chip, *picture);
        chip.add("span", "").text(words);
    }
}

pub fn specials(body: &El, specials: &[(Prize, u8, bool)], language: Language) {
    let row = body.add("div", "specials");
    for &(special, count, is_chosen) in specials {
        let command = Command::Bring(special);
        let (button, label) = (command_button(&row, "tool", command), command.label(language));
        button.state("aria-pressed", is_chosen).attr("data-count", &show(&count));
        button.attr("aria-label", &language.fill("booster.count", &[&count, &label]));
        emblem(&button, Emblem::of(special));
        button.add("span", "").text(&label);
    }
}

fn emblem(parent: &El, emblem: Emblem) {
    match emblem {
        Emblem::Icon(name) => widgets::icon(parent, name),
        Emblem::Cell(token) => _ = widgets::piece(parent, token),
        Emblem::Star => _ = parent.add("span", "star lit"),
    }
}
