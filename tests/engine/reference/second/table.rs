//! The board under rules 2: what is in each cell, and the lines that lie over it.

use std::rc::Rc;

use tilefall::internals::engine::{self, Board, Element, Feature, Tile};

/// The kind of a tile that has entered, and has not been drawn one yet.
pub const UNDRAWN: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Plain(u8),
    Timer { kind: u8, moves: u8 },
    RowRocket,
    ColumnRocket,
    Bomb,
    Flyer,
    Rainbow,
    Acorn,
    Egg,
    Boulder(u8),
    Empty,
    Hole,
    Crate(u8),
    Moss,
    Chest(u8),
    Well,
    Geode(u8),
    Golem,
}

use Piece::*;

impl Piece {
    pub fn of(tile: Tile) -> Self {
        match tile.element() {
            Some(element) => Self::new(element, tile.count(), tile.kind()),
            None if tile.is_empty() => Empty,
            None => Plain(tile.kind()),
        }
    }

    pub fn new(element: Element, count: u8, kind: u8) -> Self {
        match element {
            Element::Timer => Timer { kind, moves: count },
            Element::RowRocket => RowRocket,
            Element::ColumnRocket => ColumnRocket,
            Element::Bomb => Bomb,
            Element::Flyer => Flyer,
            Element::Rainbow => Rainbow,
            Element::Acorn => Acorn,
            Element::Egg => Egg,
            Element::Boulder => Boulder(count),
            Element::Crate => Crate(count),
            Element::Moss => Moss,
            Element::Chest => Chest(count),
            Element::Well => Well,
            Element::Geode => Geode(count),
            Element::Golem => Golem,
            other => panic!("{other:?} does not fill a cell under rules 2"),
        }
    }

    pub fn kind(self) -> Option<u8> {
        match self {
            Plain(kind) | Timer { kind, .. } => Some(kind),
            _ => None,
        }
    }

    pub fn with_kind(self, kind: u8) -> Self {
        match self {
            Plain(_) => Plain(kind),
            Timer { moves, .. } => Timer { kind, moves },
            other => other,
        }
    }

    pub fn is_special(self) -> bool {
        matches!(self, RowRocket | ColumnRocket | Bomb | Flyer | Rainbow)
    }

    /// Whether it scores when it goes.
    pub fn clears(self) -> bool {
        self.kind().is_some() || self.is_special()
    }

    pub fn is_tile(self) -> bool {
        self.clears() || matches!(self, Acorn | Egg | Boulder(_))
    }

    pub fn is_blocker(self) -> bool {
        matches!(self, Crate(_) | Moss | Chest(_) | Well | Geode(_) | Golem)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub piece: Piece,
    pub locked: bool,
    pub ice: u8,
    pub gold: bool,
    /// Behind a curtain.
    pub shut: bool,
}

impl Cell {
    /// The kind that it matches as.
    pub fn kind(&self) -> Option<u8> {
        self.piece.kind().filter(|&kind| kind != UNDRAWN && !self.shut)
    }

    pub fn is_free(&self) -> bool {
        self.piece.is_tile() && !self.locked && !self.shut
    }

    pub fn is_free_plain(&self) -> bool {
        self.is_free() && matches!(self.piece, Plain(_))
    }

    pub fn is_free_special(&self) -> bool {
        self.is_free() && self.piece.is_special()
    }

    pub fn is_gap(&self) -> bool {
        self.piece == Empty && !self.shut
    }

    /// Whether a blast or a hammer does anything here.
    pub fn feels_hits(&self) -> bool {
        !self.shut && (self.locked || !matches!(self.piece, Empty | Hole | Acorn))
    }

    pub fn has(&self, element: Element) -> bool {
        match element {
            Element::Ice => self.ice > 0,
            Element::Lock => self.locked,
            Element::Gold => self.gold,
            Element::Timer => matches!(self.piece, Timer { .. }),
            Element::Boulder => matches!(self.piece, Boulder(_)),
            Element::Crate => matches!(self.piece, Crate(_)),
            Element::Chest => matches!(self.piece, Chest(_)),
            Element::Geode => matches!(self.piece, Geode(_)),
            _ => self.piece == Piece::new(element, 0, 0),
        }
    }
}

/// The lines that never change.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Fittings {
    /// For each cell, the neighbours that a wall parts it from.
    pub walls: Vec<Vec<usize>>,
    pub portals: Vec<(usize, usize)>,
    pub belts: Vec<Vec<usize>>,
}

/// What a dispenser or the golem makes, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maker {
    pub makes: engine::Piece,
    pub every: u8,
    pub wait: u8,
}

impl Maker {
    fn of(line: &Feature) -> Self {
        Self { makes: line.makes.unwrap(), every: line.every, wait: line.wait }
    }

    /// Counts a move, and tells whether it is time to act.
    pub fn is_due(&mut self) -> bool {
        let due = self.wait == 1;
        self.wait = if due { self.every } else { self.wait - 1 };
        due
    }

    pub fn piece(&self) -> Piece {
        Piece::new(self.makes.element, self.makes.count, self.makes.kind)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dispenser {
    pub at: usize,
    pub maker: Maker,
    pub armed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Curtain {
    pub cells: Vec<usize>,
    pub kind: u8,
    pub left: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub cols: usize,
    pub cells: Vec<Cell>,
    pub fittings: Rc<Fittings>,
    pub dispensers: Vec<Dispenser>,
    pub relics: Vec<Vec<usize>>,
    pub curtains: Vec<Curtain>,
    /// Its hits left, and what it makes.
    pub golem: Option<(u16, Maker)>,
}

impl Table {
    pub fn of(board: &Board) -> Self {
        let (cols, area) = (board.grid().cols(), board.grid().area());
        let mut table = Self {
            cols,
            cells: cells_of(board),
            fittings: Rc::default(),
            dispensers: Vec::new(),
            relics: Vec::new(),
            curtains: Vec::new(),
            golem: None,
        };
        let mut fittings = Fittings { walls: vec![Vec::new(); area], ..Fittings::default() };
        for line in board.features() {
            match (line.element, &line.points[..]) {
                (Element::Wall, &[a, b]) => {
                    fittings.walls[a].push(b);
                    fittings.walls[b].push(a);
                }
                (Element::Portal, &[mouth, exit]) => fittings.portals.push((mouth, exit)),
                (Element::Belt, corners) => fittings.belts.push(table.belt(corners)),
                (Element::Dispenser, &[at]) => {
                    let maker = Maker::of(line);
                    table.dispensers.push(Dispenser { at, maker, armed: line.armed });
                }
                (Element::Relic, &[a, b]) => table.relics.push(table.rectangle(a, b)),
                (Element::Curtain, &[a, b]) => {
                    let cells = table.rectangle(a, b);
                    cells.iter().for_each(|&at| table.cells[at].shut = true);
                    table.curtains.push(Curtain { cells, kind: line.kind, left: line.count });
                }
                (Element::Golem, []) => table.golem = Some((line.count, Maker::of(line))),
                _ => panic!("{line:?} is no line of rules 2"),
            }
        }
        Self { fittings: Rc::new(fittings), ..table }
    }

    /// The cells between two corners, in reading order.
    pub fn rectangle(&self, a: usize, b: usize) -> Vec<usize> {
        let span = |a: usize, b: usize| a.min(b)..=a.max(b);
        let cols = self.cols;
        let row = |row| span(a % cols, b % cols).map(move |col| row * cols + col);
        span(a / cols, b / cols).flat_map(row).collect()
    }

    fn belt(&self, corners: &[usize]) -> Vec<usize> {
        let mut cells = vec![corners[0]];
        for leg in corners.windows(2) {
            let mut stretch = self.rectangle(leg[0], leg[1]);
            stretch.sort_by_key(|at| at.abs_diff(leg[0]));
            cells.extend(stretch.into_iter().skip(1).filter(|&at| at != corners[0]));
        }
        cells
    }

    pub fn select(&self, test: impl Fn(&Cell) -> bool) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| test(&self.cells[at])).collect()
    }

    /// The cell so many rows down and columns to the right, unless that is off the board.
    pub fn step(&self, at: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (at / self.cols).checked_add_signed(down)?;
        let col = (at % self.cols).checked_add_signed(right)?;
        Some(row * self.cols + col).filter(|&next| col < self.cols && next < self.cells.len())
    }

    /// The neighbour that way, unless a wall is between.
    pub fn joined(&self, at: usize, way: (isize, isize)) -> Option<usize> {
        self.step(at, way).filter(|next| !self.fittings.walls[at].contains(next))
    }

    pub fn beside(&self, at: usize) -> impl Iterator<Item = usize> {
        [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(move |way| self.joined(at, way))
    }

    /// How many rows and how many columns lie between two cells.
    pub fn apart(&self, a: usize, b: usize) -> (usize, usize) {
        ((a / self.cols).abs_diff(b / self.cols), (a % self.cols).abs_diff(b % self.cols))
    }

    pub fn on_belt(&self, at: usize) -> bool {
        self.fittings.belts.iter().any(|belt| belt.contains(&at))
    }

    pub fn exchange(&mut self, a: usize, b: usize) {
        (self.cells[a].piece, self.cells[b].piece) = (self.cells[b].piece, self.cells[a].piece);
    }

    /// The four cells of each geode.
    pub fn geodes(&self) -> Vec<[usize; 4]> {
        let mut geodes: Vec<[usize; 4]> = Vec::new();
        for at in self.select(|cell| matches!(cell.piece, Geode(_))) {
            if !geodes.as_flattened().contains(&at) {
                geodes.push([at, at + 1, at + self.cols, at + self.cols + 1]);
            }
        }
        geodes
    }
}

fn cells_of(board: &Board) -> Vec<Cell> {
    let bare =
        |&tile| Cell { piece: Piece::of(tile), locked: false, ice: 0, gold: false, shut: false };
    let mut cells: Vec<_> = board.tiles().iter().map(bare).collect();
    board.holes().iter().for_each(|at| cells[at].piece = Hole);
    board.cells(Element::Lock).iter().for_each(|at| cells[at].locked = true);
    board.cells(Element::Gold).iter().for_each(|at| cells[at].gold = true);
    for at in board.cells(Element::Ice) {
        cells[at].ice = board.count(Element::Ice, at) as u8;
    }
    use Element::{Chest, Crate, Geode, Golem, Moss, Well};
    for blocker in [Crate, Moss, Chest, Well, Geode, Golem] {
        for at in board.cells(blocker) {
            assert_eq!(cells[at].piece, Empty, "a {blocker:?} shares cell {at}");
            cells[at].piece = Piece::new(blocker, board.count(blocker, at) as u8, 0);
        }
    }
    cells
}
