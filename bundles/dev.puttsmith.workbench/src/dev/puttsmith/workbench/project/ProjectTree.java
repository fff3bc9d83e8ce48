package dev.puttsmith.workbench.project;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.viewers.IElementComparer;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Shows rows, and keeps what is open and selected when they change. */
final class ProjectTree {
  private final TreeViewer viewer;
  private List<ProjectTreeRow> rows = List.of();

  ProjectTree(Composite parent, UiTheme look) {
    viewer = new TreeViewer(parent, SWT.SINGLE);
    viewer.setUseHashlookup(true);
    viewer.setComparer(new ByPlace());
    viewer.setContentProvider(new Content());
    viewer.setLabelProvider(
        LabelProvider.createTextImageProvider(
            row -> ((ProjectTreeRow) row).label(), row -> look.icon(iconOf((ProjectTreeRow) row))));
    viewer.setInput(this);
  }

  TreeViewer viewer() {
    return viewer;
  }

  Optional<ProjectTreeRow.Place> selected() {
    return Optional.ofNullable((ProjectTreeRow) viewer.getStructuredSelection().getFirstElement())
        .map(ProjectTreeRow::place);
  }

  /** Folders at the top open when they first appear. */
  void show(List<ProjectTreeRow> newRows) {
    List<ProjectTreeRow> before = rows;
    if (!newRows.equals(before)) {
      rows = newRows;
      viewer.refresh();
      rows.stream()
          .filter(row -> row.place().kind() == ProjectTreeRow.Kind.FOLDER)
          .filter(row -> ProjectTreeRow.wayTo(row.place(), before).isEmpty())
          .forEach(row -> viewer.setExpandedState(row, true));
    }
  }

  /** A file of one hole stands for that hole, unless the user has opened it up. */
  void select(ProjectTreeRow.Place place) {
    List<ProjectTreeRow> way = ProjectTreeRow.wayTo(place, rows);
    if (place.kind() == ProjectTreeRow.Kind.DECLARATION && !way.isEmpty()) {
      ProjectTreeRow file = way.get(way.size() - 2);
      if (file.children().size() == 1 && !viewer.getExpandedState(file)) {
        way = way.subList(0, way.size() - 1);
      }
    }
    viewer.setSelection(new TreeSelection(new TreePath(way.toArray())), true);
  }

  private static String iconOf(ProjectTreeRow row) {
    return row.mark().map(Severity::word).orElse(row.icon());
  }

  private final class Content implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return rows.toArray();
    }

    @Override
    public Object[] getChildren(Object row) {
      return ((ProjectTreeRow) row).children().toArray();
    }

    @Override
    public Object getParent(Object element) {
      List<ProjectTreeRow> way =
          element instanceof ProjectTreeRow row
              ? ProjectTreeRow.wayTo(row.place(), rows)
              : List.of();
      return way.size() < 2 ? null : way.get(way.size() - 2);
    }

    @Override
    public boolean hasChildren(Object row) {
      return !((ProjectTreeRow) row).children().isEmpty();
    }
  }

  private static final class ByPlace implements IElementComparer {
    @Override
    public boolean equals(Object one, Object other) {
      return key(one).equals(key(other));
    }

    @Override
    public int hashCode(Object element) {
      return key(element).hashCode();
    }

    private static Object key(Object element) {
      return element instanceof ProjectTreeRow row ? row.place() : element;
    }
  }
}
