package dev.puttsmith.game.lanes;

import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A section where it lies.
 *
 * @param line the stations of its putting line, from its start to its end
 * @param ribbons its ground, with any way round and net
 * @param centre of a bend's circle, or of a green
 */
public record LaidSection(
    Section section,
    List<Station> line,
    List<Ribbon> ribbons,
    Optional<Point> centre,
    Optional<Hoop> hoop) {
  public LaidSection {
    line = List.copyOf(line);
    ribbons = List.copyOf(ribbons);
  }

  public Section.Kind kind() {
    return section.kind();
  }

  public Station start() {
    return line.get(0);
  }

  public Station end() {
    return line.get(line.size() - 1);
  }

  /** Along its putting line, seen from above. */
  public double length() {
    return end().along() - start().along();
  }

  /** Its least width, not counting where a green rounds off. */
  public double narrowest() {
    double least = start().width();
    if (kind() != Section.Kind.GREEN) {
      for (Station station : line) {
        least = Math.min(least, station.width());
      }
    }
    return least;
  }

  LaidSection with(UnaryOperator<Station> change) {
    return new LaidSection(
        section,
        line.stream().map(change).toList(),
        ribbons.stream().map(ribbon -> ribbon.with(change)).toList(),
        centre,
        hoop.map(
            loop ->
                new Hoop(change.apply(loop.entry()), change.apply(loop.exit()), loop.diameter())));
  }
}
