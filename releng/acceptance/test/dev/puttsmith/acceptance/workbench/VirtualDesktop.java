package dev.puttsmith.acceptance.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A screen of its own with a window manager, and a user's keyboard, mouse and clipboard. */
final class VirtualDesktop implements AutoCloseable {
  private static final int DRAG_STEPS = 4;
  private static final String NOTHING_COPIED = "Nothing was copied";
  private static final Pattern WINDOW_ID = Pattern.compile("0x[1-9a-f]\\p{XDigit}*");
  private static final Pattern GEOMETRY =
      Pattern.compile("X=(-?\\d+)\\s+Y=(-?\\d+)\\s+WIDTH=(\\d+)\\s+HEIGHT=(\\d+)");

  private final Deque<Process> processes = new ArrayDeque<>();
  private final Path home;
  private String display = "";
  private XvfbScreen screen;

  VirtualDesktop(Path home) {
    this.home = home;
  }

  void start(int width, int height) throws IOException {
    String size = width + "x" + height + "x24";
    Path pixels = Files.createDirectory(home.resolveSibling("screen"));
    Process server =
        keep(
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-nocursor",
            "-fbdir",
            pixels.toString(),
            "-screen",
            "0",
            size);
    display = ":" + Objects.requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
    screen = XvfbScreen.in(pixels);
    keep("openbox", "--sm-disable");
    Await.until("the window manager", () -> !text("xdotool", "get_num_desktops").isBlank());
  }

  String display() {
    return display;
  }

  /** Presses keys one after another, by xdotool's names: "ctrl+s", "Return", "F5". */
  void press(String... keys) {
    xdotool("key " + String.join(" ", keys));
  }

  /** Does something with a key, such as "shift", held down. */
  void holding(String key, Runnable gesture) {
    xdotool("keydown " + key);
    try {
      gesture.run();
    } finally {
      xdotool("keyup " + key);
    }
  }

  void type(String text) {
    Await.refuseInputFromACondition();
    output("xdotool", "type", "--", text);
  }

  void moveTo(Point place) {
    xdotool(move(place));
  }

  void click(Point place) {
    xdotool(move(place) + " click 1");
  }

  void doubleClick(Point place) {
    xdotool(move(place) + " click --repeat 2 --delay 30 1");
  }

  void rightClick(Point place) {
    xdotool(move(place) + " click 3");
  }

  /** Turns the wheel; positive notches are towards the user. */
  void scroll(Point place, int notches) {
    xdotool(move(place) + " click --repeat " + Math.abs(notches) + (notches > 0 ? " 5" : " 4"));
  }

  /** Presses the left button at the first place, moves through the others, and lets go. */
  void drag(Point... way) {
    StringBuilder script = new StringBuilder(move(way[0]) + " mousedown 1");
    for (int leg = 1; leg < way.length; leg++) {
      Point from = way[leg - 1];
      for (int step = 1; step <= DRAG_STEPS; step++) {
        int x = from.x + (way[leg].x - from.x) * step / DRAG_STEPS;
        int y = from.y + (way[leg].y - from.y) * step / DRAG_STEPS;
        script.append(" sleep 0.02 ").append(move(new Point(x, y)));
      }
    }
    xdotool(script + " sleep 0.02 mouseup 1");
  }

  /** Runs any gesture as xdotool's commands, set apart by spaces. */
  void xdotool(String script) {
    Await.refuseInputFromACondition();
    output(("xdotool " + script).split(" "));
  }

  /** The clipboard's text; empty when it has none. */
  String clipboard() {
    return text("timeout", "10", "xclip", "-selection", "clipboard", "-out");
  }

  /** Presses Ctrl+C, and returns what that puts on the clipboard. */
  String copy() {
    setClipboard(NOTHING_COPIED);
    press("ctrl+c");
    return Await.value(
        "the copy",
        () ->
            Optional.of(clipboard())
                .filter(text -> !text.isEmpty() && !text.equals(NOTHING_COPIED)));
  }

  void setClipboard(String text) {
    try (OutputStream in = keep("xclip", "-selection", "clipboard", "-quiet").getOutputStream()) {
      in.write(text.getBytes(UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    Await.until("the clipboard to be set", () -> clipboard().equals(text));
  }

  /** The title of the window or dialog that has the keyboard; empty when none has. */
  String title() {
    return text("xdotool", "getactivewindow", "getwindowname").strip();
  }

  /** The titles of all windows and dialogs, oldest first. */
  List<String> titles() {
    return windows().stream().map(this::titleOf).toList();
  }

  /** The ids of all windows and dialogs, oldest first. */
  List<String> windows() {
    return windowsIn("_NET_CLIENT_LIST").toList();
  }

  /** The id of the one that has the keyboard. */
  Optional<String> activeWindow() {
    return windowsIn("_NET_ACTIVE_WINDOW").findFirst();
  }

  String titleOf(String window) {
    return text("xdotool", "getwindowname", window).strip();
  }

  /** Waits until a window or dialog with these words in its title has the keyboard. */
  void awaitTitle(String words) {
    Await.until("a window titled '" + words + "'", () -> title().contains(words));
  }

  /** Waits until the window that has the keyboard shows at least so many lists or cards. */
  void awaitPopups(int count) {
    String owner = text("xdotool", "getactivewindow", "getwindowpid").strip();
    Await.until(
        count + " popups",
        () -> text("xdotool", "search", "--onlyvisible", "--pid", owner).lines().count() > count);
  }

  /** About where the window that has the keyboard is; its frame may shift it by a few pixels. */
  Rectangle window() {
    Matcher box =
        GEOMETRY.matcher(text("xdotool", "getactivewindow", "getwindowgeometry", "--shell"));
    if (!box.find()) {
      throw new AssertionError("No window has the keyboard");
    }
    int[] at =
        IntStream.rangeClosed(1, 4).map(group -> Integer.parseInt(box.group(group))).toArray();
    return new Rectangle(at[0], at[1], at[2], at[3]);
  }

  Screenshot screenshot() {
    return screen.screenshot();
  }

  @Override
  public void close() {
    for (Process process : processes) {
      process.destroy();
      process.onExit().join();
    }
  }

  private Stream<String> windowsIn(String property) {
    return WINDOW_ID.matcher(text("xprop", "-root", property)).results().map(MatchResult::group);
  }

  private static String move(Point place) {
    return "mousemove " + place.x + " " + place.y;
  }

  private Process keep(String... command) {
    Process process = launch(command);
    processes.push(process);
    return process;
  }

  private String text(String... command) {
    return new String(output(command), UTF_8);
  }

  private byte[] output(String... command) {
    Process process = launch(command);
    try {
      byte[] output = process.getInputStream().readAllBytes();
      process.onExit().join();
      return output;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Process launch(String... command) {
    ProcessBuilder process = new ProcessBuilder(command).redirectError(Redirect.DISCARD);
    process.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
    process
        .environment()
        .putAll(Map.of("DISPLAY", display, "HOME", home.toString(), "LC_ALL", "C.UTF-8"));
    try {
      return process.start();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
