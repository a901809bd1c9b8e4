//! What the specials of one wave reach: alone, in pairs, in chains and by flight.

use std::collections::VecDeque;

use super::goals::Tally;
use super::table::Piece::{self, *};
use super::table::Table;
use crate::met;

pub struct Blasts<'a> {
    table: &'a Table,
    tally: &'a Tally,
    /// The cells that the wave clears or hits.
    pub reached: Vec<bool>,
    /// Those of them that a special reached from gold.
    pub gilding: Vec<bool>,
    /// Where each flyer came down.
    pub targets: Vec<usize>,
    spent: Vec<bool>,
    /// The flyers in the air: where each took off, and what it carries.
    flying: VecDeque<(usize, Option<Piece>)>,
}

impl<'a> Blasts<'a> {
    pub fn new(table: &'a Table, tally: &'a Tally) -> Self {
        let none = || vec![false; table.cells.len()];
        let (targets, flying) = (Vec::new(), VecDeque::new());
        Self { table, tally, reached: none(), gilding: none(), spent: none(), targets, flying }
    }

    /// Sets off the specials of a swap whose first tile has landed on `to`.
    pub fn swap(&mut self, from: usize, to: usize) {
        let (first, second) = (self.table.cells[to], self.table.cells[from]);
        // A rainbow that is swapped with a jewel goes off where it lands.
        let gold = if first.kind().is_some() { second.gold } else { first.gold };
        let (lesser, greater) = (first.piece.min(second.piece), first.piece.max(second.piece));
        let name = match (lesser, greater) {
            (RowRocket | ColumnRocket, RowRocket | ColumnRocket) => {
                self.around(to, gold, |rows, cols| rows == 0 || cols == 0);
                "rocket and rocket"
            }
            (RowRocket | ColumnRocket, Bomb) => {
                self.around(to, gold, |rows, cols| rows <= 1 || cols <= 1);
                "rocket and bomb"
            }
            (Bomb, Bomb) => {
                self.around(to, gold, |rows, cols| rows <= 3 && cols <= 3);
                "bomb and bomb"
            }
            (Flyer, Flyer) => {
                (0..3).for_each(|_| self.set_off(Flyer, to, gold));
                "flyer and flyer"
            }
            (RowRocket | ColumnRocket | Bomb, Flyer) => {
                self.around(to, gold, |rows, cols| rows + cols <= 1);
                self.flying.push_back((to, Some(lesser)));
                if lesser == Bomb { "flyer and bomb" } else { "flyer and rocket" }
            }
            (Plain(kind) | Timer { kind, .. }, Rainbow) => {
                self.reach(self.of_kind(kind), gold);
                "rainbow and tile"
            }
            (Rainbow, Rainbow) => {
                self.around(to, gold, |_, _| true);
                "rainbow and rainbow"
            }
            (RowRocket | ColumnRocket | Bomb | Flyer, Rainbow) => self.multiply(lesser, gold),
            _ => {
                let special = |&at: &usize| self.table.cells[at].piece.is_special();
                return self.reach([from, to].into_iter().filter(special).collect(), false);
            }
        };
        met::note(name);
        self.reach(vec![from, to], gold);
        (self.spent[from], self.spent[to]) = (true, true);
    }

    /// Sets off every special that has been reached, and lands every flyer.
    pub fn finish(&mut self) {
        let table = self.table;
        let specials = table.legal_fires();
        loop {
            if let Some(&at) = specials.iter().find(|&&at| self.reached[at] && !self.spent[at]) {
                self.spent[at] = true;
                self.set_off(table.cells[at].piece, at, table.cells[at].gold);
            } else if let Some((start, cargo)) = self.flying.pop_front() {
                let gold = table.cells[start].gold;
                let target = self.tally.target(table, gold, &self.reached).unwrap_or(start);
                self.targets.push(target);
                self.reach(vec![target], gold);
                cargo.into_iter().for_each(|special| self.set_off(special, target, gold));
            } else {
                return;
            }
        }
    }

    pub fn reach(&mut self, cells: Vec<usize>, from_gold: bool) {
        for at in cells {
            self.reached[at] = true;
            self.gilding[at] |= from_gold;
        }
    }

    fn around(&mut self, centre: usize, from_gold: bool, reaches: fn(usize, usize) -> bool) {
        let near = |&at: &usize| {
            let (rows, cols) = self.table.apart(at, centre);
            reaches(rows, cols)
        };
        self.reach((0..self.reached.len()).filter(near).collect(), from_gold);
    }

    fn set_off(&mut self, special: Piece, at: usize, gold: bool) {
        match special {
            RowRocket => self.around(at, gold, |rows, _| rows == 0),
            ColumnRocket => self.around(at, gold, |_, cols| cols == 0),
            Bomb => self.around(at, gold, |rows, cols| rows.max(cols) <= 2 && rows + cols < 4),
            Rainbow => self.reach(self.commonest(), gold),
            Flyer => {
                self.around(at, gold, |rows, cols| rows + cols <= 1);
                self.flying.push_back((at, None));
            }
            _ => panic!("{special:?} is no special"),
        }
    }

    /// A rainbow with another special.
    fn multiply(&mut self, special: Piece, gold: bool) -> &'static str {
        let table = self.table;
        let mut tiles = self.commonest();
        tiles.retain(|&at| table.cells[at].is_free_plain());
        self.reach(tiles.clone(), gold);
        let (forms, name) = match special {
            Bomb => ([Bomb; 2], "rainbow and bomb"),
            Flyer => ([Flyer; 2], "rainbow and flyer"),
            _ => ([RowRocket, ColumnRocket], "rainbow and rocket"),
        };
        for (nth, at) in tiles.into_iter().enumerate() {
            self.set_off(forms[nth % 2], at, table.cells[at].gold);
        }
        name
    }

    fn of_kind(&self, kind: u8) -> Vec<usize> {
        self.table.select(|cell| cell.kind() == Some(kind))
    }

    fn commonest(&self) -> Vec<usize> {
        (1..=6).rev().map(|kind| self.of_kind(kind)).max_by_key(Vec::len).unwrap()
    }
}
