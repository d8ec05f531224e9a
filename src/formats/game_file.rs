//! Reading a game file: its fields first, then its claims against the replay.

use super::cause::{Cause, Claim, Excerpt, Expected, Format};
use super::json::{Cursor, Document, Value};
use super::recording::total_ms;
use super::{Caveats, Recording, Refusal, values};
use crate::engine::{
    Cell, Deal, Direction, Ending, MAX_MOVES, Outcome, Replay, Setup, Size, Spawn,
};

/// What a file says about its game, still to be compared with the replay.
pub(super) struct Claims {
    document: Document,
    setup: Setup,
    spawns: Option<Cursor>,
    spawns_compared: usize,
    /// Reported last, because an impossible move or a wrong board says more.
    wrong_spawn: Option<Refusal>,
}

pub(super) fn read(text: &str) -> Result<(Replay, Vec<Direction>, Claims), Refusal> {
    let document = Document::open(text, Format::GameFile)?;
    let setup = read_setup(&document)?;
    let moves = read_moves(document.required("moves")?)?;
    document.required("board")?;
    document.required("score")?;
    let spawns = document.cursor("spawns")?;
    let mut claims = Claims {
        document,
        setup,
        spawns,
        spawns_compared: 0,
        wrong_spawn: None,
    };
    let replay = Replay::seeded(setup);
    claims.compare_spawns(replay.opening());
    Ok((replay, moves, claims))
}

fn read_setup(document: &Document) -> Result<Setup, Refusal> {
    let text = |key| document.required(key).map(Value::text);
    let mode = values::mode(&text("mode")?)?;
    match mode.info().deal {
        Deal::Daily => Ok(mode.fresh(0, values::date(&text("date")?)?)),
        Deal::Chosen => values::chosen(mode, &text("size")?, &text("target")?, &text("seed")?),
        Deal::Random => values::seeded(mode, &text("seed")?),
    }
}

fn read_moves(field: Value) -> Result<Vec<Direction>, Refusal> {
    let letters = field
        .string()
        .ok_or_else(|| field.refuse("moves", Expected::Moves))?;
    let mut moves = Vec::new();
    for letter in letters.chars().filter(|&c| c != ',' && !c.is_whitespace()) {
        if moves.len() == MAX_MOVES as usize {
            return Err(Cause::TooManyMoves.into());
        }
        let bad_letter = || Cause::BadMoveLetter {
            number: moves.len() + 1,
            found: Excerpt::of(&letter.to_string()),
        };
        moves.push(Direction::from_letter(letter).ok_or_else(bad_letter)?);
    }
    Ok(moves)
}

impl Claims {
    pub fn compare_spawns(&mut self, spawns: &[Spawn]) {
        let size = self.setup.rules().size;
        for &spawn in spawns {
            let (Some(cursor), None) = (&mut self.spawns, &self.wrong_spawn) else {
                return;
            };
            let mut entry = *cursor;
            let (row, column) = size.locate(spawn.at);
            self.spawns_compared += 1;
            // Nearly every entry is three plain numbers, which read much faster as such than forgivingly.
            let agrees = match (self.document.next::<[u64; 3]>(cursor), spawn.cell) {
                (Some(claimed), Cell::Tile(exponent)) => {
                    claimed == [row as u64, column as u64, 1 << exponent]
                }
                (Some(_), _) => false,
                (None, _) => self
                    .document
                    .next(cursor)
                    .is_some_and(|claimed| is_spawn(claimed, spawn, size)),
            };
            if !agrees {
                let place = Claim::Spawn(self.spawns_compared);
                let claimed = self.document.next(&mut entry);
                self.wrong_spawn = Some(differs(
                    place,
                    claimed,
                    &format!("[{row},{column},{}]", spawn.cell),
                ));
            }
        }
    }

    /// Compares the rest, once every move has been played.
    pub fn settle(&mut self, replay: Replay) -> Result<Recording, Refusal> {
        self.compare_board(&replay)?;
        for (key, replayed) in [
            ("score", replay.score().to_string()),
            ("largest", Cell::Tile(replay.board().largest()).to_string()),
        ] {
            let claimed = self.document.optional(key)?;
            if claimed.is_some_and(|claimed| claimed.digits().as_ref() != Some(&replayed)) {
                return Err(differs(Claim::Field(key), claimed, &replayed));
            }
        }
        if let Some(refusal) = self.wrong_spawn.take() {
            return Err(refusal);
        }
        if self
            .spawns
            .as_mut()
            .and_then(|cursor| self.document.next::<Value>(cursor))
            .is_some()
        {
            return Err(Cause::TooManySpawns {
                replayed: self.spawns_compared,
            }
            .into());
        }
        let stop = self.read_stop(&replay)?;
        let times = self.read_times(replay.moves().len())?;
        let elapsed_ms = match self.document.optional("elapsedMs")? {
            Some(field) => milliseconds(field)
                .ok_or_else(|| field.refuse("elapsedMs", Expected::Milliseconds))?,
            None => total_ms(&times),
        };
        Ok(Recording {
            replay,
            times,
            elapsed_ms,
            undo_used: self.read_undo_used()?,
            stop,
            caveats: self.read_caveats()?,
        })
    }

    fn compare_board(&self, replay: &Replay) -> Result<(), Refusal> {
        let size = replay.board().size();
        let misshapen = || Refusal::from(Cause::MisshapenBoard(size));
        let mut rows = self
            .document
            .required("board")?
            .items()
            .ok_or_else(misshapen)?;
        for (row, cells) in replay.board().rows().enumerate() {
            let mut claims = rows.next().and_then(Value::items).ok_or_else(misshapen)?;
            for (column, &cell) in cells.iter().enumerate() {
                let claimed = claims.next().ok_or_else(misshapen)?;
                if !is_cell(claimed, cell) {
                    let place = Claim::Cell {
                        row: row + 1,
                        column: column + 1,
                    };
                    return Err(differs(place, Some(claimed), &cell.to_string()));
                }
            }
            if claims.next().is_some() {
                return Err(misshapen());
            }
        }
        rows.next().map_or(Ok(()), |_| Err(misshapen()))
    }

    /// `time` and `ended` are taken as written where the mode has them. Any other result must be true of the replay.
    fn read_stop(&self, replay: &Replay) -> Result<Option<Outcome>, Refusal> {
        let Some(field) = self.document.optional("result")? else {
            return Ok(None);
        };
        let text = field.text();
        if text.is_empty() || text.eq_ignore_ascii_case("null") {
            return Ok(None);
        }
        let claimed =
            Outcome::parse(&text).ok_or_else(|| field.refuse("result", Expected::Result))?;
        let mode = self.setup.info();
        let holds = match claimed {
            Outcome::Won => replay.frame().has_reached_goal(),
            Outcome::Blocked => replay.board().is_blocked(),
            Outcome::Moves => replay.frame().move_count() == replay.rules().move_limit,
            Outcome::Time => mode.time_limit_ms.is_some(),
            Outcome::Ended => mode.ending == Ending::Run,
        };
        if !holds {
            return Err(differs(
                Claim::Field("result"),
                Some(field),
                replay
                    .outcome()
                    .map_or("a game that can go on", Outcome::id),
            ));
        }
        Ok(matches!(claimed, Outcome::Time | Outcome::Ended).then_some(claimed))
    }

    fn read_times(&self, move_count: usize) -> Result<Vec<Option<u32>>, Refusal> {
        let mut times = Vec::with_capacity(move_count);
        let Some(mut cursor) = self.document.cursor("times")? else {
            return Ok(vec![None; move_count]);
        };
        while let Some(time) = self
            .document
            .next::<Value>(&mut cursor)
            .filter(|_| times.len() <= move_count)
        {
            let known = milliseconds(time).and_then(|ms| u32::try_from(ms).ok());
            if known.is_none() && time.text() != "null" {
                return Err(time.refuse("times", Expected::Times));
            }
            times.push(known);
        }
        if times.len() != move_count {
            return Err(Cause::WrongTimeCount { moves: move_count }.into());
        }
        Ok(times)
    }

    fn read_caveats(&self) -> Result<Caveats, Refusal> {
        let Some(field) = self.document.optional("caveats")? else {
            return Ok(Caveats::default());
        };
        let ids = field
            .items()
            .ok_or_else(|| field.refuse("caveats", Expected::List))?;
        Ok(Caveats::from_ids(ids.map(Value::text)))
    }

    fn read_undo_used(&self) -> Result<bool, Refusal> {
        let Some(field) = self.document.optional("undoUsed")? else {
            return Ok(false);
        };
        match &*field.text().to_ascii_lowercase() {
            "true" | "yes" | "1" => Ok(true),
            "false" | "no" | "0" => Ok(false),
            _ => Err(field.refuse("undoUsed", Expected::Boolean)),
        }
    }
}

/// Browser clocks give fractions of a millisecond, which are dropped.
fn milliseconds(value: Value) -> Option<u64> {
    value.number().or_else(|| {
        let text = value.text();
        let (whole, fraction) = text.split_once('.')?;
        fraction
            .bytes()
            .all(|byte| byte.is_ascii_digit())
            .then(|| whole.parse().ok())?
    })
}

fn is_cell(claimed: Value, cell: Cell) -> bool {
    match cell {
        Cell::Empty => claimed.number() == Some(0),
        Cell::Tile(exponent @ ..64) => claimed.number() == Some(1 << exponent),
        Cell::Tile(_) => claimed.digits() == Some(cell.to_string()),
        Cell::Wild | Cell::Stone => claimed.text().eq_ignore_ascii_case(&cell.to_string()),
    }
}

fn is_spawn([row, column, cell]: [Value; 3], spawn: Spawn, size: Size) -> bool {
    let place = size.locate(spawn.at);
    row.number() == Some(place.0 as u64)
        && column.number() == Some(place.1 as u64)
        && is_cell(cell, spawn.cell)
}

fn differs(claim: Claim, claimed: Option<Value>, replayed: &str) -> Refusal {
    let claimed = claimed.map(|claimed| Excerpt::of(&claimed.text()));
    Cause::Disagrees {
        claim,
        claimed,
        replayed: Excerpt::of(replayed),
    }
    .into()
}
