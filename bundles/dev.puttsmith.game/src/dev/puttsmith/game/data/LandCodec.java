package dev.puttsmith.game.data;

import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import java.util.List;

/** Converts lanes, slopes, planting and sites to and from JSON trees. */
final class LandCodec {
  private LandCodec() {}

  static DataBuilder of(Land land) {
    return new DataBuilder()
        .with("lanes", land.lanes(), LandCodec::of)
        .with("slopes", land.slopes(), LandCodec::of)
        .with("features", land.features(), LandCodec::of);
  }

  static Land land(DataReader data) {
    return new Land(
        data.get("lanes").each(LandCodec::lane),
        data.get("slopes").each(LandCodec::slope),
        data.get("features").each(LandCodec::feature));
  }

  static DataBuilder of(Site site) {
    return new DataBuilder()
        .with("dials", site.dials())
        .with("berths", site.berths(), LandCodec::of)
        .with("features", site.features(), LandCodec::of);
  }

  static Site site(DataReader data) {
    return new Site(
        data.get("dials").dials(),
        data.get("berths").each(LandCodec::placement),
        data.get("features").each(LandCodec::feature));
  }

  private static DataBuilder of(Lane lane) {
    return new DataBuilder()
        .with("name", lane.name())
        .with("at", lane.at())
        .with("dials", lane.dials())
        .with("sections", lane.sections(), LandCodec::of);
  }

  private static Lane lane(DataReader data) {
    return new Lane(
        data.get("name").text(),
        data.get("at").point(),
        data.get("dials").dials(),
        data.get("sections").each(LandCodec::section));
  }

  private static DataBuilder of(Section section) {
    return new DataBuilder().with("kind", section.kind()).with("dials", section.dials());
  }

  private static Section section(DataReader data) {
    return new Section(data.get("kind").oneOf(SectionKind.values()), data.get("dials").dials());
  }

  private static DataBuilder of(Slope slope) {
    return new DataBuilder()
        .with("from", slope.from())
        .with("to", slope.to())
        .with("dials", slope.dials());
  }

  private static Slope slope(DataReader data) {
    return new Slope(data.get("from").cell(), data.get("to").cell(), data.get("dials").dials());
  }

  private static DataBuilder of(HolePlacement placement) {
    return new DataBuilder()
        .with("hole", placement.hole())
        .with("at", placement.at())
        .with("dials", placement.dials());
  }

  private static HolePlacement placement(DataReader data) {
    return new HolePlacement(
        data.get("hole").text(), data.get("at").point(), data.get("dials").dials());
  }

  private static DataBuilder of(Feature feature) {
    return new DataBuilder()
        .with("kind", feature.kind())
        .with("style", feature.style())
        .with("text", feature.text())
        .with("points", feature.points(), point -> List.of(point.x(), point.y()))
        .with("dials", feature.dials());
  }

  private static Feature feature(DataReader data) {
    return new Feature(
        data.get("kind").oneOf(FeatureKind.values()),
        data.get("style").text(),
        data.get("text").text(),
        data.get("points").each(DataReader::point),
        data.get("dials").dials());
  }
}
