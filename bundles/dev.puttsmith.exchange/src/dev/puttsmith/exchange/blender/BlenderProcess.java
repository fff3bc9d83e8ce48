package dev.puttsmith.exchange.blender;

import dev.puttsmith.exchange.ExportFollowUp.Failure;
import dev.puttsmith.solver.SolverProgress;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A running Blender, whose progress is read file by file from the output of {@code
 * studio/report.py}.
 */
final class BlenderProcess implements AutoCloseable {
  private static final Pattern REPORT = Pattern.compile("puttsmith (\\w+) (.*)");
  private static final Pattern SAMPLE = Pattern.compile("\\| Sample (\\d+)/(\\d+)");
  private static final int LAST_WORDS = 12;

  private final Process process;
  private final BufferedReader output;
  private final Thread stopper;
  private final Deque<String> lastWords = new ArrayDeque<>();
  private boolean still;

  BlenderProcess(Process process) {
    this.process = process;
    output = process.inputReader(StandardCharsets.UTF_8);
    // Left alone after Ctrl+C, it would go on to the next picture.
    stopper = new Thread(process::destroyForcibly);
    Runtime.getRuntime().addShutdownHook(stopper);
  }

  /**
   * Waits for the next file to be begun, and names it within the folder; empty when all is done.
   */
  Optional<String> next() {
    Optional<String> file = await("begun", SolverProgress.NONE);
    if (file.isEmpty() && process.onExit().join().exitValue() != 0) {
      throw failure();
    }
    still = file.filter(name -> name.endsWith(".png")).isPresent();
    return file;
  }

  /** Waits for the file that was begun to be written, and names it. */
  String finish(SolverProgress progress) {
    progress.reached(0);
    return await("written", progress).orElseThrow(this::failure);
  }

  @Override
  public void close() {
    process.destroyForcibly();
    try {
      Runtime.getRuntime().removeShutdownHook(stopper);
    } catch (IllegalStateException ending) {
      // The hook is running already.
    }
  }

  private Optional<String> await(String word, SolverProgress progress) {
    try {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        Matcher report = REPORT.matcher(line);
        // Blender 3 tells a script nothing while it renders a still, but prints its own count.
        Matcher sample = SAMPLE.matcher(line);
        if (still && sample.find()) {
          progress.reached(Double.parseDouble(sample.group(1)) / Integer.parseInt(sample.group(2)));
        } else if (!report.matches()) {
          remember(line);
        } else if (report.group(1).equals(word)) {
          return Optional.of(report.group(2));
        } else if (report.group(1).equals("reached")) {
          progress.reached(Double.parseDouble(report.group(2)));
        } else if (report.group(1).equals("refused")) {
          throw new Failure(report.group(2));
        }
      }
      return Optional.empty();
    } catch (IOException broken) {
      throw failure();
    }
  }

  private void remember(String line) {
    if (!line.isBlank() && lastWords.add(line) && lastWords.size() > LAST_WORDS) {
      lastWords.remove();
    }
  }

  private Failure failure() {
    return new Failure("Blender stopped before it was done:\n  " + String.join("\n  ", lastWords));
  }
}
