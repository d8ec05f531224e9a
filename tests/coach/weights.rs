use corner::coach::{Coach, WeightsError};

const WEIGHTS: &[u8] = include_bytes!("../../static/coach/weights.bin");
const HEADER_BYTES: usize = 20;

fn refusal(file: &[u8]) -> Option<WeightsError> {
    Coach::load(file).err()
}

fn with_flipped_bit(place: usize) -> Vec<u8> {
    let mut file = WEIGHTS.to_vec();
    file[place] ^= 2;
    file
}

#[test]
fn a_damaged_file_is_refused() {
    for place in [16, HEADER_BYTES, 5000, WEIGHTS.len() / 2, WEIGHTS.len() - 1] {
        assert_eq!(
            refusal(&with_flipped_bit(place)),
            Some(WeightsError::Damaged),
            "byte {place}"
        );
    }
    assert_eq!(
        refusal(&[WEIGHTS, b"\n"].concat()),
        Some(WeightsError::Damaged)
    );
}

#[test]
fn a_file_cut_short_is_refused() {
    for length in [8, 15, HEADER_BYTES, WEIGHTS.len() - 1] {
        assert_eq!(
            refusal(&WEIGHTS[..length]),
            Some(WeightsError::CutShort),
            "{length} bytes"
        );
    }
}

#[test]
fn other_files_and_versions_are_named() {
    assert_eq!(refusal(b""), Some(WeightsError::NotWeights));
    assert_eq!(
        refusal(b"<!doctype html><title>404</title>"),
        Some(WeightsError::NotWeights)
    );
    let message = refusal(&with_flipped_bit(8)).unwrap().to_string();
    assert_eq!(
        message,
        "The coach's weights file has version 3, but this release reads version 1."
    );
}

#[test]
fn damage_under_a_matching_checksum_is_refused_too() {
    for place in [
        HEADER_BYTES + 3,
        HEADER_BYTES + 7,
        10_000,
        WEIGHTS.len() / 20,
        WEIGHTS.len() / 2,
    ] {
        let mut file = with_flipped_bit(place);
        let fnv = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let checksum = file[HEADER_BYTES..].iter().fold(0x811c_9dc5, fnv);
        file[16..HEADER_BYTES].copy_from_slice(&checksum.to_le_bytes());
        assert_eq!(refusal(&file), Some(WeightsError::Damaged), "byte {place}");
    }
}
