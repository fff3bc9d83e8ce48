package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import java.util.List;
import java.util.Optional;

/** The measures of a bank, and the grips that shape it. */
public final class BankGrips {
  private BankGrips() {}

  /** Degrees from lying across the map, from 0 to 90. */
  public static double slope(Point from, Point to) {
    return Math.toDegrees(Math.atan2(Math.abs(to.y() - from.y()), Math.abs(to.x() - from.x())));
  }

  /** Such as "30°, 4.62 long". */
  public static String measure(Bank bank) {
    return GestureNumbers.text(GestureNumbers.nearest(0.1, slope(bank.at(), bank.to())))
        + "°, "
        + GestureNumbers.text(GestureNumbers.nearest(0.01, bank.at().distanceTo(bank.to())))
        + " long";
  }

  /** What an end keeps to. Among lanes there are no walls to meet. */
  static SnapTarget snapTargetOf(Bank bank, Hole hole, Optional<Point> otherEnd) {
    List<Segment> others =
        hole.devices().stream()
            .filter(other -> other instanceof Bank && !other.equals(bank))
            .map(other -> new Segment(other.at(), ((Bank) other).to()))
            .toList();
    return hole.land().lanes().isEmpty()
        ? new BankSnapper(hole.map(), others, otherEnd)
        : SnapTarget.GRID;
  }

  static List<Grip<Device>> grips(Bank bank, Hole hole) {
    Grip<Device> whole =
        Grip.shifting(
            "Move bank",
            DeviceOperations.middleOf(bank),
            shift -> {
              Device moved =
                  DeviceOperations.onMap(
                      DeviceOperations.shifted(bank, shift.x(), shift.y()), hole);
              return new Grip.Pulled<>(moved, "at " + GestureNumbers.text(moved.at()));
            });
    return List.of(whole, endGrip(bank, 0, hole), endGrip(bank, 1, hole));
  }

  private static Grip<Device> endGrip(Bank bank, int end, Hole hole) {
    Point anchor = DeviceOperations.endsOf(bank).get(1 - end);
    return new Grip<Device>(
            Grip.Kind.SIZE,
            "Move the end of a bank",
            DeviceOperations.endsOf(bank).get(end),
            (to, pointer) -> {
              Point place = pointer.placeOn(hole.map(), to, bank);
              Bank pulled =
                  place.equals(anchor) ? bank : (Bank) DeviceOperations.withEnd(bank, end, place);
              return new Grip.Pulled<>(pulled, measure(pulled));
            })
        .snappingTo(snapTargetOf(bank, hole, Optional.of(anchor)));
  }
}
