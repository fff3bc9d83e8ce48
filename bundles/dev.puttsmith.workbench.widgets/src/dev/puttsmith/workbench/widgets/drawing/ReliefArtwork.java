package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.Contour;
import dev.puttsmith.drawing.PlanCaption;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.SiteShapes;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.stream.Stream;

/**
 * The contours of a hillside, which go under its garden, and the levels of contours and spots,
 * which go over it.
 */
public record ReliefArtwork(LandArtwork lines, LandArtwork levels) {
  private static final Rgba CONTOUR_CARD = Rgba.of(0xf7f0dc).withAlpha(190);
  private static final Rgba SPOT_CARD = Rgba.of(0xdce8f5).withAlpha(220);

  /** How far below its cross a spot's level stands, in metres. */
  private static final double BELOW = 0.3;

  public static ReliefArtwork of(SiteTerrain terrain, FeatureRegion plot, MeasureSystem units) {
    List<Contour> contours = Contour.allOf(terrain, plot, Contour.intervalFor(terrain, units));
    Stream<PlanCaption> ofContours =
        Contour.labelsOf(contours, terrain, plot.bounds().width() / 7).stream()
            .map(
                at -> new PlanCaption(CONTOUR_CARD, new Point(at.x(), at.y()), units.text(at.z())));
    Stream<PlanCaption> ofSpots =
        SiteTerrain.spotLevelsOf(terrain.features()).stream()
            .map(
                at ->
                    new PlanCaption(
                        SPOT_CARD, new Point(at.x(), at.y() + BELOW), units.text(at.z())));
    return new ReliefArtwork(
        new LandArtwork(
            new SiteShapes(ColourTable.forScreen(Theme.TOY)).contours(contours), List.of()),
        new LandArtwork(List.of(), Stream.concat(ofContours, ofSpots).toList()));
  }
}
