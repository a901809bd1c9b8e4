//! The table of elements. Each row names a file that holds all that the element does.
//!
//! The order of the rows is the order in which elements act, in a wave and after a move, and in
//! which the editor offers them.

mod acorn;
mod belt;
mod bomb;
mod boulder;
mod chest;
mod crates;
mod curtain;
mod dispenser;
mod egg;
mod flyer;
mod geode;
mod gold;
mod golem;
mod ice;
#[allow(missing_docs)]
mod line;
mod lock;
#[allow(missing_docs)]
mod mechanic;
mod moss;
mod portal;
mod rainbow;
mod relic;
mod rocket;
mod star;
mod table;
mod timer;
mod usual;
mod wall;
mod well;

pub use line::{Line, Part, Shape};
pub use mechanic::{Count, Goals, Layer, Material, Mechanic};
pub(crate) use mechanic::{HitBy, Moment};
pub(crate) use table::Elements;

table::elements! {
    JewelBomb = bomb::JEWEL_BOMB,
    Star = star::STAR,
    RowRocket = rocket::ROW_ROCKET,
    ColumnRocket = rocket::COLUMN_ROCKET,
    Flyer = flyer::FLYER,
    Bomb = bomb::BOMB,
    Rainbow = rainbow::RAINBOW,
    Wall = wall::WALL,
    Portal = portal::PORTAL,
    Belt = belt::BELT,
    Ice = ice::ICE,
    Lock = lock::LOCK,
    Crate = crates::CRATE,
    Moss = moss::MOSS,
    Acorn = acorn::ACORN,
    Egg = egg::EGG,
    Boulder = boulder::BOULDER,
    Chest = chest::CHEST,
    Well = well::WELL,
    Geode = geode::GEODE,
    Timer = timer::TIMER,
    Gold = gold::GOLD,
    Relic = relic::RELIC,
    Curtain = curtain::CURTAIN,
    Golem = golem::GOLEM,
    Dispenser = dispenser::DISPENSER,
}
