package dev.puttsmith.dsl.ide;

import dev.puttsmith.dsl.ide.server.LspConnection;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Starts the language server, which gives any editor that speaks the Language Server Protocol the
 * features of the workbench's editor.
 */
public final class LanguageServerLauncher {
  private LanguageServerLauncher() {}

  /**
   * Serves until the editor says to exit, or the input ends.
   *
   * @return the exit status: 0 if the editor asked for a shutdown first, and otherwise 1
   */
  public static int serve(InputStream in, OutputStream out) {
    return new LspConnection().serve(in, out);
  }
}
