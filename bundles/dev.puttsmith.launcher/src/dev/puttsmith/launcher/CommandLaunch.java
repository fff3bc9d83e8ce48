package dev.puttsmith.launcher;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Starts a command on a flat class path: starting OSGi would take longer than most commands do. */
record CommandLaunch(Installation installation) {
  static final String MAIN = "dev.puttsmith.cli.Main";

  /** The optimising compiler pays its way only in calls that play many shots, or run for long. */
  private static final List<String> LONG_RUNNING =
      List.of("check", "par", "suggest", "calibrate", "balance", "export", "serve", "lsp");

  /**
   * The call, with a class archive if there can be one.
   *
   * @param onTerminal whether someone watches standard error, which Java cannot tell
   */
  JvmCall call(List<String> arguments, boolean onTerminal) throws IOException {
    // The JVM's own messages go to standard output unless told otherwise, and would spoil results.
    List<String> words =
        new ArrayList<>(
            List.of(
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dputtsmith.cache=" + installation.cache()));
    words.addAll(JvmCall.COMMON_OPTIONS);
    ClassArchive archive = new ClassArchive(installation, plainJars(), signedJars());
    // On Windows, looking up each jar for each class makes archiving too slow to wait for.
    List<String> classes =
        installation.system() == OperatingSystem.WINDOWS
            ? archive.optionsWithout()
            : archive.options(words);
    if (!runsLong(arguments)) {
      words.add("-XX:TieredStopAtLevel=1");
    }
    words.add(
        "-Dputtsmith.terminal="
            + (onTerminal && !installation.variable("TERM").orElse("").equals("dumb")));
    words.addAll(classes);
    words.add(MAIN);
    return new JvmCall(
        words,
        installation.system() == OperatingSystem.LINUX ? Map.of("LC_ALL", "C.UTF-8") : Map.of(),
        false);
  }

  /** As the commands' own bundle lists them. */
  List<?> names() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : plainJars()) {
      urls.add(jar.toUri().toURL());
    }
    try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new))) {
      Object names =
          loader.loadClass("dev.puttsmith.cli.CommandNames").getConstructor().newInstance();
      return (List<?>) ((Supplier<?>) names).get();
    } catch (ReflectiveOperationException damaged) {
      throw new IOException("The commands are missing from " + installation.product(), damaged);
    }
  }

  private static boolean runsLong(List<String> arguments) {
    return arguments.stream().limit(1).anyMatch(LONG_RUNNING::contains)
            && !arguments.contains("--no-par")
        || arguments.stream().anyMatch(word -> word.startsWith("--batch"));
  }

  private List<Path> plainJars() throws IOException {
    return installation
        .plugins(
            "dev.puttsmith.",
            "picocli",
            "com.github.luben.",
            "aopalliance",
            "jakarta.inject.",
            "com.google.",
            "org.antlr.",
            "org.apache.log4j",
            "de.javagl.",
            "com.fasterxml.",
            "org.joml",
            "org.apache.pdfbox",
            "org.apache.commons.",
            "org.locationtech.")
        .stream()
        .filter(jar -> !jar.getFileName().toString().startsWith("dev.puttsmith.workbench"))
        .toList();
  }

  private List<Path> signedJars() throws IOException {
    return installation.plugins(
        "org.eclipse.emf.",
        "org.eclipse.equinox.common",
        "org.eclipse.xtext",
        "org.eclipse.xtend.",
        "org.eclipse.lsp4j");
  }
}
