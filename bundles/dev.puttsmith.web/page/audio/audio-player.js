import { bytesOf } from "../assets.js";
import { renderMusic } from "./music.js";
import { SOUNDS } from "./sounds.js";
import { Synth } from "./synth.js";

const MUSIC_VOLUME = 0.22;
/** The same sound again within so many seconds would only be louder. */
const LEAST_GAP = 0.04;

/** Plays sounds and music: the theme's own files where they can be read, and the defaults otherwise. */
export class AudioPlayer {
  /** @type {Record<string, string>} */
  files = {};
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  decoded = new Map();
  /** @type {Map<string, number>} */
  lastPlayed = new Map();
  /** @type {{context: AudioContext, synth: Synth} | undefined} */
  live = undefined;
  /** @type {{file: string | undefined, source?: AudioBufferSourceNode} | undefined} */
  music = undefined;

  /** @param {import("../saves/save-store.js").SaveStore} store @param {Record<string, string>} assets */
  constructor(store, assets) {
    this.store = store;
    this.assets = assets;
    this.muted = store.read("muted") === true;
    // Browsers allow sound only once the player has done something.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.sync());
    document.addEventListener("visibilitychange", () => this.live && this.sync());
  }

  /** @param {Theme} theme */
  useTheme(theme) {
    this.files = theme.sounds;
    if (this.live) this.sync();
  }

  toggleMute() {
    this.muted = !this.muted;
    this.store.write("muted", this.muted);
    this.sync();
  }

  /** @param {string} sound one that a theme can name @param {number} force from 0 to 1 */
  async play(sound, force = 0.5) {
    if (!this.live || this.muted) return;
    const { context, synth } = this.live;
    if (context.currentTime - (this.lastPlayed.get(sound) ?? -1) < LEAST_GAP) return;
    this.lastPlayed.set(sound, context.currentTime);
    const buffer = await this.decode(context, this.files[sound]);
    if (!buffer) return SOUNDS[sound](synth, force);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }

  /** @private Makes the sound match the mute button, the theme and whether the page is seen. */
  sync() {
    if (this.muted || document.hidden || !window.AudioContext) {
      this.live?.context.suspend();
      return;
    }
    if (!this.live) {
      const context = new AudioContext();
      this.live = { context, synth: new Synth(context, context.destination) };
    }
    this.live.context.resume();
    if (!this.music || this.music.file !== this.files.music) this.loopMusic(this.live.context);
  }

  /** @private @param {AudioContext} context */
  async loopMusic(context) {
    this.music?.source?.stop();
    /** @type {NonNullable<AudioPlayer["music"]>} */
    const music = { file: this.files.music };
    this.music = music;
    // A source that is started before it has its buffer stays silent.
    const buffer = (await this.decode(context, music.file)) ?? (await renderMusic());
    if (this.music !== music) return;
    music.source = new AudioBufferSourceNode(context, { buffer, loop: true });
    music.source
      .connect(new GainNode(context, { gain: MUSIC_VOLUME }))
      .connect(context.destination);
    music.source.start();
  }

  /** @private @param {AudioContext} context @param {string | undefined} file */
  decode(context, file) {
    if (file === undefined) return undefined;
    if (!this.decoded.has(file)) {
      const reading = bytesOf(this.assets, file)
        .then((bytes) => context.decodeAudioData(bytes))
        .catch(() => void console.warn(`${file} cannot be played, so the usual sound stands in.`));
      this.decoded.set(file, reading);
    }
    return this.decoded.get(file);
  }
}
