//! Following each tile while the gaps close, so that it can be seen to travel its way.

use crate::layers::engine::{Board, Cells, Fall, Spawn};

struct Trail {
    /// Its last cell is where the tile is now.
    path: Vec<usize>,
    /// For a new tile, how many entered ahead of it.
    queue: Option<usize>,
}

/// The ways that tiles have gone, in the order in which they set out.
#[derive(Default)]
pub(crate) struct Trails(Vec<Trail>);

impl Trails {
    /// The tile in `from` moves on through these cells.
    pub fn travel(&mut self, from: usize, way: &mut dyn Iterator<Item = usize>) {
        let index = self.0.iter().position(|trail| trail.path.last() == Some(&from));
        let index = index.unwrap_or_else(|| {
            self.0.push(Trail { path: vec![from], queue: None });
            self.0.len() - 1
        });
        self.0[index].path.extend(way);
    }

    /// A new tile comes in through these cells.
    pub fn enter(&mut self, way: &mut dyn Iterator<Item = usize>) {
        let path: Vec<_> = way.collect();
        let ahead = |trail: &&Trail| trail.queue.is_some() && trail.path.first() == path.first();
        let queue = Some(self.0.iter().filter(ahead).count());
        self.0.push(Trail { path, queue });
    }

    /// The old tiles that moved, and the new ones as they now stand on `board`.
    pub fn into_moves(self, board: &Board) -> (Vec<Fall>, Vec<Spawn>) {
        let (mut falls, mut spawned, mut landed) = (Vec::new(), Vec::new(), Cells::NONE);
        for Trail { path, queue } in self.0 {
            let (from, to) = (path[0], path[path.len() - 1]);
            let Some(queue) = queue else {
                falls.push(Fall { from, to, path });
                continue;
            };
            let earlier = (landed & Cells::below(to)).len();
            spawned.insert(earlier, Spawn { cell: to, tile: board.tile(to), path, queue });
            landed.flip(to);
        }
        (falls, spawned)
    }
}
