//! Saves training so that it can go on exactly where it stopped.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use super::model::{Model, WEIGHTS};
use super::self_play::Progress;

const MAGIC: &[u8; 8] = b"CornerT1";

/// Stands where the next weight's place would, so that a file cut short is noticed.
const END: u32 = u32::MAX;

/// Writes beside `path` and then renames, so that an interruption leaves the previous checkpoint whole.
pub fn save(path: &Path, model: &Model, progress: Progress) -> io::Result<()> {
    let mut unfinished = path.as_os_str().to_owned();
    unfinished.push(".part");
    let mut file = BufWriter::new(File::create(&unfinished)?);
    file.write_all(MAGIC)?;
    for number in [
        progress.seed,
        progress.rounds,
        progress.moves,
        progress.careless_moves,
    ] {
        file.write_all(&number.to_le_bytes())?;
    }
    for (place, (weight, [sum, size])) in
        (0u32..).zip(model.weights.iter().zip(model.errors.iter()))
    {
        if *size != 0.0 {
            file.write_all(
                [place, weight.to_bits(), sum.to_bits(), size.to_bits()]
                    .map(u32::to_le_bytes)
                    .as_flattened(),
            )?;
        }
    }
    file.write_all(&END.to_le_bytes())?;
    file.flush()?;
    fs::rename(unfinished, path)
}

pub fn load(path: &Path) -> io::Result<(Model, Progress)> {
    let mut file = BufReader::new(File::open(path)?);
    if &read_bytes(&mut file)? != MAGIC {
        return Err(io::Error::other("it is not a checkpoint of this release"));
    }
    let mut number = || read_bytes(&mut file).map(u64::from_le_bytes);
    let progress = Progress {
        seed: number()?,
        rounds: number()?,
        moves: number()?,
        careless_moves: number()?,
    };
    let mut model = Model::untrained();
    loop {
        let place = match u32::from_le_bytes(read_bytes(&mut file)?) {
            END => return Ok((model, progress)),
            place if (place as usize) < WEIGHTS => place as usize,
            _ => return Err(io::Error::other("it is damaged")),
        };
        let mut number = || read_bytes(&mut file).map(f32::from_le_bytes);
        model.weights[place] = number()?;
        model.errors[place] = [number()?, number()?];
    }
}

fn read_bytes<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}
