//! Temporal-difference learning from games that the network plays against the spawns.

use super::model::Model;
use super::schedule::Phase;
use crate::coach::bitboard::Bitboard;
use crate::coach::dice::Dice;
use crate::coach::tuples::{POINTS_PER_MOVE, Patterns, patterns, stage};

/// The share of a target that comes from later moves rather than from the next position's value.
const LAMBDA: f32 = 0.5;

/// Moves are learned from last to first, in batches so short that their weights are still in the cache.
const BATCH_MOVES: usize = 128;

/// How many games of a round start from a promoted position. Late stages are the hard ones, and are rarely reached.
const PROMOTED_GAMES: usize = 3;

/// One move in this many comes from a careless game, since the coach must judge boards that good play never makes.
const CARELESS_SHARE: u64 = 12;

/// How far training has come. With the model, it is all that is needed to go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub seed: u64,
    pub rounds: u64,
    pub moves: u64,
    pub careless_moves: u64,
}

/// A move and what the model made of it.
#[derive(Clone, Copy, Default)]
pub struct Step {
    after: Bitboard,
    points: u32,
    patterns: Patterns,
    pub stage: usize,
    scale: f32,
    pub share: f32,
}

impl Step {
    fn value(&self) -> f32 {
        POINTS_PER_MOVE as f32 + self.scale * self.share
    }
}

/// Whatever learns from the games that a model plays.
pub trait Student {
    fn model(&self) -> &Model;

    /// Takes moves that followed one another, and the best move after them unless the board was blocked.
    fn study(&mut self, batch: &[Step], next: Option<&Step>, rate: f32);

    /// Hears how much score was left when a game without slips entered a stage.
    fn study_stage(&mut self, _stage: usize, _remaining_score: f32) {}
}

impl Student for Model {
    fn model(&self) -> &Model {
        self
    }

    fn study(&mut self, batch: &[Step], next: Option<&Step>, rate: f32) {
        let mut target = next.map_or(0.0, Step::value);
        for step in batch.iter().rev() {
            let value = step.scale * self.learn(&step.patterns, target / step.scale, rate);
            target = POINTS_PER_MOVE as f32 + LAMBDA * target + (1.0 - LAMBDA) * value;
        }
    }

    fn study_stage(&mut self, stage: usize, remaining_score: f32) {
        self.learn_scale(stage, remaining_score);
    }
}

struct Round<'a, S> {
    student: &'a mut S,
    progress: &'a mut Progress,
    phase: Phase,
    dice: Dice,
    batch: Vec<Step>,
    /// The positions of the latest game.
    history: Vec<Bitboard>,
}

/// Learns from a new game, from its second half again, from promoted positions and from careless games.
/// Returns the score of the new game.
pub fn play_round(student: &mut impl Student, progress: &mut Progress) -> u64 {
    let dice = Dice::new(progress.seed, progress.rounds);
    progress.rounds += 1;
    let phase = Phase::at(progress.moves);
    let mut round = Round {
        student,
        progress,
        phase,
        dice,
        batch: Vec::new(),
        history: Vec::new(),
    };

    let start = round.new_board();
    let score = round.play_carefully(start);
    let first_game = round.history.clone();
    round.play_carefully(first_game[first_game.len() / 2]);
    for _ in 0..PROMOTED_GAMES {
        let board = round.pick(&first_game);
        let start = round.promote(board);
        round.play_carefully(start);
    }
    while round.progress.careless_moves * CARELESS_SHARE < round.progress.moves {
        let start = if round.dice.below(2) == 0 {
            round.new_board()
        } else {
            round.pick(&first_game)
        };
        let moves_per_slip = 2 << round.dice.below(5);
        round.play(start, Some(moves_per_slip));
        round.progress.careless_moves += round.history.len() as u64;
    }
    score
}

impl<S: Student> Round<'_, S> {
    fn pick(&mut self, boards: &[Bitboard]) -> Bitboard {
        boards[self.dice.below(boards.len() as u32) as usize]
    }

    fn new_board(&mut self) -> Bitboard {
        let board = self.dice.spawn(Bitboard::default());
        self.dice.spawn(board)
    }

    /// Doubles the largest few tiles, which gives a position like those of a later stage of the game.
    fn promote(&mut self, board: Bitboard) -> Bitboard {
        let tiles = board.exponents();
        let largest = tiles.into_iter().fold(0, u8::max);
        let smallest_doubled = largest.saturating_sub(self.dice.below(6) as u8).max(1);
        Bitboard::from_exponents(tiles.map(|tile| tile + u8::from(tile >= smallest_doubled)))
            .capped_at_16384()
    }

    /// Plays without slips, and also learns how much of the game was left at each stage that it entered.
    fn play_carefully(&mut self, start: Bitboard) -> u64 {
        let score = self.play(start, None);
        let mut previous = None;
        for (moves_left, board) in (0..self.history.len() as u32).rev().zip(&self.history) {
            let stage = stage(board.tile_sum());
            if previous.replace(stage) != Some(stage) {
                self.student
                    .study_stage(stage, (moves_left * POINTS_PER_MOVE) as f32);
            }
        }
        score
    }

    /// Plays until blocked and returns the score. One move in `moves_per_slip` is random.
    fn play(&mut self, mut board: Bitboard, moves_per_slip: Option<u32>) -> u64 {
        let mut score = 0;
        let mut options = [Step::default(); 4];
        self.history.clear();
        loop {
            self.history.push(board);
            self.progress.moves += 1;
            let options = self.list_moves(board, &mut options);
            let Some(mut chosen) = self.choose(options) else {
                self.end_batch(None);
                return score;
            };
            // A slip ends the batch, so that earlier positions are valued as if the best move had followed.
            let slips = moves_per_slip.is_some_and(|moves| self.dice.below(moves) == 0);
            if slips || self.batch.len() == BATCH_MOVES {
                self.end_batch(Some(chosen));
            }
            if slips {
                chosen = &options[self.dice.below(options.len() as u32) as usize];
            }
            self.student.model().prefetch_errors(&chosen.patterns);
            self.batch.push(*chosen);
            score += u64::from(chosen.points);
            board = self.dice.spawn(chosen.after);
        }
    }

    /// A new 32768 becomes a 16384: the game that follows is much the same, and is far more often seen.
    fn list_moves<'a>(&self, board: Bitboard, options: &'a mut [Step; 4]) -> &'a [Step] {
        let model = self.student.model();
        let tile_sum = board.tile_sum();
        let mut count = 0;
        for slide in board
            .slides()
            .into_iter()
            .filter(|slide| slide.board != board)
        {
            let after = slide.board.capped_at_16384();
            let stage = stage(if after == slide.board {
                tile_sum
            } else {
                after.tile_sum()
            });
            options[count] = Step {
                after,
                points: slide.points,
                patterns: patterns(after),
                stage,
                scale: model.scale(stage),
                share: 0.0,
            };
            model.prefetch_weights(&options[count].patterns);
            count += 1;
        }
        // Summed only now, so that the fetches for all the moves overlap.
        options[..count]
            .iter_mut()
            .for_each(|option| option.share = model.share(&option.patterns));
        &options[..count]
    }

    /// The move to make, or `None` where there is none.
    fn choose<'a>(&self, options: &'a [Step]) -> Option<&'a Step> {
        let mut choice = None;
        let mut best_appeal = f32::MIN;
        for option in options {
            let value = option.value();
            let appeal = if option.after.has_largest_in_corner() {
                value
            } else {
                value - self.phase.corner_penalty * value.abs()
            };
            if appeal > best_appeal {
                choice = Some(option);
                best_appeal = appeal;
            }
        }
        choice
    }

    fn end_batch(&mut self, next: Option<&Step>) {
        self.student.study(&self.batch, next, self.phase.rate);
        self.batch.clear();
    }
}
