package dev.puttsmith.workbench.look;

import dev.puttsmith.workbench.window.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;

/** The theme and the text's font. Each change shows at once in the window behind. */
final class PreferencesDialog extends Dialog {
  private final Theme theme;
  private final List<String> families = new ArrayList<>(List.of(""));
  private Combo scheme;
  private Combo font;
  private Spinner size;

  PreferencesDialog(Shell parent, Theme theme) {
    super(parent);
    this.theme = theme;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Preferences");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Taste taste = theme.taste();
    families.addAll(fixedWidthFamilies(parent));
    Composite form = Fields.form(parent);
    scheme =
        Fields.choice(
            form, "&Theme:", List.of(Scheme.values()), Scheme::label, taste.scheme()::equals);
    font =
        Fields.choice(
            form,
            "Text &font:",
            families,
            name -> name.isEmpty() ? "The system's" : name,
            taste.font()::equals);
    size = Fields.number(form, "Text &size:", Taste.SMALLEST, taste.points(), Taste.LARGEST);
    Stream.of(scheme, font, size)
        .forEach(field -> field.addListener(SWT.Selection, event -> apply()));
    return form;
  }

  @Override
  protected void okPressed() {
    apply();
    super.okPressed();
  }

  private void apply() {
    theme.choose(
        new Taste(
            Scheme.values()[scheme.getSelectionIndex()],
            families.get(font.getSelectionIndex()),
            size.getSelection()));
  }

  /** A map keeps its shape only in a font whose letters are all as wide. */
  private static List<String> fixedWidthFamilies(Control screen) {
    GC gc = new GC(screen);
    try {
      return Stream.of(screen.getDisplay().getFontList(null, true))
          .map(FontData::getName)
          .distinct()
          .filter(family -> hasFixedWidth(gc, family))
          .sorted()
          .toList();
    } finally {
      gc.dispose();
    }
  }

  private static boolean hasFixedWidth(GC gc, String family) {
    Font sample = new Font(gc.getDevice(), family, Taste.STANDARD.points(), SWT.NORMAL);
    gc.setFont(sample);
    boolean fixed = gc.stringExtent("....").x == gc.stringExtent("HHHH").x;
    gc.setFont(null);
    sample.dispose();
    return fixed;
  }
}
