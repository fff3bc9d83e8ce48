package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.ColorDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** The system's dialogs for a colour and for a file. Each is empty if it is cancelled. */
public final class ValuePickers {
  private ValuePickers() {}

  static Optional<RGB> rgbOf(String value) {
    return Optional.of(value)
        .filter(text -> text.matches("#\\p{XDigit}{6}"))
        .map(text -> TileColours.colour(Integer.parseInt(text.substring(1), 16)).getRGB());
  }

  static Optional<String> colour(Shell shell, String now) {
    ColorDialog dialog = new ColorDialog(shell);
    dialog.setText("Choose a Colour");
    rgbOf(now).ifPresent(dialog::setRGB);
    return Optional.ofNullable(dialog.open())
        .map(rgb -> "#%02x%02x%02x".formatted(rgb.red, rgb.green, rgb.blue));
  }

  /** A path from a folder, if there is one. Without endings, any file will do. */
  public static Optional<String> file(Shell shell, Path folder, List<String> endings) {
    FileDialog dialog = new FileDialog(shell, SWT.OPEN);
    dialog.setText("Choose a File");
    dialog.setFilterPath(folder.toString());
    if (!endings.isEmpty()) {
      dialog.setFilterExtensions(new String[] {"*" + String.join(";*", endings)});
    }
    return Optional.ofNullable(dialog.open())
        .map(Path::of)
        .map(file -> file.getRoot().equals(folder.getRoot()) ? folder.relativize(file) : file)
        .map(path -> path.toString().replace(File.separatorChar, '/'));
  }
}
