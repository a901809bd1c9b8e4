//! The screen at the end of a game.

use super::{Block, Tone, adventure};
use crate::layers::content::{Date, Stage};
use crate::layers::engine::{Action, Booster, Position, Status};
use crate::layers::session::Player;
use crate::layers::text::{Language, show};
use crate::layers::ui::{Command, Page};

pub fn blocks(player: &Player, page: &Page, today: Date, language: Language) -> Vec<Block> {
    let (position, plan) = (player.game().position(), &player.round().plan);
    let mut blocks = result(position, language);
    if player.stage_won().is_some() {
        blocks[0] = Block::Stars(Stage::stars_for(position));
    }
    let is_adventure = player.world().is_some();
    if is_adventure {
        adventure::level::after(&mut blocks, player, language);
    } else {
        blocks.extend(rewards(player, today, language));
    }
    let slots = [
        ("won", position.status() == Status::Won || player.stage_won().is_some()),
        ("lost", position.status() == Status::Lost),
        ("pack-end", player.stage_won().is_some_and(|won| won.next().is_none())),
        ("end", true),
    ];
    blocks.extend(slots.into_iter().filter(|slot| slot.1).map(|slot| Block::Slot(slot.0)));
    let may_share = plan.day.is_some() || page.attribute("share-url").is_some();
    let may_go_on = position.allows(Action::Extra).is_ok()
        && (!is_adventure || adventure::level::is_near_miss(player.game()));
    let is_won = player.stage_won().is_some();
    let again = if position.status() == Status::Lost { Command::Retry } else { Command::Again };
    let to_build = adventure::scene::unfinished(player.profile())
        .filter(|&it| is_adventure && is_won && page.has_map() && player.profile().can_build(it));
    blocks.push(Block::buttons(&[
        may_go_on.then_some(Command::Boost(Booster::Extra)),
        to_build.map(Command::Build),
        next_stage(player, page, today).map(|_| Command::Next),
        to_build.is_none().then_some(again),
        (may_share && !is_adventure).then_some(Command::Share),
        (page.has_map() && plan.stage.is_some()).then_some(Command::Map),
        (page.has_menu() && !is_adventure).then_some(Command::Menu),
    ]));
    blocks.extend([Block::note(), Block::CopyField]);
    blocks
}

/// The end of a game that has been watched.
pub fn of_replay(position: &Position, language: Language) -> Vec<Block> {
    let mut blocks = result(position, language);
    blocks.push(Block::buttons(&[Command::Attempt, Command::Rewind, Command::Leave].map(Some)));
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
        Block::Text(Tone::Label, language.text("hud.score").to_owned()),
        Block::Text(Tone::Total, show(&position.score())),
    ]
}

/// What the game meant for the player's progress.
fn rewards(player: &Player, today: Date, language: Language) -> Vec<Block> {
    let (reward, status) = (player.reward(), player.game().position().status());
    let mut blocks = vec![match player.daily_note(today) {
        Some(note) => Block::Text(Tone::Plain, language.say(&note)),
        None if reward.new_best && status != Status::Lost => {
            Block::Text(Tone::Record, language.text("end.new-best").to_owned())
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
