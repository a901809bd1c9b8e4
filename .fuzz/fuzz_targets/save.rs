//! Saves: as an imported file, and as what a browser's storage holds.

#![no_main]

#[path = "../../tests/support/shelf.rs"]
mod shelf;

use std::collections::BTreeMap;

use shelf::Shelf;
use tilefall::internals::content::Date;
use tilefall::internals::engine::Action;
use tilefall::internals::format::record::Record;
use tilefall::internals::format::{level, replay};
use tilefall::internals::session::{Config, Mode, Player, Saves, Store};
use tilefall_fuzz::{check_error, check_game, play};

const TODAY: Date = Date { year: 2026, month: 3, day: 9 };

impl Shelf {
    fn saves(&self) -> Saves {
        Saves::new(Box::new(self.clone()), "fuzz")
    }

    fn arrive(&self) -> Player {
        Player::arrive(Config::default(), self.saves(), TODAY).expect("no save stops the game")
    }
}

/// `!LEVEL|CHOICES`, with `/` for line breaks, stands for the replay code of that game.
fn expand(value: &str) -> Option<String> {
    let (text, choices) = value.strip_prefix('!')?.split_once('|')?;
    let mut game = level::start(level::read(&text.replace('/', "\n")).ok()?, Some(7)).ok()?;
    play(&mut game, &choices.as_bytes()[..choices.len().min(5)]);
    Some(replay::write(&game))
}

fn import(file: &[u8]) {
    let storage = Shelf::default();
    match storage.saves().import(file) {
        Ok(()) => {
            assert_eq!(Saves::in_memory().import(storage.saves().export().as_bytes()), Ok(()));
            resume(&storage, file.len());
        }
        Err(error) => {
            check_error(&error);
            assert!(storage.keys().is_empty(), "a bad import changed something");
        }
    }
}

/// Uses the saves as a player would, and reloads.
fn resume(storage: &Shelf, choice: usize) {
    let mut player = storage.arrive();
    // Merging saves with themselves takes nothing from a player.
    let standing = |player: &Player| {
        let profile = player.profile();
        (profile.campaign_stars(), profile.stock(), profile.streak(TODAY.ordinal()))
    };
    let (before, file) = (standing(&player), player.saves().export());
    player.take_in(file.as_bytes(), TODAY).expect("every export imports");
    let after = standing(&player);
    assert!((after.0, after.1) == (before.0, before.1) && after.2 >= before.2);
    for step in 0..3 {
        player.keep_time(f64::from(step) * 100.0, true);
        if let Some((a, b)) = player.game().position().legal_swaps().nth(0) {
            player.play(Action::Swap(a, b)).expect("the swap is legal");
        }
        check_game(player.game());
        player.catch_up(TODAY);
        _ = (player.daily_note(TODAY), player.restart_warning());
        match step {
            0 => player.restart(TODAY).unwrap_or_else(|error| check_error(&error)),
            1 => player.go_to(Mode::ALL[choice % 5], None, TODAY).expect("every mode starts"),
            _ => _ = player.undo(),
        }
    }
    assert_eq!(storage.arrive().game(), player.game(), "a reload gives another game");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    import(bytes);

    // Take the input as the `SLOT/NAME VALUE` lines of an export, and give them right checksums.
    let text = String::from_utf8_lossy(bytes);
    let (mut file, mut slots) = (Record::default(), BTreeMap::<&str, Record>::new());
    for (path, value) in text.lines().filter_map(|line| line.trim().split_once(' ')) {
        let value = expand(value).unwrap_or_else(|| value.to_owned());
        file.push(path, &value);
        if let Some((slot, name)) = path.split_once('/') {
            slots.entry(slot).or_default().push(name, &value);
        }
    }
    import(file.write().as_bytes());

    let mut storage = Shelf::default();
    for (slot, record) in slots {
        storage.set(&format!("tilefall:fuzz:{slot}"), &record.write());
    }
    resume(&storage, bytes.len());
});
