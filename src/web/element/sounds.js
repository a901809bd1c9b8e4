// A host's own sounds and music.

import { fetchUpTo, messageOf } from "./files.js";

/** `music`, and what `Sound::cue` in ui/effect.rs gives. */
const CUES =
  `music select swap refuse match special bomb star rocket flyer rainbow pair shuffle praise
  build win loss wood moss metal ice nut shell stone water crystal gold cloth clockwork`.split(
    /\s+/,
  );
const MAX_MIB = 2;

/** @param {string} url */
async function record(url) {
  const bytes = await fetchUpTo(url, MAX_MIB * 2 ** 20, new AbortController());
  if (bytes.byteLength > MAX_MIB * 2 ** 20)
    throw new Error(`it is over the limit of ${MAX_MIB} MiB`);
  // This context needs no gesture, and any other can play what it has decoded.
  return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes);
}

/** @param {(message: string) => void} report Tells the host of a file that cannot be played. */
export function ownSounds(report) {
  const urls = /** @type {Map<string, string | null>} */ (new Map());
  const recordings = /** @type {Map<string, AudioBuffer>} */ (new Map());
  /** @type {HTMLAudioElement | undefined} Music is streamed, so it may be of any length. */
  let music;
  /** In percent of the usual, which is the file's own. */
  let volume = 0;

  /** @type {(cue: string, url: string, why: string) => void} */
  const fail = (cue, url, why) => report(`${cue}: ${url} could not be played: ${why}`);

  function follow() {
    // A browser refuses until the player has pressed something, and this is called again then.
    if (volume > 0) music?.play().catch(() => {});
    else music?.pause();
    if (music) music.volume = Math.min(volume / 100, 1);
  }

  /** @param {string | null} url */
  function setMusic(url) {
    music?.pause();
    music = url ? Object.assign(new Audio(url), { loop: true }) : undefined;
    const own = music;
    own?.addEventListener("error", () => fail("music", own.src, own.error?.message ?? ""));
    follow();
  }

  /** @param {[string, string | null]} entry */
  async function load([cue, url]) {
    if (urls.get(cue) === url) return;
    urls.set(cue, url);
    if (cue === "music") return setMusic(url);
    if (!url) return void recordings.delete(cue);
    try {
      const recording = await record(url);
      if (urls.get(cue) === url) recordings.set(cue, recording);
    } catch (error) {
      if (urls.get(cue) === url) urls.delete(cue);
      fail(cue, url, messageOf(error));
    }
  }

  return {
    /** @param {Record<string, string | null>} sounds */
    set(sounds) {
      const unknown = Object.keys(sounds).find((cue) => !CUES.includes(cue));
      if (unknown) throw new Error(`unknown cue “${unknown}”; the cues are ${CUES.join(", ")}`);
      return Promise.all(Object.entries(sounds).map(load)).then(() => {});
    },
    /** @param {string} cue */
    ownSound: (cue) => recordings.get(cue),
    /** Tells whether the host has music of its own. @param {number} percent */
    setMusicVolume(percent) {
      if (percent !== volume) {
        volume = percent;
        follow();
      }
      return music !== undefined;
    },
    wakeMusic: follow,
  };
}
