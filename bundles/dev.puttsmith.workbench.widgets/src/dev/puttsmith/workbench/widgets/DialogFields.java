package dev.puttsmith.workbench.widgets;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** The rows of a dialog's form, which has a column of labels and a column of fields. */
public final class DialogFields {
  private static final int FIELD_WIDTH = 260;

  private DialogFields() {}

  public static Composite form(Composite parent) {
    Composite form = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).margins(14, 14).spacing(12, 10).applyTo(form);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(form);
    return form;
  }

  public static Text text(Composite form, String label, String value) {
    label(form, label);
    return wideText(form, value);
  }

  public static Spinner number(Composite form, String label, int least, int value, int most) {
    label(form, label);
    Spinner spinner = new Spinner(form, SWT.BORDER);
    spinner.setValues(value, least, most, 0, 1, 10);
    return spinner;
  }

  /** One of a list: the first that was chosen before, or else the first of all. */
  public static <T> Combo choice(
      Composite form,
      String label,
      List<T> choices,
      Function<T, String> name,
      Predicate<T> chosen) {
    label(form, label);
    Combo combo = new Combo(form, SWT.READ_ONLY);
    combo.setItems(choices.stream().map(name).toArray(String[]::new));
    combo.select(choices.stream().filter(chosen).findFirst().map(choices::indexOf).orElse(0));
    wide().applyTo(combo);
    return combo;
  }

  /** A path that can be typed or browsed for; a relative one starts at the base. */
  public static Text folder(Composite form, String label, String value, Path base) {
    return browsed(
        form,
        label,
        value,
        typed -> {
          DirectoryDialog dialog = new DirectoryDialog(form.getShell());
          dialog.setText("Choose a Folder");
          dialog.setFilterPath(
              path(typed, base).filter(Files::isDirectory).orElse(base).toString());
          return dialog.open();
        });
  }

  /** The same for a file that fits a pattern. */
  public static Text file(Composite form, String label, Path base, String pattern) {
    return browsed(
        form,
        label,
        "",
        typed -> {
          FileDialog dialog = new FileDialog(form.getShell(), SWT.OPEN);
          dialog.setText("Choose a File");
          dialog.setFilterPath(base.toString());
          dialog.setFilterExtensions(new String[] {pattern});
          return dialog.open();
        });
  }

  /** The chooser gives null if it is cancelled. */
  private static Text browsed(
      Composite form, String label, String value, UnaryOperator<String> chooser) {
    label(form, label);
    Composite row = new Composite(form, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    Text text = wideText(row, value);
    Button browse = new Button(row, SWT.PUSH);
    browse.setText("&Browse…");
    browse.addListener(
        SWT.Selection,
        event -> Optional.ofNullable(chooser.apply(text.getText())).ifPresent(text::setText));
    return text;
  }

  public static Button tick(Composite form, String label, boolean ticked) {
    label(form, "");
    Button tick = new Button(form, SWT.CHECK);
    tick.setText(label);
    tick.setSelection(ticked);
    wide().applyTo(tick);
    return tick;
  }

  /** A line that says what will come of the fields. */
  public static CLabel remark(Composite form) {
    label(form, "");
    CLabel remark = new CLabel(form, SWT.NONE);
    remark.setLeftMargin(0);
    wide().applyTo(remark);
    return remark;
  }

  /** A label in a grid that keeps its height whatever it says, so that nothing beside it jumps. */
  public static Label twoLines(Composite parent) {
    Label label = new Label(parent, SWT.WRAP);
    label.setText("1\n2");
    int height = label.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
    label.setText("");
    GridDataFactory.fillDefaults().grab(true, false).hint(0, height).applyTo(label);
    return label;
  }

  /** What was typed as a path, where {@code ~} is the home folder; empty if it is none. */
  public static Optional<Path> path(String typed, Path base) {
    String text = typed.strip();
    try {
      Path path =
          text.equals("~") || text.startsWith("~/")
              ? home().resolve("." + text.substring(1))
              : base.resolve(text);
      return text.isEmpty() ? Optional.empty() : Optional.of(path.normalize());
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    }
  }

  /** The shell's idea of it, which Java's does not follow. */
  public static Path home() {
    return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
  }

  private static void label(Composite form, String text) {
    new Label(form, SWT.NONE).setText(text);
  }

  private static Text wideText(Composite parent, String value) {
    Text text = new Text(parent, SWT.BORDER);
    text.setText(value);
    wide().applyTo(text);
    return text;
  }

  private static GridDataFactory wide() {
    return GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(FIELD_WIDTH, SWT.DEFAULT);
  }
}
