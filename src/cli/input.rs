use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use corner::formats::{Check, MAX_FILE_BYTES, Progress, Recording, Refusal};

use super::{print_line, progress_bar};

/// Moves between two updates of the progress bar; shorter games show none.
const MOVES_PER_UPDATE: usize = 50_000;

/// Prints a line for each file's game. It stops at the first refusal, so that the lines always match the files.
pub fn print_for_each_game(
    paths: &[PathBuf],
    mut line: impl FnMut(&Recording) -> Result<String, String>,
) -> Result<(), String> {
    paths.iter().try_for_each(|path| {
        let bytes =
            read_bytes(path).map_err(|error| format!("Cannot read {}: {error}", path.display()))?;
        let named = |cause| {
            if paths.len() > 1 {
                format!("{}: {cause}", path.display())
            } else {
                cause
            }
        };
        let game = check(&bytes).map_err(|refusal| named(refusal.to_string()))?;
        print_line(&line(&game).map_err(named)?)
    })
}

fn check(bytes: &[u8]) -> Result<Recording, Refusal> {
    let mut check = Check::begin(bytes)?;
    let bar = progress_bar("Checking", check.progress().1 as u64);
    loop {
        check = match check.advance(MOVES_PER_UPDATE)? {
            Progress::Done(recording) => return Ok(*recording),
            Progress::Working(rest) => *rest,
        };
        bar.set_position(check.progress().0 as u64);
    }
}

/// Reads standard input for `-`. Stops one byte past the limit, which is enough to have the file refused.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
