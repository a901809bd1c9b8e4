//! What the adventure adds to the screens before and after a level.

use super::{counted, scene};
use crate::layers::content::World;
use crate::layers::engine::{Game, Status};
use crate::layers::session::Player;
use crate::layers::session::adventure::STREAK_STEP;
use crate::layers::text::Language;
use crate::layers::ui::Page;
use crate::layers::ui::dialog::{Block, Emblem, Meter, Tone};

/// A loss is a near miss from this share of the goals on.
const NEAR_PERCENT: u8 = 70;

/// The streak, and the start specials that it has earned.
pub fn before(player: &Player, language: Language) -> Vec<Block> {
    let (profile, chosen) = (player.profile(), player.round().chosen_specials());
    let moves = player.game().level().moves.unwrap_or_default();
    let mut blocks = vec![Block::Text(Tone::Remark, language.fill("start.moves", &[&moves]))];
    let offered = player.specials_on_offer().into_iter();
    let specials = Vec::from_iter(offered.map(|it| (it, profile.holds(it), chosen.contains(&it))));
    if !specials.is_empty() {
        let label = Block::text(Tone::Label, "start.bring", language);
        blocks.push(Block::Group("bring", vec![label, Block::Specials(specials)]));
    }
    if player.round().plan.stage.is_some_and(|stage| profile.stars(stage) == 0) {
        let prize = profile.next_streak_prize();
        let label = language.fill("start.streak", &[&language.named("prize", prize.name())]);
        let wins = profile.win_streak() % STREAK_STEP;
        blocks.push(Meter::counting(Emblem::of(prize), label, wins, STREAK_STEP));
    }
    blocks
}

/// Adds to the result of a game what it has earned. A loss tells how near it was, and not its score.
pub fn after(blocks: &mut Vec<Block>, player: &Player, page: &Page, language: Language) {
    let (game, winnings) = (player.game(), player.winnings());
    let is_won = game.position().status() == Status::Won;
    if !is_won {
        blocks.retain(|block| !matches!(block, Block::Text(Tone::Label | Tone::Total, _)));
        let (percent, key) =
            (goals_done(game), if is_near_miss(game) { "end.near" } else { "end.far" });
        let (label, count) = (language.text(key).to_owned(), format!("{percent}%"));
        blocks.push(Block::Meter(Meter { emblem: None, label, count, percent }));
    }
    blocks.extend(milestone(player, language).map(|words| Block::Text(Tone::Record, words)));
    let mut prizes = counted(&winnings.prizes, language);
    if winnings.quests > 0 {
        prizes.push((Emblem::Star, language.fill("prize.quests", &[&winnings.quests])));
    }
    blocks.push(Block::Prizes(prizes));
    if let Some(booster) = winnings.unlocked {
        blocks.push(Block::Text(Tone::Remark, language.named("unlock", booster.name())));
    }
    if is_won {
        let profile = player.profile();
        // Without a map there is nowhere to build.
        let world = scene::unfinished(profile).filter(|_| page.has_map());
        blocks.extend(world.map(|it| scene::next_piece(it, profile, language)));
        blocks.push(Block::Confetti);
    }
}

/// Whether a lost game came near enough to be offered more moves.
pub fn is_near_miss(game: &Game) -> bool {
    goals_done(game) >= NEAR_PERCENT
}

/// How much of its goals a lost game did, in percent. Each goal weighs the same.
fn goals_done(game: &Game) -> u8 {
    let (Ok(start), end) = (game.level().start(game.seed()), game.position()) else { return 0 };
    let undone = |&goal| (100 * end.left(goal)).div_ceil(start.left(goal).max(1)).min(100);
    let total: u64 = end.goals().iter().map(undone).sum();
    100 - total.div_ceil(end.goals().len().max(1) as u64) as u8
}

/// What to say when the last level of a world has been won.
fn milestone(player: &Player, language: Language) -> Option<String> {
    let won = player.stage_won()?;
    match won.next() {
        None => Some(language.text("end.adventure").to_owned()),
        Some(next) if World::of(next) != World::of(won) => {
            let name = next.pack.chapter_title(next.chapter(), language);
            Some(language.fill("end.world", &[&name]))
        }
        Some(_) => None,
    }
}
