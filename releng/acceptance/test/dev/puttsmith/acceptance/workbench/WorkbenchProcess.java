package dev.puttsmith.acceptance.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.PackagedProduct;
import dev.puttsmith.acceptance.ProjectFolders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/**
 * The packaged workbench on a {@link VirtualDesktop} of its own, with a new home folder and a
 * throwaway project.
 *
 * <pre>
 * &#64;RegisterExtension
 * static final Workbench WORKBENCH = Workbench.onExample("impossible").opening("course.golf");
 * </pre>
 *
 * <p>One start serves a whole class. A test that fails leaves a screenshot and the log in {@code
 * target/failures}, and the class fails if the log has an exception.
 */
final class WorkbenchProcess
    implements BeforeAllCallback, AfterAllCallback, TestExecutionExceptionHandler {
  private static final Pattern EXCEPTION = Pattern.compile("Exception|^\\s+at \\S+\\(|^!STACK");

  /** A sitting is too short for the optimising compiler to win back the time that it takes. */
  private static final String JVM_OPTIONS =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms256m -Declipse.stateSaveDelayInterval=1000";

  private static final String JVM_NOTE = "NOTE: Picked up JDK_JAVA_OPTIONS: " + JVM_OPTIONS + "\n";

  private final List<Consumer<Path>> preparations = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private final List<Process> processes = new ArrayList<>();
  private String opened = "";
  private int width = 1366;
  private int height = 768;
  private Path folder;
  private VirtualDesktop desktop;

  private WorkbenchProcess() {
    environment.put("NO_AT_BRIDGE", "1");
    environment.put("JDK_JAVA_OPTIONS", JVM_OPTIONS);
    environment.put("XDG_CACHE_HOME", PackagedProduct.CACHES.toString());
  }

  static WorkbenchProcess onExample(String name) {
    WorkbenchProcess workbench = new WorkbenchProcess();
    workbench.preparations.add(project -> ProjectFolders.copyExample(name, project));
    return workbench;
  }

  /** On a project of one file, which is open. */
  static WorkbenchProcess onFile(String name, String text) {
    return new WorkbenchProcess().with(name, text).opening(name);
  }

  /** Adds a file to the project. */
  WorkbenchProcess with(String name, String text) {
    return preparedBy(project -> ProjectFolders.write(project.resolve(name), text));
  }

  /** Does this to the project's folder before the start. */
  WorkbenchProcess preparedBy(Consumer<Path> preparation) {
    preparations.add(preparation);
    return this;
  }

  /** Starts on this file of the project, not on its folder. */
  WorkbenchProcess opening(String name) {
    opened = name;
    return this;
  }

  WorkbenchProcess withVariable(String name, String value) {
    environment.put(name, value);
    return this;
  }

  /** Keeps its caches in its new home, as at a user's first start, and shares none. */
  WorkbenchProcess withOwnCaches() {
    environment.remove("XDG_CACHE_HOME");
    return this;
  }

  WorkbenchProcess onScreen(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
    return this;
  }

  VirtualDesktop desktop() {
    return desktop;
  }

  Path home() {
    return folder.resolve("home");
  }

  Path project() {
    return folder.resolve("project");
  }

  /** What a file of the project holds on the disk; empty while there is no such file. */
  String read(String name) {
    return textOf(project().resolve(name));
  }

  /**
   * Waits for unsaved work, saves it with one press of the key, and reads a file that it changed.
   */
  String save(String name) {
    Await.until("unsaved work", () -> desktop.title().startsWith("*"));
    String before = read(name);
    desktop.press("ctrl+s");
    Await.until(name + " to be saved", () -> !read(name).equals(before));
    Await.until("the star to go", () -> !desktop.title().startsWith("*"));
    return read(name);
  }

  /** All that the workbench has printed, over all its starts. */
  String log() {
    return textOf(folder.resolve("workbench.log")).replace(JVM_NOTE, "");
  }

  /**
   * Starts the product, again or a second time, and waits until its window or a dialog takes keys.
   */
  void start() {
    start(project().resolve(opened).toString());
  }

  /** Starts the product with just these arguments. */
  void start(String... arguments) {
    List<String> older = desktop.windows();
    ProcessBuilder product = PackagedProduct.start(home(), arguments).redirectErrorStream(true);
    product.redirectOutput(Redirect.appendTo(folder.resolve("workbench.log").toFile()));
    product.environment().put("DISPLAY", desktop.display());
    product.environment().putAll(environment);
    try {
      Process process = product.start();
      processes.add(process);
      Await.until("the window", () -> !process.isAlive() || newWindowTakesKeys(older));
      assertThat(process.isAlive()).as("The workbench runs. Its log:%n%s", log()).isTrue();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  boolean running() {
    return processes.stream().anyMatch(Process::isAlive);
  }

  /** The process that was started last. */
  ProcessHandle process() {
    return processes.get(processes.size() - 1).toHandle();
  }

  /** Ends the product as a power cut would. */
  void kill() {
    for (Process process : processes) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    Await.until("the window to go", () -> desktop.windows().isEmpty());
  }

  void restart() {
    kill();
    start();
  }

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    folder = Files.createTempDirectory("puttsmith").toRealPath();
    desktop = new VirtualDesktop(Files.createDirectory(home()));
    preparations.forEach(preparation -> preparation.accept(project()));
    desktop.start(width, height);
    start();
  }

  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable failure)
      throws Throwable {
    String test =
        context.getRequiredTestClass().getSimpleName()
            + "."
            + context.getRequiredTestMethod().getName();
    Path failures = PackagedProduct.HOME.resolve("releng/acceptance/target/failures");
    desktop.screenshot().save(failures.resolve(test + ".png"));
    Files.writeString(failures.resolve(test + ".log"), log());
    System.err.println("The screen at the failure: " + failures.resolve(test + ".png"));
    throw failure;
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    try {
      kill();
    } finally {
      desktop.close();
    }
    String log = log();
    ProjectFolders.delete(folder);
    assertThat(log.lines().filter(line -> EXCEPTION.matcher(line).find()).findFirst())
        .as("An exception in the log:%n%s", log)
        .isEmpty();
  }

  /** Until the workbench is ready, its title is just its name. */
  private boolean newWindowTakesKeys(List<String> older) {
    return desktop
        .activeWindow()
        .filter(window -> !older.contains(window))
        .map(desktop::titleOf)
        .filter(title -> !title.isEmpty() && !title.equals("Puttsmith"))
        .isPresent();
  }

  private static String textOf(Path file) {
    try {
      return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
