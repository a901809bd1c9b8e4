//! The library: the rules, the formats and the bots, for both rule sets.
//!
//! Its enums and structs are open to new cases and fields, so a later version can add an element
//! without breaking a program.

/// The rules, with no input, output or clock.
///
/// A [`Level`](engine::Level) is a start that has not been checked. A [`Game`](engine::Game) plays
/// it from a seed, and returns each [`Turn`](engine::Turn) as a list of steps.
///
/// ```
/// use tilefall::v2::engine::{Action, Element, Game};
/// use tilefall::v2::format::level;
///
/// let level = level::read("rules: 2\nstart: 1 bomb").unwrap();
/// let mut game = Game::new(level, 7).unwrap();
/// let bomb = game.position().board().cells(Element::Bomb).first().unwrap();
/// let turn = game.play(Action::Fire(bomb)).unwrap();
/// assert_eq!(game.position().score(), turn.points());
/// assert_eq!(game.position().moves_left(), Some(29));
/// ```
pub mod engine {
    pub use crate::layers::engine::{
        Action, Blast, BlastShape, Board, Booster, Boosters, Carry, Cause, Cells, Change, Clearing,
        Direction, Element, Ending, Fall, Feature, Flaw, Game, Goal, Grid, KIND_NAMES, KINDS,
        Layer, Level, MAX_CELLS, MAX_KINDS, MOVES, Piece, Position, Refill, Refusal, Rng, RuleSet,
        Rules, SIDES, START_SPECIALS, Spawn, Status, Step, Swaps, Tile, Turn, Verb, WEIGHTS,
        random_seed,
    };
}

/// Level files, replay codes, and the JSON that the web and the command line report.
pub mod format {
    pub use crate::layers::format::{Date, Error, Place};

    /// Level files.
    pub mod level {
        pub use crate::layers::format::level::{
            MAX_BYTES, amend, check, check_size, decode, feature_text, goal_text, read, read_bytes,
            read_token, read_unchecked, start, token, write,
        };
    }

    /// Settings given one by one, as attributes, constructor options or flags.
    pub mod options {
        pub use crate::layers::format::options::{Options, SEEDS, number};
    }

    /// Packs: many levels in one file, with chapters and dates.
    pub mod pack {
        pub use crate::layers::format::pack::{
            Chapter, Entry, MAX_BYTES, MAX_LEVELS, Outline, PackFile, Season, Section, decode, id,
            is_pack, read, write,
        };
    }

    /// Replay codes: a game's start and its actions, from which everything else follows.
    pub mod replay {
        pub use crate::layers::format::replay::{
            MAX_BYTES, MAX_LIST_BYTES, Replay, list, read, write, write_parts,
        };
    }

    /// A game's `State` and a `Turn`, as JSON.
    pub mod summary {
        pub use crate::layers::format::summary::{state, turn};
    }
}

/// Players that see only what a person sees, and the figures that their games add up to.
pub mod bot {
    pub use crate::layers::bot::{
        Bar, Bot, Histogram, Insight, Outcome, Skill, Tally, Trial, Tuning, Untunable, tune,
        tune_goals,
    };
}

/// Reviews games, and solves levels that hold no chance.
///
/// ```
/// use tilefall::v2::coach::{Finding, Search};
/// use tilefall::v2::format::level;
///
/// let puzzle = level::read("rules: 2\nrefill: none\ngoal: clear\n. . .\n. . .\n1 h 2").unwrap();
/// let found = Search::of_level(&puzzle, 1000).unwrap().finish(&mut |_percent| {});
/// assert!(matches!(found, Finding::Solved(solution) if solution.moves.len() == 1));
/// ```
#[cfg(any(not(target_arch = "wasm32"), feature = "bundled"))]
pub mod coach {
    pub use crate::layers::coach::{
        Finding, MOST_MOVES, MOST_POSITIONS, Reviewer, Search, Solution, Unsearchable, review,
    };
    pub use crate::layers::format::verdict::{Grade, Reason, Review, ReviewedMove};
}

/// Makes levels to order, and checks them with the bots.
pub mod generator {
    pub use crate::layers::generator::{Made, Order, Unmakeable, generate, vary};
}

/// The built-in campaign.
pub mod campaign {
    pub use crate::layers::content::adventure::{HARD_TARGET, WORLD_LENGTH};
    pub use crate::layers::content::campaign::CHAPTER_LENGTH;
    pub use crate::layers::content::order::number_and_id;
}
