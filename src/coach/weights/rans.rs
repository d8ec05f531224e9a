//! Entropy coding of bytes (range asymmetric numeral systems), with a fixed table of frequencies for each context.

/// A context's frequencies add up to two to this power.
const PRECISION: u32 = 13;
const TOTAL: u32 = 1 << PRECISION;

/// The coder's state stays at or above this, by taking in sixteen bits at a time.
const STATE_FLOOR: u32 = 1 << 16;

const TABLE_BYTES: usize = 2 * 256;

struct Table {
    /// The start and the width of each symbol's range.
    ranges: [(u16, u16); 256],
    symbol_at: [u8; TOTAL as usize],
}

impl Table {
    /// `None` unless the frequencies add up to `TOTAL`.
    fn new(frequencies: impl Iterator<Item = u16>) -> Option<Self> {
        let mut table = Self {
            ranges: [(0, 0); 256],
            symbol_at: [0; TOTAL as usize],
        };
        let mut start = 0;
        for (symbol, frequency) in (0..=u8::MAX).zip(frequencies) {
            let end = start + usize::from(frequency);
            table.symbol_at.get_mut(start..end)?.fill(symbol);
            table.ranges[usize::from(symbol)] = (start as u16, frequency);
            start = end;
        }
        (start == TOTAL as usize).then_some(table)
    }
}

pub struct Decoder<'a> {
    tables: Vec<Table>,
    state: u32,
    words: &'a [[u8; 2]],
    words_read: usize,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8], contexts: usize) -> Option<Self> {
        let (tables, stream) = bytes.split_at_checked(contexts * TABLE_BYTES)?;
        let table =
            |bytes: &[u8]| Table::new(bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes));
        let tables = tables
            .chunks(TABLE_BYTES)
            .map(table)
            .collect::<Option<_>>()?;
        let (&state, words) = stream.split_first_chunk()?;
        Some(Self {
            tables,
            state: u32::from_le_bytes(state),
            words: words.as_chunks().0,
            words_read: 0,
        })
    }

    /// Past the end of the stream this returns nonsense, which `is_finished` then reveals.
    #[inline]
    pub fn symbol(&mut self, context: usize) -> u8 {
        let table = &self.tables[context];
        let point = self.state % TOTAL;
        let symbol = table.symbol_at[point as usize];
        let (start, width) = table.ranges[usize::from(symbol)];
        self.state = u32::from(width) * (self.state >> PRECISION) + (point - u32::from(start));
        if self.state < STATE_FLOOR {
            let word = self
                .words
                .get(self.words_read)
                .copied()
                .map_or(0, u16::from_le_bytes);
            self.state = self.state << 16 | u32::from(word);
            self.words_read += 1;
        }
        symbol
    }

    /// Whether exactly the symbols that were written have been read.
    pub fn is_finished(&self) -> bool {
        self.state == STATE_FLOOR && self.words_read == self.words.len()
    }
}

/// Codes pairs of a context and a symbol: first the tables, then the stream.
#[cfg(feature = "cli")]
pub fn encode(symbols: &[(u8, u8)], contexts: usize) -> Vec<u8> {
    let mut counts = vec![[0; 256]; contexts];
    for &(context, symbol) in symbols {
        counts[usize::from(context)][usize::from(symbol)] += 1;
    }
    let table =
        |counts| Table::new(frequencies(counts).into_iter()).expect("the frequencies add up");
    let tables: Vec<Table> = counts.iter().map(table).collect();

    // The decoder undoes these steps, so they are made from last to first.
    let mut state = STATE_FLOOR;
    let mut words = Vec::new();
    for &(context, symbol) in symbols.iter().rev() {
        let (start, width) = tables[usize::from(context)].ranges[usize::from(symbol)];
        let start = u32::from(start);
        let width = u32::from(width);
        if state >> (32 - PRECISION) >= width {
            words.push(state as u16);
            state >>= 16;
        }
        state = ((state / width) << PRECISION) + state % width + start;
    }
    words.extend([(state >> 16) as u16, state as u16]);
    let widths = tables
        .iter()
        .flat_map(|table| table.ranges.map(|(_, width)| width));
    widths
        .chain(words.into_iter().rev())
        .flat_map(u16::to_le_bytes)
        .collect()
}

/// Scales counts to add up to `TOTAL`, leaving every symbol that occurs at least 1.
#[cfg(feature = "cli")]
fn frequencies(counts: &[u64; 256]) -> [u16; 256] {
    let total = counts.iter().sum::<u64>().max(1);
    let spare = u64::from(TOTAL) - counts.iter().filter(|&&count| count > 0).count() as u64;
    let mut frequencies = counts.map(|count| (count * spare / total) as u16 + u16::from(count > 0));
    let commonest = (0..256).max_by_key(|&symbol| counts[symbol]).unwrap_or(0);
    frequencies[commonest] += TOTAL as u16 - frequencies.iter().sum::<u16>();
    frequencies
}
