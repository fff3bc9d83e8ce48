/** @param {number} note as in MIDI, where 60 is middle C */
export const pitchOf = (note) => 440 * 2 ** ((note - 69) / 12);

/** Makes plucked tones and bursts of noise, from which all the game's own sounds are built. */
export class Synth {
  /** @param {BaseAudioContext} context @param {AudioNode} output */
  constructor(context, output) {
    this.context = context;
    this.output = output;
    this.hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.hiss.getChannelData(0).forEach((_, i, samples) => (samples[i] = 2 * Math.random() - 1));
  }

  /**
   * @param {OscillatorType} type
   * @param {number[]} hertz at its start and, if it slides, at its end
   * @param {number} seconds @param {number} volume @param {number} delay
   */
  tone(type, hertz, seconds, volume, delay = 0) {
    const oscillator = new OscillatorNode(this.context, { type });
    this.pluck(oscillator, oscillator, hertz, seconds, volume, delay);
  }

  /** @param {number[]} hertz @param {number} seconds @param {number} volume @param {number} delay */
  noise(hertz, seconds, volume, delay = 0) {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.hiss });
    const filter = new BiquadFilterNode(this.context, { type: "bandpass" });
    source.connect(filter);
    this.pluck(source, filter, hertz, seconds, volume, delay);
  }

  /**
   * @private
   * @param {AudioScheduledSourceNode} source
   * @param {OscillatorNode | BiquadFilterNode} tuned
   * @param {number[]} hertz @param {number} seconds @param {number} volume @param {number} delay
   */
  pluck(source, tuned, [from, to = from], seconds, volume, delay) {
    const start = this.context.currentTime + delay;
    const end = start + seconds;
    tuned.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    tuned.connect(envelope).connect(this.output);
    source.start(start);
    source.stop(end);
  }
}
