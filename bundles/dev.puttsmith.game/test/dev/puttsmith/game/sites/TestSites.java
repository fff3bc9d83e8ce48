package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Holes and sites for tests. */
final class TestSites {
  private TestSites() {}

  static Section straight(double length, double drop) {
    return Section.of(SectionKind.STRAIGHT).with(Section.LENGTH, length).with(Section.DROP, drop);
  }

  /** A level metre, these sections, and a green; it runs up the map from (0, 0). */
  static Hole lane(String name, Section... middle) {
    List<Section> sections = new ArrayList<>(List.of(straight(1, 0)));
    sections.addAll(List.of(middle));
    sections.add(Section.of(SectionKind.GREEN));
    Lane lane = new Lane("", new Point(0, 0), Dials.NONE, sections);
    return Hole.of(name, new TileMap(List.of()))
        .withPhysics(PhysicsProfile.REAL)
        .withPar(OptionalInt.of(3))
        .withLand(new Land(List.of(lane), List.of(), List.of()));
  }

  static PlacedHole placed(Hole hole, double x, double y, double heading, double level) {
    Dials dials =
        Dials.NONE.with(HolePlacementDials.HEADING, heading).with(HolePlacementDials.LEVEL, level);
    return new PlacedHole(hole, new HolePlacement(hole.name(), new Point(x, y), dials));
  }

  /** On a site of 15 by 10 metres. */
  static Course course(Dials standards, List<Feature> features, PlacedHole... holes) {
    Site site =
        new Site(Dials.NONE, Stream.of(holes).map(PlacedHole::placement).toList(), features);
    return new Course(
        "C", "C", Stream.of(holes).map(PlacedHole::hole).toList(), Optional.of(site), standards);
  }
}
