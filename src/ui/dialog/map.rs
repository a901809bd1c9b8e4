//! A pack's map.

use super::{Block, Button, Chapter, Stop};
use crate::layers::content::{Date, Pack, Stage, adventure};
use crate::layers::format::pack::Season;
use crate::layers::session::{Mode, Profile};
use crate::layers::text::{Language, show};
use crate::layers::ui::Command;

/// How many levels the map shows at a time, so that a long pack opens as fast as a short one.
const PAGE_LENGTH: usize = 100;
/// The cell that stands for each of the campaign's chapters.
const EMBLEMS: [&str; 6] = ["1", ".ii", "c", "4l", "a", "m"];
/// Other chapters go by the jewels, for which a host may have pictures.
const JEWELS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

/// The page that holds the level numbered `around`.
pub fn blocks(
    pack: &'static Pack,
    around: usize,
    profile: &Profile,
    today: Date,
    language: Language,
) -> Vec<Block> {
    let next = profile.next_in(pack, today);
    let first = around - (around - 1) % PAGE_LENGTH;
    let mut chapters = Vec::<Chapter>::new();
    for stage in (first..first + PAGE_LENGTH).filter_map(|number| pack.stage(number)) {
        if chapters.last().is_none_or(|last| last.number != stage.chapter()) {
            chapters.push(chapter(stage, today, language));
        }
        if let Some(chapter) = chapters.last_mut() {
            chapter.stops.push(stop(stage, next, profile, today, language));
        }
    }
    let turn =
        |command, is_there: bool| is_there.then(|| Block::Buttons(vec![Button::Plain(command)]));
    let earlier = turn(Command::Earlier(first - 1), first > 1);
    let later = turn(Command::Later(first + PAGE_LENGTH), first + PAGE_LENGTH <= pack.length());
    earlier.into_iter().chain(chapters.into_iter().map(Block::Chapter)).chain(later).collect()
}

/// A level as a map shows it, on which `next` is the one to play.
pub fn stop(
    stage: Stage,
    next: Option<Stage>,
    profile: &Profile,
    today: Date,
    language: Language,
) -> Stop {
    let (stars, unlocked) = (profile.stars(stage), profile.is_unlocked(stage, today));
    let is_hard = adventure::is_hard(stage);
    let is_puzzle = Mode::of_pack(stage.pack) == Mode::Puzzles;
    let heading = match (is_puzzle, is_hard) {
        (true, _) => "puzzle.title",
        (_, true) => "map.hard",
        _ => "hud.level",
    };
    let level = language.fill(heading, &[&stage.number]);
    let key = match stage.title(language) {
        _ if !unlocked => "map.locked",
        _ if is_puzzle && stars > 0 => "map.solved",
        _ if is_puzzle => "map.unsolved",
        "" => "map.untitled",
        _ => "map.open",
    };
    let name = language.fill(key, &[&level, &stage.title(language), &stars]);
    let next = unlocked && Some(stage) == next;
    Stop { stage, name, stars: unlocked.then_some(stars), next, is_hard, is_puzzle }
}

/// The chapter of a stage, with no stop yet.
fn chapter(stage: Stage, today: Date, language: Language) -> Chapter {
    let (number, emblems) = (
        stage.chapter(),
        if Mode::of_pack(stage.pack) == Mode::Campaign { EMBLEMS } else { JEWELS },
    );
    Chapter {
        number,
        name: stage.pack.chapter_title(number, language).to_owned(),
        note: closed_note(stage.season(), today, language),
        emblem: emblems[(number - 1) % emblems.len()],
        stops: Vec::new(),
    }
}

/// Why something cannot be played today, if it cannot.
pub fn closed_note(season: Season, today: Date, language: Language) -> Option<String> {
    let (key, date) = match season.is_over(today) {
        true => ("map.closed", season.closes?),
        false => ("map.opens", season.opens.filter(|_| !season.has(today))?),
    };
    Some(language.fill(key, &[&show(&date)]))
}
