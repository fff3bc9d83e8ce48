package dev.puttsmith.workbench.project;

import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for a few letters of a name, and lists what has them. */
final class GoToDialog extends Dialog {
  private static final int MOST = 200;

  private final Supplier<List<ProjectSymbol>> project;
  private List<ProjectSymbol> symbols = List.of();
  private final UiTheme look;
  private TableViewer list;
  private Optional<ProjectSymbol> chosen = Optional.empty();

  GoToDialog(Shell parent, Supplier<List<ProjectSymbol>> project, UiTheme look) {
    super(parent);
    this.project = project;
    this.look = look;
  }

  Optional<ProjectSymbol> ask() {
    open();
    return chosen;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Go to Anything");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    Text name = new Text(area, SWT.BORDER);
    name.setMessage("The name of a hole, a file, an entity, or anything else");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(name);
    list = new TableViewer(area, SWT.SINGLE | SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, true).hint(520, 300).applyTo(list.getControl());
    list.setContentProvider(ArrayContentProvider.getInstance());
    list.setLabelProvider(
        LabelProvider.createTextImageProvider(
            row -> ((ProjectSymbol) row).name() + "  ·  " + ((ProjectSymbol) row).detail(),
            row -> look.icon(((ProjectSymbol) row).icon())));
    list.addDoubleClickListener(event -> okPressed());
    name.addListener(SWT.Modify, event -> show(name.getText()));
    name.addListener(
        SWT.KeyDown,
        key -> {
          if (key.keyCode == SWT.ARROW_DOWN || key.keyCode == SWT.ARROW_UP) {
            key.doit = false;
            list.getTable()
                .setSelection(
                    Math.max(
                        0,
                        Math.min(
                            list.getTable().getItemCount() - 1,
                            list.getTable().getSelectionIndex()
                                + (key.keyCode == SWT.ARROW_UP ? -1 : 1))));
          }
        });
    UiBinding.bindDistinct(
        area,
        project,
        read -> {
          symbols = read;
          show(name.getText());
        });
    return area;
  }

  @Override
  protected void okPressed() {
    chosen = Optional.ofNullable((ProjectSymbol) list.getStructuredSelection().getFirstElement());
    super.okPressed();
  }

  private void show(String typed) {
    list.setInput(ProjectSymbol.matching(symbols, typed).stream().limit(MOST).toList());
    list.getTable().setSelection(0);
  }
}
