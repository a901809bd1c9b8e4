//! The reference's wave: what runs, blasts and hits take off the table, and what they make.

use std::collections::BTreeSet;

use super::table::{Piece, Table};

pub enum Cause {
    Swap(usize, usize),
    Switch(usize, usize),
    Hits(Vec<usize>),
}

pub struct Wave {
    pub cleared: Vec<usize>,
    /// The kind of each cleared tile that has one.
    pub kinds: Vec<u8>,
}

/// Clears one wave and leaves its gaps open. `None` means that the table is at rest.
pub fn play(table: &mut Table, cause: &Cause, makes_specials: bool) -> Option<Wave> {
    let runs = table.runs();
    let leaving = leaving_acorns(table);
    let (mut pending, mut reached, mut moved) = (runs.concat(), BTreeSet::new(), Vec::new());
    match *cause {
        Cause::Hits(ref cells) => pending.extend(cells),
        Cause::Swap(from, to) if table.combine(from, to) => {
            moved = vec![from, to];
            reached.extend([from, to]);
            pending.extend(pair_blast(table, from, to));
        }
        Cause::Swap(a, b) | Cause::Switch(a, b) => moved = vec![a, b],
    }
    if pending.is_empty() && reached.is_empty() && leaving.is_empty() {
        return None;
    }
    while let Some(at) = pending.pop() {
        if reached.insert(at) && !table.cells[at].locked {
            pending.extend(blast(table, table.cells[at].piece, at));
        }
    }
    for at in runs.concat().into_iter().filter(|&at| !table.cells[at].locked) {
        let breaks = |&at: &usize| matches!(table.cells[at].piece, Piece::Crate(_) | Piece::Moss);
        reached.extend(table.beside(at).filter(breaks));
    }
    let groups = if makes_specials { groups(runs) } else { Vec::new() };
    let made: Vec<_> = groups.iter().filter_map(|runs| special(table, runs, &moved)).collect();

    let mut wave = Wave { cleared: Vec::new(), kinds: Vec::new() };
    for at in reached {
        let cell = &mut table.cells[at];
        match cell.piece {
            _ if cell.locked => cell.locked = false,
            Piece::Hole | Piece::Acorn => {}
            Piece::Crate(1) | Piece::Moss => cell.piece = Piece::Empty,
            Piece::Crate(hits) => cell.piece = Piece::Crate(hits - 1),
            _ => {
                wave.cleared.push(at);
                wave.kinds.extend(cell.kind());
                cell.piece = Piece::Empty;
                cell.ice = cell.ice.saturating_sub(1);
            }
        }
    }
    leaving.into_iter().for_each(|at| table.cells[at].piece = Piece::Empty);
    made.into_iter().for_each(|(at, piece)| table.cells[at].piece = piece);
    Some(wave)
}

fn leaving_acorns(table: &Table) -> Vec<usize> {
    let cells = table.select(|cell| cell.piece != Piece::Hole);
    let lowest = |col| cells.iter().copied().rfind(|at| at % table.cols == col);
    let is_free_acorn = |&at: &usize| table.cells[at].piece == Piece::Acorn && table.movable(at);
    (0..table.cols).filter_map(lowest).filter(is_free_acorn).collect()
}

fn within(table: &Table, centre: usize, reaches: fn((usize, usize)) -> bool) -> Vec<usize> {
    (0..table.cells.len()).filter(|&at| reaches(table.apart(at, centre))).collect()
}

fn of_kind(table: &Table, kind: u8) -> Vec<usize> {
    table.select(|cell| cell.kind() == Some(kind))
}

fn blast(table: &Table, piece: Piece, at: usize) -> Vec<usize> {
    match piece {
        Piece::Bomb(_) => within(table, at, |(rows, cols)| rows <= 1 && cols <= 1),
        Piece::Star(_) => within(table, at, |(rows, cols)| rows == 0 || cols == 0),
        Piece::Rainbow => (1..=6)
            .map(|kind| of_kind(table, kind))
            .fold(Vec::new(), |most, cells| if cells.len() > most.len() { cells } else { most }),
        _ => Vec::new(),
    }
}

fn pair_blast(table: &Table, from: usize, to: usize) -> Vec<usize> {
    use Piece::{Bomb, Plain, Rainbow, Star};
    let sweep = |partner: usize| {
        let partner_cell = table.cells[partner];
        let mut cells = of_kind(table, partner_cell.kind().unwrap());
        for at in cells.clone() {
            if at == partner || matches!(table.cells[at].piece, Plain(_)) && table.movable(at) {
                cells.extend(blast(table, partner_cell.piece, at));
            }
        }
        cells
    };
    match (table.cells[from].piece, table.cells[to].piece) {
        (Rainbow, Rainbow) => within(table, to, |_| true),
        (Rainbow, _) => sweep(to),
        (_, Rainbow) => sweep(from),
        (Bomb(_), Bomb(_)) => within(table, to, |(rows, cols)| rows <= 2 && cols <= 2),
        (Star(_), Star(_)) => within(table, to, |(r, c)| r == 0 || c == 0 || r == c),
        _ => within(table, to, |(rows, cols)| rows <= 1 || cols <= 1),
    }
}

/// The runs, gathered with those that they share a tile with.
fn groups(runs: Vec<Vec<usize>>) -> Vec<Vec<Vec<usize>>> {
    let mut groups: Vec<Vec<Vec<usize>>> = Vec::new();
    for run in runs {
        let (joined, apart): (Vec<_>, _) =
            groups.into_iter().partition(|group| group.iter().flatten().any(|at| run.contains(at)));
        groups = apart;
        groups.push([joined.concat(), vec![run]].concat());
    }
    groups
}

fn special(table: &Table, runs: &[Vec<usize>], moved: &[usize]) -> Option<(usize, Piece)> {
    let mut cells = runs.concat();
    cells.sort();
    let kind = table.cells[cells[0]].kind()?;
    let crossing = cells.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    let piece = match runs.iter().map(Vec::len).max()? {
        5.. => Piece::Rainbow,
        _ if crossing.is_some() => Piece::Star(kind),
        4 => Piece::Bomb(kind),
        _ => return None,
    };
    let swapped = cells.iter().copied().find(|at| moved.contains(at));
    let wanted = swapped.or(crossing).unwrap_or(cells[(cells.len() - 1) / 2]);
    let distance = |&at: &usize| table.apart(at, wanted).0 + table.apart(at, wanted).1;
    Some((cells.into_iter().filter(|&at| table.movable(at)).min_by_key(distance)?, piece))
}
