package dev.puttsmith.game.data;

import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Berth;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Site;
import java.util.List;

/** Converts lanes, slopes, planting and sites to and from JSON trees. */
final class LandData {
  private LandData() {}

  static Tree of(Land land) {
    return new Tree()
        .with("lanes", land.lanes(), LandData::of)
        .with("slopes", land.slopes(), LandData::of)
        .with("features", land.features(), LandData::of);
  }

  static Land land(Data data) {
    return new Land(
        data.get("lanes").each(LandData::lane),
        data.get("slopes").each(LandData::slope),
        data.get("features").each(LandData::feature));
  }

  static Tree of(Site site) {
    return new Tree()
        .with("dials", site.dials())
        .with("berths", site.berths(), LandData::of)
        .with("features", site.features(), LandData::of);
  }

  static Site site(Data data) {
    return new Site(
        data.get("dials").dials(),
        data.get("berths").each(LandData::berth),
        data.get("features").each(LandData::feature));
  }

  private static Tree of(Lane lane) {
    return new Tree()
        .with("name", lane.name())
        .with("at", lane.at())
        .with("dials", lane.dials())
        .with("sections", lane.sections(), LandData::of);
  }

  private static Lane lane(Data data) {
    return new Lane(
        data.get("name").text(),
        data.get("at").point(),
        data.get("dials").dials(),
        data.get("sections").each(LandData::section));
  }

  private static Tree of(Section section) {
    return new Tree().with("kind", section.kind()).with("dials", section.dials());
  }

  private static Section section(Data data) {
    return new Section(data.get("kind").oneOf(Section.Kind.values()), data.get("dials").dials());
  }

  private static Tree of(Slope slope) {
    return new Tree()
        .with("from", slope.from())
        .with("to", slope.to())
        .with("dials", slope.dials());
  }

  private static Slope slope(Data data) {
    return new Slope(data.get("from").cell(), data.get("to").cell(), data.get("dials").dials());
  }

  private static Tree of(Berth berth) {
    return new Tree()
        .with("hole", berth.hole())
        .with("at", berth.at())
        .with("dials", berth.dials());
  }

  private static Berth berth(Data data) {
    return new Berth(data.get("hole").text(), data.get("at").point(), data.get("dials").dials());
  }

  private static Tree of(Feature feature) {
    return new Tree()
        .with("kind", feature.kind())
        .with("style", feature.style())
        .with("text", feature.text())
        .with("points", feature.points(), point -> List.of(point.x(), point.y()))
        .with("dials", feature.dials());
  }

  private static Feature feature(Data data) {
    return new Feature(
        data.get("kind").oneOf(Feature.Kind.values()),
        data.get("style").text(),
        data.get("text").text(),
        data.get("points").each(Data::point),
        data.get("dials").dials());
  }
}
