//! What is shown when, and what the player may do meanwhile.

use tilefall::internals::content::campaign;
use tilefall::internals::engine::{Action, BlastShape, Cells, Game, Step};
use tilefall::internals::ui::beats::{FLIGHT_MS, TICK_MS};
use tilefall::internals::ui::{Cue, Scene, Timeline, Viewer, hint};

use crate::support::game;

const STAGED: &str = "
    seed: 1
    refill: calm
    board:
    1 2 3 6 6 1
    3 4 5 1 2 6
    5 6 6 3 4 5
    6 3 4 5 1 2
    4 5 1 6 3 4
    1 2 6 4 5 1
    6 6 5 1 2 3";
/// Clears the bottom left of that board, so that its first three columns fall by one.
const FIRST: Action = Action::Swap(32, 38);

fn queue(game: &mut Game, action: Action) -> Timeline {
    let mut timeline = Timeline::new(game.position().clone());
    timeline.push_turn(game.play(action).unwrap().steps, None, true);
    timeline
}

fn cues(timeline: &mut Timeline) -> Vec<Cue> {
    std::iter::from_fn(|| timeline.advance()).collect()
}

/// Follows the hints, and checks each turn. Returns the longest, in ms, and the most waves.
fn watch(mut game: Game, turns: usize) -> (u32, usize) {
    let (mut longest, mut most_waves) = (0, 0);
    for _ in 0..turns {
        let Some(Action::Swap(from, to)) = hint(game.position()) else { break };
        let steps = game.clone().play(Action::Swap(from, to)).unwrap().steps;
        let mut timeline = queue(&mut game, Action::Swap(from, to));
        let cues = cues(&mut timeline);
        assert!(cues.iter().flat_map(|cue| cue.scene.steps()).eq(&steps));
        assert_eq!(timeline.shown(), game.position());
        assert!(timeline.unseen().is_empty() && !timeline.has_turn());
        // A finale, which can be skipped, counts as a turn of its own.
        for part in cues.split(|cue| cue.scene == Scene::Step(Step::Finale)) {
            longest = longest.max(part.iter().map(|cue| cue.ms).sum());
        }
        most_waves = most_waves.max(steps.iter().filter(|s| matches!(s, Step::Clear(_))).count());
    }
    (longest, most_waves)
}

#[test]
fn no_turn_takes_much_over_four_seconds_even_on_the_wildest_board() {
    for extra in ["", "specials: off", "goal: 500000 points"] {
        let level = format!("size: 12x12\nkinds: 3\nmoves: 300\nseed: 1\n{extra}");
        let (longest, most_waves) = watch(game(&level), 300);
        assert!(most_waves >= 20 && longest <= 4500, "{extra}: {longest} ms, {most_waves} waves");
    }
}

#[test]
fn the_cues_of_every_campaign_level_lead_to_the_settled_game_in_time() {
    for stage in campaign::stages() {
        let (longest, _) = watch(Game::new(stage.level().unwrap(), 1).unwrap(), 99);
        assert!(longest <= 4500, "level {}: {longest} ms", stage.number);
    }
}

#[test]
fn a_plain_turn_is_a_swap_a_pop_and_a_fall() {
    let cues = cues(&mut queue(&mut game(STAGED), FIRST));
    let lengths: Vec<_> = cues.iter().map(|cue| cue.ms).collect();
    assert!(matches!(lengths[..], [180, 80..=120, 150..=250, 0]), "{lengths:?}");
}

#[test]
fn only_an_action_on_tiles_that_have_been_seen_is_honoured() {
    let mut game = game(STAGED);
    let mut timeline = queue(&mut game, FIRST);
    let (aside, falling, into_a_falling_run) =
        (Action::Swap(11, 5), Action::Swap(24, 18), Action::Swap(27, 21));
    let actions =
        [aside, Action::Hammer(5), falling, into_a_falling_run, Action::Hammer(0), Action::Shuffle];
    for swap in [aside, falling, into_a_falling_run] {
        assert_eq!(game.position().allows(swap), Ok(()));
    }
    let honoured =
        |timeline: &Timeline| actions.map(|one| timeline.has_shown(game.position(), one));
    for _ in ["swap", "pop", "fall"] {
        timeline.advance();
        assert_eq!(honoured(&timeline), [true, true, false, false, false, false]);
    }
    timeline.advance();
    assert_eq!(honoured(&timeline), [true; 6]);
}

#[test]
fn a_bounce_holds_only_its_two_tiles_and_is_no_turn() {
    let game = game(STAGED);
    let mut timeline = Timeline::new(game.position().clone());
    timeline.push_bounce(0, 1);
    assert!(timeline.unseen().iter().eq([0, 1]) && !timeline.has_turn());
    let scenes: Vec<_> = cues(&mut timeline).into_iter().map(|cue| cue.scene).collect();
    assert_eq!(scenes, [Scene::Attempt(0, 1), Scene::Return(0, 1)]);
    assert_eq!(timeline.shown(), game.position());
}

#[test]
fn the_viewer_goes_through_a_recorded_game_and_back() {
    let (start, mut recorded) = (game(STAGED), game(STAGED));
    let turns = [FIRST, Action::Swap(11, 5)].map(|action| recorded.play(action).unwrap());
    let mut viewer = Viewer::new(recorded.clone());
    assert_eq!((viewer.game(), viewer.progress()), (&start, (0, 2)));
    assert!(std::iter::from_fn(|| viewer.advance()).eq(turns));
    assert_eq!(viewer.game(), &recorded);
    viewer.rewind();
    assert_eq!(viewer.game(), &start);
}

#[test]
fn a_turn_that_runs_late_merges_the_rest_of_its_waves() {
    let mut wild = game("size: 12x12\nkinds: 3\nseed: 1");
    let swap = hint(wild.position()).unwrap();
    let mut timeline = queue(&mut wild, swap);
    timeline.advance();
    assert!(matches!(timeline.clone().advance().unwrap().scene, Scene::Step(Step::Clear(_))));
    timeline.delay(3000);
    assert!(matches!(timeline.advance().unwrap().scene, Scene::Merged(_)));
    assert_eq!(timeline.shown(), wild.position());
}

/// The cells that each beat of a firing hits, by name, with the time at which it starts.
fn beats_of(board: &str, fired: usize) -> Vec<(u32, String)> {
    let mut game = game(&format!("rules: 2\nseed: 1\nrefill: none\nboard:\n{board}"));
    let (grid, mut now) = (*game.position().board().grid(), 0);
    let mut beats = Vec::new();
    for cue in cues(&mut queue(&mut game, Action::Fire(fired))) {
        if let Scene::Beat(beat) = &cue.scene {
            let names = beat.part.cells().iter().map(|cell| grid.cell_name(cell));
            beats.push((now / TICK_MS, Vec::from_iter(names).join(" ")));
        }
        now += cue.ms;
    }
    beats
}

#[test]
fn a_rocket_hits_each_cell_as_it_passes_and_sets_off_the_next_there() {
    let beats = beats_of("1 2 3 4\n2 h c v\n3 4 1 2", 5);
    let expected = [(0, "b2"), (1, "a2 c2"), (2, "d2"), (3, "d1 d3")];
    assert_eq!(beats, expected.map(|(at, cells)| (at, cells.to_owned())));
}

#[test]
fn a_flyer_hits_its_target_when_it_lands() {
    let beats = beats_of("f 2 3 4\n2 3 4 1\n3 4 1 c", 0);
    assert_eq!(beats, [(0, "a1 b1 a2".to_owned()), (FLIGHT_MS / TICK_MS, "d3".to_owned())]);
}

/// A 9×9 game in which `pair` has been swapped, and its timeline.
fn pair_swapped(pair: &str) -> (Game, Timeline) {
    let row = "? ? ? ? ? ? ? ? ?\n".repeat(4);
    let mut game = game(&format!("rules: 2\nseed: 7\nboard:\n{row}? ? ? {pair} ? ? ? ?\n{row}"));
    let timeline = queue(&mut game, Action::Swap(39, 40));
    (game, timeline)
}

#[test]
fn in_a_swarm_each_special_goes_as_it_sets_out_and_each_target_as_it_is_reached() {
    for pair in ["r f", "r h", "r b"] {
        let (mut now, mut blasts, mut hit_at) = (0, Vec::new(), [None; 81]);
        for cue in cues(&mut pair_swapped(pair).1) {
            if let Scene::Beat(beat) = &cue.scene {
                let specials = Cells::from_iter(beat.part.blasts.iter().map(|it| it.source));
                assert!(specials.len() <= 2, "{pair}");
                blasts.extend(beat.part.blasts.iter().map(|&blast| (blast, now)));
                beat.part.cells().iter().for_each(|cell| hit_at[cell] = Some(now));
                if beat.ends.is_some() {
                    break;
                }
            }
            now += cue.ms;
        }
        assert!(blasts.len() > 10, "{pair}");
        for (blast, start) in blasts {
            let (cell, due) = match blast.shape {
                BlastShape::Kind(_) => continue,
                // With no target left, a flyer comes down where it rose.
                BlastShape::Flight(_) if blast.cell == blast.source => continue,
                BlastShape::Flight(_) => (blast.cell, start + FLIGHT_MS),
                _ => (blast.cell, start),
            };
            let at = hit_at[cell].unwrap();
            assert!(at.abs_diff(due) <= 3 * TICK_MS, "{pair}: {blast:?} at {at}, not {due}");
        }
    }
}

#[test]
fn a_cascade_after_a_swarm_is_shown_before_any_of_it_is_merged() {
    let cues = cues(&mut pair_swapped("r f").1);
    let shown = cues.iter().take_while(|cue| !matches!(cue.scene, Scene::Merged(_)));
    let waves = shown.flat_map(|cue| cue.scene.steps()).filter(|it| matches!(it, Step::Clear(_)));
    assert!(waves.count() >= 2);
}

#[test]
fn the_columns_that_fall_first_stay_unseen_until_the_last_have_landed() {
    let row = "? ? ? ? ? ? ? ? ?\n".repeat(8);
    let mut game =
        game(&format!("rules: 2\nseed: 1\nrefill: calm\nboard:\n{row}h ? ? ? ? ? ? ? ?"));
    let mut timeline = queue(&mut game, Action::Fire(72));
    let mut parts = 0;
    while let Some(cue) = timeline.advance() {
        if let Scene::Step(Step::Settle { .. }) = cue.scene {
            assert_eq!(timeline.unseen().len(), 81);
            assert_eq!(timeline.overlaps_next(), cue.overlap > 0);
            parts += 1;
        }
    }
    assert_eq!((parts, timeline.unseen().len()), (5, 0));
}

#[test]
fn the_beats_of_a_wave_show_all_of_it_once() {
    let level = include_str!("../../benches/flow.level");
    let mut game = game(&format!("{level}\nseed: 1\nstart: 3 rocket 2 bomb 4 flyer 1 rainbow"));
    let mut waves = 0;
    while let Some(action) = hint(game.position()) {
        let mut timeline = queue(&mut game, action);
        let (mut cells, mut blasts) = (Cells::NONE, 0);
        for cue in cues(&mut timeline) {
            let Scene::Beat(beat) = cue.scene else { continue };
            assert!(!cells.meets(beat.part.cells()));
            (cells, blasts) = (cells | beat.part.cells(), blasts + beat.part.blasts.len());
            if let Some(Step::Clear(whole)) = beat.ends {
                assert_eq!((cells, blasts), (whole.cells(), whole.blasts.len()));
                (cells, blasts, waves) = (Cells::NONE, 0, waves + 1);
            }
        }
        assert_eq!(timeline.shown(), game.position());
    }
    assert!(waves > 10, "{waves}");
}

#[test]
fn a_whole_board_goes_and_falls_a_few_tiles_at_a_time() {
    let (game, mut timeline) = pair_swapped("r r");
    let (mut gone, mut fallen) = (Vec::new(), Vec::new());
    for cue in cues(&mut timeline) {
        match cue.scene {
            Scene::Beat(beat) => gone.push(beat.part.cleared.len()),
            Scene::Step(Step::Settle { spawned, .. }) => {
                fallen.push((spawned.len(), cue.ms + cue.overlap));
                if cue.overlap == 0 {
                    break;
                }
            }
            _ => {}
        }
    }
    assert_eq!((gone.iter().sum::<usize>(), gone.iter().max()), (81, Some(&10)));
    assert_eq!(fallen, [18, 18, 18, 18, 9].map(|tiles| (tiles, fallen[4].1)));
    assert_eq!(timeline.shown(), game.position());
}
