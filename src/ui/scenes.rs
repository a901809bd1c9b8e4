//! How each scene of the timeline looks and sounds.

use super::output::Output;
use super::{Draw, Effect, Mark, Scene, Sound};
use crate::layers::engine::{Action, BlastShape, Cells, Clearing, Position, Step, Verb};

/// One scene's place in its turn.
pub struct Shot<'a> {
    pub before: &'a Position,
    pub after: &'a Position,
    /// The cells that the scene changes.
    pub cells: Cells,
    pub ms: u32,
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
        Step::Settle { falls, spawned } => {
            travel(Draw::Drop { falls: falls.clone(), spawned: spawned.clone(), ms }, shot, out)
        }
        Step::Carry(_, falls) => {
            travel(Draw::Drop { falls: falls.clone(), spawned: Vec::new(), ms }, shot, out)
        }
        Step::Change(change) => {
            out.paint(board, shot.cells);
            if let Verb::Place(piece) = change.verb {
                out.draw(Draw::Mark(shot.cells, Mark::Grow));
                out.sound(Sound::Material(piece.element.mechanic().material));
            }
        }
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
        }
        Step::Act(_) | Step::Bonus(_) | Step::End(_) => {}
    }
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
    let before = shot.before.board();
    if !out.look.reduced_motion {
        for &goal in shot.before.goals().iter().filter(|&&goal| shot.before.left(goal) > 0) {
            out.draw(Draw::Fly(goal, goal.gains(clearing, before)));
        }
        out.draw(Draw::Burst(Box::new(before.clone()), Box::new(clearing.clone())));
    }
    let created: Cells = clearing.created.iter().map(|made| made.0).collect();
    out.draw(Draw::Mark(clearing.cleared - created, Mark::Pop));
    out.draw(Draw::Mark(clearing.departed(), Mark::Leave));
    let changed = clearing.changes.iter().fold(Cells::NONE, |cells, change| cells | change.cells);
    out.paint(shot.after.board(), created | (changed - clearing.cleared - clearing.departed()));
    out.draw(Draw::Mark(created, Mark::Born));
    if let Some(middle) = clearing.cleared.iter().nth(clearing.cleared.len() / 2) {
        let from = clearing.blasts.first().map_or(middle, |blast| blast.cell);
        out.draw(Draw::Points(from, clearing.points()));
    }
    call_combo(clearing.wave, out);
    sound_wave(clearing, out);
}

fn call_combo(wave: u32, out: &mut Output) {
    if wave > 1 {
        out.draw(Draw::Call(out.look.language.fill("call.combo", &[&wave])));
    }
    out.sound(Sound::Pop(wave));
}

fn sound_wave(clearing: &Clearing, out: &mut Output) {
    let blast = clearing.blasts.first().map(|blast| match blast.shape {
        BlastShape::Square(1) => Sound::Bomb,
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
