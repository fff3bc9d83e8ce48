const SLOW_FRAME = 0.045;
const MOST_SLOW_FRAMES = 12;
const LEAST_PIXEL_RATIO = 0.7;

/** Asks for frames only while they are needed, and for fewer pixels when they come too slowly. */
export class FrameLoop {
  /**
   * @param {(seconds: number) => void} draw is given the time since the frame before; 0 while stopped
   * @param {() => void} onCoarser
   */
  constructor(draw, onCoarser) {
    this.draw = draw;
    this.onCoarser = onCoarser;
    this.pixelRatio = Math.min(devicePixelRatio, 2);
    this.running = false;
    this.asked = false;
    this.last = 0;
    this.slowFrames = 0;
  }

  start() {
    this.running = true;
    this.last = performance.now();
    this.drawOnce();
  }

  stop() {
    this.running = false;
  }

  /** Whether the latest frames have all been slow. */
  isSlow() {
    return this.slowFrames > MOST_SLOW_FRAMES / 2;
  }

  drawOnce() {
    if (this.asked) return;
    this.asked = true;
    requestAnimationFrame(() => this.frame());
  }

  /** @private */
  frame() {
    const now = performance.now();
    const seconds = this.running ? (now - this.last) / 1000 : 0;
    this.last = now;
    this.slowFrames = seconds > SLOW_FRAME ? this.slowFrames + 1 : 0;
    if (this.slowFrames > MOST_SLOW_FRAMES && this.pixelRatio > LEAST_PIXEL_RATIO) {
      this.slowFrames = 0;
      this.pixelRatio = Math.max(LEAST_PIXEL_RATIO, 0.75 * this.pixelRatio);
      this.onCoarser();
    }
    this.asked = false;
    this.draw(seconds);
    if (this.running) this.drawOnce();
  }
}
