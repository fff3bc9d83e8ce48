import { Putting } from "../play/putting.js";
import { button } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { Follower } from "./follower.js";

/** @type {Record<string, string>} */
const PENALTIES = { water: "Splash!", out: "Out of bounds!" };

/** A generated hole in play. The rules settle a shot at once; its cost shows as it is seen. */
export class Fairway {
  ending = new AbortController();

  /** @param {import("./run.js").Run} run @param {Green} green */
  constructor(run, green) {
    const { shell, strip, outing } = run;
    this.run = run;
    this.card = outing.card();
    this.health = outing.state().health;
    this.confirm = button("Putt", "green", () => this.putting.shoot(), "play");
    this.confirm.classList.add("confirm");
    this.confirm.hidden = true;
    this.coach = el("p", "coach", el("span", "coach-finger"), "Drag back to aim");
    shell.stage.camera.margins = () => strip.margins();
    this.putting = new Putting(shell, green, {
      released: () => this.confirms() || this.putting.shoot(),
      struck: () => this.struck(),
      happened: ({ kind }) => PENALTIES[kind] && shell.toasts.show(PENALTIES[kind]),
      settled: () => this.settled(),
      framed: () => this.framed(),
    });
    this.follower = new Follower(shell.stage, this.putting, strip, this.ending.signal);
    document.body.append(this.confirm);
    if (outing.state().number === 1 && this.card.strokes === 0) document.body.append(this.coach);
    this.showCount(this.card.strokes);
  }

  /** @returns whether there was an aim to drop */
  dropAim() {
    const { aiming } = this.putting;
    const had = Boolean(aiming.grip ?? aiming.aim);
    aiming.cancel();
    return had;
  }

  pause() {
    this.putting.pause();
    this.confirm.hidden = true;
  }

  resume() {
    this.putting.resume();
  }

  end() {
    this.ending.abort();
    this.putting.end();
    this.confirm.remove();
    this.coach.remove();
  }

  /** @private */
  confirms() {
    return this.run.game.logbook.confirmsShots();
  }

  /** @private */
  framed() {
    const { aim, grip } = this.putting.aiming;
    this.confirm.hidden = !aim || Boolean(grip) || !this.confirms();
    this.coach.hidden = !this.follower.arrived();
    this.follower.frame();
  }

  /** @private */
  struck() {
    this.coach.remove();
    this.run.keep();
    this.run.shell.toasts.clear();
    this.run.strip.showHealth(Math.max(0, this.health - this.card.shotCost));
    this.showCount(this.card.strokes + 1);
    this.follower.rejoin();
  }

  /** @private */
  settled() {
    const { outing } = this.run;
    const { health, phase } = outing.state();
    this.health = health;
    this.card = outing.card();
    this.showCount(this.card.strokes);
    if (phase === "putting") this.run.update();
    else this.run.proceed();
  }

  /** @private @param {number} strokes */
  showCount(strokes) {
    this.run.strip.showLine(`Strokes ${strokes} · Par ${this.card.par}`);
  }
}
