package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.DeviceDrawing;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import org.eclipse.swt.graphics.Image;

/** A device on a square of green, for a palette. */
public final class DeviceIcon {
  private static final Hole GREEN = Hole.of("", TileMap.of("."));

  private DeviceIcon() {}

  /** As large as fits, but no larger than on one tile. The caller disposes of it. */
  public static Image of(Device device, int side, Theme theme) {
    ColourTable colours = ColourTable.forScreen(theme);
    Bounds box =
        (device instanceof Entity entity ? entity.extent() : device.footprintOn(GREEN)).bounds();
    int size = (int) Math.max(1, side / Math.max(0.9, 1.15 * Math.max(box.width(), box.height())));
    return Draw2dPainter.image(
        side,
        TileColours.colour(colours.of(Tile.GREEN).rgb()),
        DeviceDrawing.of(device, GREEN, colours).shapes(),
        box,
        size);
  }
}
