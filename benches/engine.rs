//! Engine benchmarks: `cargo bench --bench engine`.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use tilefall::v2::bot::Bot;
use tilefall::v2::engine::{Action, Game, Level, Rng};
use tilefall::v2::format::{level, replay};

const OBSTACLES: &str = "
x ?  ?   a  ?  ?   ?  ? x
? ?i ?i  ?  ?  ?   ?i ?i ?
? ?i ?ii ?  ?l ?   ?ii ?i ?
? ?  ?   ?  ?  ?   ?  ?  ?
? ?  c2  ?  x  ?   c2 ?  ?
? ?  ?   ?  ?  ?   ?  ?  ?
? ?l ?   ?  ?  ?   ?  ?l ?
? ?  ?   ?  ?  ?   ?  ?  ?
m ?  ?   c  ?  c   ?  ?  m";

fn read(text: &str) -> Level {
    level::read(text).expect("the level is valid")
}

/// Whole games of 30 random moves, the deal included. An element is a turn.
fn random_play(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("random play");
    group.throughput(Throughput::Elements(30));
    for (name, text) in [
        ("8x8 plain", "specials: off"),
        ("8x8 specials", ""),
        ("9x9 obstacles", OBSTACLES),
        ("12x12 specials", "size: 12x12"),
        ("8x8 rules 2", "rules: 2"),
        ("9x9 rules 2 with blockers", include_str!("flow.level")),
    ] {
        let (level, mut rng) = (read(text), Rng::new(1, 0));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let mut position = level.start(rng.next_u32()).expect("a checked level starts");
                while let Some(action) = Bot::Random.choose(&position, &mut rng) {
                    position.play(action, &mut rng, None).expect("the move is legal");
                }
                position.score()
            });
        });
    }
    group.finish();
}

fn parts(criterion: &mut Criterion) {
    let level = Level::default();
    let position = level.start(7).expect("a checked level starts");
    let (a, b) = position.legal_swaps().nth(0).expect("a new board has a swap");
    let board = position.board();
    let mut group = criterion.benchmark_group("8x8");
    group.bench_function("deal", |bencher| bencher.iter(|| level.start(black_box(7))));
    group.bench_function("runs", |bencher| bencher.iter(|| black_box(board).matched()));
    group.bench_function("swaps", |bencher| bencher.iter(|| black_box(board).legal_swaps()));
    group.bench_function("preview", |bencher| {
        bencher.iter(|| position.preview(Action::Swap(black_box(a), b)))
    });
    group.finish();
}

/// What a server pays to check a score.
fn check_replay(criterion: &mut Criterion) {
    let mut game = Game::new(read("moves: 1000"), 7).expect("a checked level starts");
    while let Some((a, b)) = game.position().legal_swaps().nth(0) {
        game.play(Action::Swap(a, b)).expect("the swap is legal");
    }
    let code = replay::write(&game);
    criterion
        .bench_function("replay of 1000 moves", |bencher| bencher.iter(|| replay::read(&code)));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    random_play(&mut criterion);
    parts(&mut criterion);
    check_replay(&mut criterion);
    criterion.final_summary();
}
