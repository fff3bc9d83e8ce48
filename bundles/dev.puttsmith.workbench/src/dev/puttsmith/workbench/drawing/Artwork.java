package dev.puttsmith.workbench.drawing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.drawing.Shape.Caption;
import dev.puttsmith.workbench.drawing.Shape.Line;
import dev.puttsmith.workbench.drawing.Shape.Polygon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/** Shapes of land from above, computed once and drawn at any zoom. */
public final class Artwork {
  /** Devices are drawn as if a tile had so many pixels, when they go on a site. */
  private static final int DETAIL = 40;

  /** Room, in pixels, for what does not grow with the zoom. */
  private static final int OVERHANG = 120;

  private final List<Shape> shapes;

  private record Zoomed(Artwork artwork, int size) implements Picture {
    @Override
    public Rectangle bounds() {
      return artwork
          .bounds()
          .map(box -> Shape.pixels(box, size).expand(OVERHANG, OVERHANG))
          .orElseGet(Rectangle::new);
    }

    @Override
    public void paint(Graphics graphics) {
      Rectangle clip = graphics.getClip(new Rectangle()).expand(OVERHANG, OVERHANG);
      graphics.pushState();
      graphics.setAntialias(SWT.ON);
      for (Shape shape : artwork.shapes) {
        if (Shape.pixels(shape.bounds(), size).expand(1, 1).intersects(clip)) {
          shape.paint(graphics, size);
        }
      }
      graphics.popState();
    }
  }

  private Artwork(List<Shape> shapes) {
    this.shapes = List.copyOf(shapes);
  }

  /** A hole's own features, which go beneath all else. What stands is drawn over what lies. */
  public static Artwork gardenOf(Hole hole) {
    PlacedHole alone = PlacedHole.alone(hole);
    return new Artwork(
        alone.features().stream()
            .sorted(Comparator.comparing(feature -> feature.kind().form() == Feature.Form.PLACES))
            .flatMap(feature -> FeatureArt.of(feature).stream())
            .map(shape -> shape.moved(alone::toHole, 1 / hole.tileMetres()))
            .toList());
  }

  /** A hole's slopes and lanes, which go on its map. */
  public static Artwork groundOf(Hole hole, Fairway fairway) {
    return new Artwork(SlopeArt.of(hole)).and(new Artwork(LaneArt.of(hole, fairway)));
  }

  public static Artwork of(Feature feature) {
    return new Artwork(FeatureArt.of(feature));
  }

  /** A whole hole in its own terms, its tiles as plain colours, so that it can be turned. */
  public static Artwork plainly(Hole hole, Fairway fairway) {
    List<Shape> shapes = new ArrayList<>(gardenOf(hole).shapes);
    shapes.addAll(PlainMap.of(hole.map()));
    shapes.addAll(LaneArt.of(hole, fairway));
    for (Device device : hole.devices()) {
      if (DevicePicture.of(device, hole, DETAIL) instanceof Drawing drawing) {
        drawing.shapes().stream()
            .filter(shape -> !(shape instanceof Shape.Letter))
            .forEach(shapes::add);
      } else {
        device
            .footprintOn(hole)
            .parts()
            .forEach(
                part ->
                    shapes.add(
                        new Line(GatePicture.BAR, part.corners(), true, 2 * part.radius(), 1)));
      }
    }
    return new Artwork(shapes);
  }

  /** Closed lines that are so many pixels wide at every zoom. */
  public static Artwork outlines(List<List<Point>> outlines, Color colour, int pixels) {
    return new Artwork(
        outlines.stream().<Shape>map(line -> new Line(colour, line, true, 0, pixels)).toList());
  }

  public static Artwork patch(List<Point> outline, Color colour) {
    return new Artwork(List.of(new Polygon(colour, outline)));
  }

  /** Words on a card of this colour, centred on a place. */
  public static Artwork caption(Point centre, String text, Color card) {
    return new Artwork(List.of(new Caption(card, centre, text)));
  }

  /** This one, with another on top. */
  public Artwork and(Artwork above) {
    return new Artwork(Stream.concat(shapes.stream(), above.shapes.stream()).toList());
  }

  /** What was drawn in a hole's terms, where the hole lies on its site. */
  public Artwork onSite(PlacedHole placed) {
    return new Artwork(
        shapes.stream().map(shape -> shape.moved(placed::toSite, placed.metres(1))).toList());
  }

  /** Empty when it has nothing. */
  public Optional<Bounds> bounds() {
    return shapes.stream().map(Shape::bounds).reduce(Bounds::with);
  }

  /** Its picture when a tile, or a metre, is so many pixels. */
  public Picture at(int size) {
    return new Zoomed(this, size);
  }
}
