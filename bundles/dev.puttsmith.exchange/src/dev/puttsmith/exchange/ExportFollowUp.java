package dev.puttsmith.exchange;

import dev.puttsmith.solver.SolverProgress;
import java.nio.file.Path;
import java.util.function.Function;

/** Work that a format's options ask for once its folder is written, such as rendering. */
public interface ExportFollowUp {
  /** It cannot be done. The message tells the user why. */
  final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
      super(message);
    }
  }

  /** Follows the work file by file. */
  interface Listener {
    /** Must call {@code finish}, which waits for the file and gives its name within the folder. */
    void begun(String file, Function<SolverProgress, String> finish);
  }

  /** Whether it writes this one of the files that the export reserves. */
  boolean writes(String name);

  /**
   * Does the work.
   *
   * @param force whether it may replace files that the user has changed
   */
  void run(Path folder, boolean force, Listener listener);
}
