//! The public API of release 1.0.0, as a caller may use it. If this file stops compiling, the change breaks callers:
//! mend the change, and put what is new beside the old. A later release adds its own lines and edits none.
#![allow(clippy::type_complexity, reason = "each signature is spelled out")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use chrono::NaiveDate;
use corner::coach::{
    Advice, Coach, Effort, Grade, Moment, MoveReview, Position, PositionError, Reviewer, Summary, Unreviewable,
    WeightsError, reviewable,
};
use corner::engine::{
    Board, Cell, Direction, Frame, MAX_MOVES, Merge, Mode, ModeInfo, MoveError, MoveReport, Outcome, Replay, Rules,
    Score, Setup, Size, Slide, Spawn, Step, Stones, Travel, UndoRule,
};
use corner::formats::{MAX_FILE_BYTES, Recording, Refusal, verify, write_game_file, write_vrs};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Each item has exactly this type.
macro_rules! typed {
    ($($item:expr => $type:ty;)*) => { $(const _: $type = $item;)* };
}

/// Each struct has these fields. Without `..` it has no others, so that a caller can build it and take it apart.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty),* }) => {
        const _: fn($($type),*) -> $name = |$($field),*| $name { $($field),* };
    };
    ($name:ident { $($field:ident: $type:ty,)* .. }) => {
        $(const _: fn($name) -> $type = |value| value.$field;)*
    };
}

/// Each enum has these variants and no others, in this order, which `as` shows to a caller.
macro_rules! variants {
    ($name:ident: $($variant:ident),*) => {
        const _: fn($name) = |value| match value { $($name::$variant)|* => {} };
        const _: () = {
            let (numbers, mut index) = ([$($name::$variant as usize),*], 0);
            while index < numbers.len() {
                assert!(numbers[index] == index);
                index += 1;
            }
        };
    };
}

macro_rules! implements {
    ([$($bounds:tt)*]: $($type:ty),*) => {
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            $(check::<$type>();)*
        };
    };
}

typed! {
    Size::FOUR => Size;
    Size::FIVE => Size;
    Size::EIGHT => Size;
    Size::new => fn(usize, usize) -> Option<Size>;
    Size::rows => fn(Size) -> usize;
    Size::columns => fn(Size) -> usize;
    Size::area => fn(Size) -> usize;
    Size::locate => fn(Size, usize) -> (usize, usize);

    Board::empty => fn(Size) -> Board;
    Board::from_cells => fn(Size, Vec<Cell>) -> Option<Board>;
    Board::size => fn(&Board) -> Size;
    Board::cells => fn(&Board) -> &[Cell];
    |board| Box::new(Board::rows(board)) => fn(&Board) -> Box<dyn Iterator<Item = &[Cell]> + Send + Sync + '_>;
    Board::count => fn(&Board, Cell) -> usize;
    Board::largest => fn(&Board) -> u32;
    Board::can_move => fn(&Board, Direction) -> bool;
    Board::is_blocked => fn(&Board) -> bool;
    Board::slide => fn(&mut Board, Direction) -> Option<Slide>;
    Slide::points => fn(&Slide) -> Score;

    Cell::Tile => fn(u32) -> Cell;
    |(Cell::Empty | Cell::Tile(_) | Cell::Wild | Cell::Stone)| () => fn(Cell);
    Cell::exponent => fn(Cell) -> Option<u32>;

    Direction::ALL => [Direction; 4];
    Direction::letter => fn(Direction) -> char;
    Direction::from_letter => fn(char) -> Option<Direction>;
    Direction::name => fn(Direction) -> &'static str;

    [MoveError::NothingMoves, MoveError::GameOver, MoveError::BadSpawn] => [MoveError; 3];
    Frame::play => fn(&mut Frame, Direction) -> Result<MoveReport, MoveError>;
    Frame::rules => fn(&Frame) -> &Rules;
    Frame::board => fn(&Frame) -> &Board;
    Frame::score => fn(&Frame) -> &Score;
    Frame::move_count => fn(&Frame) -> u32;
    Frame::has_reached_goal => fn(&Frame) -> bool;
    Frame::moves_until_stone => fn(&Frame) -> Option<u32>;
    Frame::outcome => fn(&Frame) -> Option<Outcome>;

    MAX_MOVES => u32;
    Rules::plain => fn(Size) -> Rules;
    Rules::plain(Size::FOUR) => Rules;
    Rules::is_plain => fn(&Rules) -> bool;
    Mode::ALL => [Mode; 10];
    Mode::info => fn(Mode) -> &'static ModeInfo;
    Mode::id => fn(Mode) -> &'static str;
    Mode::name => fn(Mode) -> &'static str;
    Mode::from_id => fn(&str) -> Option<Mode>;

    Outcome::id => fn(Outcome) -> &'static str;
    Outcome::parse => fn(&str) -> Option<Outcome>;

    Replay::seeded => fn(Setup) -> Replay;
    Replay::listed => fn(Rules, Vec<Spawn>) -> Result<Replay, MoveError>;
    Replay::play => fn(&mut Replay, Direction) -> Result<MoveReport, MoveError>;
    Replay::truncate => fn(&mut Replay, usize);
    Replay::frame_at => fn(&Replay, usize) -> Frame;
    |replay, skipped| Box::new(Replay::steps(replay, skipped))
        => fn(&Replay, usize) -> Box<dyn Iterator<Item = Step> + Send + Sync + '_>;
    Replay::opening => fn(&Replay) -> &[Spawn];
    Replay::first_move_reaching => fn(&Replay, u32) -> Option<usize>;
    Replay::setup => fn(&Replay) -> Option<Setup>;
    Replay::moves => fn(&Replay) -> &[Direction];
    Replay::frame => fn(&Replay) -> &Frame;
    Replay::rules => fn(&Replay) -> &Rules;
    Replay::board => fn(&Replay) -> &Board;
    Replay::score => fn(&Replay) -> &Score;
    Replay::outcome => fn(&Replay) -> Option<Outcome>;

    Score::power_of_two => fn(u32) -> Score;
    Score::parse => fn(&str) -> Option<Score>;
    Score::is_zero => fn(&Score) -> bool;
    Score::to_u64 => fn(&Score) -> Option<u64>;
    Score::plus => fn(&Score, &Score) -> Score;
    Score::distance => fn(&Score, &Score) -> Score;
    Score::divide => fn(&mut Score, u32) -> u32;
    // A second `From` of a whole number would leave this literal without a type.
    || Score::from(1) => fn() -> Score;

    Setup::PUZZLE_SIZES => [Size; 2];
    Setup::PUZZLE_GOALS => RangeInclusive<u32>;
    Setup::new => fn(Mode, u32) -> Option<Setup>;
    Setup::daily => fn(NaiveDate) -> Setup;
    Setup::fresh => fn(Mode, u32, NaiveDate) -> Setup;
    Setup::puzzle => fn(Size, u32, u32) -> Option<Setup>;
    Setup::mode => fn(Setup) -> Mode;
    Setup::seed => fn(Setup) -> u32;
    Setup::date => fn(Setup) -> Option<NaiveDate>;
    Setup::rules => fn(Setup) -> Rules;
    Setup::parse => fn(&str) -> Option<Setup>;

    MAX_FILE_BYTES => u64;
    verify => fn(&[u8]) -> Result<Recording, Refusal>;
    write_game_file => fn(&Recording) -> Option<String>;
    write_vrs => fn(&Recording) -> Option<Vec<u8>>;
    Recording::untimed => fn(Replay) -> Recording;
    Recording::outcome => fn(&Recording) -> Option<Outcome>;
    Recording::move_clock => fn(&Recording) -> Vec<u64>;

    Coach::load => fn(&[u8]) -> Result<Coach, WeightsError>;
    Coach::advise => fn(&mut Coach, Position, Effort) -> Advice;
    Advice::grade => fn(&Advice, Direction) -> Option<Grade>;
    Grade::is_error => fn(Grade) -> bool;
    Position::from_board => fn(&Board) -> Option<Position>;
    PositionError::Length => fn(usize) -> PositionError;
    PositionError::Character => fn(char) -> PositionError;
    reviewable => fn(&Replay) -> Result<(), Unreviewable>;
    Unreviewable::Size => fn(Size) -> Unreviewable;
    Unreviewable::SpecialTiles => Unreviewable;
    Reviewer::new => fn(&Replay) -> Result<Reviewer, Unreviewable>;
    Reviewer::step => fn(&mut Reviewer, &mut Coach) -> Vec<MoveReview>;
    Reviewer::is_done => fn(&Reviewer) -> bool;
    Reviewer::summary => fn(&Reviewer) -> Summary;
    [WeightsError::NotWeights, WeightsError::CutShort, WeightsError::Damaged] => [WeightsError; 3];
    WeightsError::Version => fn(u32) -> WeightsError;
}

variants!(Direction: Left, Right, Up, Down);
variants!(Mode: Classic, Sprint, Break, HundredMoves, Daily, Normal, NormalPlus, Hard, HardPlus, Puzzle);
variants!(Outcome: Won, Blocked, Time, Moves, Ended);
variants!(UndoRule: None, One, Unlimited);
variants!(Effort: Quick, Review, Deep);
variants!(Grade: Best, Good, Inaccuracy, Mistake, Blunder);

fields! { Merge { at: usize, exponent: u32 } }
fields! { MoveReport { direction: Direction, slide: Slide, spawns: Vec<Spawn> } }
fields! { Slide { travels: Vec<Travel>, merges: Vec<Merge> } }
fields! { Spawn { at: usize, cell: Cell } }
fields! { Step { before: Board, report: MoveReport } }
fields! { Stones { every_moves: u32, at_most: usize } }
fields! { Travel { from: usize, to: usize } }
fields! { Advice { best: Option<Direction>, values: [Option<u32>; 4] } }
fields! { MoveReview { number: u32, played: Direction, best: Direction, loss: u16, grade: Grade, outlook: u32 } }
fields! { Summary { accuracy: u8, luck: u8, inaccuracies: u32, mistakes: u32, blunders: u32, moments: Vec<Moment> } }
fields! {
    Moment { number: u32, played: Direction, best: Direction, grade: Grade, reason: String, grades: [Option<Grade>; 4] }
}
fields! {
    Rules {
        size: Size, goal: u32, stops_at_goal: bool, tiles_per_move: u32, wilds_per_thousand: u32,
        stones: Option<Stones>, move_limit: u32, ..
    }
}
fields! {
    ModeInfo {
        id: &'static str, name: &'static str, summary: &'static str, rules: Rules, time_limit_ms: Option<u64>,
        undo: UndoRule, neon: bool, ..
    }
}
fields! {
    Recording { replay: Replay, times: Vec<Option<u32>>, elapsed_ms: u64, undo_used: bool, stop: Option<Outcome>, .. }
}

/// What the compiler grants by itself, and a new private field can take away.
trait Portable: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Portable for T {}

implements!([Portable]: Coach, Reviewer);
implements!([Portable + Clone + Debug]: Step);
implements!([Portable + Copy + Debug]: ModeInfo);
implements!([Portable + Clone + Debug + Eq]: Board, Frame, MoveReport, Replay, Score, Slide, Recording, Refusal);
implements!([Portable + Clone + Debug + Eq]: Moment, MoveReview, Summary);
implements!([Portable + Copy + Debug + Eq]: Cell, Direction, Merge, Mode, MoveError, Outcome, Rules, Setup, Size);
implements!([Portable + Copy + Debug + Eq]: Spawn, Stones, Travel, UndoRule);
implements!([Portable + Copy + Debug + Eq]: Advice, Effort, Grade, Position, PositionError, Unreviewable, WeightsError);
implements!([Default]: Cell, Score, Slide);
implements!([Display]: Cell, Outcome, Score, Setup, Size, Position);
implements!([Error]: MoveError, Refusal, PositionError, Unreviewable, WeightsError);
implements!([Hash]: Direction, Grade, Position);
implements!([Ord]: Score, Grade);
implements!([From<u64>]: Score);
implements!([FromStr<Err = PositionError>]: Position);
implements!([Serialize + DeserializeOwned]: Direction, Outcome, Score, Setup);
implements!([Serialize + DeserializeOwned]: Advice, Effort, Grade, Moment, MoveReview, Summary);
#[cfg(feature = "cli")]
implements!([clap::ValueEnum]: Effort);

#[test]
fn the_released_modes_keep_their_fields() {
    let described = Mode::ALL.map(|mode| {
        let ModeInfo { id, rules, time_limit_ms, undo, neon, .. } = mode.info();
        format!("{id} {} {} {} {time_limit_ms:?} {undo:?} {neon}", rules.size, rules.goal, rules.stops_at_goal)
    });
    let released = [
        "classic 4x4 11 false None One false",
        "sprint 4x4 11 false Some(120000) One false",
        "break 4x4 11 false Some(300000) One false",
        "100-moves 4x4 11 false None One false",
        "daily 4x4 11 false None One false",
        "normal 4x4 11 false None None true",
        "normal-plus 4x4 11 false None None true",
        "hard 8x8 13 false None None true",
        "hard-plus 8x8 13 false None None true",
        "puzzle 4x4 11 true None Unlimited false",
    ];
    assert_eq!(described, released);
}
