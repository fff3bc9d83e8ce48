/** What the worker does. It is sent as text, so it may use nothing from around it. */
const WORK = `let lobby;
onmessage = ({ data: { course, key, order } }) => {
  if (course) lobby = puttsmithRules().open(course).lobby();
  else postMessage({ key, hole: lobby.bake(...order) });
};`;

/** @typedef {[run: string, seed: number, number: number]} Order */

/** Generates holes in a worker, so that the page never waits. Where none may run, the page does. */
export class Bakery {
  /** @type {Map<string, Promise<object>>} */
  holes = new Map();
  /** @type {Map<string, (hole?: object) => void>} */
  waiting = new Map();
  /** @type {Worker | undefined} */
  worker = undefined;

  /** @param {Lobby} lobby */
  constructor(lobby) {
    this.lobby = lobby;
    try {
      const script = new Blob([`${window.puttsmithRules};${WORK}`], { type: "text/javascript" });
      this.worker = new Worker(URL.createObjectURL(script));
    } catch {
      return;
    }
    this.worker.onmessage = ({ data }) => this.waiting.get(data.key)?.(data.hole);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.worker = undefined;
      this.waiting.forEach((deliver) => deliver());
    };
    this.worker.postMessage({ course: window.puttsmith.course });
  }

  /** Asking early for the next hole has it ready when it is needed. @param {Order} order */
  hole(...order) {
    const key = order.join();
    const hole = this.holes.get(key) ?? this.bake(key, order);
    this.holes = new Map([...[...this.holes].slice(-2), [key, hole]]);
    return hole;
  }

  /** @private @param {string} key @param {Order} order @returns {Promise<object>} */
  async bake(key, order) {
    const hole = await new Promise((deliver) => {
      this.waiting.set(key, deliver);
      if (this.worker) this.worker.postMessage({ key, order });
      else deliver(undefined);
    });
    this.waiting.delete(key);
    return hole ?? this.lobby.bake(...order);
  }
}
