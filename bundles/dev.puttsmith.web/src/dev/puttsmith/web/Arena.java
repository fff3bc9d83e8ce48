package dev.puttsmith.web;

import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.encounters.Bout;
import dev.puttsmith.game.encounters.Controls;
import dev.puttsmith.game.encounters.Shape;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Journey;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The page's interface to the current encounter of a run: steps it, and says what to draw. */
public final class Arena {
  private final Journey journey;

  Arena(Journey journey) {
    this.journey = journey;
  }

  /** What stays the same all through it. */
  @JSExport
  public JSObject bill() {
    Encounter encounter = journey.encounter().orElseThrow();
    return Json.of(
        new Tree()
            .with("title", encounter.title())
            .with("rank", encounter.rank())
            .with("description", encounter.description())
            .with("stakes", encounter.stakes())
            .with("step", Bout.STEP)
            .with("width", Bout.WIDTH)
            .with("height", Bout.HEIGHT)
            .with("background", Bout.BACKGROUND));
  }

  /** Plays one step, and gives the sounds of what happened in it. */
  @JSExport
  public String[] step(JSObject controls) {
    Data given = Json.read(controls);
    Controls hands =
        new Controls(
            given.get("right").number(),
            given.get("down").number(),
            given.get("pointer").present().map(Data::point),
            given.get("pressed").flag());
    return journey.step(hands).stream().map(cue -> Tree.word(cue.sound())).toArray(String[]::new);
  }

  @JSExport
  public boolean over() {
    return journey.phase() != Journey.Phase.ENCOUNTER;
  }

  @JSExport
  public JSObject view() {
    Bout bout = journey.bout();
    return Json.of(
        new Tree()
            .with("stage", bout.stage())
            .with("status", bout.status())
            .with("progress", bout.progress())
            .with("task", bout.task())
            .with("hint", bout.hint())
            .with("shapes", bout.shapes(), Arena::shape));
  }

  private static List<Object> shape(Shape shape) {
    return List.of(
        Tree.word(shape.form()),
        shape.x(),
        shape.y(),
        shape.width(),
        shape.height(),
        shape.colour(),
        shape.opacity());
  }
}
