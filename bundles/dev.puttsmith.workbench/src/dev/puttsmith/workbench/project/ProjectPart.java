package dev.puttsmith.workbench.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ProjectStatus;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.files.SaveAllHandler;
import dev.puttsmith.workbench.project.ProjectTreeRow.Kind;
import dev.puttsmith.workbench.project.ProjectTreeRow.Place;
import dev.puttsmith.workbench.widgets.UiActions;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.wizards.NewHoleHandler;
import dev.puttsmith.workbench.wizards.NewPieceHandler;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.commands.ECommandService;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/** The Project part. A click or Enter opens a row; the arrows only move. */
public final class ProjectPart {
  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private ParChecks checks;

  @Inject private ECommandService commands;
  @Inject private EHandlerService handlers;

  private final IObservableValue<ProjectExtras> extras =
      new WritableValue<>(ProjectExtras.NONE, null);
  private JobSlot listing;
  private ProjectTree tree;
  private ProjectFileActions files;

  private Optional<Place> followed = Optional.empty();

  /** What is in front is listed and parsed a moment late, which must not undo the user's move. */
  private Optional<Place> frontAtMove = Optional.empty();

  @PostConstruct
  void create(Composite parent, UiTheme look, Realm ui) {
    listing = new JobSlot(ui);
    tree = new ProjectTree(parent, look);
    files = new ProjectFileActions(parent.getShell(), workspace, selection);
    Tree widget = tree.viewer().getTree();
    UiBinding.bind(
        widget, () -> Map.entry(rows(), front()), now -> show(now.getKey(), now.getValue()));
    widget.addListener(SWT.MouseUp, event -> openClicked(widget, event));
    widget.addListener(SWT.DefaultSelection, event -> tree.selected().ifPresent(this::openOrFold));
    widget.addListener(SWT.KeyDown, this::onKey);
    widget.addListener(SWT.Selection, event -> frontAtMove = front());
    widget.addListener(SWT.MenuDetect, event -> aimAtSelection(widget, event));
    UiActions.attach(widget, this::fill);
    new ProjectTreeDrop(tree, files, this::listExtras).install();
    UiBinding.bind(
        widget,
        () -> List.of(workspace.root().getValue(), workspace.files().getValue()),
        any -> listExtras());
    Listener returning = event -> event.display.asyncExec(this::listExtras);
    widget.getDisplay().addFilter(SWT.Activate, returning);
    widget.addListener(
        SWT.Dispose, event -> widget.getDisplay().removeFilter(SWT.Activate, returning));
  }

  @Focus
  void focus() {
    tree.viewer().getTree().setFocus();
  }

  /**
   * They are not watched, so this follows all that may have changed them: a dialog, or a visit to
   * another program.
   */
  private void listExtras() {
    Path root = workspace.root().getValue();
    if (!tree.viewer().getTree().isDisposed()) {
      listing.start("Listing art", progress -> ProjectExtras.below(root), extras::setValue);
    }
  }

  private List<ProjectTreeRow> rows() {
    Set<Path> unsaved =
        SaveAllHandler.unsaved(workspace).stream()
            .map(GolfDocument::file)
            .collect(Collectors.toSet());
    return ProjectTreeRow.of(
        workspace.root().getValue(),
        workspace.files().getValue(),
        extras.getValue(),
        ProjectStatus.of(workspace, checks),
        unsaved);
  }

  private Optional<Place> front() {
    Optional<HoleId> hole = selection.hole().getValue().map(ShownHole::id);
    return selection
        .document()
        .getValue()
        .map(GolfDocument::file)
        .map(
            file ->
                hole.filter(id -> id.file().equals(file))
                    .map(Place::of)
                    .orElse(new Place(Kind.FILE, file, "")));
  }

  private void show(List<ProjectTreeRow> rows, Optional<Place> front) {
    tree.show(rows);
    frontAtMove = frontAtMove.filter(before -> front.filter(before::isWithinOrAround).isPresent());
    Optional<Place> listed = front.filter(place -> !ProjectTreeRow.wayTo(place, rows).isEmpty());
    if (!listed.equals(followed)) {
      followed = listed;
      listed.filter(any -> frontAtMove.isEmpty()).ifPresent(tree::select);
    }
  }

  private void openClicked(Tree widget, Event click) {
    TreeItem item = widget.getItem(new Point(click.x, click.y));
    if (click.button == 1 && item != null && item.getData() instanceof ProjectTreeRow row) {
      open(row.place());
    }
  }

  /**
   * A menu that the keyboard asks for would otherwise open wherever the pointer lies. One below all
   * rows is for the project.
   */
  private static void aimAtSelection(Tree widget, Event request) {
    if (request.detail == SWT.MENU_KEYBOARD && widget.getSelectionCount() > 0) {
      Rectangle row = widget.getSelection()[0].getBounds();
      Point below = widget.toDisplay(row.x, row.y + row.height);
      request.x = below.x;
      request.y = below.y;
    } else if (request.detail != SWT.MENU_KEYBOARD
        && widget.getItem(widget.toControl(request.x, request.y)) == null) {
      widget.deselectAll();
    }
  }

  private void openOrFold(Place place) {
    if (place.kind() == Kind.ART) {
      Program.launch(place.path().toString());
    } else if (place.kind() == Kind.FOLDER) {
      Object row = tree.viewer().getStructuredSelection().getFirstElement();
      tree.viewer().setExpandedState(row, !tree.viewer().getExpandedState(row));
    }
    open(place);
  }

  private void open(Place place) {
    if (place.kind() == Kind.FILE) {
      selection.reveal(place.path());
    } else {
      Stream.ofNullable(workspace.snapshots().getValue().get(place.path()))
          .flatMap(snapshot -> snapshot.outline().stream())
          .filter(node -> Place.of(place.path(), node).equals(place))
          .findFirst()
          .ifPresent(node -> selection.reveal(place.path(), new Span(node.nameSpan().offset(), 0)));
    }
  }

  /** The hole of a hole's row, or of a file that has just one. */
  private Optional<HoleSource> holeAt(Place place) {
    Snapshot snapshot = workspace.snapshots().getValue().get(place.path());
    List<HoleSource> holes = snapshot == null ? List.of() : snapshot.holesAndPieces();
    return holes.stream()
        .filter(
            hole ->
                place.kind() == Kind.FILE
                    ? holes.size() == 1
                    : Place.of(HoleId.of(hole)).equals(place))
        .findFirst();
  }

  private void onKey(Event key) {
    Optional<Path> path =
        tree.selected().filter(place -> place.kind() != Kind.DECLARATION).map(Place::path);
    if (key.keyCode == SWT.F2) {
      path.ifPresent(files::rename);
      listExtras();
    } else if (key.keyCode == SWT.DEL) {
      key.doit = false;
      path.ifPresent(files::delete);
      listExtras();
    }
  }

  private void fill(IMenuManager menu) {
    Place place = tree.selected().orElse(new Place(Kind.FOLDER, workspace.root().getValue(), ""));
    Path folder = place.folder();
    if (place.kind() != Kind.FOLDER) {
      add(menu, "&Open", () -> openOrFold(place));
    }
    add(menu, "&New Hole…", () -> NewHoleHandler.in(folder, files.shell(), workspace, selection));
    add(menu, "New &Piece…", () -> NewPieceHandler.in(folder, files.shell(), workspace, selection));
    add(menu, "New F&ile…", () -> files.newFile(folder));
    add(menu, "New Fo&lder…", () -> files.newFolder(folder));
    holeAt(place)
        .filter(hole -> !(hole instanceof PieceSource))
        .ifPresent(
            hole -> selection.course().getValue().ifPresent(course -> offer(menu, hole, course)));
    menu.add(new Separator());
    if (place.kind() == Kind.DECLARATION) {
      holeAt(place).ifPresent(hole -> add(menu, "D&uplicate", () -> files.duplicate(hole)));
      add(
          menu,
          "Find R&eferences",
          () -> {
            open(place);
            handlers.executeHandler(commands.createCommand("text.references", Map.of()));
          });
    } else if (tree.selected().isPresent()) {
      add(menu, "&Rename…\tF2", () -> files.rename(place.path()));
      add(menu, "&Move…", () -> files.move(place.path()));
      if (place.kind() != Kind.FOLDER) {
        add(menu, "D&uplicate", () -> files.duplicate(place.path()));
      }
      add(menu, "&Delete…\tDelete", () -> files.delete(place.path()));
    }
    menu.add(new Separator());
    add(menu, "&Copy Path", () -> files.copyPath(place.path()));
    add(menu, "Show &Folder", () -> Program.launch(folder.toString()));
  }

  private void offer(IMenuManager menu, HoleSource hole, CourseSource course) {
    HoleId id = HoleId.of(hole);
    if (course.holes().stream().map(HoleId::of).noneMatch(id::equals)) {
      add(menu, "&Add to Course", () -> workspace.apply(course.addHole(id.name(), id.file())));
    }
  }

  private void add(IMenuManager menu, String label, Runnable work) {
    menu.add(
        UiActions.of(
            label,
            () -> {
              work.run();
              listExtras();
            }));
  }
}
