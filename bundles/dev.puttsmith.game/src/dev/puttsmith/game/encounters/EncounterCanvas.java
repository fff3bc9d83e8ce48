package dev.puttsmith.game.encounters;

import java.util.ArrayList;
import java.util.List;

/** Collects the shapes of one frame, from the back to the front. */
final class EncounterCanvas {
  final List<EncounterShape> shapes = new ArrayList<>();
  private double left;
  private double top;
  private double scale = 1;
  private double opacity = 1;

  /** From now on, lengths are in units of this size from this corner. */
  void setTransform(double newLeft, double newTop, double newScale) {
    left = newLeft;
    top = newTop;
    scale = newScale;
  }

  void opacity(double newOpacity) {
    opacity = newOpacity;
  }

  void add(
      EncounterShape.Form form,
      EncounterColours encounterColours,
      double x,
      double y,
      double width,
      double height) {
    shapes.add(
        new EncounterShape(
            form,
            left + x * scale,
            top + y * scale,
            width * scale,
            height * scale,
            encounterColours.colour,
            opacity));
  }

  void box(EncounterColours encounterColours, double x, double y, double width, double height) {
    add(EncounterShape.Form.BOX, encounterColours, x, y, width, height);
  }

  void disc(EncounterColours encounterColours, double x, double y, double radius) {
    add(EncounterShape.Form.DISC, encounterColours, x, y, 2 * radius, 2 * radius);
  }

  void ring(EncounterColours encounterColours, double x, double y, double radius) {
    add(EncounterShape.Form.RING, encounterColours, x, y, 2 * radius, 2 * radius);
  }

  void heart(double x, double y, double size) {
    disc(EncounterColours.HEART, x - size / 4, y - size / 4, size * 0.355);
    disc(EncounterColours.HEART, x + size / 4, y - size / 4, size * 0.355);
    add(EncounterShape.Form.DIAMOND, EncounterColours.HEART, x, y, size, size);
  }

  void key(double x, double y, double size) {
    ring(EncounterColours.GOLD, x - size * 0.28, y, size * 0.26);
    box(EncounterColours.GOLD, x + size * 0.22, y, size * 0.56, size * 0.13);
    box(EncounterColours.GOLD, x + size * 0.42, y + size * 0.12, size * 0.13, size * 0.3);
  }

  /** Two eyes for a face of this radius, which watch the ball. */
  void eyes(double x, double y, double radius, EncounterBall ball) {
    double away = Math.max(radius, ball.distanceTo(x, y));
    double lookX = (ball.x - x) / away * radius * 0.13;
    double lookY = (ball.y - y) / away * radius * 0.13;
    for (int side = -1; side <= 1; side += 2) {
      disc(EncounterColours.WHITE, x + side * radius * 0.38, y, radius * 0.3);
      disc(EncounterColours.DARK, x + side * radius * 0.38 + lookX, y + lookY, radius * 0.15);
    }
  }
}
