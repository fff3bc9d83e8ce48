package dev.puttsmith.benchmarks.brush;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jdk.jfr.consumer.EventStream;
import jdk.jfr.consumer.RecordedEvent;

/**
 * Starts a workbench with its own home folder, paints in it with xdotool, and reads its milestones.
 */
final class BrushDriver implements AutoCloseable {
  private static final String MILESTONE = "puttsmith.Milestone";
  private static final int TIMEOUT_SECONDS = 120;

  /** Near the middle of the plan, in the first layout on a screen of 1920 by 1080. */
  private static final String ON_THE_PLAN = "mousemove 1060 450";

  private final Path log;
  private final Process workbench;
  private final BlockingQueue<RecordedEvent> received = new LinkedBlockingQueue<>();
  private final EventStream recording;
  private long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(TIMEOUT_SECONDS);

  BrushDriver(Path home, String text) throws IOException, InterruptedException {
    Path file =
        Files.writeString(
            Files.createDirectories(home.resolve("project")).resolve("course.golf"), text);
    Path repository = Files.createDirectory(home.resolve("recording"));
    log = home.resolve("log");
    Path start = Path.of(System.getenv("PUTTSMITH_HOME"), "releng/product/start/puttsmith");
    ProcessBuilder product =
        new ProcessBuilder(start.toString(), file.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = product.environment();
    environment.keySet().removeIf(name -> name.startsWith("XDG_"));
    environment.put("HOME", home.toString());
    environment.merge(
        "JAVA_TOOL_OPTIONS",
        "-Xmx1g -XX:StartFlightRecording:settings=none,+%s#enabled=true -XX:FlightRecorderOptions:repository=%s"
            .formatted(MILESTONE, repository),
        (given, ours) -> given + " " + ours);
    workbench = product.start();
    recording = EventStream.openRepository(recordingIn(repository));
    recording.setReuse(false);
    recording.onEvent(MILESTONE, received::add);
    recording.startAsync();
  }

  /** First clicks the cell with the selecting tool, which scrolls the text to it. */
  void selectBrush() throws IOException, InterruptedException {
    await("preview drawn");
    xdotool(ON_THE_PLAN + " click 1");
    await("released");
    xdotool("key b");
  }

  /** Drags the brush across a few cells, with the tile that has this glyph. */
  BrushLatency stroke(String glyph) throws IOException, InterruptedException {
    xdotool("type " + glyph);
    received.clear();
    xdotool(
        ON_THE_PLAN
            + " mousedown 1 sleep 0.1 mousemove_relative 20 10 sleep 0.1 mousemove_relative 20 10 sleep 0.3 mouseup 1");
    List<RecordedEvent> milestones = new ArrayList<>();
    while (BrushLatency.of(milestones).isEmpty()) {
      milestones.add(next("the answer to a stroke"));
    }
    // The recorder hands its events over once a second, and a paint may be in the next batch.
    TimeUnit.MILLISECONDS.sleep(1100);
    received.drainTo(milestones);
    return BrushLatency.of(milestones).orElseThrow();
  }

  @Override
  public void close() {
    recording.close();
    workbench.destroyForcibly().onExit().join();
  }

  private void await(String name) throws IOException, InterruptedException {
    String reached = "";
    while (!reached.equals(name)) {
      reached = next(name).getString("name");
    }
  }

  private RecordedEvent next(String awaited) throws IOException, InterruptedException {
    RecordedEvent milestone = received.poll(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    if (milestone == null || System.nanoTime() > end) {
      throw new IOException(
          "Waited in vain for " + awaited + ". The log:\n" + Files.readString(log));
    }
    return milestone;
  }

  private Path recordingIn(Path repository) throws IOException, InterruptedException {
    while (workbench.isAlive()) {
      try (Stream<Path> folders = Files.list(repository)) {
        Optional<Path> folder = folders.findAny();
        if (folder.isPresent()) {
          return folder.get();
        }
      }
      TimeUnit.MILLISECONDS.sleep(100);
    }
    throw new IOException("The workbench did not start:\n" + Files.readString(log));
  }

  private void xdotool(String script) throws IOException, InterruptedException {
    end = System.nanoTime() + TimeUnit.SECONDS.toNanos(TIMEOUT_SECONDS);
    Process hand =
        new ProcessBuilder(("xdotool " + script).split(" "))
            .redirectError(Redirect.INHERIT)
            .start();
    if (hand.waitFor() != 0) {
      throw new IOException("xdotool failed on: " + script);
    }
  }
}
