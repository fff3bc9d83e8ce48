package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;

/** Offers the fixes of the problems on the caret's line, those at the caret first. */
record QuickFixProcessor(GolfTextEditor editor, ProblemAnnotationUpdater marks, UiTheme look)
    implements IQuickAssistProcessor {
  private record Fix(GolfTextEditor editor, FileEdit edit, Image image)
      implements ICompletionProposal {
    @Override
    public void apply(IDocument document) {
      editor.apply(edit);
    }

    @Override
    public Point getSelection(IDocument document) {
      return null;
    }

    @Override
    public String getAdditionalProposalInfo() {
      return null;
    }

    @Override
    public String getDisplayString() {
      return edit.label();
    }

    @Override
    public Image getImage() {
      return image;
    }

    @Override
    public IContextInformation getContextInformation() {
      return null;
    }
  }

  /** By the latest snapshot. The marks can be behind it, and a fix for an older text is refused. */
  ICompletionProposal[] at(int offset) {
    Snapshot now = editor.snapshot().orElseThrow();
    Span line = TextLine.at(now.text(), Math.min(offset, now.text().length())).span();
    Stream<Problem> ofPar =
        marks.at(line).stream()
            .filter(
                problem ->
                    problem.fixes().stream().allMatch(fix -> fix.version() == now.version()));
    return Stream.concat(now.problems().stream(), ofPar)
        .distinct()
        .filter(
            problem ->
                problem.span().offset() <= line.end() && problem.span().end() >= line.offset())
        .sorted(Comparator.comparing(problem -> !problem.span().touches(offset)))
        .flatMap(problem -> problem.fixes().stream())
        .map(fix -> new Fix(editor, fix, look.icon("text-fix")))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    return at(context.getOffset());
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return annotation instanceof ProblemAnnotation mark && !mark.problem().fixes().isEmpty();
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return false;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }
}
