//! Motion that a transition cannot make, since that only goes straight: tiles that go round corners,
//! through portals or along belts, a landing's squash, and a blast's shake.

use wasm_bindgen::prelude::*;

use crate::layers::engine::Grid;
use crate::layers::web::dom::{El, sure};

const SQUASH_MS: u32 = 150;
const QUAKE_MS: u32 = 320;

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
    play(tile, &keyframes, now * step_ms / 2)
}

/// Flattens a jewel for a moment, when it lands in `ms`.
pub fn squash(gem: &El, ms: u32) {
    let (total, flat) = (ms + SQUASH_MS, "translateY(7%) scale(1.12,.86)");
    let [lands, flattest] = [ms, ms + SQUASH_MS / 3].map(|at| 100 * at / total);
    let transforms = format!(r#"["none","none","{flat}","none"]"#);
    play(
        gem,
        &format!(r#"{{"transform":{transforms},"offset":[0,{lands}e-2,{flattest}e-2,1]}}"#),
        total,
    );
}

/// Shakes the board, less and less.
pub fn quake(frame: &El, pixels: u8) {
    let jolt = |(x, y): (i32, i32)| {
        let [x, y] = [x, y].map(|quarters| quarters * i32::from(pixels) / 4);
        format!(r#""translate({x}px,{y}px)""#)
    };
    let jolts = [(0, 0), (-3, 4), (3, -3), (-2, -2), (1, 2), (0, 0)].map(jolt).join(",");
    play(frame, &format!(r#"{{"transform":[{jolts}]}}"#), QUAKE_MS);
}

fn play(element: &El, keyframes: &str, ms: u32) -> Journey {
    let keyframes = sure(js_sys::JSON::parse(keyframes).ok());
    element.0.unchecked_ref::<Animated>().animate(&keyframes, ms)
}
