/**
 * A hole from above, as plain shapes in the colours of one {@link
 * dev.puttsmith.drawing.ColourTable}. The plan, the thumbnails, the par report, the builder's
 * sheets and the tileset all show these shapes, each through a {@link
 * dev.puttsmith.drawing.ShapePainter} of its own.
 */
package dev.puttsmith.drawing;
