use gloo::file::Blob;
use gloo::file::futures::read_as_bytes;
use web_sys::{File, FileList};

/// Read whole, a large file would be in memory twice.
const SLICE_BYTES: u64 = 4 << 20;

pub fn listed(files: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| files.as_ref()?.get(index)).collect()
}

pub async fn read(file: File) -> Result<Vec<u8>, String> {
    let (name, file) = (file.name(), Blob::from(file));
    let mut bytes = Vec::with_capacity(file.size() as usize);
    for start in (0..file.size()).step_by(SLICE_BYTES as usize) {
        let slice = read_as_bytes(&file.slice(start, start + SLICE_BYTES)).await;
        bytes.extend(slice.map_err(|_| format!("The browser could not read “{name}”."))?);
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    async fn a_file_of_several_slices_is_read_whole() {
        let bytes: Vec<u8> = (0..SLICE_BYTES + 9).map(|index| (index % 251) as u8).collect();
        let file = gloo::file::File::new("game.json", &bytes[..]);
        assert!(read(AsRef::<File>::as_ref(&file).clone()).await == Ok(bytes));
    }
}
