//! What falls out of a portal's first cell comes in at its second.

use super::Element::Portal;
use super::{Layer, Line, Material, Mechanic, Shape, usual};
use crate::layers::engine::{Cause, Level};

pub const PORTAL: Mechanic = Mechanic {
    material: Material::Crystal,
    line: Some(&Line { shape: Shape::Jump, parts: &[], example: "a8 > e1" }),
    lay: |portal, _, layout| {
        if let [from, to] = portal.points[..] {
            layout.lead(from, to);
        }
    },
    fits,
    ..Mechanic::new("portal", "portals", Layer::Fitting)
};

fn fits(level: &Level, index: usize) -> Result<(), Cause> {
    let board = &level.board;
    let ends = &board.features()[index].points;
    usual::check_no_hole(level, index)?;
    let sharing = board
        .features_of(Portal)
        .filter(|other| other.points.iter().zip(ends).any(|(a, b)| a == b));
    usual::unless(sharing.count() == 1, "portal-shared")?;
    // The layout leaves out a portal that would close a loop.
    usual::unless(
        matches!(ends[..], [from, to] if board.layout().below(from).cell() == Some(to)),
        "portal-loop",
    )
}
