package dev.puttsmith.exchange.tiled;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.ShapePainter;
import dev.puttsmith.physics.Bounds;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints shapes that are measured in pixels, with Java 2D and no display. */
final class PngPainter implements ShapePainter {
  private final Graphics2D graphics;

  private PngPainter(Graphics2D graphics) {
    this.graphics = graphics;
  }

  /** An opaque picture. */
  static byte[] pngOf(List<PlanShape> shapes, int width, int height) throws IOException {
    // Otherwise Java 2D connects to the display, and on macOS takes the thread that SWT needs.
    System.setProperty("java.awt.headless", "true");
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = picture.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    new PngPainter(graphics).paint(shapes);
    graphics.dispose();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
      ImageIO.write(picture, "png", stream);
    }
    return file.toByteArray();
  }

  @Override
  public void fill(PlanShape.Filled shape) {
    use(shape.colour());
    graphics.fill(traced(shape.path()));
  }

  @Override
  public void stroke(PlanShape.Stroked shape) {
    use(shape.colour());
    graphics.setStroke(
        new BasicStroke(
            (float) Math.max(shape.width(), shape.leastPixels()),
            shape.roundEnds() ? BasicStroke.CAP_ROUND : BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND));
    graphics.draw(traced(shape.path()));
  }

  @Override
  public void letter(PlanShape.Letter shape) {
    // Left out, so that the file is the same whatever fonts the machine has, or lacks.
  }

  private void use(Rgba colour) {
    graphics.setColor(new Color(colour.red(), colour.green(), colour.blue(), colour.alpha()));
  }

  private static Path2D traced(PlanPath line) {
    Path2D path = new Path2D.Double();
    for (int i = 0; i < line.steps().size(); i++) {
      PlanPath.Step step = line.steps().get(i);
      if (line.startsRunAt(i)) {
        path.moveTo(step.from().x(), step.from().y());
      }
      if (step.isArc()) {
        Bounds circle = step.circle();
        Arc2D arc = new Arc2D.Double();
        arc.setFrame(circle.left(), circle.top(), circle.width(), circle.height());
        arc.setAngleStart(step.startAngle());
        arc.setAngleExtent(-step.turn());
        path.append(arc, true);
      } else {
        path.lineTo(step.to().x(), step.to().y());
      }
    }
    return path;
  }
}
