//! A game's music: the host's own, or else its world's theme.

use wasm_bindgen::prelude::*;
use web_sys::AudioContext;

use super::audio;
use crate::layers::content::World;
use crate::layers::ui::Music;

/// The gain of a theme at its usual volume.
const GAIN: f64 = 0.6;

#[wasm_bindgen(module = "/src/web/music/music.js")]
extern "C" {
    #[wasm_bindgen(js_name = playMusic)]
    fn play_music(context: &AudioContext, theme: Option<&str>, volume: f64, is_tense: bool);
    #[wasm_bindgen(js_name = pitchOf)]
    fn pitch_of(theme: &str, step: u32) -> f64;
}

/// One game's share in the page's music. Dropping it ends its theme.
#[derive(Default)]
pub struct Band {
    playing: Option<Music>,
}

impl Band {
    /// Nothing sounds until a gesture has started the audio.
    pub fn follow(&mut self, music: Music) {
        let wanted = Some(music).filter(|it| it.world.is_some() && it.volume > 0);
        let Some(context) = audio::context().filter(|_| wanted != self.playing) else { return };
        self.playing = wanted;
        let Music { world, volume, is_tense } = wanted.unwrap_or_default();
        let gain = GAIN * f64::from(volume) / 100.0;
        audio::keep_awake(wanted.is_some());
        play_music(&context, world.and_then(World::theme), gain, is_tense);
    }

    /// Has the next [`follow`](Self::follow) start the theme again, which another game on the page
    /// may have stopped.
    pub fn reclaim(&mut self) {
        self.playing = None;
    }
}

impl Drop for Band {
    fn drop(&mut self) {
        self.follow(Music::default());
    }
}

/// The pitch of a step of the scale of a world's theme, in hertz.
pub fn pitch(world: World, step: u32) -> Option<u16> {
    Some(pitch_of(world.theme()?, step) as u16)
}
