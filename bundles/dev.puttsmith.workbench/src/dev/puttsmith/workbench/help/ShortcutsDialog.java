package dev.puttsmith.workbench.help;

import dev.puttsmith.workbench.widgets.DialogFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;

/** Every shortcut, by topic, with a field that narrows the list. */
final class ShortcutsDialog extends Dialog {
  private static final int WIDTH = 600;
  private static final int HEIGHT = 440;

  private final List<Shortcut> shortcuts;
  private Tree tree;

  ShortcutsDialog(Shell parent, List<Shortcut> shortcuts) {
    super(parent);
    this.shortcuts = shortcuts;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Keyboard Shortcuts");
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite form = DialogFields.form(parent);
    Text search = DialogFields.text(form, "&Find:", "");
    tree = new Tree(form, SWT.BORDER | SWT.FULL_SELECTION);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(WIDTH, HEIGHT).applyTo(tree);
    new TreeColumn(tree, SWT.NONE).setWidth(WIDTH * 11 / 20);
    new TreeColumn(tree, SWT.NONE).setWidth(WIDTH * 2 / 5);
    search.addListener(SWT.Modify, event -> list(search.getText()));
    list("");
    return form;
  }

  @Override
  protected void createButtonsForButtonBar(Composite bar) {
    createButton(bar, IDialogConstants.OK_ID, "Close", true);
  }

  private void list(String search) {
    tree.removeAll();
    Map<String, TreeItem> topics = new HashMap<>();
    for (Shortcut shortcut : shortcuts) {
      if (shortcut.matches(search)) {
        TreeItem topic = topics.computeIfAbsent(shortcut.topic(), this::heading);
        new TreeItem(topic, SWT.NONE).setText(new String[] {shortcut.action(), shortcut.keys()});
        topic.setExpanded(true);
      }
    }
  }

  private TreeItem heading(String topic) {
    TreeItem heading = new TreeItem(tree, SWT.NONE);
    heading.setText(topic);
    heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    return heading;
  }
}
