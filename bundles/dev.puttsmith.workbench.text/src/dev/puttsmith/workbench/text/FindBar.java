package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.widgets.PlatformKeys;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Finds as the user types, and replaces, in a bar under the text. */
final class FindBar {
  private final GolfTextEditor editor;
  private final UiTheme look;
  private final Composite bar;
  private final Text wanted;
  private final Label tally;
  private final ToolItem matchCase;
  private final Text replacement;
  private boolean open;

  FindBar(Composite parent, GolfTextEditor editor, UiTheme look) {
    this.editor = editor;
    this.look = look;
    bar = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 4).spacing(4, 4).applyTo(bar);
    GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(bar);
    bar.setVisible(false);

    wanted = field("Find", event -> find((event.stateMask & SWT.SHIFT) == 0));
    tally = new Label(bar, SWT.RIGHT);
    ToolBar tools = new ToolBar(bar, SWT.FLAT);
    matchCase = tool(tools, SWT.CHECK, "text-case", "Match case", this::findAsTyped);
    tool(tools, SWT.PUSH, "text-previous", "Previous (Shift+Enter)", () -> find(false));
    tool(tools, SWT.PUSH, "text-next", "Next (Enter)", () -> find(true));
    tool(tools, SWT.PUSH, "text-close", "Close (Esc)", this::close);

    replacement = field("Replace with", event -> replace((event.stateMask & SWT.MOD1) != 0));
    Composite buttons = new Composite(bar, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(buttons);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 0).applyTo(buttons);
    button(buttons, "Replace", "Replace this match (Enter)", false);
    button(buttons, "All", "Replace all matches (" + PlatformKeys.CONTROL + "+Enter)", true);
    bar.setTabList(new Control[] {wanted, replacement, buttons, tools});

    wanted.addListener(SWT.Modify, event -> findAsTyped());
    for (Control control : List.of(bar, editor.widget())) {
      control.addListener(SWT.Traverse, this::closeOnEscape);
    }
    editor
        .widget()
        .addPaintListener(
            new SearchMatchPainter(
                editor.widget(), () -> Optional.of(search()).filter(any -> open), look));
    editor.afterEdits(this::count);
  }

  /** Opens the bar on the selected words, if there are any. */
  void open(boolean replacing) {
    String selected = editor.textOf(editor.selected());
    setOpen(true);
    if (selected.matches("[^\r\n]+")) {
      wanted.setText(selected);
    }
    Text field = replacing && !wanted.getText().isEmpty() ? replacement : wanted;
    field.selectAll();
    field.setFocus();
  }

  void find(boolean forward) {
    if (wanted.getText().isEmpty()) {
      open(false);
      return;
    }
    Span from = editor.selected();
    show(
        forward
            ? search().next(editor.text(), from.end())
            : search().previous(editor.text(), from.offset()));
  }

  private void findAsTyped() {
    show(search().next(editor.text(), editor.selected().offset()));
    editor.widget().redraw();
  }

  private void replace(boolean all) {
    Span selected = editor.selected();
    if (all) {
      editor.change(search().replaceAll(editor.text(), replacement.getText()));
      return;
    }
    if (search().in(editor.text()).contains(selected)) {
      editor.change(List.of(new Replacement(selected, replacement.getText())));
      editor.select(new Span(selected.offset() + replacement.getText().length(), 0));
    }
    find(true);
  }

  private void show(Optional<Span> match) {
    match.ifPresent(editor::select);
    count();
  }

  private void count() {
    if (open) {
      tally.setText(search().tally(editor.text(), editor.selected()));
      tally.requestLayout();
    }
  }

  private TextSearch search() {
    return new TextSearch(wanted.getText(), matchCase.getSelection());
  }

  private void closeOnEscape(Event event) {
    if (open && event.detail == SWT.TRAVERSE_ESCAPE) {
      event.detail = SWT.TRAVERSE_NONE;
      event.doit = event.widget == bar;
      close();
    }
  }

  private void close() {
    editor.widget().setFocus();
    setOpen(false);
  }

  private void setOpen(boolean nowOpen) {
    open = nowOpen;
    ((GridData) bar.getLayoutData()).exclude = !open;
    bar.setVisible(open);
    bar.getParent().layout();
    editor.widget().redraw();
    count();
  }

  private Text field(String message, Consumer<Event> onEnter) {
    Text field = new Text(bar, SWT.SINGLE | SWT.BORDER);
    field.setMessage(message);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(40, SWT.DEFAULT)
        .applyTo(field);
    field.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.CR || event.keyCode == SWT.KEYPAD_CR) {
            event.doit = false;
            onEnter.accept(event);
          }
        });
    return field;
  }

  private ToolItem tool(ToolBar tools, int style, String icon, String tip, Runnable action) {
    ToolItem item = new ToolItem(tools, style);
    item.setImage(look.icon(icon));
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, event -> action.run());
    return item;
  }

  private void button(Composite parent, String label, String tip, boolean all) {
    Button button = new Button(parent, SWT.PUSH);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(button);
    button.setText(label);
    button.setToolTipText(tip);
    button.addListener(SWT.Selection, event -> replace(all));
  }
}
