package dev.puttsmith.web;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.runtime.HoleInfo;
import dev.puttsmith.runtime.PlayableHole;
import dev.puttsmith.runtime.PlayedShot;
import dev.puttsmith.runtime.ShotRequest;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The runtime's {@link PlayableHole} in JavaScript. */
public final class HoleApi {
  private final PlayableHole hole;

  HoleApi(PlayableHole hole) {
    this.hole = hole;
  }

  @JSExport
  public JSObject info() {
    HoleInfo info = hole.info();
    return JsValueConverter.of(
        new DataBuilder()
            .with("name", info.name())
            .with("title", info.title())
            .with("hint", info.hint())
            .with("par", info.par())
            .with("unit", info.unit())
            .with("tileSize", info.tileSize())
            .with("ballRadius", info.ballRadius())
            .with("minSpeed", info.minSpeed())
            .with("maxSpeed", info.maxSpeed())
            .with("tees", info.tees(), HoleApi::place)
            .with("cups", info.cups(), HoleApi::place));
  }

  @JSExport
  public String design() {
    return hole.design();
  }

  @JSExport
  public JSObject shot(JSObject request) {
    return played(hole.shot(ShotRequest.read(JsValueConverter.read(request))));
  }

  @JSExport
  public JSObject ghost(JSObject request, double gap) {
    return JsValueConverter.of(
        hole.ghost(ShotRequest.read(JsValueConverter.read(request)), gap), HoleApi::place);
  }

  @JSExport
  public JSObject parts(double time, JSObject state) {
    return JsValueConverter.of(
        hole.parts(time, JsValueConverter.read(state).present().map(DataReader::text).orElse("")),
        part ->
            new DataBuilder()
                .with("kind", part.kind())
                .with("name", part.name())
                .with("x", part.x())
                .with("y", part.y())
                .with("angle", part.angle())
                .with("shut", part.shut())
                .with("count", part.count()));
  }

  @JSExport
  public RoundApi round(JSObject tee) {
    return new RoundApi(
        hole.round(JsValueConverter.read(tee).present().map(DataReader::whole).orElse(0)));
  }

  static JSObject played(PlayedShot shot) {
    return JsValueConverter.of(
        new DataBuilder()
            .with("outcome", shot.outcome())
            .with("x", shot.x())
            .with("y", shot.y())
            .with("unit", shot.unit())
            .with("penalty", shot.penalty())
            .with("seconds", shot.seconds())
            .with("timedOut", shot.timedOut())
            .with("state", shot.state())
            .with(
                "events",
                shot.events(),
                event ->
                    new DataBuilder()
                        .with("t", event.t())
                        .with("kind", event.kind())
                        .with("x", event.x())
                        .with("y", event.y())
                        .with("name", event.name()))
            .with(
                "changes",
                shot.changes(),
                change ->
                    new DataBuilder()
                        .with("t", change.t())
                        .with("part", change.part())
                        .with("shut", change.shut())
                        .with("count", change.count()))
            .with(
                "path",
                shot.path(),
                sample ->
                    new DataBuilder()
                        .with("t", sample.t())
                        .with("x", sample.x())
                        .with("y", sample.y())
                        .with("z", sample.z())));
  }

  private static DataBuilder place(Point3 place) {
    return new DataBuilder().with("x", place.x()).with("y", place.y()).with("z", place.z());
  }
}
