use corner::app::store::Now;
use gloo::utils::window;

pub fn steady_ms() -> u64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now()) as u64
}

pub fn now() -> Now {
    let mut random = [0; 16];
    if let Ok(crypto) = window().crypto() {
        let _ = crypto.get_random_values_with_u8_array(&mut random);
    }
    let random = u128::from_le_bytes(random);
    let date = js_sys::Date::new_0();
    let unix_ms = date.get_time() as i64;
    let zone_ms = date.get_timezone_offset() as i64 * -60_000;
    Now {
        unix_ms,
        zone_ms,
        steady_ms: steady_ms(),
        seed: (random >> 64) as u32,
        id: random as u64,
    }
}
