//! The solver: a breadth-first search that meets each position once, and counts the ways to it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::{Unsearchable, chance};
use crate::layers::bot::choices;
use crate::layers::engine::{Action, Level, Position, Rng, Status};

/// How many positions a search looks at, unless it is given another limit.
pub const MOST_POSITIONS: u32 = 2_000_000;
/// About how many of them one step looks at.
const STEP: u32 = 4000;

/// What a search came to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// It can be won.
    Solved(Solution),
    /// No moves win it within its move limit.
    Unsolvable,
    /// The search reached its limit first.
    TooBig {
        /// It cannot be won in this many moves or fewer.
        ruled_out: u32,
    },
}

/// A shortest way to win. It uses no booster.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Its swaps and fires.
    pub moves: Vec<Action>,
    /// How many lists of so many moves win, this one too. Another order is another list. A swap
    /// counts once for both directions, unless it is of two specials.
    pub ways: u64,
}

/// A position, as the way to it. A whole one would take a hundred times the room.
struct Node {
    parent: u32,
    /// Which of the parent's choices leads here.
    choice: u32,
    ways: u64,
}

/// A search in progress.
pub struct Search {
    /// In order of depth. The first is the start.
    nodes: Vec<Node>,
    seen: HashMap<[u64; 2], u32>,
    /// The nodes from the start to the one that was last followed, with their positions.
    trail: Vec<(u32, Position)>,
    /// The next node to follow, the first node that is deeper, and its depth.
    next: u32,
    deeper: u32,
    depth: u32,
    solution: Option<Solution>,
    looked_at: u32,
    limit: u32,
}

impl Search {
    /// A search from the start of a level, which will look at no more than `limit` positions.
    pub fn of_level(level: &Level, limit: u32) -> Result<Self, Unsearchable> {
        Self::of_position(&chance::start(level)?, limit)
    }

    /// The same from the middle of a game, within the moves that it has left.
    pub fn of_position(position: &Position, limit: u32) -> Result<Self, Unsearchable> {
        chance::check(position)?;
        let is_won = position.status() == Status::Won;
        Ok(Self {
            nodes: vec![Node { parent: 0, choice: 0, ways: 1 }],
            seen: HashMap::new(),
            trail: vec![(0, position.clone())],
            next: 0,
            deeper: 1,
            depth: 0,
            solution: is_won.then(|| Solution { moves: Vec::new(), ways: 1 }),
            looked_at: 0,
            limit,
        })
    }

    /// How many positions it has looked at.
    pub fn looked_at(&self) -> u32 {
        self.looked_at
    }

    /// How much of its limit that is, from 0 to 100. Most searches end long before.
    pub fn percent(&self) -> u8 {
        (u64::from(self.looked_at) * 100 / u64::from(self.limit.max(1))) as u8
    }

    /// Searches to the end, and tells `progress` each new [`percent`](Self::percent).
    pub fn finish(&mut self, progress: &mut dyn FnMut(u8)) -> Finding {
        loop {
            let before = self.percent();
            match self.step() {
                Some(finding) => return finding,
                None if self.percent() > before => progress(self.percent()),
                None => {}
            }
        }
    }

    /// Searches for some milliseconds. Gives the finding once there is one.
    pub fn step(&mut self) -> Option<Finding> {
        let pause = self.looked_at.saturating_add(STEP);
        while self.looked_at < pause {
            if self.next == self.deeper {
                if let Some(solution) = &self.solution {
                    return Some(Finding::Solved(solution.clone()));
                }
                if self.next as usize == self.nodes.len() {
                    return Some(Finding::Unsolvable);
                }
                (self.deeper, self.depth) = (self.nodes.len() as u32, self.depth + 1);
            }
            if self.follow(self.next).is_none() {
                return Some(Finding::TooBig { ruled_out: self.depth });
            }
            self.next += 1;
        }
        None
    }

    /// Tries each move of a node. `None` if that would pass the limit.
    fn follow(&mut self, node: u32) -> Option<()> {
        self.walk_to(node, self.depth as usize);
        let (position, ways) = (&self.trail[self.depth as usize].1, self.nodes[node as usize].ways);
        if choices(position).count() > (self.limit - self.looked_at) as usize {
            return None;
        }
        for (choice, action) in (0..).zip(choices(position)) {
            self.looked_at += 1;
            let next = after(position, action);
            match (next.status(), &mut self.solution) {
                (Status::Won, Some(solution)) => solution.ways = solution.ways.saturating_add(ways),
                (Status::Won, None) => {
                    let way = self.trail.windows(2).map(|it| self.action_to(it[1].0, &it[0].1));
                    self.solution = Some(Solution { moves: way.chain([action]).collect(), ways });
                }
                (Status::Playing, None) => match self.seen.entry(next.fingerprint()) {
                    Entry::Vacant(unseen) => {
                        unseen.insert(self.nodes.len() as u32);
                        self.nodes.push(Node { parent: node, choice, ways });
                    }
                    Entry::Occupied(seen) if *seen.get() >= self.deeper => {
                        let twin = &mut self.nodes[*seen.get() as usize];
                        twin.ways = twin.ways.saturating_add(ways);
                    }
                    // Fewer moves reach it, so no shortest solution comes this way.
                    Entry::Occupied(_) => {}
                },
                _ => {}
            }
        }
        Some(())
    }

    /// Makes `node` the end of the trail. Neighbours share most of their way, so little is replayed.
    fn walk_to(&mut self, node: u32, depth: usize) {
        if self.trail.get(depth).is_some_and(|(known, _)| *known == node) {
            return self.trail.truncate(depth + 1);
        }
        self.walk_to(self.nodes[node as usize].parent, depth - 1);
        let parent = &self.trail[depth - 1].1;
        let position = after(parent, self.action_to(node, parent));
        self.trail.push((node, position));
    }

    fn action_to(&self, node: u32, parent: &Position) -> Action {
        let choice = self.nodes[node as usize].choice as usize;
        choices(parent).nth(choice).expect("a node was made from one of its parent's choices")
    }
}

fn after(position: &Position, action: Action) -> Position {
    let mut next = position.clone();
    let played = next.play(action, &mut Rng::new(0, 0), None);
    debug_assert!(played.is_ok());
    next
}
