package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.tiled.TiledObjectShape.Frame;
import dev.puttsmith.exchange.tiled.TiledObjectShape.Kind;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.physics.Point;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** Converts objects to gates and gadgets, as large as they are drawn. */
final class TiledGadgetImporter extends TiledShapeReader {
  TiledGadgetImporter(TiledLayerMerger layers, List<String> notes) {
    super(layers, notes);
  }

  /** It lies along its line, or along the longer side of its box. */
  List<Gate> gate(TiledObject object) {
    TiledObjectShape shape = object.shape();
    List<Point> points = shape.points();
    if (shape.kind() == Kind.LINE && points.size() > 2) {
      return leftOut(object, "a point, a box or a line of two points");
    }
    TiledNode given = object.properties();
    double angle = object.rotation();
    if (shape.kind() == Kind.LINE) {
      angle = TiledObject.tidy(points.get(0).angleTo(points.get(1)) + 270) % 360;
    } else if (shape.frame(angle).along() > shape.frame(angle).across() + TiledObjectShape.SLACK) {
      angle = (angle + 90) % 360;
    }
    Frame frame = shape.frame(angle);
    double length = given.number("length", 1);
    if (shape.kind() != Kind.POINT) {
      length = measure(object, "length", frame.across());
      if (given.number("angle", 0) % 180 != 0) {
        note(object, "is turned from how it is drawn by its property 'angle'");
      }
    }
    if (shape.isClosed()) {
      note(object, "is a gate, so its thickness is left out: the physics has a gateThickness");
    }
    return List.of(
        new Gate(
            placeOf(object, frame),
            length,
            given.number("amplitude", 1),
            given.number("speed", 1),
            given.number("phase", 0),
            given.number("angle", 0) + angle));
  }

  List<Gadget> gadget(DeviceKind kind, TiledObject object) {
    TiledObjectShape shape = object.shape();
    if (shape.kind() == Kind.LINE) {
      return leftOut(object, "a point or an outline");
    }
    TiledNode given = object.properties();
    Gadget gadget =
        kind.at(placeOf(object, shape.frame(object.rotation())))
            .withArt(
                given.has("art")
                    ? Optional.of(GameCodec.art(TiledEmbeddedJson.read(given, "art")))
                    : Optional.empty());
    for (Dial dial : kind.dials()) {
      gadget =
          given.has(dial.keyword()) ? gadget.with(dial, given.number(dial.keyword(), 0)) : gadget;
    }
    if (kind.turns() && (object.flips() != Orientation.AS_DRAWN || object.rotation() != 0)) {
      double aim = object.flips().ofBearing(gadget.dials().get(DirectedGadgetDials.ANGLE));
      gadget = gadget.with(DirectedGadgetDials.ANGLE, (aim + object.rotation()) % 360);
    }
    return List.of(shape.isClosed() ? sized(gadget, object) : gadget);
  }

  /**
   * The names of its numbers tell what its outline is: a box of a width and a depth around it, a
   * box of a width and a reach ahead of it, or a circle of a radius or a reach.
   */
  private Gadget sized(Gadget gadget, TiledObject object) {
    Optional<Dial> radius = dialOf(gadget, "radius");
    Optional<Dial> reach = dialOf(gadget, "reach");
    Optional<Dial> width = dialOf(gadget, "width").filter(any -> radius.isEmpty());
    Optional<Dial> depth = dialOf(gadget, "depth");
    boolean ahead = width.isPresent() && reach.isPresent();
    Frame own = object.shape().frame(object.rotation());
    // A tile in one cell is an icon, and the picture of a fan is not its wind.
    if (object.isTile() && (ahead || isSame(own.across(), 1) && isSame(own.along(), 1))) {
      note(object, "is a tile that only marks its place, so its size is left out");
      return gadget;
    }
    if (ahead || width.isPresent() && depth.isPresent()) {
      double aim = gadget.dials().get(DirectedGadgetDials.ANGLE);
      Frame box = object.shape().frame(aim);
      if (!object.shape().fills(box)) {
        note(object, "is not a rectangle that lies along its angle, and becomes the one round it");
      }
      if (ahead) {
        Point foot = layers.onRows(box.centre().towards(aim, -box.along() / 2, 0));
        Gadget reaching = measured(gadget.movedTo(foot), object, reach.get(), box.along());
        return measured(reaching, object, width.get(), box.across());
      }
      Gadget wide =
          measured(gadget.movedTo(layers.onRows(box.centre())), object, width.get(), box.across());
      return measured(wide, object, depth.get(), box.along());
    }
    if (radius.isEmpty() && reach.isEmpty()) {
      note(object, "only marks its place, so its size is left out");
      return gadget;
    }
    boolean round = object.isTile() || object.shape().kind() == Kind.CURVED;
    if (!round || !isSame(own.across(), own.along())) {
      note(object, "is not a circle, and becomes one");
    }
    return measured(gadget, object, radius.or(() -> reach).get(), (own.across() + own.along()) / 4);
  }

  private static Optional<Dial> dialOf(Gadget gadget, String keyword) {
    return gadget.kind().dials().stream().filter(dial -> dial.keyword().equals(keyword)).findAny();
  }

  private Gadget measured(Gadget gadget, TiledObject object, Dial dial, double drawn) {
    double value = measure(object, dial.keyword(), drawn);
    if (!dial.allows(value) && !object.properties().has(dial.keyword())) {
      value = Math.max(dial.least(), Math.min(dial.greatest(), value));
      note(object, drawnWith(dial.keyword(), drawn) + "gets " + digits(value) + ", its limit");
    }
    return gadget.with(dial, value);
  }

  /** As it is drawn, unless a property says otherwise. */
  private double measure(TiledObject object, String name, double drawn) {
    double value = object.properties().number(name, TiledObject.tidy(drawn));
    if (!isSame(value, drawn)) {
      note(object, drawnWith(name, drawn) + "gets the " + digits(value) + " of its property");
    }
    return value;
  }

  private static String drawnWith(String name, double drawn) {
    return "is drawn with a " + name + " of " + digits(drawn) + ", but ";
  }

  private static String digits(double number) {
    return BigDecimal.valueOf(number)
        .setScale(3, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
