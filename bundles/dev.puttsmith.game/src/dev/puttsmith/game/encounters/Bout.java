package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.Tree;
import java.util.List;
import java.util.Optional;

/**
 * An encounter in play: the fogged room, and then tries at its game until one is won. A view draws
 * its {@link #shapes} on its {@link #BACKGROUND}, and shows its texts.
 */
public final class Bout {
  /** The seconds of one step. */
  public static final double STEP = 1.0 / 60;

  public static final double WIDTH = 18;
  public static final double HEIGHT = 24;
  public static final int BACKGROUND = Ink.DARK.colour;

  /** How far a bout has come. */
  public enum Stage {
    EXPLORING,
    /** The game is laid out, and starts with the next press. */
    READY,
    FIGHTING
  }

  private final Minigame game;
  private final Dials dials;
  private final int seed;
  private final Cues cues = new Cues();
  private final FogRoom room;
  private Fight fight;
  private Stage stage = Stage.EXPLORING;
  private int losses;
  private boolean wasPressed;

  public Bout(Minigame game, Dials dials, int seed) {
    this.game = game;
    this.dials = dials;
    this.seed = seed;
    room = new FogRoom(dials, Chance.of(seed), cues);
    fight = newFight();
  }

  public Stage stage() {
    return stage;
  }

  /** Tries that were lost. */
  public int losses() {
    return losses;
  }

  /** Plays one step. The end of a try is told by {@link Cue#WON} or {@link Cue#LOST}. */
  public List<Cue> step(Controls controls) {
    if (stage == Stage.EXPLORING && room.step(controls)) {
      stage = Stage.READY;
      cues.add(Cue.TURN, WIDTH / 2, HEIGHT / 2);
    } else if (stage == Stage.READY && controls.pressed() && !wasPressed) {
      stage = Stage.FIGHTING;
    } else if (stage == Stage.FIGHTING) {
      fight.step(controls);
      if (fight.progress() >= 1) {
        fight.cue(Cue.WON);
      } else if (fight.lost()) {
        fight.cue(Cue.LOST);
      }
    }
    wasPressed = controls.pressed();
    return cues.take();
  }

  /** Counts a try as lost, and lays the game out anew. */
  public void tryAgain() {
    losses++;
    fight = newFight();
    stage = Stage.READY;
  }

  /** From the back to the front. */
  public List<Shape> shapes() {
    Sketch sketch = new Sketch();
    if (stage == Stage.EXPLORING) {
      room.draw(sketch);
    } else {
      fight.draw(sketch);
    }
    cues.draw(sketch);
    return sketch.shapes;
  }

  /** A few words for the top of the screen, such as "Keys 1 of 2". */
  public String status() {
    return stage == Stage.EXPLORING ? room.status() : fight.status();
  }

  /** How much of the foe is beaten, from 0 to 1. */
  public double progress() {
    return Math.min(1, fight.progress());
  }

  /** What is to be done. */
  public String task() {
    return stage == Stage.EXPLORING ? room.task() : fight.task();
  }

  /** How to do it. */
  public String hint() {
    return switch (stage) {
      case EXPLORING -> "Press and hold where the ball should roll, or use the arrow keys.";
      case READY -> "Tap or press Space to " + (losses == 0 ? "begin." : "try again.");
      case FIGHTING -> "Slide to move the paddle, or use the arrow keys.";
    };
  }

  public Tree save() {
    Memo memo = new Memo(Optional.empty());
    remember(memo);
    return memo.written().with("game", game).with("dials", dials);
  }

  /** Takes up a saved state. False if its room or game was tuned since: it stays at its start. */
  public boolean restore(Data saved) {
    Dials was = saved.get("dials").dials();
    boolean same = saved.get("game").text().equals(Tree.word(game));
    for (Dial dial : game.dials()) {
      same &= was.get(dial) == dials.get(dial);
    }
    if (same) {
      remember(new Memo(Optional.of(saved)));
    }
    return same;
  }

  private void remember(Memo memo) {
    stage = Stage.values()[memo.count("stage", stage.ordinal(), Stage.FIGHTING.ordinal())];
    losses = memo.count("losses", losses, Integer.MAX_VALUE);
    wasPressed = memo.flag("pressed", wasPressed);
    if (stage == Stage.EXPLORING) {
      room.remember(memo);
    } else {
      fight.remember(memo);
    }
  }

  private Fight newFight() {
    return game.start(dials, Chance.of(seed, losses), cues);
  }

  FogRoom room() {
    return room;
  }

  Fight fight() {
    return fight;
  }
}
