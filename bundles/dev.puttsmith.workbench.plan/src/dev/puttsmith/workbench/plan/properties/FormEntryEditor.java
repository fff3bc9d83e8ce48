package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.workbench.widgets.UiActions;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The widgets of one entry. A change is submitted on Enter or on leaving; Escape reverts it. */
final class FormEntryEditor {
  /** What the box tells its form. */
  interface Owner {
    void entered(FormEntryEditor box);

    void left(FormEntryEditor box);

    /** False when the value is refused. */
    boolean offered(FormEntryEditor box, String given);

    /** Where the paths of files start. */
    Path folder();

    /** A heading has been clicked. */
    void fold(FormEntryEditor box);
  }

  private final Control input;
  private FormField entry;
  private boolean typed;
  private Consumer<String> sample = value -> {};

  FormEntryEditor(Composite parent, FormField first, Owner owner, UiTheme look) {
    entry = first;
    boolean bare = first.kind() == FormRow.Kind.HEADING || first.kind() == FormRow.Kind.ADDITION;
    if (!bare) {
      new Label(parent, SWT.NONE).setText(UiTexts.literal(entry.label()));
    }
    input =
        switch (entry.kind()) {
          case FLAG -> tick(parent, owner);
          case CHOICE, ENTRY -> combo(parent, owner);
          case NUMBER, TEXT, NAME, COLOUR, FILE -> text(parent, owner);
          case HEADING -> heading(parent, owner);
          case ADDITION -> additions(parent, owner, look);
        };
    int beside = addButton(parent, owner, look) ? 1 : 0;
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .span((entry.half() ? 3 : 6) - (bare ? 0 : 1) - beside, 1)
        .hint(30, SWT.DEFAULT)
        .applyTo(input);
    input.addListener(SWT.FocusIn, event -> owner.entered(this));
    input.addListener(SWT.FocusOut, event -> owner.left(this));
  }

  FormField entry() {
    return entry;
  }

  /** What a heading says. */
  void setCaption(String words) {
    if (input instanceof Link link) {
      link.setText("<a>" + UiTexts.literal(words).replace("<", "‹") + "</a>");
    }
  }

  /** What was typed has been taken, and will be shown when the text has been read again. */
  void accept() {
    typed = false;
  }

  void focus() {
    if (!input.isDisposed()) {
      input.setFocus();
    }
  }

  /** Shows the entry's new value, unless the user is in the middle of typing another. */
  void show(FormField next, boolean enabled, boolean keepTyping) {
    entry = next;
    input.setEnabled(enabled);
    input.setToolTipText(UiTexts.literal(entry.advice()));
    if (input instanceof Text text && !text.getMessage().equals(entry.standard())) {
      text.setMessage(entry.standard());
    }
    sample.accept(entry.value().isEmpty() ? entry.standard() : entry.value());
    if (!typed || !keepTyping) {
      revert();
    }
  }

  /** What has been typed and not yet taken. */
  Optional<String> pending() {
    return typed && input instanceof Text text ? Optional.of(text.getText()) : Optional.empty();
  }

  void revert() {
    if (input instanceof Combo combo) {
      combo.deselectAll();
      combo.setText(entry.value());
    } else if (input instanceof Button tick) {
      tick.setSelection(FormEntry.NO_OR_YES.indexOf(entry.value()) == 1);
    } else if (input instanceof Text text && !text.getText().equals(entry.value())) {
      text.setText(entry.value());
    }
    typed = false;
  }

  private Text text(Composite parent, Owner owner) {
    Text text = new Text(parent, SWT.BORDER);
    text.addListener(SWT.Modify, event -> typed = true);
    text.addListener(SWT.FocusIn, event -> text.selectAll());
    text.addListener(SWT.FocusOut, event -> text.clearSelection());
    text.addListener(
        SWT.DefaultSelection,
        event -> {
          pending().ifPresent(given -> owner.offered(this, given));
          text.selectAll();
        });
    text.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            revert();
            text.selectAll();
            owner.entered(this);
          }
        });
    return text;
  }

  private Button tick(Composite parent, Owner owner) {
    Button tick = new Button(parent, SWT.CHECK);
    tick.addListener(
        SWT.Selection,
        event -> owner.offered(this, FormEntry.NO_OR_YES.get(tick.getSelection() ? 1 : 0)));
    return tick;
  }

  private Combo combo(Composite parent, Owner owner) {
    Combo combo = new Combo(parent, SWT.READ_ONLY);
    combo.setItems(entry.options().toArray(String[]::new));
    combo.addListener(SWT.Selection, event -> owner.offered(this, combo.getText()));
    // The wheel scrolls the form, and must not change whatever passes under the pointer.
    combo.addListener(
        SWT.MouseVerticalWheel,
        event -> {
          event.doit = false;
          ScrolledComposite scroller = (ScrolledComposite) parent.getParent();
          scroller.setOrigin(0, scroller.getOrigin().y - event.count * combo.getSize().y / 3);
        });
    return combo;
  }

  private Link heading(Composite parent, Owner owner) {
    Link link = new Link(parent, SWT.NONE);
    link.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    link.addListener(SWT.Selection, event -> owner.fold(this));
    return link;
  }

  private ToolBar additions(Composite parent, Owner owner, UiTheme look) {
    ToolBar bar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
    ToolItem add = new ToolItem(bar, SWT.PUSH);
    List<String> options = entry.options();
    add.setImage(look.icon("add"));
    add.setText(options.size() == 1 ? "Add " + options.get(0).toLowerCase(Locale.ROOT) : "Add…");
    MenuManager menu = new MenuManager();
    options.forEach(option -> menu.add(UiActions.of(option, () -> owner.offered(this, option))));
    add.addListener(
        SWT.Selection,
        event -> {
          if (options.size() == 1) {
            owner.offered(this, options.get(0));
          } else {
            menu.createContextMenu(bar).setVisible(true);
          }
        });
    return bar;
  }

  /** Its picker, the button that removes it, or its unit. False if it has none. */
  private boolean addButton(Composite parent, Owner owner, UiTheme look) {
    switch (entry.kind()) {
      case HEADING, ENTRY ->
          button(parent, look.icon("remove"), "Remove", () -> owner.offered(this, ""));
      case FILE ->
          button(
              parent,
              look.icon("open"),
              "Choose a file",
              () ->
                  ValuePickers.file(parent.getShell(), owner.folder(), entry.options())
                      .ifPresent(path -> owner.offered(this, path)));
      case COLOUR -> {
        Label swatch =
            button(
                parent,
                null,
                "Choose a colour",
                () ->
                    ValuePickers.colour(parent.getShell(), entry.value())
                        .ifPresent(rgb -> owner.offered(this, rgb)));
        sample = value -> swatch.redraw();
        swatch.addPaintListener(
            event -> {
              event.gc.setBackground(
                  ValuePickers.rgbOf(entry.value())
                      .map(Color::new)
                      .orElse(look.colour(UiTheme.Role.PAPER)));
              event.gc.setForeground(look.colour(UiTheme.Role.FAINT_INK));
              event.gc.fillRectangle(1, 1, 15, 15);
              event.gc.drawRectangle(1, 1, 15, 15);
            });
      }
      default -> {
        if (!entry.half() && entry.unit().isEmpty()) {
          return false;
        }
        Label unit = new Label(parent, SWT.NONE);
        unit.setText(entry.unit() + " ");
        UiBinding.bind(unit, () -> look.colour(UiTheme.Role.FAINT_INK), unit::setForeground);
      }
    }
    return true;
  }

  /** The system's own would make the line too tall. */
  private Label button(Composite parent, Image icon, String tip, Runnable deed) {
    Label button = new Label(parent, SWT.NONE);
    button.setImage(icon);
    button.setToolTipText(tip);
    button.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    button.addListener(
        SWT.MouseUp,
        event -> {
          if (input.isEnabled()) {
            deed.run();
          }
        });
    GridDataFactory.swtDefaults().hint(18, 18).applyTo(button);
    return button;
  }
}
