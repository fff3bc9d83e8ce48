package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.ShapeBuilder;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What is drawn on some paper, in millimetres from its top left corner, with the last on top. */
final class SheetCanvas {
  static final double HAIRLINE = 0.16;
  static final Rgba INK = Rgba.of(0x22302a);
  static final Rgba BAND = Rgba.of(0x24523a);

  /** Each is a {@link PlanShape} or a {@link SheetText}. */
  private final List<Object> marks = new ArrayList<>();

  private final List<Bounds> flags = new ArrayList<>();

  SheetCanvas add(List<PlanShape> shapes) {
    marks.addAll(shapes);
    return this;
  }

  SheetCanvas add(SheetText text) {
    if (!text.text().isBlank()) {
      marks.add(text);
    }
    return this;
  }

  /**
   * Adds a label where it covers no earlier text or flag, moved by as little as will do and at most
   * so far. With no such place it is left out, so what matters most is labelled first.
   */
  void addWhereClear(SheetText label, int reach) {
    List<Bounds> taken = new ArrayList<>(flags);
    paint(shape -> {}, text -> taken.add(text.bounds()));
    IntStream.rangeClosed(0, 4 * reach)
        .mapToObj(i -> label.moved(new Point(0, 0).towards(90 * i + 90, (i + 3) / 4, 0), 1))
        .filter(moved -> taken.stream().noneMatch(moved.bounds()::meets))
        .findFirst()
        .ifPresent(this::add);
  }

  /** Another's marks, scaled about their origin and moved. */
  SheetCanvas add(SheetCanvas part, Point origin, double scale) {
    part.paint(
        shape -> marks.add(shape.moved(at -> origin.plus(scale * at.x(), scale * at.y()))),
        text -> marks.add(text.moved(origin, scale)));
    return this;
  }

  void paint(Consumer<PlanShape> shapes, Consumer<SheetText> texts) {
    for (Object mark : marks) {
      if (mark instanceof SheetText text) {
        texts.accept(text);
      } else {
        shapes.accept((PlanShape) mark);
      }
    }
  }

  SheetCanvas fill(Rgba colour, PlanPath path) {
    return add(new ShapeBuilder().fill(colour, path).build());
  }

  SheetCanvas stroke(Rgba colour, PlanPath path, double width) {
    return add(new ShapeBuilder().line(colour, path, width, 0).build());
  }

  SheetCanvas line(Point from, Point to) {
    return stroke(INK, PlanPath.through(List.of(from, to)), HAIRLINE);
  }

  /** White, within a thin line. */
  SheetCanvas blank(PlanPath outline) {
    return fill(Rgba.WHITE, outline).stroke(INK, outline, HAIRLINE);
  }

  /** Dashes of this length through some points, with gaps half as long. */
  SheetCanvas dashed(Rgba colour, List<Point> line, double width, double dash) {
    List<Point> steps = new FeatureRegion(line, false, 0).stepped(dash / 8);
    List<PlanPath.Step> drawn = new ArrayList<>();
    double along = 0;
    for (int i = 1; i < steps.size(); i++) {
      if (along % (1.5 * dash) < dash) {
        drawn.add(new PlanPath.Step(steps.get(i - 1), steps.get(i), 0));
      }
      along += steps.get(i - 1).distanceTo(steps.get(i));
    }
    return stroke(colour, new PlanPath(drawn).withArcs(), width);
  }

  /** A dimension line, so far to the left of the way from one point to another. */
  SheetCanvas dimension(Point from, Point to, double away, String figure) {
    double aim = from.angleTo(to);
    line(from.towards(aim, -1.5, -away), to.towards(aim, 1.5, -away));
    for (Point end : List.of(from, to)) {
      line(end.towards(aim, 0, -1), end.towards(aim, 0, -away - 1.5))
          .line(end.towards(aim, -1, 1 - away), end.towards(aim, 1, -1 - away));
    }
    return add(
        SheetText.of(
                SheetText.Style.PLAIN,
                new Segment(from, to).middle().towards(aim, 0, -away - 1.2),
                figure)
            .centred()
            .turned(aim - 90)
            .withHalo());
  }

  SheetCanvas flag(Point foot, double height, Rgba colour) {
    Point top = foot.plus(0, -height);
    flags.add(Bounds.around(List.of(foot.plus(-1, 1), top.plus(3.6, 0))));
    PlanPath cloth = PlanPath.around(List.of(top, top.plus(3.6, 1.2), top.plus(0, 2.4)));
    return fill(colour, cloth).stroke(INK, cloth, HAIRLINE).line(foot, top);
  }

  SheetCanvas badge(Point at, double radius) {
    return fill(Rgba.WHITE, PlanPath.circle(at, radius + 0.3))
        .fill(BAND, PlanPath.circle(at, radius));
  }
}
