package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import java.util.List;
import java.util.Optional;

/**
 * An encounter in play: the fogged room, and then tries at its game until one is won. A view draws
 * its {@link #shapes} on its {@link #BACKGROUND}, and shows its texts.
 */
public final class EncounterState {
  /** The seconds of one step. */
  public static final double STEP = 1.0 / 60;

  public static final double WIDTH = 18;
  public static final double HEIGHT = 24;
  public static final int BACKGROUND = EncounterColours.DARK.colour;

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
  private final SoundCueQueue cues = new SoundCueQueue();
  private final FogRoom room;
  private PaddleFight fight;
  private Stage stage = Stage.EXPLORING;
  private int losses;
  private boolean wasPressed;

  public EncounterState(Minigame game, Dials dials, int seed) {
    this.game = game;
    this.dials = dials;
    this.seed = seed;
    room = new FogRoom(dials, SeededRandom.of(seed), cues);
    fight = newFight();
  }

  public Stage stage() {
    return stage;
  }

  /** Tries that were lost. */
  public int losses() {
    return losses;
  }

  /** Plays one step. The end of a try is told by {@link SoundCue#WON} or {@link SoundCue#LOST}. */
  public List<SoundCue> step(EncounterInput input) {
    if (stage == Stage.EXPLORING && room.step(input)) {
      stage = Stage.READY;
      cues.add(SoundCue.TURN, WIDTH / 2, HEIGHT / 2);
    } else if (stage == Stage.READY && input.pressed() && !wasPressed) {
      stage = Stage.FIGHTING;
    } else if (stage == Stage.FIGHTING) {
      fight.step(input);
      if (fight.progress() >= 1) {
        fight.cue(SoundCue.WON);
      } else if (fight.lost()) {
        fight.cue(SoundCue.LOST);
      }
    }
    wasPressed = input.pressed();
    return cues.take();
  }

  /** Counts a try as lost, and lays the game out anew. */
  public void tryAgain() {
    losses++;
    fight = newFight();
    stage = Stage.READY;
  }

  /** From the back to the front. */
  public List<EncounterShape> shapes() {
    EncounterCanvas canvas = new EncounterCanvas();
    if (stage == Stage.EXPLORING) {
      room.draw(canvas);
    } else {
      fight.draw(canvas);
    }
    cues.draw(canvas);
    return canvas.shapes;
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

  public DataBuilder save() {
    StateCodec codec = new StateCodec(Optional.empty());
    remember(codec);
    return codec.written().with("game", game).with("dials", dials);
  }

  /** Takes up a saved state. False if its room or game was tuned since: it stays at its start. */
  public boolean restore(DataReader saved) {
    Dials was = saved.get("dials").dials();
    boolean same = saved.get("game").text().equals(DataBuilder.word(game));
    for (Dial dial : game.dials()) {
      same &= was.get(dial) == dials.get(dial);
    }
    if (same) {
      remember(new StateCodec(Optional.of(saved)));
    }
    return same;
  }

  private void remember(StateCodec codec) {
    stage = Stage.values()[codec.count("stage", stage.ordinal(), Stage.FIGHTING.ordinal())];
    losses = codec.count("losses", losses, Integer.MAX_VALUE);
    wasPressed = codec.flag("pressed", wasPressed);
    if (stage == Stage.EXPLORING) {
      room.saveOrRestore(codec);
    } else {
      fight.saveOrRestore(codec);
    }
  }

  private PaddleFight newFight() {
    return game.start(dials, SeededRandom.of(seed, losses), cues);
  }

  FogRoom room() {
    return room;
  }

  PaddleFight fight() {
    return fight;
  }
}
