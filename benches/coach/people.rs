//! Scripted players who stand in for people. They share no code with the coach, which was not trained on them.
//!
//! The model players' lapses and the story's thresholds were chosen on games of `Snake` and `Slope`. Tune nothing on
//! `Smooth` and `Stairs`: they are the independent judges.

use std::sync::LazyLock;

use corner::coach::Position;
use corner::engine::{Board, Cell, Direction, Mode, Replay, Setup, Size};
use rand_core::Rng;
use rand_pcg::Pcg32;

/// The exponents, row by row.
type Grid = [[u8; 4]; 4];

#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// Winds its tiles from the bottom left corner. In a lapse it makes its second choice.
    Snake,
    /// Keeps its tiles sloping evenly from the top right corner. In a lapse it plays up, right, left or down by reflex.
    Slope,
    /// Keeps like tiles together and its largest in any corner. In a lapse it moves at random.
    Smooth,
    /// Stacks its tiles in columns from the bottom right corner. In a lapse it merges as many as it can.
    Stairs,
}

#[derive(Clone, Copy, Debug)]
pub struct Person {
    pub style: Style,
    /// Out of 1,000 moves.
    pub lapses: u32,
}

/// Each row after a move left, as the engine slides it.
static SLID: LazyLock<Vec<[u8; 4]>> = LazyLock::new(|| {
    let slid = |row: usize| {
        let tiles = [0, 4, 8, 12]
            .map(|shift| (row >> shift & 0xf) as u32)
            .into_iter()
            .chain([0; 4]);
        let cells = tiles.map(|tile| {
            if tile == 0 {
                Cell::Empty
            } else {
                Cell::Tile(tile)
            }
        });
        let mut board = Board::from_cells(Size::new(2, 4).unwrap(), cells.collect()).unwrap();
        board.slide(Direction::Left);
        std::array::from_fn(|cell| board.cells()[cell].exponent().unwrap_or(0) as u8)
    };
    (0..1 << 16).map(slid).collect()
});

/// The legal moves, each with the grid that it leaves.
fn moves(grid: Grid) -> impl Iterator<Item = (Direction, Grid)> {
    let table = &SLID[..];
    let left =
        |[a, b, c, d]: [u8; 4]| table[usize::from(a | b << 4) | usize::from(c | d << 4) << 8];
    let reversed = |[a, b, c, d]: [u8; 4]| [d, c, b, a];
    let right = |row| reversed(left(reversed(row)));
    let turned = |grid: Grid| -> Grid { std::array::from_fn(|column| grid.map(|row| row[column])) };
    let grids = [
        grid.map(left),
        grid.map(right),
        turned(turned(grid).map(left)),
        turned(turned(grid).map(right)),
    ];
    Direction::ALL
        .into_iter()
        .zip(grids)
        .filter(move |&(_, after)| after != grid)
}

fn empty_cells(grid: Grid) -> impl Iterator<Item = usize> + Clone {
    (0..16).filter(move |&cell| grid.as_flattened()[cell] == 0)
}

fn with(mut grid: Grid, cell: usize, tile: u8) -> Grid {
    grid.as_flattened_mut()[cell] = tile;
    grid
}

fn grid(position: Position) -> Grid {
    let tiles: Vec<u8> = position
        .to_string()
        .chars()
        .map(|digit| digit.to_digit(16).unwrap() as u8)
        .collect();
    tiles.as_chunks().0.try_into().unwrap()
}

impl Style {
    fn liking(self, grid: Grid) -> i32 {
        const SNAKE: [i32; 16] = [2, 1, 0, 0, 3, 4, 5, 7, 20, 15, 12, 9, 60, 45, 34, 26];
        const SLOPE: [i32; 16] = [3, 5, 7, 10, 2, 3, 4, 5, 1, 1, 2, 3, 0, 0, 1, 1];
        const STAIRS: [i32; 16] = [0, 1, 6, 24, 0, 2, 9, 36, 1, 3, 13, 54, 1, 4, 18, 81];
        let tiles = grid.as_flattened();
        let worth = |weights: [i32; 16], empty: i32| -> i32 {
            tiles
                .iter()
                .zip(weights)
                .map(|(&tile, weight)| if tile == 0 { empty } else { weight << tile })
                .sum()
        };
        let gap = |a: usize, b: usize| ((1_i32 << tiles[a]) - (1 << tiles[b])).abs();
        let roughness = || {
            let across = (0..16)
                .filter(|cell| cell % 4 < 3)
                .map(|cell| gap(cell, cell + 1));
            across
                .chain((0..12).map(|cell| gap(cell, cell + 4)))
                .sum::<i32>()
        };
        match self {
            Self::Snake => worth(SNAKE, 250),
            Self::Slope => worth(SLOPE, 30) - roughness(),
            Self::Smooth => {
                let cornered = [0, 3, 12, 15]
                    .into_iter()
                    .map(|cell| 1 << tiles[cell])
                    .fold(0, i32::max);
                worth([0; 16], 16) + cornered - roughness()
            }
            Self::Stairs => worth(STAIRS, 200) - 4 * roughness(),
        }
    }

    /// The mean, over the cells where a 2 can land, of the best that follows. A crowded board gets a second look.
    fn plan(self, after: Grid, may_look_further: bool) -> i32 {
        let count = empty_cells(after).count() as i32;
        let value = |reply| {
            if may_look_further && count <= 2 {
                self.plan(reply, false)
            } else {
                self.liking(reply)
            }
        };
        let best = |cell| {
            moves(with(after, cell, 1))
                .map(|(_, reply)| value(reply))
                .max()
                .unwrap_or(-1_000_000)
        };
        empty_cells(after).map(best).sum::<i32>() / count
    }
}

impl Person {
    /// The person of this style who makes the goal in about half of its games, or as nearly as the style can.
    pub fn of_strength(style: Style, goal: u32) -> Self {
        Self::winning_one_in(2, style, goal)
    }

    pub fn winning_one_in(games: u64, style: Style, goal: u32) -> Self {
        const GAMES: u64 = 1000;
        let mut too_few = 0;
        let mut too_many = 1024;
        while too_many - too_few > 1 + too_few / 32 {
            let person = Self {
                style,
                lapses: (too_few + too_many) / 2,
            };
            let wins = (0..GAMES)
                .filter(|&number| person.wins_from(with(Grid::default(), 0, 1), goal, number))
                .count();
            *(if games * wins as u64 > GAMES {
                &mut too_few
            } else {
                &mut too_many
            }) = person.lapses;
        }
        Self {
            style,
            lapses: too_few,
        }
    }

    fn choose(self, grid: Grid, rng: &mut Pcg32) -> Option<(Direction, Grid)> {
        const REFLEX: [Direction; 4] = [
            Direction::Up,
            Direction::Right,
            Direction::Left,
            Direction::Down,
        ];
        let best_but = |left_out| {
            let others = moves(grid).filter(|&(direction, _)| Some(direction) != left_out);
            others.max_by_key(|&(_, after)| self.style.plan(after, true))
        };
        match (rng.next_u32() % 1000 < self.lapses, self.style) {
            (false, _) => best_but(None),
            (true, Style::Snake) => {
                best_but(None).map(|first| best_but(Some(first.0)).unwrap_or(first))
            }
            (true, Style::Slope) => {
                moves(grid).min_by_key(|(way, _)| REFLEX.iter().position(|other| other == way))
            }
            (true, Style::Smooth) => {
                moves(grid).nth(rng.next_u32() as usize % moves(grid).count().max(1))
            }
            (true, Style::Stairs) => {
                moves(grid).max_by_key(|&(_, after)| empty_cells(after).count())
            }
        }
    }

    /// A Classic game, until it is blocked.
    pub fn play(self, seed: u32) -> Replay {
        let mut game = Replay::seeded(Setup::new(Mode::Classic, seed).unwrap());
        let mut rng = Pcg32::new(seed.into(), 11);
        while let Some((direction, _)) =
            self.choose(grid(Position::from_board(game.board()).unwrap()), &mut rng)
        {
            game.play(direction).unwrap();
        }
        game
    }

    /// A Classic game until it makes the goal or blocks, in which each move may be taken back for another.
    pub fn play_advised(
        self,
        seed: u32,
        goal: u32,
        mut advise: impl FnMut(Position, Direction) -> Option<Direction>,
    ) -> Replay {
        let mut game = Replay::seeded(Setup::new(Mode::Classic, seed).unwrap());
        let mut rng = Pcg32::new(seed.into(), 11);
        loop {
            let position = Position::from_board(game.board()).unwrap();
            match self
                .choose(grid(position), &mut rng)
                .filter(|_| 1 << game.board().largest() < goal)
            {
                Some((direction, _)) => drop(
                    game.play(advise(position, direction).unwrap_or(direction))
                        .unwrap(),
                ),
                None => return game,
            }
        }
    }

    /// The percentage of games in which this person goes on from a move to make the goal.
    pub fn chance(self, position: Position, direction: Direction, goal: u32, games: u64) -> f64 {
        let (_, after) = moves(grid(position))
            .find(|&(way, _)| way == direction)
            .unwrap();
        let first = position
            .to_string()
            .bytes()
            .fold(0_u64, |hash, byte| hash.wrapping_mul(31) ^ u64::from(byte))
            >> 1;
        100.0
            * (first..first + games)
                .filter(|&number| self.wins_from(after, goal, number))
                .count() as f64
            / games as f64
    }

    fn wins_from(self, mut after: Grid, goal: u32, number: u64) -> bool {
        let mut rng = Pcg32::new(number.wrapping_mul(0x2545_f491_4f6c_dd1d), 13);
        while after.as_flattened().iter().all(|&tile| 1 << tile < goal) {
            let cell = empty_cells(after)
                .nth(rng.next_u32() as usize % empty_cells(after).count())
                .unwrap();
            let spawned = with(after, cell, 1 + u8::from(rng.next_u32().is_multiple_of(10)));
            let Some((_, next)) = self.choose(spawned, &mut rng) else {
                return false;
            };
            after = next;
        }
        true
    }
}
