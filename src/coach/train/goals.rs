//! Teaches each goal's small network its model player's chance, by temporal-difference learning.

use crate::coach::Coach;
use crate::coach::bitboard::Bitboard;
use crate::coach::chance::estimate::{self, PARTS, WEIGHTS};
use crate::coach::chance::player::{ModelPlayer, Whim};
use crate::coach::chance::{CERTAIN, Goal, file};
use crate::coach::dice::Dice;

/// A target blends the estimates of about this many later boards. Small errors add up over a long game, so a large
/// goal's reaches further: one board for each so many points of its tile.
const MIN_REACH: u32 = 6;
const TILE_PER_REACH: u32 = 256;

/// How far an error of a whole certainty moves each weight, in parts, as training begins and as it ends.
const FIRST_RATE: f32 = 3.0;
const LAST_RATE: f32 = 0.05;

/// A lost game is taken up again from a little before its end, so that late stages are seen often enough.
const RETRIES: u32 = 40;
const MAX_MOVES_BACK: u32 = 300;

/// For every so many moves of a game, a short stretch is played with random slips: people's boards are not the model's.
const MOVES_PER_DETOUR: usize = 120;
const DETOUR_MOVES: usize = 80;

/// The training of one goal's network.
pub struct GoalTrainer<'a> {
    player: ModelPlayer<'a>,
    weights: Vec<f32>,
    dice: Dice,
    all_moves: u64,
    pub moves: u64,
    /// The model player's games from the start, and how many of them made the goal.
    pub games: u32,
    pub wins: u32,
}

/// A trainer for each goal, in the order of the file, to learn from `moves` moves each.
pub fn goal_trainers(
    coach: &Coach,
    seed: u64,
    moves: u64,
) -> impl Iterator<Item = GoalTrainer<'_>> {
    Goal::all().map(move |goal| GoalTrainer {
        player: ModelPlayer::new(goal, coach.search.network()),
        weights: vec![0.0; WEIGHTS],
        dice: Dice::new(seed, goal.tile().into()),
        all_moves: moves,
        moves: 0,
        games: 0,
        wins: 0,
    })
}

pub fn goal_weights_file(trainers: &[GoalTrainer]) -> Vec<u8> {
    let weights = trainers.iter().flat_map(|trainer| &trainer.weights);
    file::write(
        &weights
            .map(|weight| weight.round() as i8)
            .collect::<Vec<_>>(),
    )
}

impl GoalTrainer<'_> {
    pub fn goal(&self) -> Goal {
        self.player.goal
    }

    pub fn is_done(&self) -> bool {
        self.moves >= self.all_moves
    }

    /// Learns from a new game, from second tries at it and from detours off it.
    pub fn play_round(&mut self) {
        let start = self.dice.spawn(Bitboard::default());
        let mut game = vec![start];
        let mut won = self.play(&mut game, None, usize::MAX);
        self.games += 1;
        self.wins += u32::from(won);
        for _ in 0..RETRIES {
            if !won {
                game.truncate(
                    game.len()
                        .saturating_sub(self.dice.below(MAX_MOVES_BACK) as usize)
                        .max(1),
                );
                won = self.play(&mut game, None, usize::MAX);
            }
        }
        for _ in 0..game.len().div_ceil(MOVES_PER_DETOUR) {
            let from = game[self.dice.below(game.len() as u32) as usize];
            let moves_per_slip = 2 << self.dice.below(4);
            self.play(&mut vec![from], Some(moves_per_slip), DETOUR_MOVES);
        }
    }

    /// Plays on from the last of these boards, each of which waits for its spawn. Returns whether the goal was made.
    fn play(
        &mut self,
        game: &mut Vec<Bitboard>,
        moves_per_slip: Option<u32>,
        max_length: usize,
    ) -> bool {
        let mut unlearnt = game.len() - 1;
        loop {
            self.moves += 1;
            let board = self.dice.spawn(game[game.len() - 1]);
            let choice = self
                .player
                .choose(board, Whim::roll(&mut self.dice))
                .map(|(_, after)| after);
            let Some(mut after) = choice.filter(|&after| !self.player.has_won(after)) else {
                self.learn(&game[unlearnt..], choice.map_or(0.0, |_| 1.0));
                return choice.is_some();
            };
            // Boards before a slip are valued as if the player's own move had followed.
            let is_last = game.len() == max_length;
            if is_last || moves_per_slip.is_some_and(|moves| self.dice.below(moves) == 0) {
                self.learn(
                    &game[unlearnt..],
                    self.estimate(&estimate::places(&self.player, after)),
                );
                if is_last {
                    return false;
                }
                unlearnt = game.len();
                let moves: Vec<_> = board
                    .slides()
                    .into_iter()
                    .filter(|slide| slide.board != board)
                    .collect();
                after = moves[self.dice.below(moves.len() as u32) as usize].board;
            }
            game.push(after);
        }
    }

    fn estimate(&self, places: &[u32]) -> f32 {
        let parts: f32 = places
            .iter()
            .map(|&place| self.weights[place as usize])
            .sum();
        f32::from(estimate::chance(parts.round() as i32)) / f32::from(CERTAIN)
    }

    fn learn(&mut self, boards: &[Bitboard], mut target: f32) {
        let to_go = self.all_moves.saturating_sub(self.moves) as f32 / self.all_moves as f32;
        let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * to_go * to_go;
        let reach = MIN_REACH.max(self.goal().tile() / TILE_PER_REACH) as f32;
        // A weight is stored in one byte.
        let limit = (2 * PARTS - 1) as f32;
        for &board in boards.iter().rev() {
            let places = estimate::places(&self.player, board);
            let estimate = self.estimate(&places);
            for place in places {
                let weight = &mut self.weights[place as usize];
                *weight = (*weight + rate * (target - estimate)).clamp(-limit, limit);
            }
            target += (estimate - target) / reach;
        }
    }
}
