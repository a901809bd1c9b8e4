use tilefall::internals::bot::{Bot, Trial, tune};
use tilefall::internals::editor::lab::{Figures, Job, TARGETS, Task};
use tilefall::internals::editor::{Findings, Miss};
use tilefall::internals::engine::Level;
use tilefall::internals::format::level;

const SMALL: &str = "size: 5x5\nkinds: 4\nmoves: 4\ngoal: 20 red\ngoal: 3 blue";

fn found(task: Task, text: &str) -> (Findings, Level) {
    let (mut findings, level) = (Findings::default(), level::read(text).unwrap());
    findings.begin(task, &level);
    Job { task, level: text.to_owned(), games: 47, seed: 9 }
        .run(&mut |report| findings.take(report));
    assert_eq!(findings.running, None);
    (findings, level)
}

#[test]
fn a_test_in_slices_gives_the_figures_of_one_run() {
    let (findings, level) = found(Task::Test, SMALL);
    for (bot, games) in Bot::ALL.iter().copied().zip([47, 47, 5]) {
        let tally = Trial::new(level.clone(), bot, 9).unwrap().run(0..games);
        assert_eq!(findings.figures[bot as usize], Some(Figures::from(&tally)));
    }
    assert!(findings.describes(&level.clone().with(|it| it.title = "Renamed".into())));
    assert!(!findings.describes(&level.with(|it| it.moves = Some(5))));
}

#[test]
fn the_verdict_follows_the_greedy_bot() {
    let verdict = |goal| found(Task::Test, &format!("size: 5x5\nmoves: 2\n{goal}")).0.verdict();
    assert_eq!(verdict("goal: 1 points"), Some("trivial"));
    assert_eq!(verdict("goal: 999 red"), Some("brutal"));
    assert_eq!(verdict(""), Some("open"));
}

#[test]
fn proposals_are_the_tuners_and_last_until_the_level_changes() {
    let (findings, level) = found(Task::Tune, SMALL);
    let trial = Trial::new(level.clone(), Bot::Greedy, 9).unwrap();
    let proposals = findings.proposals(&level.clone().with(|it| it.moves = Some(99)));
    for (proposal, (_, win_rate)) in proposals.map(Option::unwrap).into_iter().zip(TARGETS) {
        let tuning = tune(&trial, win_rate, |batch| batch.run(0..47)).unwrap();
        assert_eq!((proposal.moves, proposal.star_marks), (tuning.moves, Some(tuning.star_marks)));
    }
    assert_eq!(findings.proposals(&level.with(|it| it.seed = Some(1))), [None; 3]);
}

#[test]
fn a_target_out_of_reach_says_how_far() {
    let (findings, level) = found(Task::Tune, "size: 4x4\ngoal: 999999 red");
    let easy = findings.proposals(&level)[0].unwrap();
    assert_eq!((easy.moves, easy.star_marks, easy.win_rate), (1000, None, 0.0));
}

#[test]
fn a_proposal_that_a_test_would_grade_otherwise_is_out_of_reach() {
    let misses = |text| {
        let (findings, level) = found(Task::Tune, text);
        let proposals = findings.proposals(&level).map(Option::unwrap);
        [0, 1, 2].map(|nth| {
            let (proposal, name) = (proposals[nth], TARGETS[nth].0);
            if proposal.star_marks.is_some() {
                let taken = level::write(&level.clone().with(|it| it.moves = Some(proposal.moves)));
                let verdict = found(Task::Test, &taken).0.verdict();
                assert_eq!(verdict == Some(name), proposal.miss(name).is_none(), "{name}: {text}");
            }
            proposal.miss(name)
        })
    };
    assert_eq!(misses("size: 5x5\ngoal: 1 points"), [Some(Miss::TooShort); 3]);
    assert_eq!(misses("size: 4x4\ngoal: 999999 red"), [Some(Miss::TooHard); 3]);
    assert_eq!(misses("size: 5x5\nkinds: 4\ngoal: 30 red"), [None; 3]);
}
