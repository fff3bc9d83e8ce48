package dev.puttsmith.workbench.look;

import dev.puttsmith.workbench.widgets.DialogFields;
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
  private final UiThemeAddon theme;
  private final List<String> families = new ArrayList<>(List.of(""));
  private Combo scheme;
  private Combo font;
  private Spinner size;

  PreferencesDialog(Shell parent, UiThemeAddon theme) {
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
    AppearancePreferences appearance = theme.preferences();
    families.addAll(fixedWidthFamilies(parent));
    Composite form = DialogFields.form(parent);
    scheme =
        DialogFields.choice(
            form,
            "&Theme:",
            List.of(ColourScheme.values()),
            ColourScheme::label,
            appearance.scheme()::equals);
    font =
        DialogFields.choice(
            form,
            "Text &font:",
            families,
            name -> name.isEmpty() ? "The system's" : name,
            appearance.font()::equals);
    size =
        DialogFields.number(
            form,
            "Text &size:",
            AppearancePreferences.SMALLEST,
            appearance.points(),
            AppearancePreferences.LARGEST);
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
        new AppearancePreferences(
            ColourScheme.values()[scheme.getSelectionIndex()],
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
    Font sample =
        new Font(gc.getDevice(), family, AppearancePreferences.STANDARD.points(), SWT.NORMAL);
    gc.setFont(sample);
    boolean fixed = gc.stringExtent("....").x == gc.stringExtent("HHHH").x;
    gc.setFont(null);
    sample.dispose();
    return fixed;
  }
}
