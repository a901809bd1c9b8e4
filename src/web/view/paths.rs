//! Tiles that go round corners, through portals or along belts. A transition can only go straight,
//! so these get keyframes.

use wasm_bindgen::prelude::*;

use crate::layers::engine::Grid;
use crate::layers::web::dom::{El, sure};

#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, ms: u32) -> Journey;

    /// A tile on its way.
    pub type Journey;
    /// Puts the tile in its cell at once.
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Journey);
}

/// A CSS transform for an offset in hundredths of a cell.
pub fn translate((x, y): (i32, i32)) -> String {
    // A cell further on is one tile, which percentages measure, and one 4 px gap.
    format!("translate(calc({x}% + {}px),calc({y}% + {}px))", x / 25, y / 25)
}

/// The offset of one cell from another, in hundredths of a cell.
pub fn between(grid: &Grid, from: usize, to: usize) -> (i32, i32) {
    let (from, to) = (grid.place(from), grid.place(to));
    (100 * (to.1 as i32 - from.1 as i32), 100 * (to.0 as i32 - from.0 as i32))
}

/// Sends a tile along `path`, at `step_ms` a cell, to the cell that it is already in. A new tile
/// comes from above the path's first cell, behind the `queue` of tiles that enter before it.
pub fn travel(
    tile: &El,
    grid: &Grid,
    path: &[usize],
    queue: Option<usize>,
    step_ms: u32,
) -> Journey {
    let place = |cell| between(grid, path[path.len() - 1], cell);
    let lowered = |(x, y), by| (x, y + by);
    // Each stop has its time in half steps, its place, and whether the tile is seen there.
    let (mut stops, mut now) = (Vec::new(), 0);
    if let Some(queue) = queue {
        let above = lowered(place(path[0]), -100);
        now = 2 * (queue as u32 + 1);
        stops.extend([(0, above, false), (now - 2, above, false)]);
    }
    stops.push((now, place(path[0]), true));
    for pair in path.windows(2) {
        let (x, y) = between(grid, pair[0], pair[1]);
        if x.abs().max(y.abs()) > 100 {
            stops.push((now + 1, lowered(place(pair[0]), 50), false));
            stops.push((now + 1, lowered(place(pair[1]), -50), false));
        }
        now += 2;
        stops.push((now, place(pair[1]), true));
    }
    let keyframe = |&(at, place, is_seen): &(u32, _, bool)| {
        let (thousandths, transform) = (1000 * at / now.max(1), translate(place));
        let opacity = u8::from(is_seen);
        format!(r#"{{"offset":{thousandths}e-3,"transform":"{transform}","opacity":{opacity}}}"#)
    };
    let keyframes = format!("[{}]", Vec::from_iter(stops.iter().map(keyframe)).join(","));
    let keyframes = sure(js_sys::JSON::parse(&keyframes).ok());
    tile.0.unchecked_ref::<Animated>().animate(&keyframes, now * step_ms / 2)
}
