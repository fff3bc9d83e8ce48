package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares measurements with a course's standards, and collects the violations. */
final class StandardsInspection {
  /** Nobody builds closer than half a millimetre. */
  static final double TOLERANCE = 0.0005;

  private final Dials standards;
  private final List<StandardsViolation> breaches = new ArrayList<>();

  StandardsInspection(Dials standards) {
    this.standards = standards;
  }

  double get(Dial standard) {
    return standards.get(standard);
  }

  boolean states(Dial standard) {
    return standards.states(standard);
  }

  /** The finding is the start of a sentence, which the figure ends. */
  void atLeast(
      Dial standard, StandardsViolation.Kind kind, String hole, String finding, double figure) {
    if (states(standard) && figure < get(standard) - TOLERANCE) {
      add(standard, kind, hole, finding, figure, "ask for at least ");
    }
  }

  void atMost(
      Dial standard, StandardsViolation.Kind kind, String hole, String finding, double figure) {
    if (states(standard) && figure > get(standard) + TOLERANCE) {
      add(standard, kind, hole, finding, figure, "allow at most ");
    }
  }

  void exactly(
      Dial standard, StandardsViolation.Kind kind, String hole, String finding, double figure) {
    if (states(standard) && Math.abs(figure - get(standard)) > TOLERANCE) {
      add(standard, kind, hole, finding, figure, "ask for ");
    }
  }

  void add(StandardsViolation.Kind kind, String hole, String message) {
    breaches.add(new StandardsViolation(kind, hole, Optional.empty(), message));
  }

  private void add(
      Dial standard,
      StandardsViolation.Kind kind,
      String hole,
      String finding,
      double figure,
      String demand) {
    String unit = standard.kind() == Dial.Kind.LENGTH ? " m" : "";
    String found = finding + " " + figure(figure) + unit;
    String message = found + ", but the standards " + demand + figure(get(standard)) + unit;
    breaches.add(new StandardsViolation(kind, hole, Optional.of(standard), message));
  }

  List<StandardsViolation> breaches() {
    return breaches;
  }

  /** To the thousandth, without zeros at its end. */
  static String figure(double value) {
    int thousandths = (int) Math.round(1000 * Math.abs(value));
    String decimals = "." + Integer.toString(1000 + thousandths % 1000).substring(1);
    while (decimals.endsWith("0") || decimals.endsWith(".")) {
      decimals = decimals.substring(0, decimals.length() - 1);
    }
    return (value < 0 && thousandths > 0 ? "-" : "") + thousandths / 1000 + decimals;
  }
}
