package dev.puttsmith.workbench.project;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import com.sun.jna.platform.FileUtils;
import java.io.IOException;
import java.nio.file.Path;

/** The desktop's trash, from which a file can be had back. */
final class SystemTrash {
  private SystemTrash() {}

  /**
   * JNA knows the trash of Windows and macOS. Elsewhere GIO, which the window already runs on, has
   * it.
   */
  static void put(Path path) throws IOException {
    if (Platform.isWindows() || Platform.isMac()) {
      FileUtils.getInstance().moveToTrash(path.toFile());
      return;
    }
    NativeLibrary gio = NativeLibrary.getInstance("libgio-2.0.so.0");
    Pointer file =
        gio.getFunction("g_file_new_for_uri").invokePointer(new Object[] {path.toUri().toString()});
    boolean moved = gio.getFunction("g_file_trash").invokeInt(new Object[] {file, null, null}) != 0;
    gio.getFunction("g_object_unref").invokeVoid(new Object[] {file});
    if (!moved) {
      throw new IOException("It is read-only, or its disk has no trash");
    }
  }
}
