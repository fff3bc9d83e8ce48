package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.information.IInformationProvider;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/** Explains what is under the pointer: its problems first, then what it is. */
final class TextHoverProvider implements ITextHover, IInformationProvider {
  private final GolfTextEditor editor;
  private final ProblemAnnotationUpdater marks;
  private String information;

  TextHoverProvider(GolfTextEditor editor, ProblemAnnotationUpdater marks) {
    this.editor = editor;
    this.marks = marks;
  }

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return new Region(offset, offset < viewer.getDocument().getLength() ? 1 : 0);
  }

  /** JFace asks on a thread of its own. */
  @Override
  public String getHoverInfo(ITextViewer viewer, IRegion region) {
    List<String> paragraphs = describe(marks.at(new Span(region.getOffset(), 0)));
    editor
        .ask((assistant, file) -> assistant.hover(file, region.getOffset()))
        .ifPresent(hover -> paragraphs.add(HoverControl.paragraph(hover.title(), hover.body())));
    return HoverControl.of(paragraphs);
  }

  /** Explains what is at the caret. JFace would ask for that on the UI thread. */
  void explain(JobSlot slot) {
    ProjectionViewer viewer = editor.viewer();
    IRegion caret = getHoverRegion(viewer, editor.selected().offset());
    slot.start(
        "Explaining",
        progress -> getHoverInfo(viewer, caret),
        found -> {
          information = found;
          viewer.doOperation(ISourceViewer.INFORMATION);
        });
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
    return information;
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
