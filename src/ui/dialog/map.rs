//! The campaign's map.

use super::{Block, Chapter, Stop};
use crate::layers::content::campaign;
use crate::layers::session::Profile;
use crate::layers::text::{Language, show};

/// The cell that stands for each chapter.
const EMBLEMS: [&str; 6] = ["1", ".ii", "c", "4l", "a", "m"];

pub fn blocks(profile: &Profile, language: Language) -> Vec<Block> {
    let (next, mut chapters) = (profile.next_stage(), Vec::<Chapter>::new());
    for stage in campaign::stages() {
        let (stars, unlocked) = (profile.stars(stage), profile.is_unlocked(stage));
        let level = language.fill("hud.level", &[&stage.number]);
        let key = if unlocked { "map.open" } else { "map.locked" };
        let name = language.fill(key, &[&level, &stage.title(language), &stars]);
        let stop =
            Stop { stage, name, stars: unlocked.then_some(stars), next: Some(stage) == next };
        let number = stage.chapter();
        match chapters.last_mut().filter(|chapter| chapter.number == number) {
            Some(chapter) => chapter.stops.push(stop),
            None => chapters.push(Chapter {
                number,
                name: language.named("chapter", &show(&number)),
                emblem: EMBLEMS[(number - 1) % EMBLEMS.len()],
                stops: vec![stop],
            }),
        }
    }
    chapters.into_iter().map(Block::Chapter).collect()
}
