use tilefall::internals::editor::{Draft, History, PackField, Project, stored};
use tilefall::internals::format::pack;
use tilefall::internals::session::Saves;

use crate::draft;

const TEA: &str = "\
# For the spring sale.
pack: tea
title: The #1 Tea House

chapter: Spring

level: cup
# Keep this one gentle.
goal: 20 green

level: pot
moves: 12

chapter: Summer
opens: 2027-06-01

level: iced
Goal = 25 Blue
";

fn tea(current: usize) -> History {
    let mut history = History::of(Project::of_pack(TEA).unwrap());
    history.turn_to(current);
    history
}

/// Each level's id, after the title of any chapter that it begins.
fn order(project: &Project) -> String {
    let pack = pack::read(&project.pack_text()).unwrap();
    let chapters = pack.levels.chunk_by(|a, b| a.chapter == b.chapter).map(|levels| {
        let ids = Vec::from_iter(levels.iter().map(|level| level.id.as_str())).join(" ");
        format!("{}: {ids}", pack.chapters[levels[0].chapter].title)
    });
    Vec::from_iter(chapters).join("; ")
}

#[test]
fn a_pack_is_saved_as_it_was_typed_faults_and_all() {
    assert_eq!(tea(0).project().pack_text(), TEA);
    assert_eq!(
        Project::of_pack(&format!("\u{feff}{}", TEA.replace('\n', "\r\n"))).unwrap().pack_text(),
        TEA
    );
    let faulty = TEA.replace("moves: 12", "moves: twelve");
    let project = Project::of_pack(&faulty).unwrap();
    assert_eq!(project.pack_text(), faulty);
    assert_eq!(
        Vec::from_iter(project.sheets().iter().map(|it| it.is_sound())),
        [true, false, true]
    );
}

#[test]
fn levels_are_added_moved_and_removed_and_chapters_stay() {
    let added = tea(1).project().with_added(Draft::blank()).unwrap();
    assert_eq!(
        (order(&added), added.current()),
        ("Spring: cup pot level-4; Summer: iced".into(), 2)
    );
    assert_eq!(order(&tea(1).project().with_moved(false)), "Spring: cup iced; Summer: pot");
    assert_eq!(order(&tea(1).project().with_moved(true)), "Spring: pot cup; Summer: iced");
    assert_eq!(&tea(0).project().with_moved(true), tea(0).project());
    assert_eq!(&tea(2).project().with_moved(false), tea(2).project());
    assert_eq!(order(&tea(0).project().without_current()), "Spring: pot; Summer: iced");
    assert_eq!(order(&tea(2).project().without_current()), "Spring: cup pot");
    assert_eq!(
        order(&Project::of(Draft::blank()).with_added(Draft::blank()).unwrap()),
        ": level-1 level-2"
    );
}

#[test]
fn each_setting_takes_a_good_value_and_names_what_is_wrong_with_a_bad_one() {
    let values = [
        "Tea & <b>",
        "High #2",
        "teas",
        "cold",
        "2027-01-01",
        "2027-12-31",
        "2027-07-01",
        "2027-08-01",
    ];
    let mut project = tea(2).project().clone();
    for (field, value) in PackField::ALL.into_iter().zip(values) {
        project = field.set(&project, value).unwrap();
    }
    assert_eq!(PackField::ALL.map(|field| field.get(&project)), values);
    assert_eq!(order(&project), "Spring: cup pot; High #2: cold");
    assert_eq!(order(&PackField::Chapter.set(&project, "").unwrap()), "Spring: cup pot cold");
    assert!(!PackField::Closes.set(&project, " ").unwrap().pack_text().contains("12-31"));
    for (field, typed) in
        [(PackField::LevelId, "cup"), (PackField::Id, "a/b"), (PackField::Opens, "june")]
    {
        assert!(field.set(&project, typed).unwrap_err().to_string().contains(typed));
    }
}

#[test]
fn a_reload_keeps_the_pack_and_what_undoes_its_loss() {
    let (mut history, mut saves) = (tea(1), Saves::in_memory());
    history.record(draft("moves: not yet"), None);
    let edited = history.project().clone();
    history.record_project(Project::of(draft("size: 4x4")), None);
    stored::save(&mut saves, &history);

    let mut loaded = stored::load(&mut saves).unwrap();
    assert!(!loaded.project().is_pack());
    assert!(loaded.undo());
    assert_eq!((loaded.project().pack_text(), loaded.project().current()), (edited.pack_text(), 1));
    assert!(loaded.undo());
    assert_eq!(loaded.project().pack_text(), TEA);
}

#[test]
fn the_largest_pack_can_be_brought_back_after_another_replaced_it() {
    let full = |name: &str| {
        let level = |id| {
            format!(
                "\nlevel: {name}{id:04}\n# {}\nsize: 3x3\n",
                "\"".repeat(100) + &"-".repeat(380)
            )
        };
        format!("pack: {name}\n{}", String::from_iter((0..514).map(level)))
    };
    let (first, second) =
        (Project::of_pack(&full("a")).unwrap(), Project::of_pack(&full("b")).unwrap());
    let refusal = first.with_added(draft(&format!("#{}", "-".repeat(2000)))).unwrap_err();
    assert_eq!(refusal.to_string(), "the editor takes packs of up to 256 KiB");

    let (mut history, mut saves) = (History::of(first), Saves::in_memory());
    history.record_project(second, None);
    stored::save(&mut saves, &history);
    let mut loaded = stored::load(&mut saves).unwrap();
    assert!(loaded.undo());
    assert_eq!(loaded.project().pack_text(), full("a"));
}
