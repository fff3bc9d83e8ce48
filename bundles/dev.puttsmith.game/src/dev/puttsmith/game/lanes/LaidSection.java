package dev.puttsmith.game.lanes;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The computed geometry of a section.
 *
 * @param section with its dials as they are built, where that is not as they are written
 * @param line the stations of its putting line, from its start to its end
 * @param ribbons its ground, with any way round and net
 * @param centre of a bend's circle, or of a green
 */
public record LaidSection(
    Section section,
    List<LaneStation> line,
    List<LaneRibbon> ribbons,
    Optional<Point> centre,
    Optional<LoopTrack> hoop) {
  private static final double PORCH_METRES = 0.3;

  public LaidSection {
    line = List.copyOf(line);
    ribbons = List.copyOf(ribbons);
  }

  public SectionKind kind() {
    return section.kind();
  }

  public LaneStation start() {
    return line.get(0);
  }

  public LaneStation end() {
    return line.get(line.size() - 1);
  }

  /** Along its putting line, seen from above. */
  public double length() {
    return end().along() - start().along();
  }

  /** Its least width, not counting where a green rounds off. */
  public double narrowest() {
    double least = start().width();
    if (kind() != SectionKind.GREEN) {
      for (LaneStation station : line) {
        least = Math.min(least, station.width());
      }
    }
    return least;
  }

  /**
   * The share of a tunnel's length that is in the open at each end.
   *
   * @param tileMetres the side of one of its hole's tiles
   */
  public double porch(double tileMetres) {
    return Math.min(PORCH_METRES / (length() * tileMetres), 0.25);
  }

  /** The corners, clockwise on the map, of a tunnel's roof; none for any other section. */
  public List<Point> roof(double tileMetres) {
    if (kind() != SectionKind.TUNNEL) {
      return List.of();
    }
    Segment axis = new Segment(start().at(), end().at());
    double left = 0;
    double right = 0;
    for (LaneRibbon ribbon : ribbons) {
      for (Point corner : ribbon.outline()) {
        left = Math.min(left, axis.inFrontBy(corner));
        right = Math.max(right, axis.inFrontBy(corner));
      }
    }
    double porch = porch(tileMetres) * length();
    return start().at().oblong(start().heading(), porch, length() - porch, left, right);
  }

  LaidSection with(UnaryOperator<LaneStation> change) {
    return new LaidSection(
        section,
        line.stream().map(change).toList(),
        ribbons.stream().map(ribbon -> ribbon.with(change)).toList(),
        centre,
        hoop.map(
            loop ->
                new LoopTrack(
                    change.apply(loop.entry()), change.apply(loop.exit()), loop.diameter())));
  }
}
