package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.information.IInformationProvider;

/** Explains what is under the pointer: its problems first, then what it is. */
final class TextHoverProvider implements ITextHover, IInformationProvider {
  private final GolfTextEditor editor;
  private final ProblemAnnotationUpdater marks;
  private volatile EditorAssistant assistant;

  TextHoverProvider(GolfTextEditor editor, ProblemAnnotationUpdater marks) {
    this.editor = editor;
    this.marks = marks;
  }

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    // JFace asks for the text on a thread of its own, where the workspace may not be used.
    assistant = editor.assistant();
    return new Region(offset, offset < viewer.getDocument().getLength() ? 1 : 0);
  }

  @Override
  public String getHoverInfo(ITextViewer viewer, IRegion region) {
    List<String> paragraphs = describe(marks.at(new Span(region.getOffset(), 0)));
    try {
      assistant
          .hover(editor.file(), region.getOffset())
          .ifPresent(hover -> paragraphs.add(HoverControl.paragraph(hover.title(), hover.body())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return HoverControl.of(paragraphs);
  }

  String aboutLine(int line) {
    return HoverControl.of(describe(marks.at(editor.shownAs(line))));
  }

  @Override
  public IRegion getSubject(ITextViewer viewer, int offset) {
    return getHoverRegion(viewer, offset);
  }

  @Override
  public String getInformation(ITextViewer viewer, IRegion subject) {
    return getHoverInfo(viewer, subject);
  }

  private static List<String> describe(List<Problem> problems) {
    List<String> paragraphs = new ArrayList<>();
    for (Problem problem : problems) {
      String fix =
          problem.fixes().isEmpty() ? "" : "\nQuick fix: " + problem.fixes().get(0).label();
      paragraphs.add(
          HoverControl.paragraph(
              problem.message(), problem.severity().word() + " [" + problem.code() + "]" + fix));
    }
    return paragraphs;
  }
}
