package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.stream.Stream;

/** The measures of a bank, and the grips that shape it. */
public final class BankGrips {
  private BankGrips() {}

  /** Degrees from lying across the map, from 0 to 90. */
  static double slope(Point from, Point to) {
    return Math.toDegrees(Math.atan2(Math.abs(to.y() - from.y()), Math.abs(to.x() - from.x())));
  }

  /** Such as "30°, 4.62 long". */
  public static String measure(Bank bank) {
    return GestureNumbers.text(GestureNumbers.nearest(0.1, slope(bank.at(), bank.to())))
        + "°, "
        + GestureNumbers.text(GestureNumbers.nearest(0.01, bank.at().distanceTo(bank.to())))
        + " long";
  }

  static List<DeviceGrip> grips(Bank bank, Hole hole) {
    Point middle = DeviceOperations.middleOf(bank);
    DeviceGrip whole =
        new DeviceGrip(
            DeviceGrip.Kind.POSITION,
            "Move bank",
            middle,
            (to, pointer) -> {
              Point shift = pointer.roundPlace(to.x() - middle.x(), to.y() - middle.y());
              Device moved =
                  DeviceOperations.onMap(
                      DeviceOperations.shifted(bank, shift.x(), shift.y()), hole);
              return new DeviceGrip.Outcome(moved, "at " + GestureNumbers.text(moved.at()));
            });
    return List.of(whole, endGrip(bank, 0, hole), endGrip(bank, 1, hole));
  }

  private static DeviceGrip endGrip(Bank bank, int end, Hole hole) {
    Point anchor = DeviceOperations.endsOf(bank).get(1 - end);
    return new DeviceGrip(
        DeviceGrip.Kind.SIZE,
        "Move the end of a bank",
        DeviceOperations.endsOf(bank).get(end),
        (to, pointer) -> {
          Stream<Device> others = hole.devices().stream().filter(other -> !other.equals(bank));
          Point place = BankSnapper.of(hole.map(), others).end(anchor, to, pointer);
          Bank pulled =
              place.equals(anchor) ? bank : (Bank) DeviceOperations.withEnd(bank, end, place);
          return new DeviceGrip.Outcome(pulled, measure(pulled));
        });
  }
}
