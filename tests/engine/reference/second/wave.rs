//! One wave: what its matches and blasts do to each cell, and to the lines over them.

use tilefall::internals::engine::Element;

use super::blasts::Blasts;
use super::goals::Tally;
use super::matches::Group;
use super::table::Piece::*;
use super::table::Table;
use crate::met;

pub enum Cause {
    Swap(usize, usize),
    Switch(usize, usize),
    Hits(Vec<usize>),
}

pub struct Wave {
    pub cleared: Vec<usize>,
    /// Where each flyer came down.
    pub targets: Vec<usize>,
    /// Whether a geode broke, so that the next wave hits every cell.
    pub bursts: bool,
}

/// Clears one wave and leaves its gaps open. `None` means that the table is at rest.
pub fn play(table: &mut Table, tally: &mut Tally, cause: Cause, specials: bool) -> Option<Wave> {
    let groups = table.groups();
    let mut leaving = table.select(|cell| cell.piece == Acorn && cell.is_free());
    leaving.retain(|&at| table.is_bottom(at));

    let mark = tally.gathered.len();
    let mut blasts = Blasts::new(table, tally);
    for group in &groups {
        blasts.reach([group.cells.clone(), hit_from_beside(table, group)].concat(), false);
    }
    let mut moved = Vec::new();
    match cause {
        Cause::Hits(cells) => blasts.reach(cells, false),
        Cause::Switch(a, b) => moved = vec![a, b],
        Cause::Swap(from, to) => {
            moved = vec![from, to];
            blasts.swap(from, to);
        }
    }
    blasts.finish();
    let Blasts { reached, gilding, targets, .. } = blasts;
    if !reached.contains(&true) && leaving.is_empty() {
        return None;
    }

    let made: Vec<_> = groups.iter().filter_map(|group| group.special(table, &moved)).collect();
    let hit: Vec<_> =
        table.select(|cell| cell.feels_hits()).into_iter().filter(|&at| reached[at]).collect();
    let kinds_before = tally.kinds;
    let bursts = met::note_if(hit_geodes(table, &hit), "geode burst");
    hit_golem(table, &hit);
    let cleared: Vec<_> = hit.into_iter().filter(|&at| strike(table, tally, at)).collect();

    let on_gold = |group: &&Group| group.cells.iter().any(|&at| table.cells[at].gold);
    let mut gilded: Vec<_> = groups.iter().filter(on_gold).flat_map(|it| &it.cells).collect();
    gilded.extend(cleared.iter().filter(|&&at| met::note_if(gilding[at], "gilded by a blast")));
    gilded.into_iter().for_each(|&at| table.cells[at].gold = true);

    for at in leaving {
        table.cells[at].piece = Empty;
        tally.gathered.push(Element::Acorn);
    }
    for (at, special) in made.into_iter().filter(|_| specials) {
        met::note(&format!("{special:?} made"));
        table.cells[at].piece = special;
    }
    tally.gathered[mark..].iter().for_each(|it| met::note(&format!("{} gathered", it.name())));
    let is_free = |relic: &Vec<usize>| relic.iter().all(|&at| table.cells[at].ice == 0);
    table.relics.retain(|relic| !met::note_if(is_free(relic), "relic freed"));
    for curtain in &mut table.curtains {
        let kind = usize::from(curtain.kind);
        curtain.left = curtain.left.saturating_sub((tally.kinds[kind] - kinds_before[kind]) as u16);
        curtain.cells.iter().for_each(|&at| table.cells[at].shut = curtain.left > 0);
    }
    table.curtains.retain(|curtain| !met::note_if(curtain.left == 0, "curtain opened"));
    Some(Wave { cleared, targets, bursts })
}

fn hit_from_beside(table: &Table, group: &Group) -> Vec<usize> {
    let kind = table.cells[group.cells[0]].kind();
    let feels_it = |&at: &usize| match table.cells[at].piece {
        _ if table.cells[at].locked => false,
        Chest(wanted) => Some(wanted) == kind,
        piece => piece.is_blocker() || piece == Egg,
    };
    let free = group.cells.iter().filter(|&&at| table.cells[at].is_free());
    free.flat_map(|&at| table.beside(at)).filter(feels_it).collect()
}

/// Gives a cell its one hit, and tells whether that clears a tile.
fn strike(table: &mut Table, tally: &mut Tally, at: usize) -> bool {
    let cell = &mut table.cells[at];
    if met::note_if(std::mem::take(&mut cell.locked), "lock opened") {
        return false;
    }
    let (rest, gathered) = match cell.piece {
        Crate(hits @ 2..) => (Crate(hits - 1), None),
        Boulder(hits @ 2..) => (Boulder(hits - 1), None),
        Crate(_) => (Empty, Some(Element::Crate)),
        Boulder(_) => (Empty, Some(Element::Boulder)),
        Chest(_) => (Empty, Some(Element::Chest)),
        Moss => (Empty, Some(Element::Moss)),
        Egg => (Empty, Some(Element::Egg)),
        Timer { .. } => (Empty, Some(Element::Timer)),
        Well => (Well, Some(Element::Well)),
        Geode(_) | Golem => return false,
        _ => (Empty, None),
    };
    tally.gathered.extend(gathered);
    let gone = std::mem::replace(&mut cell.piece, rest);
    if gone.clears() {
        gone.kind().into_iter().for_each(|kind| tally.kinds[usize::from(kind)] += 1);
        cell.ice -= u8::from(met::note_if(cell.ice > 0, "ice melted"));
    }
    gone.clears()
}

/// Tells whether one breaks.
fn hit_geodes(table: &mut Table, hit: &[usize]) -> bool {
    let mut broke = false;
    for geode in table.geodes() {
        let Geode(left) = table.cells[geode[0]].piece else { unreachable!() };
        let left = left.saturating_sub(geode.iter().filter(|at| hit.contains(at)).count() as u8);
        broke |= left == 0;
        for at in geode {
            table.cells[at].piece = if left == 0 { Empty } else { Geode(left) };
        }
    }
    broke
}

fn hit_golem(table: &mut Table, hit: &[usize]) {
    let body = table.select(|cell| cell.piece == Golem);
    let Some((left, _)) = &mut table.golem else { return };
    *left = left.saturating_sub(body.iter().filter(|at| hit.contains(at)).count() as u16);
    if met::note_if(*left == 0, "golem felled") {
        table.golem = None;
        body.into_iter().for_each(|at| table.cells[at].piece = Empty);
    }
}
