package dev.puttsmith.web;

import dev.puttsmith.game.Score;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.runtime.PlayableCourse;
import dev.puttsmith.runtime.Puttsmith;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The entry point: the functions of {@code rules.js}. */
public final class Exports {
  private Exports() {}

  /** The runtime's way in, which {@code puttsmith.mjs} exports. */
  @JSExport
  public static CourseApi open(String json) {
    Puttsmith.checkSize(json.length());
    return openParsed(JsValueConverter.parse(json));
  }

  /** The same for our own page, whose script holds the course as an object. */
  @JSExport
  public static CourseApi openParsed(JSObject course) {
    return new CourseApi(new PlayableCourse(JsValueConverter.read(course)));
  }

  /** What the page builds on an open course: models, watched rounds and runs. */
  @JSExport
  public static GameApi game(CourseApi course) {
    return new GameApi(course.playable().game());
  }

  @JSExport
  public static JSObject score(int strokes, int par) {
    Score score = new Score(strokes, par);
    return JsValueConverter.of(
        new DataBuilder()
            .with("stars", score.stars())
            .with("medal", score.medal())
            .with("label", score.label()));
  }
}
