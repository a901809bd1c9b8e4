//! Soft, short sounds, synthesised with Web Audio.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::music;
use crate::layers::content::World;
use crate::layers::engine::Material;
use crate::layers::ui::Sound;

/// The scale where there is no theme: major pentatonic from C5, in hertz. Any of its notes sound
/// well together.
const SCALE: [u16; 11] = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093];

/// A sound as it is to be heard.
#[derive(Clone, Copy)]
pub struct Note {
    pub sound: Sound,
    /// 1 is the usual volume.
    pub gain: f32,
    /// The world in whose key the melodies are.
    pub world: Option<World>,
}

pub fn play(context: &AudioContext, Note { sound, gain, world }: Note) {
    // A note glides between two pitches; times are in milliseconds and volumes in percent.
    let note = |shape, pitches, at, length, volume: u8| {
        drop(tone(context, shape, pitches, at, length, f32::from(volume) / 100.0 * gain))
    };
    let bell = |pitch, at, length| note(OscillatorType::Sine, (pitch, pitch), at, length, 11);
    let tune = |pitches: &[u16], gap: u16, length| {
        (0..).zip(pitches).for_each(|(index, &pitch)| bell(pitch, index * gap, length));
    };
    let pitch = |step: u32| {
        world.and_then(|world| music::pitch(world, step)).unwrap_or(SCALE[step as usize])
    };
    let melody = |steps: &[u32], octaves_down: u32, gap: u16, length| {
        let pitches = steps.iter().map(|&step| pitch(step) >> octaves_down);
        tune(&Vec::from_iter(pitches), gap, length);
    };
    let glide = |pitches, length, volume| note(OscillatorType::Sine, pitches, 0, length, volume);
    let knock = |pitches, at, length| note(OscillatorType::Triangle, pitches, at, length, 18);
    match sound {
        Sound::Select => glide((700, 880), 60, 7),
        Sound::Swap => glide((330, 520), 110, 8),
        Sound::Refuse => [0, 110].into_iter().for_each(|at| knock((210, 160), at, 100)),
        Sound::Pop(wave) => {
            let pitch = pitch((wave - 1).min(SCALE.len() as u32 - 1));
            knock((pitch / 2, pitch), 0, 60);
            bell(pitch, 10, 280);
        }
        Sound::Created => melody(&[5, 7, 8], 0, 50, 240),
        Sound::Bomb => glide((170, 42), 380, 36),
        Sound::Star => note(OscillatorType::Triangle, (1900, 260), 0, 300, 10),
        Sound::Rocket => {
            note(OscillatorType::Sawtooth, (180, 1400), 0, 320, 4);
            glide((110, 50), 160, 22);
        }
        Sound::Flyer => (0..6).for_each(|beat| {
            let pitch = 520 + 70 * beat;
            note(OscillatorType::Triangle, (pitch, pitch + 160), 70 * beat, 70, 6)
        }),
        Sound::Rainbow => melody(&[2, 3, 4, 5, 6, 7, 8, 9, 10], 0, 34, 260),
        Sound::Pair => {
            glide((130, 34), 650, 40);
            melody(&[0, 3, 5, 8], 1, 45, 520);
        }
        Sound::Material(material) => match material {
            Material::Ice => tune(&[2637, 3136], 40, 70),
            Material::Wood => [0, 55].into_iter().for_each(|at| knock((300, 110), at, 60)),
            Material::Metal => tune(&[1480, 1109], 60, 90),
            Material::Moss => glide((140, 230), 220, 16),
            Material::Nut => tune(&[784, 1175], 90, 300),
            Material::Shell => [0, 30, 75].into_iter().for_each(|at| knock((1500, 700), at, 25)),
            Material::Stone => [0, 70].into_iter().for_each(|at| knock((150, 55), at, 130)),
            Material::Water => glide((420, 1250), 120, 18),
            Material::Crystal => tune(&[1976, 2489, 2960], 35, 260),
            Material::Gold => tune(&[1319, 1976], 70, 340),
            Material::Cloth => glide((520, 190), 320, 9),
            Material::Clockwork => [0, 90].into_iter().for_each(|at| knock((980, 860), at, 22)),
        },
        Sound::Shuffle => melody(&[3, 6, 4, 7, 5, 8], 1, 70, 130),
        Sound::Praise => melody(&[3, 5, 7, 8], 0, 60, 380),
        Sound::Build => {
            [0, 130, 260].into_iter().for_each(|at| knock((320, 120), at, 70));
            (4..).zip(3..9).for_each(|(nth, step)| bell(pitch(step), nth * 90, 520));
        }
        Sound::Win => melody(&[0, 2, 3, 5, 3, 5, 7], 0, 105, 460),
        Sound::Loss => melody(&[4, 3, 2, 0], 1, 170, 480),
    }
}

fn tone(
    context: &AudioContext,
    shape: OscillatorType,
    (from, to): (u16, u16),
    at: u16,
    length: u16,
    volume: f32,
) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(at) / 1000.0;
    let end = start + f64::from(length) / 1000.0;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(shape);
    oscillator.frequency().set_value_at_time(from.into(), start)?;
    oscillator.frequency().exponential_ramp_to_value_at_time(to.into(), end)?;
    let gain = envelope.gain();
    gain.set_value_at_time(0.0001, start)?;
    gain.exponential_ramp_to_value_at_time(volume, start + 0.008)?;
    gain.exponential_ramp_to_value_at_time(0.0001, end)?;
    oscillator.connect_with_audio_node(&envelope)?;
    envelope.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
