//! Days of play at random, on two devices with several tabs, against the model of what is earned.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilefall::internals::content::{Date, campaign};
use tilefall::internals::engine::{Action, Booster};
use tilefall::internals::session::{Mode, Player, Setting};

use crate::model::Earned;
use crate::support::{Shelf, later};

/// Each tab's attributes. A seed holds for the campaign or for the other modes, not for both.
const TABS: [&str; 4] =
    ["seed=7 moves=6", "seed=7 moves=6", "mode=campaign seed=7", "mode=campaign seed=7"];
const MODES: [Mode; 5] = [Mode::Classic, Mode::Timed, Mode::Zen, Mode::Daily, Mode::Daily];
/// Days from the first: a week, and two of a clock that is far off.
const DATES: [i64; 8] = [0, 1, 2, 3, 4, 5, 400, -30];

#[derive(Clone, Debug)]
enum Deed {
    /// So many swaps, each picked by the second number.
    Swaps(usize, usize),
    Boost(bool),
    Undo,
    Wait(u32),
    Restart,
    GoTo(usize),
    Sleep,
    SetDate(usize),
    SetClock(usize),
    ShowTab(usize),
    Reload,
    OtherDevice,
    Export,
    Import(usize),
    FillOrFreeStorage,
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        6 => (1..5_usize, 0..4_usize).prop_map(|(count, pick)| Deed::Swaps(count, pick)),
        2 => (0..4_usize).prop_map(|pick| Deed::Swaps(30, pick)),
        2 => any::<bool>().prop_map(Deed::Boost),
        1 => Just(Deed::Undo),
        1 => (1..70_000_u32).prop_map(Deed::Wait),
        2 => Just(Deed::Restart),
        5 => (0..15_usize).prop_map(Deed::GoTo),
        2 => Just(Deed::Sleep),
        1 => (0..DATES.len()).prop_map(Deed::SetDate),
        1 => (0..4_usize).prop_map(Deed::SetClock),
        4 => (0..TABS.len()).prop_map(Deed::ShowTab),
        2 => Just(Deed::Reload),
        1 => Just(Deed::OtherDevice),
        1 => Just(Deed::Export),
        2 => (0..9_usize).prop_map(Deed::Import),
        1 => Just(Deed::FillOrFreeStorage),
    ]
}

struct Device {
    shelf: Shelf,
    tabs: [Player; 4],
    shown: usize,
    earned: Earned,
}

impl Device {
    fn new() -> Self {
        let shelf = Shelf::default();
        Self { tabs: TABS.map(|it| shelf.open(it)), shelf, shown: 0, earned: Earned::default() }
    }

    fn tab(&mut self) -> &mut Player {
        &mut self.tabs[self.shown]
    }

    fn play(&mut self, action: Action) -> bool {
        let tab = &mut self.tabs[self.shown];
        let is_first = tab.daily_result().is_none();
        let played = tab.play(action).is_ok();
        if played {
            self.earned.played(action, tab.round(), is_first);
        }
        played
    }

    /// Makes room, and saves. What a tab could not save lasts only as long as that tab.
    fn free_storage(&mut self) {
        if self.shelf.full.replace(false) {
            self.tab().choose(Setting::Speed, "fast");
            assert!(self.tab().saves().is_all_stored());
        }
    }

    fn show(&mut self, today: Date) {
        self.tab().catch_up(today);
        self.earned.check(&self.tabs[self.shown], today);
    }
}

struct Life {
    devices: [Device; 2],
    date: usize,
    files: Vec<(String, Earned)>,
}

impl Life {
    fn today(&self) -> Date {
        later(DATES[self.date])
    }

    fn live(&mut self, deed: Deed) {
        let (today, device) = (self.today(), &mut self.devices[0]);
        let round = device.tab().round().clone();
        match deed {
            Deed::Swaps(count, pick) => {
                for _ in 0..count {
                    let swaps: Vec<_> =
                        device.tab().game().position().legal_swaps().iter().collect();
                    let Some(&(a, b)) = swaps.iter().cycle().nth(pick) else { break };
                    assert!(device.play(Action::Swap(a, b)));
                }
            }
            Deed::Boost(hammer) => {
                let (booster, action) = match hammer {
                    true => (Booster::Hammer, Action::Hammer(24)),
                    false => (Booster::Shuffle, Action::Shuffle),
                };
                let is_open =
                    round.plan.stage.is_some() && round.game.position().ending().is_none();
                let allowed = is_open && device.earned.stock(booster) > 0;
                assert_eq!(device.play(action), allowed);
            }
            Deed::Undo => {
                device.tab().undo();
                device.earned.saw(device.tabs[device.shown].round());
            }
            Deed::Wait(ms) => {
                device.tab().keep_time(0.0, true);
                if device.tab().keep_time(ms.into(), true) == Some(0) {
                    assert!(device.play(Action::TimeUp));
                }
                device.tab().keep_time(ms.into(), false);
            }
            Deed::Restart => {
                assert_eq!(device.tab().restart_warning().is_some(), round.is_under_way());
                device.earned.gave_up(&round, device.tabs[device.shown].daily_result().is_none());
                device.tab().restart(today).unwrap();
            }
            Deed::GoTo(nth) => {
                let stage = campaign::stage(nth % 3 + 1).filter(|_| device.shown >= 2);
                let mode = if stage.is_some() { Mode::Campaign } else { MODES[nth % MODES.len()] };
                device.tab().go_to(mode, stage, today).unwrap();
                let is_timed =
                    device.earned.games_under_way().any(|it| it.plan.mode == Mode::Timed);
                assert!(!(mode == Mode::Timed && is_timed) || device.tab().round().is_under_way());
            }
            Deed::Sleep => self.date = (self.date + 1) % 6,
            Deed::SetDate(date) => self.date = date,
            Deed::SetClock(nth) => {
                device.tab().choose(Setting::Clock, Setting::Clock.choices()[nth]);
                device.tab().retime();
            }
            Deed::ShowTab(nth) => {
                device.free_storage();
                device.shown = nth;
            }
            Deed::Reload => {
                device.free_storage();
                *device.tab() = device.shelf.open_on(today, TABS[device.shown]);
            }
            Deed::OtherDevice => self.devices.reverse(),
            Deed::Export => self.files.push((device.tab().saves().export(), device.earned.clone())),
            Deed::Import(nth) => {
                let Some((file, earned)) = self.files.iter().rev().cycle().nth(nth) else { return };
                let imported = device.tab().take_in(file.as_bytes(), today).unwrap();
                assert_eq!(imported.stored, !device.shelf.full.get());
                device.earned.import(earned);
            }
            Deed::FillOrFreeStorage if device.shelf.full.get() => device.free_storage(),
            Deed::FillOrFreeStorage => device.shelf.full.set(true),
        }
        let today = self.today();
        self.devices[0].show(today);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_that_a_player_earns_is_lost_or_miscounted(deeds in prop::collection::vec(deed(), 0..200)) {
        let mut life = Life { devices: [Device::new(), Device::new()], date: 0, files: Vec::new() };
        // It ends with a reload and a visit to every mode and level.
        let visits = |tab| [Deed::ShowTab(tab), Deed::Reload].into_iter().chain((0..4).map(Deed::GoTo));
        deeds.into_iter().chain(visits(0)).chain(visits(2)).for_each(|deed| life.live(deed));
    }
}
