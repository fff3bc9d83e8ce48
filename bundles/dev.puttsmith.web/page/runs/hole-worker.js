/** What the worker does. It is sent as text, so it may use nothing from around it. */
const WORKER_SCRIPT = `const rules = puttsmithRules();
let careerApi;
onmessage = ({ data: { course, key, request } }) => {
  if (course) careerApi = rules.game(rules.openParsed(course)).career();
  else postMessage({ key, hole: careerApi.generateHole(...request) });
};`;

/** @typedef {[run: string, seed: number, number: number]} HoleRequest */

/** Generates holes in a worker, so that the page never waits. Where none may run, the page does. */
export class HoleWorker {
  /** @type {Map<string, Promise<object>>} */
  holes = new Map();
  /** @type {Map<string, (hole?: object) => void>} */
  waiting = new Map();
  /** @type {Worker | undefined} */
  worker = undefined;

  /** @param {CareerApi} careerApi */
  constructor(careerApi) {
    this.careerApi = careerApi;
    try {
      const script = new Blob([`${window.puttsmithRules};${WORKER_SCRIPT}`], {
        type: "text/javascript",
      });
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

  /** Asking early for the next hole has it ready when it is needed. @param {HoleRequest} request */
  hole(...request) {
    const key = request.join();
    const hole = this.holes.get(key) ?? this.generate(key, request);
    this.holes = new Map([...[...this.holes].slice(-2), [key, hole]]);
    return hole;
  }

  /** @private @param {string} key @param {HoleRequest} request @returns {Promise<object>} */
  async generate(key, request) {
    const hole = await new Promise((deliver) => {
      this.waiting.set(key, deliver);
      if (this.worker) this.worker.postMessage({ key, request });
      else deliver(undefined);
    });
    this.waiting.delete(key);
    return hole ?? this.careerApi.generateHole(...request);
  }
}
