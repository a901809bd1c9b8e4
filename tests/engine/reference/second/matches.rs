//! Runs, squares and the specials that their groups leave; and the swaps that can be played.

use super::table::{Piece, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Row,
    Column,
    Square,
}

/// Runs and squares that share a tile.
#[derive(Default)]
pub struct Group {
    /// In reading order.
    pub cells: Vec<usize>,
    parts: Vec<(Form, Vec<usize>)>,
}

impl Table {
    /// The neighbour that way, if it has the same kind and no wall is between.
    fn twin(&self, at: usize, way: (isize, isize)) -> Option<usize> {
        let kind = self.cells[at].kind()?;
        self.joined(at, way).filter(|&next| self.cells[next].kind() == Some(kind))
    }

    fn twins(&self, at: usize, way: (isize, isize)) -> impl Iterator<Item = usize> {
        std::iter::successors(self.twin(at, way), move |&next| self.twin(next, way))
    }

    /// The square that has `at` as a corner and lies that way from it.
    fn square(&self, at: usize, (down, right): (isize, isize)) -> Option<[usize; 4]> {
        let (across, along) = (self.twin(at, (0, right))?, self.twin(at, (down, 0))?);
        let far = self.twin(across, (down, 0)).and(self.twin(along, (0, right)))?;
        Some([at, across, along, far])
    }

    pub fn in_match(&self, at: usize) -> bool {
        let [right, left, down, up] =
            [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|way| self.twins(at, way).count());
        let mut corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        right + left >= 2
            || down + up >= 2
            || right + left > 0
                && down + up > 0
                && corners.any(|way| self.square(at, way).is_some())
    }

    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for (form, cells) in self.runs_and_squares() {
            let mut group = Group { cells: cells.clone(), parts: vec![(form, cells.clone())] };
            for other in groups.extract_if(.., |it| it.cells.iter().any(|at| cells.contains(at))) {
                group.cells.extend(other.cells);
                group.parts.extend(other.parts);
            }
            group.cells.sort();
            group.cells.dedup();
            groups.push(group);
        }
        groups
    }

    fn runs_and_squares(&self) -> Vec<(Form, Vec<usize>)> {
        let mut parts = Vec::new();
        for at in 0..self.cells.len() {
            for (form, (down, right)) in [(Form::Row, (0, 1)), (Form::Column, (1, 0))] {
                let rest = || self.twins(at, (down, right));
                if rest().count() >= 2 && self.twin(at, (-down, -right)).is_none() {
                    parts.push((form, [at].into_iter().chain(rest()).collect()));
                }
            }
            parts.extend(self.square(at, (1, 1)).map(|square| (Form::Square, square.to_vec())));
        }
        parts
    }

    pub fn legal_swaps(&self) -> Vec<(usize, usize)> {
        let mut trial = self.clone();
        let mut swaps = Vec::new();
        for a in self.select(|cell| cell.is_free()) {
            for b in [(0, 1), (1, 0)].into_iter().filter_map(|way| self.joined(a, way)) {
                let (one, other) = (self.cells[a], self.cells[b]);
                trial.exchange(a, b);
                let special = one.piece.is_special() || other.piece.is_special();
                let differ = one.kind() != other.kind();
                if other.is_free()
                    && (special || differ && (trial.in_match(a) || trial.in_match(b)))
                {
                    swaps.push((a, b));
                }
                trial.exchange(a, b);
            }
        }
        swaps
    }

    pub fn legal_fires(&self) -> Vec<usize> {
        self.select(|cell| cell.is_free_special())
    }

    pub fn is_dead(&self) -> bool {
        self.legal_fires().is_empty() && self.legal_swaps().is_empty()
    }
}

impl Group {
    /// The special that it leaves, and where.
    pub fn special(&self, table: &Table, moved: &[usize]) -> Option<(usize, Piece)> {
        let of = |form| self.parts.iter().filter(move |part| part.0 == form).map(|part| &part.1);
        let longest = |form| of(form).map(Vec::len).max().unwrap_or(0);
        let piece = match (longest(Form::Row), longest(Form::Column), longest(Form::Square)) {
            (5.., _, _) | (_, 5.., _) => Piece::Rainbow,
            (3.., 3.., _) => Piece::Bomb,
            (4, _, _) => Piece::ColumnRocket,
            (_, 4, _) => Piece::RowRocket,
            (_, _, 4) => Piece::Flyer,
            _ => return None,
        };
        let cells = || self.cells.iter().copied();
        let lies_in = |form, at| of(form).any(|run| run.contains(&at));
        let wanted = (cells().find(|at| moved.contains(at)))
            .or(cells().find(|&at| lies_in(Form::Row, at) && lies_in(Form::Column, at)))
            .unwrap_or(self.cells[(self.cells.len() - 1) / 2]);
        let distance = |&at: &usize| table.apart(at, wanted).0 + table.apart(at, wanted).1;
        Some((cells().filter(|&at| table.cells[at].is_free()).min_by_key(distance)?, piece))
    }
}
