package dev.puttsmith.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Starts the workbench. Equinox writes to a folder in the user's cache, never into the product, and
 * has no workspace to lock, so any number of workbenches can run side by side.
 */
record WorkbenchLaunch(Installation installation) {
  /** Left alone, Java grows its heap to thrice what a large map needs, and keeps it. */
  private static final List<String> SMALL_HEAP =
      List.of(
          "-XX:GCTimeRatio=1",
          "-XX:MinHeapFreeRatio=10",
          "-XX:MaxHeapFreeRatio=25",
          "-XX:G1PeriodicGCInterval=60000");

  boolean hasDisplay() {
    return installation.system() != OperatingSystem.LINUX
        || installation
            .variable("DISPLAY")
            .or(() -> installation.variable("WAYLAND_DISPLAY"))
            .isPresent();
  }

  /**
   * The call that opens a path, or for empty text what was open last.
   *
   * @param process one that lives as long as the workbench
   */
  JvmCall call(String path, long process) throws IOException {
    Files.createDirectories(installation.log().getParent());
    List<String> words = new ArrayList<>(SMALL_HEAP);
    words.addAll(JvmCall.COMMON_OPTIONS);
    words.add("-Dputtsmith.home=" + installation.home());
    words.add("-Dputtsmith.cache=" + installation.cache());
    words.add("-Dosgi.logfile=" + installation.log());
    words.add("-Dlog4j.configuration=" + installation.start().resolve("log4j.properties").toUri());
    // The usual grey of a disabled icon would shine on the dark theme; this one fades.
    words.add("-Dorg.eclipse.swt.image.disablement=desaturated");
    Map<String, String> variables = new HashMap<>(Map.of("PUTTSMITH_OPEN", path));
    words.addAll(
        switch (installation.system()) {
          case LINUX -> forGtk(variables);
          case MACOS ->
              List.of(
                  "-XstartOnFirstThread",
                  "-Xdock:name=Puttsmith",
                  "-Xdock:icon=" + installation.home().resolve("puttsmith.icns"));
          // Else SWT rounds 150% to a whole scale, and the preview, which follows the monitor, is
          // cropped.
          case WINDOWS -> List.of("-Dswt.autoScale.updateOnRuntime=true");
        });
    words.addAll(
        List.of(
            "-jar",
            installation.plugins("org.eclipse.equinox.launcher_").get(0).toString(),
            "-configuration",
            claimConfiguration(process).toString(),
            "-data",
            "@none",
            "-consoleLog"));
    return new JvmCall(words, variables, true);
  }

  private List<String> forGtk(Map<String, String> variables) {
    // SWT's GLCanvas needs GLX, which a Wayland desktop has only through X11.
    variables.put("GDK_BACKEND", "x11");
    List<String> words =
        new ArrayList<>(
            List.of(
                "-Dorg.lwjgl.opengl.contextAPI=native",
                "-Dorg.eclipse.swt.internal.gtk.cssFile="
                    + installation.start().resolve("gtk.css")));
    // Without a session bus, SWT and GTK's file dialogs would complain of it at length.
    if (installation.variable("DBUS_SESSION_BUS_ADDRESS").isEmpty()
        && installation
            .variable("XDG_RUNTIME_DIR")
            .filter(folder -> Files.exists(Path.of(folder, "bus")))
            .isEmpty()) {
      variables.put("GSETTINGS_BACKEND", "memory");
      words.add("-Dorg.eclipse.swt.internal.SessionManagerDBus.disable");
    }
    return words;
  }

  /** Each build has a folder, which stays while a file BUILD.PID beside it names a live process. */
  private Path claimConfiguration(long process) throws IOException {
    Path all = Files.createDirectories(installation.cache().resolve("equinox"));
    String build = installation.fingerprint();
    Files.writeString(all.resolve(build + "." + process), "");
    List<String> names;
    try (Stream<Path> listed = Files.list(all)) {
      names = listed.map(path -> path.getFileName().toString()).toList();
    }
    Set<String> kept = new HashSet<>(Set.of(build));
    for (String name : names) {
      String[] claim = name.split("\\.");
      if (name.matches("\\d+\\.\\d{1,18}")
          && ProcessHandle.of(Long.parseLong(claim[1])).isPresent()) {
        kept.addAll(List.of(name, claim[0]));
      }
    }
    names.stream()
        .filter(name -> !kept.contains(name))
        .forEach(name -> Installation.discard(all.resolve(name).toFile()));
    return all.resolve(build);
  }
}
