package dev.puttsmith.workbench.preview;

import dev.puttsmith.dsl.ProtectedFiles;
import dev.puttsmith.exchange.AtomicFile;
import dev.puttsmith.render.RgbImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Saves a picture as a PNG, where the user says. */
final class ScreenshotSaver {
  private static final String TITLE = "Save Picture";

  private ScreenshotSaver() {}

  /** The file that was written, if one was. */
  static Optional<Path> save(Shell shell, RgbImage picture, Path folder, String name) {
    FileDialog dialog = new FileDialog(shell, SWT.SAVE);
    dialog.setText(TITLE);
    dialog.setFilterPath(folder.toString());
    dialog.setFileName(name + ".png");
    dialog.setFilterExtensions(new String[] {"*.png"});
    dialog.setFilterNames(new String[] {"PNG pictures"});
    dialog.setOverwrite(true);
    Optional<Path> chosen = dialog.openDialog().map(Path::of);
    try {
      if (chosen.isPresent()) {
        refuseASource(chosen.get(), folder);
        AtomicFile.write(chosen.get(), png(picture));
      }
      return chosen;
    } catch (IOException e) {
      String message = "Could not write " + chosen.get() + ": " + e.getMessage();
      MessageDialog.openError(shell, TITLE, message.replace("&", "&&"));
      return Optional.empty();
    }
  }

  /** The dialog has asked about replacing, but cannot know that the course needs the file. */
  private static void refuseASource(Path file, Path project) throws IOException {
    if (Files.exists(file) && ProtectedFiles.in(project).test(file)) {
      throw new IOException("It is a source of the project. Choose another name");
    }
  }

  private static byte[] png(RgbImage picture) {
    PaletteData rgb = new PaletteData(0xff0000, 0xff00, 0xff);
    ImageLoader loader = new ImageLoader();
    loader.data =
        new ImageData[] {
          new ImageData(picture.width(), picture.height(), 24, rgb, 1, picture.rgb())
        };
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    loader.save(bytes, SWT.IMAGE_PNG);
    return bytes.toByteArray();
  }
}
