package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.services.EMenuService;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/** The tab of one open document. */
public final class TextPart {
  private static final int RIGHT_BUTTON = 3;

  private final GolfTextEditor editor;
  private final TextEditorActions actions;
  private final FoldingUpdater folding;
  private final FindBar findBar;

  @Inject
  TextPart(
      Composite parent,
      MPart part,
      Workspace workspace,
      WorkbenchSelection selection,
      ParChecks checks,
      UiTheme look,
      StatusNotices notices) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    TextGutter gutter = new TextGutter(look);
    ProjectionViewer viewer =
        new ProjectionViewer(
            parent, gutter.ruler(), null, false, SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(viewer.getControl());
    editor =
        new GolfTextEditor(
            DocumentTabsAddon.documentOf(part).orElseThrow(), workspace, selection, viewer);

    ProblemAnnotationUpdater marks = new ProblemAnnotationUpdater(editor, checks);
    QuickFixProcessor fixes = new QuickFixProcessor(editor, marks, look);
    TextHoverProvider hovers = new TextHoverProvider(editor, marks);
    viewer.configure(new GolfViewerConfiguration(editor, hovers, fixes, look));
    viewer.appendVerifyKeyListener(new AutoIndentStrategy(editor));
    folding = new FoldingUpdater(editor, gutter, look);
    new TextDecorations(editor, gutter, look).install();
    actions = new TextEditorActions(editor, fixes, hovers, editor.newJobSlot(), notices);
    findBar = new FindBar(parent, editor, look);
    gutter.onMarkClicked(
        line -> marks.at(editor.shownAs(line)).stream().findFirst().ifPresent(this::offerFixes));
  }

  @PostConstruct
  void offerCommands(EHandlerService handlers, EMenuService menus) {
    handlers.activateHandler(
        "org.eclipse.ui.edit.cut",
        new ClipboardHandler(editor, ITextOperationTarget.CUT, Text::cut));
    handlers.activateHandler(
        "org.eclipse.ui.edit.copy",
        new ClipboardHandler(editor, ITextOperationTarget.COPY, Text::copy));
    menus.registerContextMenu(editor.widget(), "popup.text");
    editor.widget().addListener(SWT.MouseDown, this::aimContextMenu);
  }

  @Focus
  void focus() {
    editor.widget().setFocus();
  }

  GolfTextEditor editor() {
    return editor;
  }

  TextEditorActions actions() {
    return actions;
  }

  FoldingUpdater folding() {
    return folding;
  }

  FindBar findBar() {
    return findBar;
  }

  private void offerFixes(Problem problem) {
    focus();
    editor.select(new Span(Math.min(problem.span().offset(), editor.text().length()), 0));
    actions.quickFix();
  }

  /** The menu is about the place that was clicked, unless there is a selection. */
  private void aimContextMenu(Event click) {
    if (click.button == RIGHT_BUTTON && !editor.widget().isTextSelected()) {
      int offset = editor.widget().getOffsetAtPoint(new Point(click.x, click.y));
      if (offset >= 0) {
        editor.widget().setCaretOffset(offset);
      }
    }
  }
}
