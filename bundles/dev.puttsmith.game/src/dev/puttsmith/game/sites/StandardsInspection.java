package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;

/** Compares measurements with a course's standards, and collects the violations. */
final class StandardsInspection {
  /** Nobody builds closer than half a millimetre. */
  static final double TOLERANCE = 0.0005;

  private final Dials standards;
  private final MeasureSystem units;
  private final List<StandardsViolation> breaches = new ArrayList<>();

  StandardsInspection(Dials standards, MeasureSystem units) {
    this.standards = standards;
    this.units = units;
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
    breaches.add(
        new StandardsViolation(kind, hole, Optional.empty(), message, OptionalInt.empty()));
  }

  void add(StandardsViolation.Kind kind, PlacedFeature placed, String message) {
    breaches.add(
        new StandardsViolation(
            kind, placed.hole(), Optional.empty(), message, OptionalInt.of(placed.index())));
  }

  private void add(
      Dial standard,
      StandardsViolation.Kind kind,
      String hole,
      String finding,
      double figure,
      String demand) {
    DoubleFunction<String> text =
        standard.kind() == Dial.Kind.LENGTH ? this::length : MeasureSystem::figure;
    String message =
        finding
            + " "
            + text.apply(figure)
            + ", but the standards "
            + demand
            + text.apply(get(standard));
    breaches.add(
        new StandardsViolation(kind, hole, Optional.of(standard), message, OptionalInt.empty()));
  }

  List<StandardsViolation> breaches() {
    return breaches;
  }

  String length(double metres) {
    return units.text(metres);
  }

  String place(Point at) {
    return "(" + roughly(at.x()) + ", " + roughly(at.y()) + ")";
  }

  static String percent(double grade) {
    return MeasureSystem.figure(Math.round(1000 * grade) / 10.0) + "%";
  }

  /** To begin a sentence. */
  static String nameOf(PlacedFeature placed) {
    return (placed.feature().kind() == FeatureKind.STEPS
            ? "The flight of steps"
            : "The " + placed.feature().kind().keyword())
        + (placed.hole().isEmpty() ? "" : " of hole '" + placed.hole() + "'");
  }

  private String roughly(double metres) {
    return units == MeasureSystem.FEET
        ? Math.round(metres / units.metres()) + " ft"
        : MeasureSystem.figure(Math.round(10 * metres) / 10.0);
  }
}
