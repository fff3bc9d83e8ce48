package dev.puttsmith.web;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.runtime.PlayableRound;
import dev.puttsmith.runtime.RoundScore;
import dev.puttsmith.runtime.ShotRequest;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The runtime's {@link PlayableRound} in JavaScript. */
public final class RoundApi {
  private final PlayableRound round;

  RoundApi(PlayableRound round) {
    this.round = round;
  }

  @JSExport
  public JSObject play(JSObject request) {
    return HoleApi.played(round.play(ShotRequest.read(JsValueConverter.read(request))));
  }

  @JSExport
  public JSObject score() {
    RoundScore score = round.score();
    return JsValueConverter.of(
        new DataBuilder()
            .with("strokes", score.strokes())
            .with("par", score.par())
            .with("holed", score.holed())
            .with("stars", score.stars())
            .with("x", score.x())
            .with("y", score.y())
            .with("z", score.z())
            .with("state", score.state()));
  }
}
