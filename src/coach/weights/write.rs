use super::contexts::{self, Neighbours};
use super::{ESCAPE, MAGIC, VERSION, checksum, rans};
use crate::coach::network::{Curve, MAX_SLOTS, RUN_LENGTH};
use crate::coach::tuples::PATTERNS_PER_STEM;

#[derive(Default)]
struct Writer {
    symbols: Vec<(u8, u8)>,
    neighbours: Neighbours,
    slot_count: usize,
}

/// Takes a weight for every stem and pattern. `None` if they would take too much memory once read.
pub fn write(scales: &[u32], curves: &[Curve], stems: &[i16], patterns: &[i16]) -> Option<Vec<u8>> {
    let mut writer = Writer::default();
    for (&stem, patterns) in stems.iter().zip(patterns.chunks(PATTERNS_PER_STEM)) {
        writer.stem(stem, patterns.as_chunks().0);
    }
    if writer.slot_count > MAX_SLOTS {
        return None;
    }
    let mut body: Vec<u8> = [writer.slot_count as u32]
        .iter()
        .chain(scales)
        .flat_map(|number| number.to_le_bytes())
        .collect();
    body.extend(
        curves
            .as_flattened()
            .iter()
            .flat_map(|knot| knot.to_le_bytes()),
    );
    body.extend(rans::encode(&writer.symbols, contexts::COUNT));
    let header = [VERSION, body.len() as u32, checksum(&body)].map(u32::to_le_bytes);
    Some([MAGIC, header.as_flattened(), &body].concat())
}

/// How many weights of a run are written: up to its last that is not 0. No pattern ends in a 32768.
fn written_length(run: &[i16; RUN_LENGTH]) -> u8 {
    run[..RUN_LENGTH - 1]
        .iter()
        .rposition(|&weight| weight != 0)
        .map_or(0, |last| last as u8 + 1)
}

impl Writer {
    fn symbol(&mut self, context: usize, symbol: u8) {
        self.symbols.push((context as u8, symbol));
    }

    fn weight(&mut self, context: usize, weight: i16) {
        let symbol = i8::try_from(weight).unwrap_or(ESCAPE);
        self.symbol(context, symbol as u8);
        if symbol == ESCAPE {
            for (context, byte) in contexts::ESCAPED.into_iter().zip(weight.to_le_bytes()) {
                self.symbol(context, byte);
            }
        }
        self.slot_count += 1;
    }

    fn stem(&mut self, stem: i16, runs: &[[i16; RUN_LENGTH]]) {
        self.weight(contexts::STEM, stem);
        let run_count = runs
            .iter()
            .rposition(|run| written_length(run) > 0)
            .map_or(0, |last| last + 1);
        self.symbol(self.neighbours.run_count_context(), run_count as u8);
        self.neighbours.begin_stem(run_count);
        for (run, weights) in runs[..run_count].iter().enumerate() {
            let length = written_length(weights);
            self.symbol(self.neighbours.length_context(run), length);
            for cell in 0..usize::from(length) {
                self.weight(
                    self.neighbours
                        .weight_context(run, &weights[..cell], length),
                    weights[cell],
                );
            }
            self.slot_count += usize::from(length > 0);
            self.neighbours.end_run(run, *weights, length);
        }
    }
}
