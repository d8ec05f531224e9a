//! Synthesised sound, and vibration.

use std::cell::OnceCell;

use corner::app::store::Cue;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{clock, page};

/// A pentatonic scale in hertz, so that any run of merges sounds well together. It rises with the tile.
const SCALE: [f32; 14] = [
    262.0, 294.0, 330.0, 392.0, 440.0, 523.0, 587.0, 659.0, 784.0, 880.0, 1047.0, 1175.0, 1319.0,
    1568.0,
];
/// A note that cannot sound within this time is dropped, so that notes never pile up.
const LATEST_MS: u64 = 250;

/// Its context is made at the first tap or sound, because browsers allow one only after an input.
#[derive(Default)]
pub struct Speaker(OnceCell<Option<AudioContext>>);

pub fn has_sound() -> bool {
    page::has(&window(), "AudioContext")
}

/// Desktop Chromium has the method but no motor.
pub fn has_vibration() -> bool {
    let navigator = window().navigator();
    page::has(&navigator, "vibrate") && navigator.max_touch_points() > 0
}

pub fn vibrate(cue: Cue) {
    let ms = match cue {
        Cue::Slide => return,
        Cue::Merge(_) => 10,
        Cue::First => 40,
        Cue::End => 60,
        Cue::Win => 120,
    };
    if has_vibration() {
        window().navigator().vibrate_with_duration(ms);
    }
}

impl Speaker {
    fn context(&self) -> Option<&AudioContext> {
        self.0.get_or_init(|| AudioContext::new().ok()).as_ref()
    }

    /// Call it during a tap: an iPhone does not count a swipe as leave to make sound.
    pub fn unlock(&self) {
        if let Some(audio) = self
            .context()
            .filter(|audio| audio.state() != AudioContextState::Running)
        {
            let _ = audio.resume();
        }
    }

    pub fn play(&self, cue: Cue) {
        let (Some(audio), asked_at) = (self.context().cloned(), clock::steady_ms()) else {
            return;
        };
        let waking = (audio.state() != AudioContextState::Running)
            .then(|| audio.resume().ok())
            .flatten();
        spawn_local(async move {
            if let Some(waking) = waking {
                let _ = JsFuture::from(waking).await;
            }
            if clock::steady_ms().saturating_sub(asked_at) <= LATEST_MS {
                let _ = sound(&audio, cue);
            }
        });
    }
}

fn sound(audio: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    let (notes, volume): (&[f32], f32) = match cue {
        Cue::Slide => (&[165.0], 0.05),
        Cue::Merge(exponent) => (
            &SCALE[(exponent as usize).saturating_sub(2).min(SCALE.len() - 1)..][..1],
            0.14,
        ),
        Cue::First => (&[784.0, 1047.0], 0.16),
        Cue::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.16),
        Cue::End => (&[330.0, 262.0, 196.0], 0.14),
    };
    let mut start = audio.current_time();
    for &hertz in notes {
        let tone = audio.create_oscillator()?;
        let gain = audio.create_gain()?;
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(hertz);
        gain.gain()
            .set_value_at_time(volume, start)?
            .exponential_ramp_to_value_at_time(0.001, start + 0.18)?;
        tone.connect_with_audio_node(&gain)?
            .connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + 0.2)?;
        start += 0.11;
    }
    Ok(())
}
