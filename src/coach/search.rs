//! Expectimax: the mean over spawns of the best move, with the network at the leaves.

use super::bitboard::{Bitboard, SPAWNS_PER_FOUR};
use super::network::Network;
use super::tuples::POINTS_PER_MOVE;

const TABLE_BITS: u32 = 17;

/// Depths fit beside the search's number in a table entry's stamp.
const DEPTH_BITS: u32 = 4;

/// The expected remaining score of each direction that moves.
pub type Values = [Option<u32>; 4];

/// How far a search goes. Depth counts the spawns that it looks past, and work the boards that it moves or values.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Reached whatever the work.
    pub min_depth: u32,
    pub max_depth: u32,
    /// Another level is begun only while the work done is below this.
    pub deepen_below: u32,
    /// A level that gets this far is given up.
    pub max_work: u32,
    /// A first move this many percent behind the best is not searched further.
    pub drop_percent: u32,
    /// A later move is followed only if the network puts it within this many thousandths of the best.
    pub margin: u32,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    board: Bitboard,
    stamp: u32,
    value: u32,
}

pub struct Search {
    network: Network,
    table: Box<[Entry]>,
    /// Entries of earlier searches are ignored. They would save work, and so let history change how deep a search goes.
    number: u32,
    work: u64,
    give_up_at: u64,
    margin: u32,
}

/// A board after a move, with nothing above 16384, and the sum of its tiles.
#[derive(Clone, Copy, Default)]
struct Node {
    board: Bitboard,
    tile_sum: u32,
}

/// The result of each direction that moves. A new 32768 becomes a 16384, as it did in training.
#[inline]
fn moves(board: Bitboard, tile_sum: u32) -> [Option<Node>; 4] {
    board.slides().map(|slide| {
        let capped = slide.board.capped_at_16384();
        let tile_sum = if capped == slide.board {
            tile_sum
        } else {
            capped.tile_sum()
        };
        (slide.board != board).then_some(Node {
            board: capped,
            tile_sum,
        })
    })
}

impl Search {
    pub fn new(network: Network) -> Self {
        let table = vec![Entry::default(); 1 << TABLE_BITS].into();
        Self {
            network,
            table,
            number: 0,
            work: 0,
            give_up_at: 0,
            margin: 0,
        }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The work of all searches so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The value of the best move by the network alone, or 0 where there is no move.
    pub fn glance(&mut self, board: Bitboard) -> u32 {
        let nodes = moves(board, board.tile_sum()).into_iter().flatten();
        nodes
            .map(|node| POINTS_PER_MOVE + self.evaluate(node))
            .fold(0, u32::max)
    }

    pub fn values(&mut self, board: Bitboard, limits: Limits) -> Values {
        self.forget();
        self.margin = limits.margin;
        let started_at = self.work;

        // Mirrored positions are searched as the same boards in the same order, so they get exactly the same values.
        let canonical = |node: Node| Node {
            board: node
                .board
                .symmetries()
                .into_iter()
                .fold(node.board, Ord::min),
            ..node
        };
        let nodes = moves(board, board.tile_sum()).map(|node| node.map(canonical));
        let mut lines: Vec<Candidate> = nodes
            .iter()
            .flatten()
            .map(|&node| Candidate {
                node,
                value: 0,
                contends: true,
            })
            .collect();
        lines.sort_by_key(|line| line.node.board);
        lines.dedup_by_key(|line| line.node.board);

        for depth in 1..=limits.max_depth {
            self.give_up_at = if depth <= limits.min_depth {
                u64::MAX
            } else {
                started_at + u64::from(limits.max_work)
            };
            let Some(deeper) = self.deepen(&lines, depth, limits.drop_percent) else {
                break;
            };
            lines = deeper;
            let is_settled =
                limits.drop_percent < 100 && lines.iter().filter(|line| line.contends).count() < 2;
            if depth >= limits.min_depth
                && (is_settled || self.work - started_at >= limits.deepen_below.into())
            {
                break;
            }
        }
        nodes.map(|node| {
            lines
                .iter()
                .find(|line| Some(line.node.board) == node.map(|node| node.board))
                .map(|line| line.value)
        })
    }

    fn forget(&mut self) {
        self.number += 1;
        if self.number > u32::MAX >> DEPTH_BITS {
            self.table.fill(Entry::default());
            self.number = 1;
        }
    }

    /// `None` if the work ran out. A move that no longer contends keeps its share of the best move's value.
    fn deepen(
        &mut self,
        lines: &[Candidate],
        depth: u32,
        drop_percent: u32,
    ) -> Option<Vec<Candidate>> {
        let best_of = |lines: &[Candidate]| {
            u64::from(
                lines
                    .iter()
                    .filter(|line| line.contends)
                    .map(|line| line.value)
                    .fold(1, u32::max),
            )
        };
        let mut deeper = lines.to_vec();
        for line in deeper.iter_mut().filter(|line| line.contends) {
            line.value = POINTS_PER_MOVE + self.after_move(line.node, depth);
        }
        let old_best = best_of(lines);
        let best = best_of(&deeper);
        for line in &mut deeper {
            if line.contends {
                line.contends = u64::from(line.value) * 100 >= best * u64::from(100 - drop_percent);
            } else {
                line.value = (u64::from(line.value) * best / old_best) as u32;
            }
        }
        (self.work < self.give_up_at).then_some(deeper)
    }

    #[inline]
    fn evaluate(&mut self, node: Node) -> u32 {
        self.work += 1;
        self.network.wary_value(node.board, node.tile_sum)
    }

    #[inline]
    fn after_move(&mut self, node: Node, depth: u32) -> u32 {
        let stamp = self.number << DEPTH_BITS | depth;
        let hash = (node.board.0 ^ node.board.0 >> 29 ^ u64::from(depth))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let place = (hash >> (64 - TABLE_BITS)) as usize;
        let entry = self.table[place];
        if entry.board == node.board && entry.stamp == stamp {
            return entry.value;
        }
        let value = if depth == 0 {
            self.evaluate(node)
        } else {
            self.mean_over_spawns(node, depth)
        };
        self.table[place] = Entry {
            board: node.board,
            stamp,
            value,
        };
        value
    }

    fn mean_over_spawns(&mut self, node: Node, depth: u32) -> u32 {
        if self.work >= self.give_up_at {
            return 0;
        }
        let mut total = 0;
        for (two, four) in node.board.spawns() {
            total += (SPAWNS_PER_FOUR - 1) * self.best_move(two, node.tile_sum + 2, depth - 1);
            // A 4 is unlikely, so it is followed one move less far.
            total += self.best_move(four, node.tile_sum + 4, depth.saturating_sub(2));
        }
        total / (SPAWNS_PER_FOUR * node.board.empty_count())
    }

    fn best_move(&mut self, board: Bitboard, tile_sum: u32, depth: u32) -> u32 {
        self.work += 1;
        let mut options = [(Node::default(), 0); 4];
        let mut count = 0;
        for node in moves(board, tile_sum).into_iter().flatten() {
            options[count] = (node, self.after_move(node, 0));
            count += 1;
        }
        let options = &options[..count];
        let Some(mut best) = options.iter().map(|&(_, value)| value).max() else {
            return 0;
        };
        if depth > 0 {
            let threshold = best - best / 1000 * self.margin;
            let promising = options.iter().filter(|&&(_, value)| value >= threshold);
            best = promising
                .map(|&(node, _)| self.after_move(node, depth))
                .fold(0, u32::max);
        }
        POINTS_PER_MOVE + best
    }
}

/// A first move and what is known of it.
#[derive(Clone, Copy)]
struct Candidate {
    node: Node,
    value: u32,
    contends: bool,
}
