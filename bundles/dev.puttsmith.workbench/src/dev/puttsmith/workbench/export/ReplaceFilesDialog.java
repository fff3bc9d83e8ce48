package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.exchange.ExportConflict.Obstacle;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/**
 * Asks whether an export may replace files that are not its own. It may open while the user types,
 * so Enter keeps them, and Replace has no mnemonic.
 */
final class ReplaceFilesDialog extends MessageDialog {
  private static final int MOST_ROWS = 8;
  private static final int REPLACE = 0;
  private static final int KEEP = 1;

  private final Path root;
  private final List<Obstacle> obstacles;

  ReplaceFilesDialog(Shell parent, Path root, List<Obstacle> obstacles) {
    super(
        parent,
        "Replace files",
        null,
        "The export would replace %s that may hold your work. This cannot be undone."
            .formatted(NumberWording.count(obstacles.size(), "file")),
        WARNING,
        KEEP,
        "Replace",
        "Cancel");
    this.root = root;
    this.obstacles = obstacles;
  }

  boolean agreed() {
    return open() == REPLACE;
  }

  @Override
  protected Control createCustomArea(Composite parent) {
    Table table = new Table(parent, SWT.BORDER | SWT.FULL_SELECTION);
    List<TableColumn> columns =
        List.of(new TableColumn(table, SWT.NONE), new TableColumn(table, SWT.NONE));
    for (Obstacle obstacle : obstacles) {
      new TableItem(table, SWT.NONE)
          .setText(new String[] {UiTexts.from(root, obstacle.file()), obstacle.reason().words()});
    }
    columns.forEach(TableColumn::pack);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(SWT.DEFAULT, Math.min(MOST_ROWS, obstacles.size() + 1) * table.getItemHeight())
        .applyTo(table);
    return table;
  }

  @Override
  protected boolean customShouldTakeFocus() {
    return false;
  }
}
