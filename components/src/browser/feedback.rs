//! Synthesised sound, and vibration.

use std::cell::OnceCell;

use corner::store::Cue;
use corner::stored::Settings;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::{call, property};

/// A pentatonic scale in hertz, so that any run of merges sounds well together.
const SCALE: [f32; 12] = [262.0, 294.0, 330.0, 392.0, 440.0, 523.0, 587.0, 659.0, 784.0, 880.0, 1047.0, 1175.0];

thread_local! {
    /// Made at the first sound, because browsers allow it only after an input.
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn has_sound() -> bool {
    property(&window(), "AudioContext").is_function()
}

/// Desktop Chromium has the method but no motor.
pub fn has_vibration() -> bool {
    let navigator = window().navigator();
    property(&navigator, "vibrate").is_function() && navigator.max_touch_points() > 0
}

pub fn give(cue: Cue, settings: Settings) {
    let (notes, volume, buzz_ms): (&[f32], f32, u32) = match cue {
        Cue::Slide => (&[165.0], 0.05, 0),
        Cue::Merge(exponent) => {
            (std::slice::from_ref(&SCALE[(exponent as usize).saturating_sub(2).min(SCALE.len() - 1)]), 0.14, 10)
        }
        Cue::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.16, 120),
        Cue::End => (&[330.0, 262.0, 196.0], 0.14, 60),
    };
    if settings.sound {
        AUDIO.with(|audio| {
            audio.get_or_init(|| AudioContext::new().ok()).as_ref().map(|audio| play(audio, notes, volume))
        });
    }
    if settings.vibration && buzz_ms > 0 {
        let _ = call(&window().navigator(), "vibrate", &buzz_ms.into());
    }
}

fn play(audio: &AudioContext, notes: &[f32], volume: f32) -> Result<(), JsValue> {
    let _ = audio.resume()?;
    let mut start = audio.current_time();
    for &hertz in notes {
        let (tone, gain) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(hertz);
        gain.gain().set_value_at_time(volume, start)?.exponential_ramp_to_value_at_time(0.001, start + 0.18)?;
        tone.connect_with_audio_node(&gain)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + 0.2)?;
        start += 0.11;
    }
    Ok(())
}
