package dev.puttsmith.workbench.text;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationRulerColumn;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.IAnnotationAccess;
import org.eclipse.jface.text.source.IAnnotationAccessExtension;
import org.eclipse.jface.text.source.LineNumberRulerColumn;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;

/** The ruler beside the text: problem marks, line numbers and folding arrows. */
final class TextGutter implements IAnnotationAccess, IAnnotationAccessExtension {
  private final UiTheme look;
  private final CompositeRuler ruler = new CompositeRuler();
  private final LineNumberRulerColumn numbers = new LineNumberRulerColumn();
  private IntConsumer markClicked = line -> {};

  TextGutter(UiTheme look) {
    this.look = look;
    AnnotationRulerColumn marks =
        new AnnotationRulerColumn(18, this) {
          @Override
          protected void mouseClicked(int line) {
            markClicked.accept(line);
          }
        };
    for (Severity severity : Severity.values()) {
      marks.addAnnotationType(severity.word());
    }
    ruler.addDecorator(0, marks);
    ruler.addDecorator(1, numbers);
  }

  CompositeRuler ruler() {
    return ruler;
  }

  void onMarkClicked(IntConsumer listener) {
    markClicked = listener;
  }

  void restyle() {
    GolfTextEditor.keepOwnColours(ruler.getControl());
    ruler.getControl().setBackground(look.colour(Role.PAPER));
    ruler
        .getDecoratorIterator()
        .forEachRemaining(
            column -> {
              GolfTextEditor.keepOwnColours(column.getControl());
              column.getControl().setBackground(look.colour(Role.PAPER));
            });
    numbers.setBackground(look.colour(Role.PAPER));
    numbers.setForeground(look.colour(Role.FAINT_INK));
    ruler.setFont(look.textFont());
    ruler.relayout();
    ruler.update();
  }

  @Override
  public void paint(Annotation annotation, GC gc, Canvas canvas, Rectangle bounds) {
    int x = bounds.x + bounds.width / 2;
    int y = bounds.y + ruler.getTextViewer().getTextWidget().getLineHeight() / 2;
    if (severityOf(annotation).isPresent()) {
      gc.setBackground(look.colour(Role.PAPER));
      gc.fillRectangle(x - 8, y - 8, 16, 16);
      gc.drawImage(look.icon(annotation.getType()), x - 8, y - 8);
    } else if (annotation instanceof ProjectionAnnotation fold) {
      gc.setAntialias(SWT.ON);
      gc.setForeground(look.colour(fold.isCollapsed() ? Role.INK : Role.FAINT_INK));
      gc.drawPolyline(
          fold.isCollapsed()
              ? new int[] {x - 1, y - 3, x + 2, y, x - 1, y + 3}
              : new int[] {x - 3, y - 1, x, y + 2, x + 3, y - 1});
    }
  }

  @Override
  public int getLayer(Annotation annotation) {
    return severityOf(annotation)
        .map(severity -> Severity.values().length - severity.ordinal())
        .orElse(DEFAULT_LAYER);
  }

  @Override
  public boolean isPaintable(Annotation annotation) {
    return severityOf(annotation).isPresent() || annotation instanceof ProjectionAnnotation;
  }

  @Override
  public String getTypeLabel(Annotation annotation) {
    return annotation.getType();
  }

  @Override
  public boolean isSubtype(Object type, Object supertype) {
    return type.equals(supertype);
  }

  @Override
  public Object[] getSupertypes(Object type) {
    return new Object[0];
  }

  @Override
  @Deprecated
  public Object getType(Annotation annotation) {
    return annotation.getType();
  }

  @Override
  @Deprecated
  public boolean isMultiLine(Annotation annotation) {
    return true;
  }

  @Override
  @Deprecated
  public boolean isTemporary(Annotation annotation) {
    return true;
  }

  /** That of a mark, or of the marks that a folded block gathers on its first line. */
  private static Optional<Severity> severityOf(Annotation annotation) {
    return Arrays.stream(Severity.values())
        .filter(severity -> severity.word().equals(annotation.getType()))
        .findFirst();
  }
}
