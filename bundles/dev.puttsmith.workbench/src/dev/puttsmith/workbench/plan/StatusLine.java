package dev.puttsmith.workbench.plan;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.plan.board.Sheet;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Swatch;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Watch;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Says where the cursor is, and then whatever matters most: a refusal, a measure, a problem. */
final class StatusLine {
  private record Line(String place, String words, Color ink, Color placeInk, Color panel) {}

  private final Board board;
  private final Look look;
  private Line line;

  StatusLine(Composite parent, Board board, Font font, Look look) {
    this.board = board;
    this.look = look;
    GridLayoutFactory.fillDefaults().applyTo(parent);
    Canvas canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    canvas.setFont(font);
    GC gc = new GC(canvas);
    int height = gc.getFontMetrics().getHeight() + 6;
    gc.dispose();
    GridDataFactory.fillDefaults().grab(true, false).hint(1, height).applyTo(canvas);
    Watch.on(
        canvas,
        this::line,
        next -> {
          line = next;
          canvas.setToolTipText(next.words().replace("&", "&&"));
          canvas.redraw();
        });
    canvas.addPaintListener(event -> paint(event.gc, canvas));
  }

  private Line line() {
    Sheet sheet = board.sheet();
    Optional<Cell> cell = board.hand().cell();
    Optional<String> news =
        Stream.concat(
                Stream.of(sheet.remark(), board.hand().draft().map(Draft::note).orElse("")),
                cell.stream().flatMap(at -> board.findings().at(at).stream()).map(Problem::message))
            .filter(words -> !words.isEmpty())
            .findFirst();
    Color ink = look.colour(Look.Role.INK);
    return new Line(
        cell.map(
                at ->
                    at
                        + " "
                        + Swatch.of(sheet.map().glyphAt(at), sheet.map())
                            .map(Swatch::label)
                            .orElse("Unknown"))
            .orElseGet(this::whereabouts),
        news.orElse(sheet.editable().isPresent() ? advice() : ""),
        news.isPresent() ? ink : look.colour(Look.Role.FAINT_INK),
        ink,
        look.colour(Look.Role.PANEL));
  }

  private String whereabouts() {
    Sheet sheet = board.sheet();
    if (sheet.map().height() > 0) {
      return Area.of(sheet.map()).measure();
    }
    return board
        .hand()
        .place()
        .filter(any -> sheet.hasLanes())
        .map(at -> String.format(Locale.ROOT, "(%.2f, %.2f)", at.x(), at.y()))
        .orElse("");
  }

  private String advice() {
    Sheet sheet = board.sheet();
    if (sheet.kit().instrument() == Instrument.SELECT
        && sheet.choice().isWithinASlopeOf(sheet.editable().orElseThrow())) {
      return "On a larger slope, which stays in place";
    }
    if (sheet.map().height() > 0 || sheet.kit().instrument() != Instrument.SELECT) {
      return sheet.kit().advice();
    }
    return sheet.choice().isEmpty()
        ? "Click a section to shape it"
        : "Drag a handle; Ctrl for finer steps";
  }

  private void paint(GC gc, Canvas canvas) {
    gc.setBackground(line.panel());
    gc.fillRectangle(canvas.getClientArea());
    gc.setForeground(line.placeInk());
    gc.drawString(line.place(), 6, 3, true);
    int least = board.hand().cell().isPresent() ? gc.stringExtent("(0, 00) Wall block").x : 0;
    int after = Math.max(gc.stringExtent(line.place()).x, least);
    gc.setForeground(line.ink());
    gc.drawString(line.words(), after + 14, 3, true);
  }
}
