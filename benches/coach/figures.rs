use std::time::{Duration, Instant};

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// The mean with its 95% margin of error.
pub fn mean(samples: impl IntoIterator<Item = f64>, decimals: usize) -> String {
    let samples: Vec<f64> = samples.into_iter().collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples
        .iter()
        .map(|sample| (sample - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    format!(
        "{mean:.decimals$} ± {:.decimals$}",
        1.96 * (variance / count).sqrt()
    )
}

pub fn percentage(outcomes: impl IntoIterator<Item = bool>) -> String {
    mean(
        outcomes
            .into_iter()
            .map(|outcome| 100.0 * f64::from(outcome)),
        0,
    ) + "%"
}

pub fn milliseconds(mut times: Vec<Duration>) -> String {
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let [mean, high, max] = [mean, times[times.len() * 99 / 100], times[times.len() - 1]]
        .map(|time| time.as_secs_f64() * 1e3);
    format!("mean {mean:.3} ms, 99th percentile {high:.2} ms, longest {max:.2} ms")
}
