//! A whole game and its timing, packed small enough for a link.

use super::cause::{Cause, Format};
use super::compact::{Checksum, digit, digit_value};
use super::{Caveats, Recording, Refusal};
use crate::engine::{Deal, Direction, MAX_MOVES, Mode, Outcome, Replay, Setup, Size};

/// Chat apps refuse or cut longer messages.
pub const MAX_LINK_CHARS: usize = 2000;

/// The fields that are the same in every version.
const COMMON_HEADER_BITS: usize = 104;
const MOVE_BITS: usize = 10;
const CHECKSUM_CHARS: usize = 8;
const STOPS: [Option<Outcome>; 3] = [None, Some(Outcome::Time), Some(Outcome::Ended)];
const UNKNOWN_TIME: u64 = 255;

/// Some chat apps end a link after 300 letters and digits in a row.
const LONGEST_RUN: usize = 250;
/// A digit, so that a release that reads only version 1 finds a newer link, not a damaged one.
const BREAK: char = '-';

/// What differs between the versions.
struct Layout {
    version: u64,
    /// The width of a count of digits after the moves, which a later release may fill and this one skips.
    spare_count_bits: usize,
    mode_bits: usize,
    /// Whether a `BREAK` follows every `LONGEST_RUN` characters.
    has_breaks: bool,
}

const FIRST: Layout = Layout {
    version: 1,
    spare_count_bits: 0,
    mode_bits: 4,
    has_breaks: false,
};
const SECOND: Layout = Layout {
    version: 2,
    spare_count_bits: 12,
    mode_bits: 10,
    has_breaks: true,
};

impl Layout {
    fn header_bits(&self) -> usize {
        COMMON_HEADER_BITS + self.spare_count_bits + self.mode_bits
    }
}

/// `None` for a game that has no seed.
pub fn encode(recording: &Recording) -> Option<String> {
    encode_as(recording, &SECOND)
}

/// The game in the oldest version that has its mode. A race's stored id is the hash of this text.
pub(crate) fn fingerprint(recording: &Recording) -> Option<String> {
    const MODES_IN_FIRST: u16 = 10;
    let is_in_first = recording.replay.setup()?.mode().row() < MODES_IN_FIRST;
    encode_as(recording, if is_in_first { &FIRST } else { &SECOND })
}

fn encode_as(recording: &Recording, layout: &Layout) -> Option<String> {
    let setup = recording.replay.setup()?;
    let moves = recording.replay.moves();
    let mut bits = BitWriter::default();
    for (value, width) in [
        (layout.version, 6),
        (moves.len() as u64, 20),
        (0, layout.spare_count_bits),
        (setup.mode().row().into(), layout.mode_bits),
        (setup.seed().into(), 32),
        (setup.rules().size.rows() as u64, 4),
        (setup.rules().goal.into(), 4),
        (recording.undo_used.into(), 1),
        (
            STOPS.iter().position(|&stop| stop == recording.stop)? as u64,
            2,
        ),
        (recording.elapsed_ms.min((1 << 35) - 1), 35),
    ] {
        bits.write(value, width);
    }
    // Each time is rounded down and the rest is carried into the next, so the clock neither drifts nor runs late.
    let mut owed = 0;
    for (&direction, time) in moves.iter().zip(&recording.times) {
        let code = time.map_or(UNKNOWN_TIME, |time| {
            owed += u64::from(time);
            let code = (0..UNKNOWN_TIME)
                .take_while(|&code| u64::from(time_of(code)) <= owed)
                .last()
                .unwrap_or(0);
            owed -= u64::from(time_of(code));
            code
        });
        bits.write(code << 2 | direction as u64, MOVE_BITS);
    }
    let mut text = bits.finish();
    text += &seal(&text);
    Some(if layout.has_breaks {
        with_breaks(&text)
    } else {
        text
    })
}

fn with_breaks(text: &str) -> String {
    let break_before =
        |index: usize| (index > 0 && index.is_multiple_of(LONGEST_RUN)).then_some(BREAK);
    text.char_indices()
        .flat_map(|(index, digit)| break_before(index).into_iter().chain([digit]))
        .collect()
}

fn without_breaks(text: &str) -> String {
    let is_break =
        |index: usize, digit: char| index % (LONGEST_RUN + 1) == LONGEST_RUN && digit == BREAK;
    text.char_indices()
        .filter(|&(index, digit)| !is_break(index, digit))
        .map(|(_, digit)| digit)
        .collect()
}

/// Checks a challenge by its checksum and by replay.
pub fn decode(text: &str) -> Result<Recording, Refusal> {
    // A full stop or bracket after the link often gets copied with it.
    let text = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let has_breaks = text.starts_with(digit(SECOND.version));
    let text = if has_breaks {
        &without_breaks(text)
    } else {
        text
    };
    let digits: Vec<u64> = text
        .bytes()
        .map(digit_value)
        .collect::<Option<_>>()
        .ok_or(Cause::LinkDamaged)?;
    if digits.len() * 6 < FIRST.header_bits() {
        return Err(Cause::LinkCutShort.into());
    }
    let mut bits = BitReader {
        digits,
        position: 0,
    };
    let layout = match bits.read(6) {
        0 => return Err(Cause::LinkDamaged.into()),
        1 => FIRST,
        2 => SECOND,
        version => {
            return Err(Cause::NewerVersion {
                format: Format::Link,
                version,
            }
            .into());
        }
    };
    let move_count = bits.read(20) as usize;
    if move_count > MAX_MOVES as usize {
        return Err(Cause::TooManyMoves.into());
    }
    let spare_digits = bits.read(layout.spare_count_bits) as usize;
    let length = (layout.header_bits() + move_count * MOVE_BITS).div_ceil(6) + spare_digits;
    if text.len() < length + CHECKSUM_CHARS {
        return Err(Cause::LinkCutShort.into());
    }
    if text[length..] != seal(&text[..length]) {
        return Err(Cause::LinkDamaged.into());
    }

    let mode = Mode::all()
        .nth(bits.read(layout.mode_bits) as usize)
        .ok_or(Cause::LinkInNewerMode)?;
    let setup = read_setup(mode, &mut bits).ok_or(Cause::LinkDamaged)?;
    let undo_used = bits.read(1) == 1;
    let stop = *STOPS.get(bits.read(2) as usize).ok_or(Cause::LinkDamaged)?;
    let elapsed_ms = bits.read(35);
    let mut replay = Replay::seeded(setup);
    let mut times = Vec::new();
    for number in 1..=move_count {
        let record = bits.read(MOVE_BITS);
        replay
            .play(Direction::ALL[(record & 3) as usize])
            .map_err(|why| Cause::ImpossibleMove { number, why })?;
        times.push((record >> 2 != UNKNOWN_TIME).then(|| time_of(record >> 2)));
    }
    Ok(Recording {
        replay,
        times,
        elapsed_ms,
        undo_used,
        stop,
        caveats: Caveats::default(),
    })
}

fn read_setup(mode: Mode, bits: &mut BitReader) -> Option<Setup> {
    let seed = bits.read(32) as u32;
    let side = bits.read(4) as usize;
    let goal = bits.read(4) as u32;
    if mode.info().deal == Deal::Chosen {
        mode.chosen(Size::new(side, side)?, goal, seed)
    } else {
        mode.seeded(seed)
    }
}

/// Steps of 10 ms up to 320 ms, then sixteen steps to each doubling, up to 82 minutes.
fn time_of(code: u64) -> u32 {
    let doublings = code as u32 / 16;
    let step = code as u32 % 16;
    10 * if doublings == 0 {
        step
    } else {
        (16 + step) << (doublings - 1)
    }
}

/// In hex, so that a link never ends in a character that a chat app would leave out of it.
fn seal(text: &str) -> String {
    format!("{:08x}", Checksum::of(text).0 as u32)
}

#[derive(Default)]
struct BitWriter {
    text: String,
    waiting: u64,
    waiting_bits: usize,
}

impl BitWriter {
    fn write(&mut self, value: u64, width: usize) {
        self.waiting = self.waiting << width | value;
        self.waiting_bits += width;
        while self.waiting_bits >= 6 {
            self.waiting_bits -= 6;
            self.text.push(digit(self.waiting >> self.waiting_bits));
        }
    }

    fn finish(mut self) -> String {
        self.write(0, 5);
        self.text
    }
}

struct BitReader {
    digits: Vec<u64>,
    position: usize,
}

impl BitReader {
    fn read(&mut self, width: usize) -> u64 {
        let start = self.position;
        self.position += width;
        (start..self.position).fold(0, |value, bit| {
            value << 1
                | self
                    .digits
                    .get(bit / 6)
                    .map_or(0, |digit| digit >> (5 - bit % 6) & 1)
        })
    }
}
