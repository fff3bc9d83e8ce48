package dev.puttsmith.web;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.encounters.EncounterInput;
import dev.puttsmith.game.encounters.EncounterShape;
import dev.puttsmith.game.encounters.EncounterState;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.RunState;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The page's interface to the current encounter of a run: steps it, and says what to draw. */
public final class EncounterApi {
  private final RunState runState;

  EncounterApi(RunState runState) {
    this.runState = runState;
  }

  /** What stays the same all through it. */
  @JSExport
  public JSObject info() {
    Encounter encounter = runState.encounter().orElseThrow();
    return JsValueConverter.of(
        new DataBuilder()
            .with("title", encounter.title())
            .with("rank", encounter.rank())
            .with("description", encounter.description())
            .with("stakes", encounter.stakes())
            .with("step", EncounterState.STEP)
            .with("width", EncounterState.WIDTH)
            .with("height", EncounterState.HEIGHT)
            .with("background", EncounterState.BACKGROUND));
  }

  /** Plays one step, and gives the sounds of what happened in it. */
  @JSExport
  public String[] step(JSObject controls) {
    DataReader given = JsValueConverter.read(controls);
    EncounterInput input =
        new EncounterInput(
            given.get("right").number(),
            given.get("down").number(),
            given.get("pointer").present().map(DataReader::point),
            given.get("pressed").flag());
    return runState.step(input).stream()
        .map(cue -> DataBuilder.word(cue.sound()))
        .toArray(String[]::new);
  }

  @JSExport
  public boolean over() {
    return runState.phase() != RunState.Phase.ENCOUNTER;
  }

  @JSExport
  public JSObject view() {
    EncounterState encounterState = runState.encounterState();
    return JsValueConverter.of(
        new DataBuilder()
            .with("stage", encounterState.stage())
            .with("status", encounterState.status())
            .with("progress", encounterState.progress())
            .with("task", encounterState.task())
            .with("hint", encounterState.hint())
            .with("shapes", encounterState.shapes(), EncounterApi::shape));
  }

  private static List<Object> shape(EncounterShape shape) {
    return List.of(
        DataBuilder.word(shape.form()),
        shape.x(),
        shape.y(),
        shape.width(),
        shape.height(),
        shape.colour(),
        shape.opacity());
  }
}
