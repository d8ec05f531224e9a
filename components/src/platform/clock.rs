use corner::app::store::Now;
use gloo::utils::window;

pub fn steady_ms() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

pub fn now() -> Now {
    let mut random = [0; 16];
    if let Ok(crypto) = window().crypto() {
        let _ = crypto.get_random_values_with_u8_array(&mut random);
    }
    let random = u128::from_le_bytes(random);
    Now { unix_ms: js_sys::Date::now() as i64, steady_ms: steady_ms(), seed: (random >> 64) as u32, id: random as u64 }
}
