/** @param {unknown} value @returns {value is number} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) > 0;

/** Best scores and the count of shots. Scores go by the names of holes, so a course can be reordered. */
export class ArcadeProgress {
  /** @param {import("../saves/save-store.js").SaveStore} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {HoleEntry} hole @returns {number | undefined} */
  best(hole) {
    const strokes = this.store.read("best")?.[hole.name];
    return isCount(strokes) ? strokes : undefined;
  }

  /** @param {HoleEntry} hole @param {number} strokes */
  record(hole, strokes) {
    if (strokes < (this.best(hole) ?? Infinity)) {
      this.store.write("best", { ...this.store.read("best"), [hole.name]: strokes });
    }
  }

  shots() {
    const shots = this.store.read("shots");
    return isCount(shots) ? shots : 0;
  }

  countShot() {
    this.store.write("shots", this.shots() + 1);
  }
}
