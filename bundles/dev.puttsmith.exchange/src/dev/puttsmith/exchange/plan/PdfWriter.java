package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.ShapePainter;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.art.SystemTypeface;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.documentinterchange.markedcontent.PDPropertyList;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.util.Matrix;

/** Writes sheets as the pages of one PDF. The same sheets give the same bytes. */
final class PdfWriter implements ShapePainter {
  private static final float POINTS_A_MILLIMETRE = 72 / 25.4f;

  /** The font that PDFBox brings. It has Latin, Greek and Cyrillic. */
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  /** The outline that makes a letter bold, over its size. */
  private static final float EMBOLDENING = 0.035f;

  private final PDDocument document;
  private final PDType0Font font;
  private final SystemTypeface otherScripts = new SystemTypeface();
  private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();
  private PDPageContentStream page;

  private interface Painting {
    void run() throws IOException;
  }

  private PdfWriter(PDDocument document) throws IOException {
    this.document = document;
    try (InputStream file = PDDocument.class.getResourceAsStream(FONT)) {
      font = PDType0Font.load(document, file);
    }
  }

  /** Adds the file, and a warning if some character could not be drawn. */
  static void write(String name, String title, List<Sheet> sheets, ExportFiles files)
      throws IOException {
    try (PDDocument document = new PDDocument()) {
      PdfWriter writer = new PdfWriter(document);
      document.getDocumentInformation().setTitle(title);
      document.getDocumentInformation().setCreator("Puttsmith");
      document.setDocumentId(0L);
      document.getDocumentCatalog().setDocumentOutline(new PDDocumentOutline());
      for (Sheet sheet : sheets) {
        writer.add(sheet);
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      document.save(bytes);
      files.with(name, bytes.toByteArray());
      writer
          .otherScripts
          .missing()
          .forEach(
              lacking ->
                  files.warning(
                      "No font on this computer has '%c' (U+%04X), so %s shows a box for it"
                          .formatted(lacking, lacking, name)));
    }
  }

  @Override
  public void fill(PlanShape.Filled shape) {
    paint(
        shape.colour(),
        () -> {
          trace(shape.path());
          page.fill();
        });
  }

  @Override
  public void stroke(PlanShape.Stroked shape) {
    paint(
        shape.colour(),
        () -> {
          page.setLineWidth(
              (float) Math.max(shape.width(), shape.leastPixels() * SheetCanvas.HAIRLINE));
          page.setLineCapStyle(shape.roundEnds() ? 1 : 0);
          trace(shape.path());
          page.stroke();
        });
  }

  @Override
  public void letter(PlanShape.Letter shape) {
    paint(
        shape.colour(),
        () ->
            show(
                SheetText.of(
                        SheetText.Style.STRONG,
                        shape.centre().plus(0, 0.35 * shape.height()),
                        shape.text())
                    .sized(shape.height())
                    .centred()));
  }

  private void add(Sheet sheet) throws IOException {
    PDPage paper =
        new PDPage(
            new PDRectangle(
                (float) sheet.width() * POINTS_A_MILLIMETRE,
                (float) sheet.height() * POINTS_A_MILLIMETRE));
    document.addPage(paper);
    PDOutlineItem bookmark = new PDOutlineItem();
    bookmark.setTitle(sheet.title());
    bookmark.setDestination(paper);
    document.getDocumentCatalog().getDocumentOutline().addLast(bookmark);
    try (PDPageContentStream content = new PDPageContentStream(document, paper)) {
      page = content;
      page.transform(
          new Matrix(
              POINTS_A_MILLIMETRE, 0, 0, -POINTS_A_MILLIMETRE, 0, paper.getMediaBox().getHeight()));
      page.setLineJoinStyle(1);
      sheet.canvas().paint(shape -> shape.paintWith(this), this::write);
    }
  }

  private void write(SheetText text) {
    if (text.haloed()) {
      paint(
          Rgba.WHITE.withAlpha(200),
          () -> {
            double length = text.size() * widthOf(text.text());
            trace(
                PlanPath.around(
                    text.at()
                        .oblong(
                            text.angle(),
                            -0.18 * text.size(),
                            0.88 * text.size(),
                            -text.anchor() * length - 0.3,
                            (1 - text.anchor()) * length + 0.3)));
            page.fill();
          });
    }
    paint(text.style().colour, () -> show(text));
  }

  /** What the font lacks is drawn in outlines, over hidden text that stands for it. */
  private void show(SheetText text) throws IOException {
    float size = (float) text.size();
    page.transform(
        Matrix.getRotateInstance(
            Math.toRadians(text.angle()), (float) text.at().x(), (float) text.at().y()));
    page.transform(
        new Matrix(size, 0, 0, -size, (float) (-text.anchor() * size * widthOf(text.text())), 0));
    boolean inFont = isInFont(text.text());
    if (!inFont) {
      for (List<Float> outline : otherScripts.outlinesOf(text.text())) {
        page.moveTo(outline.get(0), -outline.get(1));
        for (int i = 2; i < outline.size(); i += 2) {
          page.lineTo(outline.get(i), -outline.get(i + 1));
        }
      }
      page.fill();
      COSDictionary meaning = new COSDictionary();
      meaning.setString(COSName.ACTUAL_TEXT, text.text());
      page.beginMarkedContent(COSName.getPDFName("Span"), PDPropertyList.create(meaning));
    }
    page.setLineWidth(EMBOLDENING);
    page.beginText();
    page.setFont(font, 1);
    page.setRenderingMode(
        !inFont
            ? RenderingMode.NEITHER
            : text.style().bold ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
    page.showText(inFont ? text.text() : "?".repeat(text.text().length()));
    page.endText();
    if (!inFont) {
      page.endMarkedContent();
    }
  }

  /** Its Hebrew would run the wrong way. */
  private boolean isInFont(String text) {
    return text.codePoints()
        .allMatch(
            each ->
                font.getCmapLookup().getGlyphId(each) != 0
                    && Character.getDirectionality(each) != Character.DIRECTIONALITY_RIGHT_TO_LEFT);
  }

  private double widthOf(String text) throws IOException {
    return isInFont(text) ? font.getStringWidth(text) / 1000 : otherScripts.widthOf(text);
  }

  private void paint(Rgba colour, Painting painting) {
    try {
      page.saveGraphicsState();
      page.setNonStrokingColor(colour.red() / 255f, colour.green() / 255f, colour.blue() / 255f);
      page.setStrokingColor(colour.red() / 255f, colour.green() / 255f, colour.blue() / 255f);
      if (colour.alpha() < 255) {
        page.setGraphicsStateParameters(
            opacities.computeIfAbsent(colour.alpha(), PdfWriter::opacity));
      }
      painting.run();
      page.restoreGraphicsState();
    } catch (IOException impossible) {
      throw new UncheckedIOException("A PDF could not be written to memory", impossible);
    }
  }

  private static PDExtendedGraphicsState opacity(int alpha) {
    PDExtendedGraphicsState state = new PDExtendedGraphicsState();
    state.setNonStrokingAlphaConstant(alpha / 255f);
    state.setStrokingAlphaConstant(alpha / 255f);
    return state;
  }

  /** PDF has no arcs, so each quarter of a circle is a Bézier curve. */
  private void trace(PlanPath path) throws IOException {
    for (int i = 0; i < path.steps().size(); i++) {
      PlanPath.Step step = path.steps().get(i);
      if (path.startsRunAt(i)) {
        page.moveTo((float) step.from().x(), (float) step.from().y());
      }
      if (!step.isArc()) {
        page.lineTo((float) step.to().x(), (float) step.to().y());
        continue;
      }
      for (PathLeg arc : new PathLeg(step.from(), step.to(), step.turn()).parts(90)) {
        double arm =
            4.0 / 3 * arc.radius() * StrictMath.tan(Math.toRadians(Math.abs(arc.turn()) / 4));
        Point first = arc.from().towards(arc.headingAt(0), arm, 0);
        Point second = arc.to().towards(arc.headingAt(1), -arm, 0);
        page.curveTo(
            (float) first.x(),
            (float) first.y(),
            (float) second.x(),
            (float) second.y(),
            (float) arc.to().x(),
            (float) arc.to().y());
      }
    }
  }
}
