//! A 4×4 board in one `u64`, moved with row tables.

use std::sync::LazyLock;

/// The lowest bit of every cell.
const CELL_BITS: u64 = 0x1111_1111_1111_1111;

/// The largest exponent that fits a cell. Two such tiles merge into one of the same value.
pub const MAX_EXPONENT: u8 = 15;

/// Sixteen exponents of four bits, the top left cell highest, so that it reads in hexadecimal as the position code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bitboard(pub u64);

/// One spawn in this many is a 4.
pub const SPAWNS_PER_FOUR: u32 = 10;

/// A board after the tiles have slid and before the next tile spawns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub board: Bitboard,
    pub points: u32,
}

/// A row after a move left and after a move right. Both score the same, because they merge as many pairs of each value.
#[derive(Clone, Copy)]
struct RowSlides {
    left: u16,
    right: u16,
    points: u32,
}

static ROW_SLIDES: LazyLock<Box<[RowSlides; 1 << 16]>> = LazyLock::new(|| {
    let rows: Box<[RowSlides]> = (0..=u16::MAX)
        .map(|row| {
            let (left, points) = slide_row_left(row);
            let right = reverse_row(slide_row_left(reverse_row(row)).0);
            RowSlides {
                left,
                right,
                points,
            }
        })
        .collect();
    rows.try_into()
        .unwrap_or_else(|_| unreachable!("there is an entry for every u16"))
});

fn slide_row_left(row: u16) -> (u16, u32) {
    let mut tiles = [12, 8, 4, 0]
        .into_iter()
        .map(|shift| (row >> shift) & 0xf)
        .filter(|&tile| tile != 0)
        .peekable();
    let mut slid = 0;
    let mut points = 0;
    for shift in [12, 8, 4, 0] {
        let Some(mut tile) = tiles.next() else { break };
        if tiles.next_if_eq(&tile).is_some() {
            points += 2 << tile;
            tile = (tile + 1).min(MAX_EXPONENT.into());
        }
        slid |= tile << shift;
    }
    (slid, points)
}

fn reverse_row(row: u16) -> u16 {
    ((row & 0x0f0f) << 4 | (row >> 4) & 0x0f0f).swap_bytes()
}

impl Bitboard {
    /// Exponents above [`MAX_EXPONENT`] are cut down to it.
    pub fn from_exponents(exponents: [u8; 16]) -> Self {
        Self(exponents.iter().fold(0, |bits, &exponent| {
            bits << 4 | u64::from(exponent.min(MAX_EXPONENT))
        }))
    }

    pub fn exponents(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (60 - 4 * cell)) as u8 & 0xf)
    }

    /// The moves left, right, up and down. One that is not legal returns the board unchanged.
    #[inline]
    pub fn slides(self) -> [Slide; 4] {
        let table = &**ROW_SLIDES;
        let slide_rows = |board: Self| {
            let mut left = 0;
            let mut right = 0;
            let mut points = 0;
            for shift in [0, 16, 32, 48] {
                let row = table[usize::from((board.0 >> shift) as u16)];
                left |= u64::from(row.left) << shift;
                right |= u64::from(row.right) << shift;
                points += row.points;
            }
            (Self(left), Self(right), points)
        };
        let (left, right, row_points) = slide_rows(self);
        let (up, down, column_points) = slide_rows(self.transposed());
        [
            Slide {
                board: left,
                points: row_points,
            },
            Slide {
                board: right,
                points: row_points,
            },
            Slide {
                board: up.transposed(),
                points: column_points,
            },
            Slide {
                board: down.transposed(),
                points: column_points,
            },
        ]
    }

    #[inline]
    fn empty_cell_bits(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & CELL_BITS
    }

    #[inline]
    pub fn empty_count(self) -> u32 {
        self.empty_cell_bits().count_ones()
    }

    /// For each empty cell, this board with a 2 there and with a 4 there.
    #[inline]
    pub fn spawns(self) -> impl Iterator<Item = (Self, Self)> {
        let mut remaining = self.empty_cell_bits();
        std::iter::from_fn(move || {
            let cell = remaining & remaining.wrapping_neg();
            remaining ^= cell;
            (cell != 0).then_some((Self(self.0 | cell), Self(self.0 | cell << 1)))
        })
    }

    #[inline]
    pub fn tile_sum(self) -> u32 {
        self.exponents()
            .into_iter()
            .map(|exponent| (1 << exponent) & !1)
            .sum()
    }

    #[inline]
    pub fn has_tile_above(self, exponent: u8) -> bool {
        // With a byte for each cell, a larger exponent carries into the byte's upper half.
        const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let headroom = u64::from(MAX_EXPONENT - exponent) * 0x0101_0101_0101_0101;
        (((self.0 & LOW_HALVES) + headroom) | ((self.0 >> 4 & LOW_HALVES) + headroom)) & !LOW_HALVES
            != 0
    }

    #[inline]
    pub fn has_largest_in_corner(self) -> bool {
        let corners = [60, 48, 12, 0].map(|shift| (self.0 >> shift) as u8 & 0xf);
        !self.has_tile_above(corners.into_iter().fold(0, u8::max))
    }

    /// This board with each 32768 turned into a 16384.
    #[inline]
    pub fn capped_at_16384(self) -> Self {
        let pairs = self.0 & self.0 >> 2;
        Self(self.0 - (pairs & pairs >> 1 & CELL_BITS))
    }

    #[inline]
    pub fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let difference = (bits ^ bits >> distance) & mask;
            bits ^ difference ^ difference << distance
        };
        Self(swap(
            swap(self.0, 0x0000_f0f0_0000_f0f0, 12),
            0x0000_0000_ff00_ff00,
            24,
        ))
    }

    /// Left and right exchanged.
    #[inline]
    pub fn mirrored(self) -> Self {
        let bits = (self.0 & 0x0f0f_0f0f_0f0f_0f0f) << 4 | (self.0 >> 4) & 0x0f0f_0f0f_0f0f_0f0f;
        Self((bits & 0x00ff_00ff_00ff_00ff) << 8 | (bits >> 8) & 0x00ff_00ff_00ff_00ff)
    }

    /// Top and bottom exchanged.
    #[inline]
    pub fn flipped(self) -> Self {
        let bits = self.0.rotate_left(32);
        Self((bits & 0x0000_ffff_0000_ffff) << 16 | (bits >> 16) & 0x0000_ffff_0000_ffff)
    }

    /// The eight rotations and reflections.
    #[inline]
    pub fn symmetries(self) -> [Self; 8] {
        let a = self;
        let b = self.transposed();
        let c = a.mirrored();
        let d = b.mirrored();
        [
            a,
            b,
            c,
            d,
            a.flipped(),
            b.flipped(),
            c.flipped(),
            d.flipped(),
        ]
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use rand_core::Rng;
    use rand_pcg::Pcg32;

    use super::*;
    use crate::coach::Position;
    use crate::engine::Direction;

    /// Each board draws on a few neighbouring tiles, so that most have something to merge.
    fn random_boards() -> impl Iterator<Item = Bitboard> {
        let mut rng = Pcg32::new(1, 1);
        (0..20_000).map(move |_| {
            let lowest = rng.next_u32() % 11;
            let tile = |draw: u32| if draw == 0 { 0 } else { (lowest + draw) as u8 };
            Bitboard::from_exponents(std::array::from_fn(|_| tile(rng.next_u32() % 5)))
        })
    }

    fn position(board: Bitboard) -> Position {
        format!("{:016x}", board.0).parse().unwrap()
    }

    #[test]
    fn slides_agree_with_the_engine() {
        for board in random_boards() {
            for (direction, slide) in Direction::ALL.into_iter().zip(board.slides()) {
                let mut expected = position(board).to_board();
                let points = expected
                    .slide(direction)
                    .map_or("0".to_owned(), |slide| slide.points().to_string());
                assert_eq!(
                    position(slide.board).to_board(),
                    expected,
                    "{board:x?} {direction:?}"
                );
                assert_eq!(slide.points.to_string(), points, "{board:x?} {direction:?}");
            }
        }
    }

    #[test]
    fn spawns_fill_each_empty_cell_once() {
        for board in random_boards() {
            let tiles = board.exponents();
            let with = |cell: usize, tile: u8| {
                let mut tiles = tiles;
                tiles[cell] = tile;
                Bitboard::from_exponents(tiles)
            };
            let empty_cells = (0..16).rev().filter(|&cell| tiles[cell] == 0);
            let expected: Vec<_> = empty_cells
                .map(|cell| (with(cell, 1), with(cell, 2)))
                .collect();
            assert_eq!(board.spawns().collect::<Vec<_>>(), expected);
            assert_eq!(board.empty_count() as usize, expected.len());
        }
    }

    #[test]
    fn the_largest_tile_is_found() {
        for board in random_boards() {
            let tiles = board.exponents();
            let largest = board.exponents().into_iter().fold(0, u8::max);
            assert!(
                (0..=MAX_EXPONENT)
                    .all(|exponent| board.has_tile_above(exponent) == (largest > exponent))
            );
            assert_eq!(
                board.has_largest_in_corner(),
                [0, 3, 12, 15]
                    .into_iter()
                    .any(|cell| tiles[cell] == largest)
            );
        }
    }

    #[test]
    fn reflections_move_the_cells() {
        let board = Bitboard(0x0123_4567_89ab_cdef);
        assert_eq!(board.mirrored(), Bitboard(0x3210_7654_ba98_fedc));
        assert_eq!(board.flipped(), Bitboard(0xcdef_89ab_4567_0123));
        assert_eq!(board.transposed(), Bitboard(0x048c_159d_26ae_37bf));
        assert_eq!(board.capped_at_16384(), Bitboard(0x0123_4567_89ab_cdee));
        assert_eq!(board.tile_sum(), 65534);
    }
}
