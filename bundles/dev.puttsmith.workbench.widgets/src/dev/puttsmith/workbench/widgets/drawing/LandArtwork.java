package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.drawing.HoleShapes;
import dev.puttsmith.drawing.MapShapes;
import dev.puttsmith.drawing.PlanCaption;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.ShapeBuilder;
import dev.puttsmith.drawing.SiteShapes;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/** Shapes of land from above, computed once and drawn at any zoom. */
public final class LandArtwork {
  /** Room, in pixels, for what does not grow with the zoom. */
  private static final int OVERHANG = 120;

  private final List<PlanShape> shapes;
  private final List<PlanCaption> captions;

  /** Of each shape, so that a repaint can pass over those that it does not touch. */
  private final List<Optional<Bounds>> boxes;

  private record Zoomed(LandArtwork artwork, int size) implements MapPicture {
    @Override
    public Rectangle bounds() {
      return artwork.bounds().map(this::reachOf).orElseGet(Rectangle::new);
    }

    @Override
    public void paint(Graphics graphics) {
      Rectangle clip = graphics.getClip(new Rectangle());
      List<PlanShape> touched =
          IntStream.range(0, artwork.shapes.size())
              .filter(
                  i -> artwork.boxes.get(i).map(this::reachOf).filter(clip::intersects).isPresent())
              .mapToObj(artwork.shapes::get)
              .toList();
      Draw2dPainter.paint(
          graphics,
          size,
          painter -> {
            painter.paint(touched);
            artwork.captions.forEach(painter::caption);
          });
    }

    private Rectangle reachOf(Bounds box) {
      return Draw2dPainter.pixels(box, size).expand(OVERHANG, OVERHANG);
    }
  }

  LandArtwork(List<PlanShape> shapes, List<PlanCaption> captions) {
    this.shapes = shapes;
    this.captions = captions;
    boxes = shapes.stream().map(PlanShape::bounds).toList();
  }

  /** Layers of shapes, the last on top. */
  private static LandArtwork of(Stream<List<PlanShape>> layers) {
    return new LandArtwork(layers.flatMap(List::stream).toList(), List.of());
  }

  /** A hole's own features, which go beneath all else. */
  public static LandArtwork gardenOf(Hole hole) {
    return of(Stream.of(HoleShapes.gardenOf(hole, ColourTable.forScreen(hole.theme()))));
  }

  /** A hole's slopes and lanes, which go on its map. */
  public static LandArtwork groundOf(Hole hole, Fairway fairway) {
    HoleShapes drawn = new HoleShapes(hole, fairway, ColourTable.forScreen(hole.theme()), 0);
    return of(Stream.of(drawn.land(), drawn.laneTeeAndCup()))
        .withOnTop(new LandArtwork(List.of(), drawn.slopeHeights()));
  }

  public static LandArtwork of(Feature feature, Theme theme) {
    return of(Stream.of(List.of(FeatureShapes.of(feature, ColourTable.forScreen(theme)))));
  }

  /** A site's lawn within its fence; nothing without a site. */
  public static LandArtwork lawnOf(Optional<List<Point>> site, Theme theme) {
    return of(site.stream().map(new SiteShapes(ColourTable.forScreen(theme))::lawn));
  }

  /** A whole hole in its own terms, its tiles as plain colours, so that it can be turned. */
  public static LandArtwork inPlainColours(Hole hole, Fairway fairway) {
    ColourTable colours = ColourTable.forScreen(hole.theme());
    HoleShapes drawn =
        new HoleShapes(hole, fairway, colours, hole.isLanesAlone() ? 0 : MapShapes.RAIL);
    return of(
        Stream.of(
            HoleShapes.gardenOf(hole, colours),
            drawn.ground(false),
            drawn.teeAndCup(),
            drawn.obstacles()));
  }

  /** Closed lines that are so many pixels wide at every zoom. */
  public static LandArtwork outlines(List<List<Point>> outlines, Color colour, int pixels) {
    PlanPath path = PlanPath.of(outlines.stream().map(PlanPath::around)).withArcs();
    return of(
        Stream.of(new ShapeBuilder().line(TileColours.rgba(colour), path, 0, pixels).build()));
  }

  /** Words on a card of this colour, centred on a place. */
  public static LandArtwork caption(Point centre, String text, Color card) {
    return new LandArtwork(
        List.of(), List.of(new PlanCaption(TileColours.rgba(card), centre, text)));
  }

  /** This one, with another on top. Captions are over the shapes of both. */
  public LandArtwork withOnTop(LandArtwork above) {
    return new LandArtwork(
        Stream.concat(shapes.stream(), above.shapes.stream()).toList(),
        Stream.concat(captions.stream(), above.captions.stream()).toList());
  }

  /** The shapes that were drawn in a hole's terms, where the hole lies on its site. */
  public LandArtwork onSite(PlacedHole placed) {
    return of(Stream.of(PlanShape.moved(shapes, placed::toSite)));
  }

  /** Empty when it has nothing. */
  public Optional<Bounds> bounds() {
    return Stream.concat(
            boxes.stream().flatMap(Optional::stream),
            captions.stream().map(caption -> Bounds.around(List.of(caption.centre()))))
        .reduce(Bounds::with);
  }

  /** Its picture when a tile, or a metre, is so many pixels. */
  public MapPicture pictureAt(int size) {
    return new Zoomed(this, size);
  }

  /** One that equals the last need not be painted again. */
  @Override
  public boolean equals(Object other) {
    return other instanceof LandArtwork artwork
        && shapes.equals(artwork.shapes)
        && captions.equals(artwork.captions);
  }

  @Override
  public int hashCode() {
    return shapes.hashCode();
  }

  List<PlanShape> shapes() {
    return shapes;
  }
}
