package dev.puttsmith.exchange.json;

import dev.puttsmith.game.AreaDials;
import dev.puttsmith.game.ArtifactDials;
import dev.puttsmith.game.BankDials;
import dev.puttsmith.game.DecorationDials;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.PipeDials;
import dev.puttsmith.game.PlacedEntityDials;
import dev.puttsmith.game.PlatformDials;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.StageDials;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.SwitchDials;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.sites.FeatureKind;

/** What every dial means, and where it stands when a file does not state it. */
final class DialJson {
  private DialJson() {}

  static DataBuilder all() {
    DataBuilder owners = new DataBuilder().with("tile", TileDials.DIALS, DialJson::of);
    for (DeviceKind kind : DeviceKind.values()) {
      owners.with(kind.keyword(), kind.dials(), DialJson::of);
    }
    owners
        .with("bank", BankDials.DIALS, DialJson::of)
        .with("area", AreaDials.DIALS, DialJson::of)
        .with("portal", PortalPairDials.DIALS, DialJson::of)
        .with("pipe", PipeDials.DIALS, DialJson::of)
        .with("platform", PlatformDials.DIALS, DialJson::of)
        .with("entity", PlacedEntityDials.DIALS, DialJson::of)
        .with("switch", SwitchDials.DIALS, DialJson::of)
        .with("decoration", DecorationDials.DIALS, DialJson::of)
        .with("lane", LaneDials.DIALS, DialJson::of)
        .with("slope", SlopeDials.DIALS, DialJson::of)
        .with("site", SiteDials.DIALS, DialJson::of)
        .with("berth", HolePlacementDials.DIALS, DialJson::of)
        .with("standards", StandardsDials.DIALS, DialJson::of)
        .with("run", RunDials.DIALS, DialJson::of)
        .with("stage", StageDials.DIALS, DialJson::of)
        .with("gear", EffectsDials.DIALS, DialJson::of)
        .with("artifact", ArtifactDials.DIALS, DialJson::of);
    for (Encounter.Kind kind : Encounter.Kind.values()) {
      owners.with(DataBuilder.word(kind), kind.dials(), DialJson::of);
    }
    for (SectionKind kind : SectionKind.values()) {
      owners.with("section." + DataBuilder.word(kind), kind.dials(), DialJson::of);
    }
    for (FeatureKind kind : FeatureKind.values()) {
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
