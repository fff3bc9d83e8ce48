package dev.puttsmith.exchange.json;

import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.GearEffects;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Standards;
import dev.puttsmith.game.themes.Decoration;

/** What every dial means, and where it stands when a file does not state it. */
final class DialJson {
  private DialJson() {}

  static DataBuilder all() {
    DataBuilder owners = new DataBuilder().with("tile", OwnTile.DIALS, DialJson::of);
    for (DeviceKind kind : DeviceKind.values()) {
      owners.with(kind.keyword(), kind.dials(), DialJson::of);
    }
    owners
        .with("decoration", Decoration.DIALS, DialJson::of)
        .with("lane", Lane.DIALS, DialJson::of)
        .with("slope", Slope.DIALS, DialJson::of)
        .with("site", Site.DIALS, DialJson::of)
        .with("berth", HolePlacement.DIALS, DialJson::of)
        .with("standards", Standards.DIALS, DialJson::of)
        .with("run", Run.DIALS, DialJson::of)
        .with("stage", Stage.DIALS, DialJson::of)
        .with("gear", GearEffects.DIALS, DialJson::of)
        .with("artifact", Artifact.DIALS, DialJson::of);
    for (Encounter.Kind kind : Encounter.Kind.values()) {
      owners.with(DataBuilder.word(kind), kind.dials(), DialJson::of);
    }
    for (Section.Kind kind : Section.Kind.values()) {
      owners.with("section." + DataBuilder.word(kind), kind.dials(), DialJson::of);
    }
    for (Feature.Kind kind : Feature.Kind.values()) {
      owners.with("feature." + DataBuilder.word(kind), kind.dials(), DialJson::of);
    }
    return owners;
  }

  private static DataBuilder of(Dial dial) {
    return new DataBuilder()
        .with("name", dial.keyword())
        .with("measure", dial.kind())
        .with("standard", dial.standard())
        .with("description", dial.description());
  }
}
