package dev.puttsmith.render.art;

import dev.puttsmith.mesh.Typeface;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The fonts that are installed, through Java 2D, which needs no display and is not started until
 * there is a line to draw. A character that no font has is drawn as an empty box. Use it from one
 * thread.
 */
public final class SystemTypeface implements Typeface {
  private static final int LAYOUT_SIZE = 100;

  private final Map<Integer, Optional<Font>> fontsByCharacter = new HashMap<>();

  /** The characters so far that no installed font has. */
  public List<Integer> missing() {
    return fontsByCharacter.keySet().stream()
        .filter(character -> fontsByCharacter.get(character).isEmpty())
        .sorted()
        .toList();
  }

  @Override
  public double widthOf(String line) {
    return layoutOf(line).map(layout -> layout.getAdvance() / LAYOUT_SIZE).orElse(0f);
  }

  @Override
  public byte[] draw(String line, double size, double baseline, int width, int height) {
    Optional<TextLayout> layout = layoutOf(line);
    if (layout.isEmpty()) {
      return new byte[width * height];
    }
    double scale = size / LAYOUT_SIZE;
    double left = (width - scale * layout.get().getAdvance()) / 2;
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = picture.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.fill(layout.get().getOutline(new AffineTransform(scale, 0, 0, scale, left, baseline)));
    pen.dispose();
    return ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
  }

  /**
   * The closed outlines of a line at a font size of 1, which starts at the origin and has y down.
   * Each is pairs of x and y.
   */
  public List<List<Float>> outlinesOf(String line) {
    List<List<Float>> outlines = new ArrayList<>();
    layoutOf(line)
        .ifPresent(
            layout -> {
              float[] place = new float[6];
              for (PathIterator steps = layout.getOutline(null).getPathIterator(null, 0.2);
                  !steps.isDone();
                  steps.next()) {
                if (steps.currentSegment(place) == PathIterator.SEG_MOVETO) {
                  outlines.add(new ArrayList<>());
                }
                outlines
                    .get(outlines.size() - 1)
                    .addAll(List.of(place[0] / LAYOUT_SIZE, place[1] / LAYOUT_SIZE));
              }
            });
    return outlines;
  }

  private Optional<TextLayout> layoutOf(String line) {
    if (line.isEmpty()) {
      return Optional.empty();
    }
    // Otherwise Java 2D connects to the display, and on macOS takes the thread that SWT needs.
    System.setProperty("java.awt.headless", "true");
    try {
      FontRenderContext context = new FontRenderContext(null, true, true);
      AttributedString text = new AttributedString(line);
      Font font = usualFont();
      for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
        int character = line.codePointAt(at);
        // Letters join only within one font, so a font is kept for as long as it will do.
        if (isVisible(character) && !draws(font, character, context)) {
          font =
              fontsByCharacter.computeIfAbsent(character, it -> fontFor(it, context)).orElse(font);
        }
        text.addAttribute(TextAttribute.FONT, font, at, line.offsetByCodePoints(at, 1));
      }
      return Optional.of(new TextLayout(text.getIterator(), context));
    } catch (LinkageError | InternalError | RuntimeException noFonts) {
      // Java fails in these ways on a machine with no font at all, or without its font library.
      line.codePoints()
          .filter(SystemTypeface::isVisible)
          .forEach(character -> fontsByCharacter.put(character, Optional.empty()));
      return Optional.empty();
    }
  }

  private static Font usualFont() {
    return new Font(Font.SANS_SERIF, Font.BOLD, LAYOUT_SIZE);
  }

  private static Optional<Font> fontFor(int character, FontRenderContext context) {
    Stream<Font> installed =
        Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
            .sorted(Comparator.comparing(Font::getName))
            .map(font -> font.deriveFont(Font.BOLD, LAYOUT_SIZE));
    return Stream.concat(Stream.of(usualFont()), installed)
        .filter(font -> draws(font, character, context))
        .findFirst();
  }

  /** A font of coloured emoji has characters, but no outlines for them. */
  private static boolean draws(Font font, int character, FontRenderContext context) {
    return font.canDisplay(character)
        && !font.createGlyphVector(context, Character.toString(character))
            .getVisualBounds()
            .isEmpty();
  }

  private static boolean isVisible(int character) {
    Character.UnicodeBlock block = Character.UnicodeBlock.of(character);
    return !Character.isSpaceChar(character)
        && !Character.isIdentifierIgnorable(character)
        && block != Character.UnicodeBlock.VARIATION_SELECTORS
        && block != Character.UnicodeBlock.VARIATION_SELECTORS_SUPPLEMENT;
  }
}
