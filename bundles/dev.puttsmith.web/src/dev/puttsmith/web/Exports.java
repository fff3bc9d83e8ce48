package dev.puttsmith.web;

import dev.puttsmith.game.Score;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.GameCodec;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The entry point: the functions of {@code rules.js}. */
public final class Exports {
  private Exports() {}

  /** Reads the course of an export. */
  @JSExport
  public static GameApi open(JSObject course) {
    return new GameApi(GameCodec.read(JsValueConverter.read(course)));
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
