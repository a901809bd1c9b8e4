//! The screen at the end of a game.

use std::cmp::Ordering;

use super::{Block, Tone, adventure};
use crate::layers::content::{Date, Stage};
use crate::layers::engine::{Action, Booster, Game, Position, Status};
use crate::layers::session::{Mode, Player};
use crate::layers::text::{Language, show};
use crate::layers::ui::{Command, Page};

pub fn blocks(player: &Player, page: &Page, today: Date, language: Language) -> Vec<Block> {
    let (position, plan) = (player.game().position(), &player.round().plan);
    let mut blocks = result(position, language);
    if player.stage_won().is_some() {
        blocks[0] = Block::Stars(Stage::stars_for(position));
    }
    match (plan.mode, plan.to_beat) {
        (Mode::Adventure, _) => adventure::level::after(&mut blocks, player, page, language),
        (Mode::Puzzles, _) => blocks = puzzle(position, language),
        (_, Some(score)) => compare(&mut blocks, position.score(), score, language),
        _ => blocks.extend(rewards(player, today, language)),
    }
    let slots = [
        ("won", position.status() == Status::Won || player.stage_won().is_some()),
        ("lost", position.status() == Status::Lost),
        ("pack-end", player.stage_won().is_some_and(|won| won.next().is_none())),
        ("end", true),
    ];
    blocks.extend(slots.into_iter().filter(|slot| slot.1).map(|slot| Block::Slot(slot.0)));
    blocks.extend([buttons(player, page, today), Block::note(), Block::CopyField]);
    blocks
}

fn buttons(player: &Player, page: &Page, today: Date) -> Block {
    let (game, plan) = (player.game(), &player.round().plan);
    let (position, is_adventure) = (game.position(), plan.mode == Mode::Adventure);
    let may_go_on = position.allows(Action::Extra).is_ok()
        && (!is_adventure || adventure::level::is_near_miss(game));
    let may_build = is_adventure && player.stage_won().is_some() && page.has_map();
    let to_build = adventure::scene::unfinished(player.profile())
        .filter(|&world| may_build && player.profile().can_build(world));
    let again = if position.status() == Status::Lost { Command::Retry } else { Command::Again };
    let has_link = page.attribute("share-url").is_some() && plan.mode != Mode::Puzzles;
    let is_limited = plan.seconds.is_some() || plan.level.moves.is_some();
    let has_map = page.has_map() && plan.stage.is_some();
    Block::buttons(&[
        may_go_on.then_some(Command::Boost(Booster::Extra)),
        player.can_undo().then_some(Command::Undo),
        to_build.map(Command::Build),
        next_stage(player, page, today).map(|_| Command::Next),
        to_build.is_none().then_some(again),
        has_moves(game).then_some(Command::Review),
        (plan.day.is_some() || has_link && !is_adventure).then_some(Command::Share),
        (has_link && plan.day.is_none() && is_limited).then_some(Command::Challenge),
        plan.day.map(|_| Command::Calendar),
        has_map.then_some(Command::Map),
        (page.has_menu() && !is_adventure).then_some(Command::Menu),
    ])
}

fn has_moves(game: &Game) -> bool {
    game.actions().iter().any(|action| action.is_move())
}

/// A puzzle is solved or not, and its score means nothing.
fn puzzle(position: &Position, language: Language) -> Vec<Block> {
    if position.status() == Status::Won {
        return vec![Block::text(Tone::Record, "puzzle.solved", language), Block::Confetti];
    }
    result(position, language).into_iter().take(2).collect()
}

/// Puts the two scores of a challenge in place of the player's alone.
fn compare(blocks: &mut Vec<Block>, own: u64, theirs: u64, language: Language) {
    blocks.retain(|block| !matches!(block, Block::Text(Tone::Label | Tone::Total, _)));
    let figure = |key, score: u64| (language.text(key).to_owned(), show(&score));
    blocks.push(Block::Figures(vec![
        figure("challenge.you", own),
        figure("challenge.friend", theirs),
    ]));
    let (tone, key) = match own.cmp(&theirs) {
        Ordering::Greater => (Tone::Record, "challenge.won"),
        Ordering::Equal => (Tone::Plain, "challenge.tied"),
        Ordering::Less => (Tone::Plain, "challenge.lost"),
    };
    blocks.push(Block::Text(tone, language.fill(key, &[&own.abs_diff(theirs)])));
    blocks.extend((own > theirs).then_some(Block::Confetti));
}

/// Before a replay of today's board, for someone who has yet to play it.
pub fn spoiler(language: Language) -> Vec<Block> {
    let words = Block::text(Tone::Plain, "notice.spoiler", language);
    vec![words, Block::buttons(&[Command::Attempt, Command::Watch].map(Some))]
}

/// The end of a game that has been watched.
pub fn of_replay(position: &Position, language: Language) -> Vec<Block> {
    let mut blocks = result(position, language);
    blocks.push(Block::buttons(
        &[Command::Attempt, Command::Review, Command::Rewind, Command::Leave].map(Some),
    ));
    blocks
}

/// The level to play after the one that has been won, where the element may go on to it.
pub fn next_stage(player: &Player, page: &Page, today: Date) -> Option<Stage> {
    let may_leave = page.has_menu() || player.config().stage().is_none();
    let won = player.stage_won()?;
    player.stage_to_offer(today).filter(|&next| next != won && may_leave)
}

/// How a game came out.
fn result(position: &Position, language: Language) -> Vec<Block> {
    let why = position.ending().map(|ending| language.named("ending", ending.name()));
    vec![
        match position.status() {
            Status::Won => Block::Stars(position.stars()),
            _ => Block::Text(Tone::Remark, why.unwrap_or_default()),
        },
        Block::Unmet(Box::new(position.clone())),
        Block::text(Tone::Label, "hud.score", language),
        Block::Text(Tone::Total, show(&position.score())),
    ]
}

/// What the game meant for the player's progress.
fn rewards(player: &Player, today: Date, language: Language) -> Vec<Block> {
    let (reward, status) = (player.reward(), player.game().position().status());
    let mut blocks = vec![match player.daily_note(today) {
        Some(note) => Block::Text(Tone::Plain, language.say(&note)),
        None if reward.new_best && status != Status::Lost => {
            Block::text(Tone::Record, "end.new-best", language)
        }
        None => Block::Text(Tone::Plain, language.fill("end.best", &[&player.best()])),
    }];
    let earned: Vec<_> =
        Booster::TOOLS.into_iter().filter(|&one| reward.boosters[one] > 0).collect();
    if !earned.is_empty() {
        blocks.push(Block::Earned(earned));
    }
    if status == Status::Won || (reward.new_best && status == Status::Finished) {
        blocks.push(Block::Confetti);
    }
    blocks
}
