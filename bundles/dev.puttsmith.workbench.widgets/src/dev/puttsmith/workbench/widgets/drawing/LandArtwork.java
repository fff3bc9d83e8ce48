package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Caption;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Line;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Polygon;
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
public final class LandArtwork {
  /** Devices are drawn as if a tile had so many pixels, when they go on a site. */
  private static final int DETAIL = 40;

  /** Room, in pixels, for what does not grow with the zoom. */
  private static final int OVERHANG = 120;

  private final List<PlanShape> shapes;

  private record Zoomed(LandArtwork artwork, int size) implements MapPicture {
    @Override
    public Rectangle bounds() {
      return artwork
          .bounds()
          .map(box -> PlanShape.pixels(box, size).expand(OVERHANG, OVERHANG))
          .orElseGet(Rectangle::new);
    }

    @Override
    public void paint(Graphics graphics) {
      Rectangle clip = graphics.getClip(new Rectangle()).expand(OVERHANG, OVERHANG);
      graphics.pushState();
      graphics.setAntialias(SWT.ON);
      for (PlanShape shape : artwork.shapes) {
        if (PlanShape.pixels(shape.bounds(), size).expand(1, 1).intersects(clip)) {
          shape.paint(graphics, size);
        }
      }
      graphics.popState();
    }
  }

  private LandArtwork(List<PlanShape> shapes) {
    this.shapes = List.copyOf(shapes);
  }

  /** A hole's own features, which go beneath all else. What stands is drawn over what lies. */
  public static LandArtwork gardenOf(Hole hole) {
    PlacedHole alone = PlacedHole.alone(hole);
    return new LandArtwork(
        alone.features().stream()
            .sorted(Comparator.comparing(feature -> feature.kind().form() == Feature.Form.PLACES))
            .flatMap(feature -> FeatureShapes.of(feature).stream())
            .map(shape -> shape.moved(alone::toHole, 1 / hole.tileMetres()))
            .toList());
  }

  /** A hole's slopes and lanes, which go on its map. */
  public static LandArtwork groundOf(Hole hole, Fairway fairway) {
    return new LandArtwork(SlopeShapes.of(hole))
        .withOnTop(new LandArtwork(LaneShapes.of(hole, fairway)));
  }

  public static LandArtwork of(Feature feature) {
    return new LandArtwork(FeatureShapes.of(feature));
  }

  /** A whole hole in its own terms, its tiles as plain colours, so that it can be turned. */
  public static LandArtwork inPlainColours(Hole hole, Fairway fairway) {
    List<PlanShape> shapes = new ArrayList<>(gardenOf(hole).shapes);
    shapes.addAll(PlainMapShapes.of(hole.map()));
    shapes.addAll(LaneShapes.of(hole, fairway));
    for (Device device : hole.devices()) {
      if (DevicePicture.of(device, hole, DETAIL) instanceof ShapeDevicePicture drawing) {
        drawing.shapes().stream()
            .filter(shape -> !(shape instanceof PlanShape.Letter))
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
    return new LandArtwork(shapes);
  }

  /** Closed lines that are so many pixels wide at every zoom. */
  public static LandArtwork outlines(List<List<Point>> outlines, Color colour, int pixels) {
    return new LandArtwork(
        outlines.stream().<PlanShape>map(line -> new Line(colour, line, true, 0, pixels)).toList());
  }

  public static LandArtwork patch(List<Point> outline, Color colour) {
    return new LandArtwork(List.of(new Polygon(colour, outline)));
  }

  /** Words on a card of this colour, centred on a place. */
  public static LandArtwork caption(Point centre, String text, Color card) {
    return new LandArtwork(List.of(new Caption(card, centre, text)));
  }

  /** This one, with another on top. */
  public LandArtwork withOnTop(LandArtwork above) {
    return new LandArtwork(Stream.concat(shapes.stream(), above.shapes.stream()).toList());
  }

  /** What was drawn in a hole's terms, where the hole lies on its site. */
  public LandArtwork onSite(PlacedHole placed) {
    return new LandArtwork(
        shapes.stream().map(shape -> shape.moved(placed::toSite, placed.metres(1))).toList());
  }

  /** Empty when it has nothing. */
  public Optional<Bounds> bounds() {
    return shapes.stream().map(PlanShape::bounds).reduce(Bounds::with);
  }

  /** Its picture when a tile, or a metre, is so many pixels. */
  public MapPicture pictureAt(int size) {
    return new Zoomed(this, size);
  }
}
