//! Games recorded with version 0.1.0, which every later version must play alike, action by action.
//! If this test fails, stored games have changed: mend the code and keep the fixtures.
//!
//! A line of `games.txt` is a level's number, a seed, a player and the game's marks. The player is
//! a bot, or `anyone`, who picks legal swaps and boosters by the seed. Each action adds two
//! letters to the marks, from a checksum of the board and the counters up to then. The whole
//! checksum, with the replay code in it, ends the line.

use rayon::prelude::*;
use tilefall::internals::bot::Bot;
use tilefall::internals::engine::{Action, Game, Rng};
use tilefall::internals::format::{checksum, level, replay};

const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// A game without a move limit is ended by the clock after this many actions.
const LONGEST: usize = 60;

fn anyones_choice(game: &Game, rng: &mut Rng) -> Action {
    let position = game.position();
    let area = position.board().grid().area();
    let (a, b) = (rng.below(area), rng.below(area));
    let booster =
        [Action::Hammer(a), Action::Switch(a, b), Action::Shuffle].get(rng.below(12)).copied();
    let swaps: Vec<_> = position.legal_swaps().iter().collect();
    let (from, to) = swaps[rng.below(swaps.len())];
    let swap = [Action::Swap(from, to), Action::Swap(to, from)][rng.below(2)];
    booster.filter(|&booster| position.allows(booster).is_ok()).unwrap_or(swap)
}

fn choice(game: &Game, player: &str, rng: &mut Rng) -> Action {
    if game.actions().len() >= LONGEST && game.position().moves_left().is_none() {
        return Action::TimeUp;
    }
    match Bot::named(player) {
        Some(bot) => bot.choose(game.position(), rng).unwrap(),
        None => anyones_choice(game, rng),
    }
}

fn standing(game: &Game) -> String {
    let position = game.position();
    let board = position.board();
    let tokens: Vec<_> = (0..board.grid().area()).map(|cell| level::token(board, cell)).collect();
    let left: Vec<_> = position.goals().iter().map(|&goal| position.left(goal)).collect();
    let swaps: Vec<_> = position.legal_swaps().iter().collect();
    let (score, stars, moves) = (position.score(), position.stars(), position.moves_left());
    let ending = position.ending().map(|ending| ending.name());
    format!("{} {score} {stars} {moves:?} {left:?} {ending:?} {swaps:?}", tokens.join(" "))
}

fn marks(text: &str, seed: u32, player: &str) -> String {
    let mut game = Game::new(level::read(text).unwrap(), seed).unwrap();
    let mut rng = Rng::new(!seed, 0);
    let (mut marks, mut sum) = (String::new(), checksum(standing(&game).as_bytes()));
    while game.position().ending().is_none() {
        let turn = game.play(choice(&game, player, &mut rng)).unwrap();
        let waves: Vec<_> = turn.clearings().map(|wave| wave.points()).collect();
        sum = checksum(format!("{sum} {waves:?} {}", standing(&game)).as_bytes());
        marks.extend([sum, sum >> 6].map(|bits| char::from(LETTERS[bits as usize % 64])));
    }
    format!("{marks} {:08x}", checksum(format!("{sum} {}", replay::write(&game)).as_bytes()))
}

#[test]
fn thousands_of_released_games_play_alike_after_every_action() {
    let levels: Vec<_> = include_str!("../fixtures/rules-1/levels.txt").split("---\n").collect();
    let games: Vec<_> = include_str!("../fixtures/rules-1/games.txt").lines().collect();
    assert!(games.len() >= 5000);
    games.par_iter().for_each(|line| {
        let [number, seed, player, recorded] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("not a game: {line}");
        };
        let text = levels[number.parse::<usize>().unwrap()];
        let played = marks(text, seed.parse().unwrap(), player);
        let alike = played.bytes().zip(recorded.bytes()).take_while(|(a, b)| a == b).count();
        let action = alike / 2 + 1;
        assert_eq!(played, recorded, "action {action} of {player} with seed {seed} on\n{text}");
    });
}
