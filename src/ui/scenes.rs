//! How each scene of the timeline looks and sounds.

use super::output::Output;
use super::{Beat, Draw, Effect, Mark, Scene, Sound, routes};
use crate::layers::engine::{
    Action, BlastShape, Board, Cells, Change, Clearing, Fall, Position, RuleSet, Spawn, Step, Verb,
};

/// One scene's place in its turn.
pub struct Shot<'a> {
    pub before: &'a Position,
    pub after: &'a Position,
    /// The cells that the scene changes.
    pub cells: Cells,
    pub ms: u32,
    /// Whether the rest of its step is shown by the scenes that follow.
    pub is_partial: bool,
}

/// Starts a scene. Returns the tiles that it leaves lying over other cells.
pub fn show(scene: &Scene, shot: &Shot, out: &mut Output) -> Cells {
    match *scene {
        Scene::Attempt(a, b)
        | Scene::Step(Step::Act(Action::Swap(a, b) | Action::Switch(a, b))) => {
            if !out.look.reduced_motion {
                out.slide(a, b, shot.ms);
                out.slide(b, a, shot.ms);
            }
            out.sound(Sound::Swap);
            return shot.cells;
        }
        Scene::Return(..) => {
            shot.cells.iter().for_each(|cell| out.slide(cell, cell, shot.ms / 2));
            out.draw(Draw::Mark(shot.cells, Mark::Shake));
            out.sound(Sound::Refuse);
        }
        Scene::Step(ref step) => show_step(step, shot, out),
        Scene::Beat(ref beat) => show_beat(beat, shot, out),
        Scene::Merged(ref steps) => {
            if let Some(Step::Clear(last)) = steps.iter().rfind(|s| matches!(s, Step::Clear(_))) {
                call_combo(last.wave, out);
            }
            out.fade_in(shot.after.board(), shot.cells);
        }
        Scene::Done(_) => {}
    }
    Cells::NONE
}

fn show_step(step: &Step, shot: &Shot, out: &mut Output) {
    let (board, ms) = (shot.after.board(), shot.ms);
    match step {
        Step::Act(Action::Hammer(cell)) => out.draw(Draw::Hammer(*cell)),
        Step::Clear(clearing) => show_wave(clearing, shot, out),
        Step::Settle { falls, spawned } => move_tiles(falls, spawned, shot, out),
        Step::Carry(element, falls) => {
            move_tiles(falls, &[], shot, out);
            out.sound(Sound::Material(element.mechanic().material));
        }
        Step::Change(change) => show_change(change, shot, out),
        Step::Shuffle(_) => {
            out.draw(Draw::Call(out.text("call.shuffle")));
            out.sound(Sound::Shuffle);
            travel(Draw::Scatter(board.clearable(), ms), shot, out);
        }
        Step::Finale => {
            out.draw(Draw::Call(out.text("call.finale")));
            out.sound(Sound::Created);
        }
        Step::Bonus(points @ 1..) => {
            out.draw(Draw::Call(out.look.language.fill("call.bonus", &[points])));
            out.sound(Sound::Rainbow);
            if board.rule_set() != RuleSet::First && !out.look.reduced_motion {
                out.draw(Draw::Fireworks((points / Position::POINTS_PER_UNUSED_MOVE) as usize));
                out.sound(Sound::Rocket);
            }
        }
        Step::Act(_) | Step::Bonus(_) | Step::End(_) => {}
    }
}

/// What an element does after a move.
fn show_change(change: &Change, shot: &Shot, out: &mut Output) {
    let (board, mechanic) = (shot.after.board(), change.element.mechanic());
    out.paint(board, shot.cells);
    match change.verb {
        Verb::Place(piece) => {
            out.draw(Draw::Mark(shot.cells, Mark::Grow));
            if mechanic.is_large {
                out.draw(Draw::Mark(board.cells(change.element), Mark::Shake));
            }
            out.sound(Sound::Material(piece.element.mechanic().material));
        }
        Verb::CountDown(_) if board.urgent(shot.cells).is_empty() => {}
        Verb::CountDown(_) | Verb::Arm => out.sound(Sound::Material(mechanic.material)),
        _ => {}
    }
}

fn move_tiles(falls: &[Fall], spawned: &[Spawn], shot: &Shot, out: &mut Output) {
    let (board, ms) = (shot.after.board(), shot.ms);
    if !shot.is_partial {
        // A cleared cell that nothing fills is in no fall, but may have lost its ice.
        let gaps = board.open().iter().filter(|&cell| board.tile(cell).is_empty()).collect();
        out.paint(board, gaps);
    }
    let (falls, spawned) = (falls.to_vec(), spawned.to_vec());
    let motion = if routes::are_straight(board, &falls, &spawned) {
        Draw::Drop { falls, spawned, ms }
    } else {
        Draw::Travel { step_ms: ms / routes::longest(&falls, &spawned), falls, spawned }
    };
    travel(motion, shot, out);
}

/// Brings tiles to their new cells by `motion`, or with reduced motion by a fade.
fn travel(motion: Draw, shot: &Shot, out: &mut Output) {
    if out.look.reduced_motion {
        out.fade_in(shot.after.board(), shot.cells);
    } else {
        out.paint(shot.after.board(), shot.cells);
        out.draw(motion);
    }
}

fn show_wave(clearing: &Clearing, shot: &Shot, out: &mut Output) {
    strike(clearing, shot.after.board(), shot, out);
    count_wave(clearing, shot, out);
    sound_wave(clearing, out);
}

fn show_beat(beat: &Beat, shot: &Shot, out: &mut Output) {
    strike(&beat.part, &beat.after, shot, out);
    if let Some(Step::Clear(whole)) = &beat.ends {
        count_wave(whole, shot, out);
    }
    sound_wave(&beat.part, out);
}

/// Shows a wave, or a part of one, taking effect on its cells.
fn strike(clearing: &Clearing, after: &Board, shot: &Shot, out: &mut Output) {
    let before = shot.before.board();
    if !out.look.reduced_motion {
        for &goal in shot.before.goals().iter().filter(|&&goal| shot.before.left(goal) > 0) {
            out.draw(Draw::Fly(goal, goal.gains(clearing, before)));
        }
        out.draw(Draw::Burst(Box::new(before.clone()), Box::new(clearing.clone())));
        let force = clearing.blasts.iter().map(|blast| force(blast.shape)).max().unwrap_or(0);
        if force > 0 && before.rule_set() != RuleSet::First {
            out.draw(Draw::Quake(force));
        }
    }
    let created: Cells = clearing.created.iter().map(|made| made.0).collect();
    out.draw(Draw::Mark(clearing.cleared - created, Mark::Pop));
    out.draw(Draw::Mark(clearing.departed(), Mark::Leave));
    let changed = clearing.changes.iter().fold(Cells::NONE, |cells, change| cells | change.cells);
    let repainted = created | (changed - clearing.cleared - clearing.departed());
    out.draw(Draw::PaintCells(Box::new(after.clone()), repainted));
    out.draw(Draw::Mark(created, Mark::Born));
    let survives = |verb| matches!(verb, Verb::Hit(_) | Verb::Yield);
    let shaken = clearing.changed(|change| survives(change.verb)) - clearing.cleared;
    if !shaken.is_empty() {
        out.draw(Draw::Mark(shaken, Mark::Shake));
    }
}

/// How far a blast shakes the board, in pixels.
fn force(shape: BlastShape) -> u8 {
    match shape {
        BlastShape::Square(_) | BlastShape::WideCross | BlastShape::WholeBoard => 8,
        BlastShape::Round | BlastShape::Cross => 4,
        _ => 0,
    }
}

/// Shows what a whole wave comes to: the features that it changes, its points and its number.
fn count_wave(clearing: &Clearing, shot: &Shot, out: &mut Output) {
    out.paint(shot.after.board(), Cells::NONE);
    if let Some(middle) = clearing.cleared.iter().nth(clearing.cleared.len() / 2) {
        let from = clearing.blasts.first().map_or(middle, |blast| blast.cell);
        out.draw(Draw::Points(from, clearing.points()));
    }
    call_combo(clearing.wave, out);
}

fn call_combo(wave: u32, out: &mut Output) {
    if wave > 1 {
        out.draw(Draw::Call(out.look.language.fill("call.combo", &[&wave])));
    }
    out.sound(Sound::Pop(wave));
}

fn sound_wave(clearing: &Clearing, out: &mut Output) {
    let blast = clearing.blasts.first().map(|blast| match blast.shape {
        BlastShape::Square(1) | BlastShape::Round => Sound::Bomb,
        BlastShape::Row | BlastShape::Column => Sound::Rocket,
        BlastShape::Neighbours | BlastShape::Flight(_) => Sound::Flyer,
        BlastShape::Cross => Sound::Star,
        BlastShape::Kind(_) => Sound::Rainbow,
        _ => Sound::Pair,
    });
    let mut sounds: Vec<_> = blast.into_iter().collect();
    sounds.extend((!clearing.created.is_empty()).then_some(Sound::Created));
    for change in
        clearing.changes.iter().filter(|change| !matches!(change.verb, Verb::CountDown(_)))
    {
        let sound = Sound::Material(change.element.mechanic().material);
        sounds.extend((!sounds.contains(&sound)).then_some(sound));
    }
    sounds.into_iter().for_each(|sound| out.sound(sound));
    if clearing.wave == 1 || blast.is_some() {
        out.if_audible(Effect::Vibrate(if blast.is_some() { 25 } else { 8 }));
    }
}
