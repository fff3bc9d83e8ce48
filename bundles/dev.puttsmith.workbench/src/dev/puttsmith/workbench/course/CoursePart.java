package dev.puttsmith.workbench.course;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ProjectStatus;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.project.ProjectFileActions;
import dev.puttsmith.workbench.widgets.PlayablePart;
import dev.puttsmith.workbench.widgets.ShowPartHandler;
import dev.puttsmith.workbench.widgets.UiActions;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.cards.CardGridLayout;
import dev.puttsmith.workbench.wizards.NewHoleHandler;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** The Course part. */
public final class CoursePart implements CourseCardCanvas.Requests {
  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private StatusNotices notices;
  @Inject private ParChecks checks;
  @Inject private MApplication application;

  private CourseCardCanvas board;
  private Optional<HoleId> followed = Optional.empty();

  @PostConstruct
  void create(Composite parent, UiTheme look) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    CLabel heading = new CLabel(parent, SWT.NONE);
    heading.setImage(look.icon("course"));
    heading.setMargins(CardGridLayout.GAP, 5, CardGridLayout.GAP, 5);
    heading.setToolTipText("Drag a card, or press Shift and an arrow, to change the order of play");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(heading);
    board = new CourseCardCanvas(parent, look, this);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(board.control());
    UiBinding.bind(
        parent,
        this::cards,
        cards -> {
          board.show(cards.orElse(List.of()));
          heading.setText(
              UiTexts.literal(cards.map(this::heading).orElse("This project has no course yet")));
        });
    UiBinding.bind(parent, () -> selection.hole().getValue().map(ShownHole::id), this::follow);
  }

  @Focus
  void focus() {
    board.control().setFocus();
  }

  @Override
  public void show(int card) {
    HoleSource hole = course().orElseThrow().holes().get(card);
    selection.pointAt(hole.snapshot().file(), new Span(hole.nameSpan().offset(), 0));
  }

  @Override
  public void edit(int card) {
    show(card);
    ShowPartHandler.show("part.plan", application);
  }

  @Override
  public void move(int from, int to) {
    CourseSource course = course().orElseThrow();
    Path file = course.snapshot().file();
    if (course.snapshot().hasSyntaxError()) {
      notices.post(
          Severity.WARNING, "Mend the syntax of " + UiTexts.nameOf(file) + " to move its holes");
      show(from);
    } else {
      CourseOrderEdits.move(course, from, to, workspace, selection);
    }
  }

  @Override
  public void whenCurrent(Runnable action) {
    course()
        .ifPresent(
            course ->
                workspace.whenParsed(
                    course.snapshot().file(),
                    read -> {
                      if (!board.control().isDisposed()) {
                        board.show(cards().orElse(List.of()));
                        action.run();
                      }
                    }));
  }

  @Override
  public void fill(IMenuManager menu, OptionalInt card) {
    Shell shell = board.control().getShell();
    card.ifPresent(
        index -> {
          CourseSource course = course().orElseThrow();
          menu.add(UiActions.of("&Edit on the Plan\tEnter", () -> edit(index)));
          menu.add(
              UiActions.of(
                  "&Play",
                  () -> {
                    show(index);
                    PlayablePart.focusIn(application);
                  }));
          menu.add(
              UiActions.of(
                  "D&uplicate",
                  () ->
                      new ProjectFileActions(shell, workspace, selection)
                          .duplicate(course.holes().get(index))));
          menu.add(UiActions.of("Move to the &Start", () -> move(index, 0)));
          menu.add(UiActions.of("Move to the En&d", () -> move(index, course.holes().size() - 1)));
          if (course.isWhole()) {
            menu.add(
                UiActions.of(
                    "&Remove from the Course", () -> workspace.apply(course.removeHole(index))));
          }
          menu.add(new Separator());
        });
    menu.add(
        UiActions.of("&New Hole…", () -> new NewHoleHandler().run(shell, workspace, selection)));
    course()
        .ifPresent(
            course ->
                menu.add(
                    UiActions.of(
                        "&Course Properties",
                        () -> {
                          selection.pointAt(
                              course.snapshot().file(), new Span(course.span().offset(), 0));
                          ShowPartHandler.show("part.properties", application);
                        })));
  }

  private Optional<List<CourseCard>> cards() {
    return course().map(course -> CourseCard.of(course, ProjectStatus.of(workspace, checks)));
  }

  private Optional<CourseSource> course() {
    return selection.course().getValue();
  }

  private String heading(List<CourseCard> cards) {
    return course().orElseThrow().course().title() + "  ·  " + CourseCard.summary(cards);
  }

  private void follow(Optional<HoleId> shown) {
    if (!shown.equals(followed)) {
      followed = shown;
      shown.ifPresent(board::choose);
    }
  }
}
