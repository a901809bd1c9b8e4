//! The golem fills a 2×2 square and takes many hits. Every few moves it turns two plain tiles
//! into an obstacle.

use super::Element::Golem;
use super::{Goals, HitBy, Layer, Line, Material, Mechanic, Moment, Part, Shape, usual};
use crate::layers::engine::phases::Referee;
use crate::layers::engine::{Cause, Cells, Flaw, Level, Piece, Verb};

const TILES_TURNED: usize = 2;

pub const GOLEM: Mechanic = Mechanic {
    material: Material::Stone,
    letter: Some('z'),
    line: Some(&Line {
        shape: Shape::Tokens,
        parts: &[Part::Count, Part::Word("hits"), Part::Makes(can_make), Part::Every],
        example: "30 hits c every 3",
    }),
    is_large: true,
    hit_by: HitBy::MatchBeside,
    on_wave: |_, wave| _ = usual::wear_squares(Golem, wave),
    after_move: Some((Moment::AfterMoveLimit, act)),
    is_random: true,
    check: Some(check),
    fits: |level, index| usual::check_apart(level, index, "golem-one"),
    goals: Goals::All,
    left: usual::feature_counts,
    work: usual::feature_counts,
    ..Mechanic::new("golem", "golem", Layer::Blocker)
};

/// Any obstacle of one cell that can be got rid of.
fn can_make(Piece { element, .. }: Piece) -> bool {
    let mechanic = element.mechanic();
    mechanic.goals.has_all() && !mechanic.is_large && mechanic.layer != Layer::Ground
}

fn check(level: &Level) -> Result<(), Flaw> {
    usual::check_squares(Golem, level)?;
    let (board, flaw) = (&level.board, |cell, cause| Err(Flaw::Cell(cell, Cause(cause))));
    let mut corners = board.squares(Golem).unwrap_or_default().iter();
    match (corners.next(), corners.next()) {
        (_, Some(second)) => flaw(second, "golem-one"),
        (Some(first), _) if board.features_of(Golem).next().is_none() => flaw(first, "golem-line"),
        _ => Ok(()),
    }
}

fn act(turn: &mut Referee) {
    let board = turn.board();
    let Some(index) = board.features().iter().position(|feature| feature.element == Golem) else {
        return;
    };
    // It sleeps while it is shut away.
    let Some(piece) = board.features()[index].makes.filter(|_| !board.exposed(Golem).is_empty())
    else {
        return;
    };
    let mut prey = board.loose_plain_tiles() - board.cells(piece.element);
    if matches!(piece.element.layer(), Layer::Blocker | Layer::Cover) {
        prey = prey - board.layout().kept_free;
    }
    if usual::count_move(turn, index) {
        let mut chosen = Cells::NONE;
        for _ in 0..TILES_TURNED {
            let rest = prey - chosen;
            chosen |= rest.iter().nth(turn.rng.below(rest.len())).into_iter().collect();
        }
        turn.change(Golem, Verb::Place(piece), chosen);
    }
}
