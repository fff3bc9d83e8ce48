package dev.puttsmith.workbench.outline;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.outline.OutlineTree.Position;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.widgets.Composite;

/** The Outline part. Choosing a line shows its text; Enter goes there with the keyboard too. */
public final class OutlinePart {
  /** A file with more than this at its top level starts folded. */
  private static final int MOST_UNFOLDED = 3;

  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final UiTheme look;
  private TreeViewer tree;
  private Optional<Path> file = Optional.empty();
  private OutlineTree outline = OutlineTree.EMPTY;

  @Inject
  OutlinePart(Workspace workspace, WorkbenchSelection selection, UiTheme look) {
    this.workspace = workspace;
    this.selection = selection;
    this.look = look;
  }

  @PostConstruct
  void create(Composite parent) {
    tree = new TreeViewer(parent, SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL);
    tree.setUseHashlookup(true);
    tree.setContentProvider(new Lines());
    tree.setLabelProvider(new Labels());
    tree.setInput(Position.TOP);
    // The widget's events come from the user alone; the viewer's would echo the caret.
    tree.getTree().addListener(SWT.Selection, event -> choose(selection::pointAt));
    tree.getTree().addListener(SWT.DefaultSelection, event -> choose(selection::reveal));
    UiBinding.bind(parent, () -> look.dark().getValue(), dark -> tree.refresh());
    UiBinding.bind(
        parent,
        () -> Map.entry(front(), selection.caret().getValue()),
        now -> {
          show(now.getKey());
          mark(now.getValue());
        });
  }

  @Focus
  void focus() {
    tree.getControl().setFocus();
  }

  private Optional<Snapshot> front() {
    return selection
        .document()
        .getValue()
        .map(document -> workspace.snapshots().getValue().get(document.file()));
  }

  private void show(Optional<Snapshot> snapshot) {
    OutlineTree before = outline;
    boolean sameFile = file.equals(snapshot.map(Snapshot::file));
    if (sameFile
        && snapshot.filter(now -> now.hasSyntaxError() && now.outline().isEmpty()).isPresent()) {
      // A slip of the finger should not blank the list.
      return;
    }
    file = snapshot.map(Snapshot::file);
    outline = snapshot.map(Snapshot::outline).map(OutlineTree::new).orElse(OutlineTree.EMPTY);
    if (!sameFile || before.roots().isEmpty()) {
      tree.setAutoExpandLevel(outline.roots().size() <= MOST_UNFOLDED ? 2 : 0);
      tree.setInput(null);
      tree.setInput(Position.TOP);
    } else if (!outline.looksLike(before)) {
      tree.refresh();
    }
  }

  private void mark(int caret) {
    StructuredSelection line = new StructuredSelection(outline.around(caret).stream().toList());
    if (!line.toList().equals(tree.getStructuredSelection().toList())) {
      tree.setSelection(line, true);
    }
  }

  private void choose(BiConsumer<Path, Span> jump) {
    if (tree.getStructuredSelection().getFirstElement() instanceof Position position) {
      jump.accept(file.orElseThrow(), outline.nodeAt(position).nameSpan());
    }
  }

  private final class Lines implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object top) {
      return getChildren(top);
    }

    @Override
    public Object[] getChildren(Object line) {
      return outline.childrenOf((Position) line).toArray();
    }

    @Override
    public Object getParent(Object line) {
      return line.equals(Position.TOP) ? null : ((Position) line).parent();
    }

    @Override
    public boolean hasChildren(Object line) {
      return getChildren(line).length > 0;
    }
  }

  private final class Labels extends StyledCellLabelProvider {
    /** SWT's own colours for drawn rows follow neither the theme nor the selection's tint. */
    Labels() {
      super(COLORS_ON_SELECTION);
    }

    @Override
    public void update(ViewerCell cell) {
      OutlineNode node = outline.nodeAt((Position) cell.getElement());
      String detail = "  " + node.detail();
      cell.setText(node.label() + detail);
      cell.setImage(look.icon(OutlineIcons.of(node)));
      cell.setStyleRanges(
          new StyleRange[] {
            new StyleRange(0, node.label().length(), look.colour(UiTheme.Role.INK), null),
            new StyleRange(
                node.label().length(), detail.length(), look.colour(UiTheme.Role.FAINT_INK), null)
          });
      super.update(cell);
    }
  }
}
