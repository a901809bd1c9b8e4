use tilefall::internals::bot::{Bot, Trial, tune};
use tilefall::internals::editor::Project;
use tilefall::internals::editor::lab::{
    Chore, Curve, Dial, Effort, Findings, Miss, Proposals, Proved, TARGETS, Task, Test, Wish,
};
use tilefall::internals::engine::{Level, Status};
use tilefall::internals::format::{level, replay};

const SMALL: &str = "size: 5x5\nkinds: 4\nmoves: 4\ngoal: 12 red\ngoal: 3 blue";
const EFFORT: Effort = Effort { games: 47, seed: 9 };

fn read(text: &str) -> Level {
    level::read(text).unwrap()
}

/// Does a task as workers might: by way of JSON, and with the last chore first.
fn found(task: Task, begin: impl FnOnce(&mut Findings) -> Vec<Chore>) -> Findings {
    let mut findings = Findings::default();
    for (nth, chore) in begin(&mut findings).iter().enumerate().rev() {
        let chore: Chore = serde_json::from_str(&serde_json::to_string(chore).unwrap()).unwrap();
        let answer = serde_json::from_str(&serde_json::to_string(&chore.run()).unwrap()).unwrap();
        assert_eq!(findings.running(), Some(task));
        assert_eq!(findings.take(nth, answer), (nth == 0).then_some(task));
    }
    assert_eq!(findings.running(), None);
    findings
}

fn tested(level: &Level) -> Test {
    found(Task::Test, |findings| findings.begin_test(level, EFFORT)).test.unwrap()
}

fn tuned(level: &Level, dial: Dial) -> Proposals {
    found(Task::Tune, |findings| findings.begin_tuning(level, dial, EFFORT)).proposals.unwrap()
}

#[test]
fn a_test_in_slices_gives_the_figures_of_one_run() {
    let (level, test) = (read(SMALL), tested(&read(SMALL)));
    for (bot, games) in Bot::ALL.iter().copied().zip([47, 47, 47, 47, 5]) {
        let tally = Trial::new(level.clone(), bot, 9).unwrap().run(0..games);
        assert_eq!(test.of(bot).unwrap().tally, tally);
    }
    let casual = Trial::new(level.clone(), Bot::Casual, 9).unwrap();
    assert_eq!(test.of(Bot::Casual), Some(&casual.study(0..47)));
    assert_eq!(test.doubled(), Some(&casual.doubled().run(0..47)));
    let loss = replay::read(&test.typical_loss().unwrap()).unwrap();
    assert_eq!(loss.position().status(), Status::Lost);
    assert!(test.describes(&level.clone().with(|it| it.title = "Renamed".into())));
    assert!(!test.describes(&level.with(|it| it.moves = Some(5))));
}

#[test]
fn the_verdict_follows_the_casual_bot() {
    let verdict = |goal| tested(&read(&format!("size: 5x5\nmoves: 2\n{goal}"))).verdict();
    assert_eq!(verdict("goal: 1 points"), Some("trivial"));
    assert_eq!(verdict("goal: 999 red"), Some("brutal"));
    assert_eq!(verdict(""), Some("open"));
}

#[test]
fn proposals_are_the_tuners_and_last_until_the_level_changes() {
    let (level, proposals) = (read(SMALL), tuned(&read(SMALL), Dial::Moves));
    let trial = Trial::new(level.clone(), Bot::Casual, 9).unwrap();
    for ((.., proposal), (_, win_rate)) in proposals.aims.iter().zip(TARGETS) {
        let tuning = tune(&trial, win_rate, |batch| batch.run(0..47)).unwrap();
        let proposal = proposal.as_ref().unwrap();
        assert_eq!((proposal.moves, proposal.star_marks), (tuning.moves, Some(tuning.star_marks)));
    }
    assert!(proposals.has_short());
    assert!(proposals.hold_for(&level.clone().with(|it| it.moves = Some(99))));
    assert!(!proposals.hold_for(&level.with(|it| it.seed = Some(1))));
}

#[test]
fn tuned_goals_keep_the_moves_and_taking_one_proposal_keeps_the_others() {
    let level = read("size: 6x6\nmoves: 15\ngoal: 3 red\ntarget: 50%");
    let proposals = tuned(&level, Dial::Goals);
    let taken = [1, 0, 3].map(|nth| proposals.taken(nth, &level).unwrap());
    assert_eq!(
        taken.each_ref().map(|it| (it.moves, it.target)),
        [90, 50, 30].map(|it| (Some(15), Some(it)))
    );
    assert!(taken.is_sorted_by(|a, b| a.goals[0].amount() < b.goals[0].amount()));
    assert!(taken.iter().all(|level| proposals.hold_for(level)));
    assert!(!proposals.hold_for(&level.with(|it| it.moves = Some(16))));
}

#[test]
fn a_target_out_of_reach_says_how_far() {
    let easy = tuned(&read("size: 4x4\ngoal: 999999 red"), Dial::Moves).aims[0].2.clone().unwrap();
    assert_eq!((easy.moves, easy.star_marks, easy.win_rate), (1000, None, 0.0));
}

#[test]
fn a_proposal_that_a_test_would_grade_otherwise_is_out_of_reach() {
    let misses = |text| {
        let proposals = tuned(&read(text), Dial::Moves);
        [0, 1, 2].map(|nth| {
            let (name, _, proposal) = proposals.aims[nth].clone();
            if let Some(proposal) = proposal.filter(|it| it.star_marks.is_some()) {
                let verdict =
                    tested(&read(text).with(|it| it.moves = Some(proposal.moves))).verdict();
                assert_eq!(verdict == Some(name), proposals.miss(nth).is_none(), "{name}: {text}");
            }
            proposals.miss(nth)
        })
    };
    assert_eq!(misses("size: 5x5\ngoal: 1 points"), [Some(Miss::TooShort); 3]);
    assert_eq!(misses("size: 4x4\ngoal: 999999 red"), [Some(Miss::TooHard); 3]);
    assert_eq!(misses("size: 5x5\nkinds: 4\ngoal: 30 red"), [None; 3]);
}

#[test]
fn tuning_a_pack_meets_each_aim_and_leaves_alone_what_it_cannot_tune() {
    let levels =
        ["goal: 2 red\nmoves: 15", "goal: 25 red\ntarget: 40%", "", "moves: none", "goal: 20 blue"];
    let text = (1..).zip(levels).map(|(id, lines)| format!("level: {id}\nsize: 6x6\n{lines}\n"));
    let project = Project::of_pack(&format!("pack: p\n{}", String::from_iter(text))).unwrap();
    let effort = Effort { games: 200, seed: 1 };
    let mut findings = found(Task::TuneAll, |it| it.begin_tuning_all(&project, effort));
    // The author changed the last level while the bots played.
    let changed = project.with_draft(4, crate::draft("goal: 21 blue"));
    let (tuned, left) = findings.curve.take_tuned(&changed);
    assert_eq!(left, [2, 3, 4]);
    assert_eq!(tuned.sheets()[2..], changed.sheets()[2..]);

    let rated = found(Task::Rate, |it| it.begin_rating(&tuned, effort)).curve;
    for (place, target) in [(0, 90), (1, 40)] {
        let (sheet, aim) = (&tuned.sheets()[place], Curve::aim(&tuned, place));
        assert_eq!(sheet.draft().level().target, Some(target));
        assert!(sheet.draft().level().moves >= Some(12), "no level is over in a few moves");
        assert!((rated.rate(sheet).unwrap() - aim).abs() <= 0.08);
        assert_eq!(rated.rate(sheet), findings.curve.rate(sheet));
    }
    assert_eq!(rated.rate(&tuned.sheets()[3]), None);
}

#[test]
fn a_wish_that_cannot_be_met_ends_with_no_offer() {
    let wish = Wish::Like("size: 5x5".to_owned());
    assert_eq!(found(Task::Generate, |it| it.begin_generating(&wish, 0.5, 1)).offers, []);
}

#[test]
fn a_proof_finds_the_fewest_moves_whatever_the_level_allows() {
    let puzzle = |rest: &str| read(&format!("rules: 2\nrefill: none\ngoal: clear\n{rest}"));
    let proof = |level: &Level| found(Task::Prove, |it| it.begin_proving(level)).proof.unwrap();
    let level = puzzle("moves: 1\n. . .\n. . .\nv . v");
    let two = proof(&level);
    assert_eq!(two.proved, Some(Proved::Solved { moves: vec![[6, 6], [8, 8]], ways: 2 }));
    assert_eq!(replay::read(&two.replay().unwrap()).unwrap().position().status(), Status::Won);
    assert!(two.holds_for(&level.with(|level| level.moves = Some(2))));

    let hopeless = puzzle(". . .\n. . .\nv . 1");
    assert!(!two.holds_for(&hopeless));
    assert_eq!(
        (proof(&hopeless).proved, proof(&hopeless).replay()),
        (Some(Proved::Unsolvable), None)
    );
}
