import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Joins TeaVM's C and ours into the one file that an export holds. The build runs it as a source
 * file, with the file to write, the file to start from, and the folders of those that it includes.
 */
public final class CAmalgamator {
  private static final Pattern INCLUDE = Pattern.compile("( *)#include \"(.+)\"");

  /**
   * They would take the host's signals, timers and files for their own, and the rules need none.
   */
  private static final Set<String> LEFT_OUT = Set.of("fiber.c", "time.c", "date.c", "file.c");

  private static final String COLLECT =
      "void meth_otr_GC_collectGarbageImpl(int32_t teavm_local_1) {";
  private static final String FIND_ROOM = "void meth_otr_GC_getNextChunk(int32_t teavm_local_1) {";

  /** By file, what TeaVM does that a library must not. The build fails if a new TeaVM lacks one. */
  private static final Map<String, Map<String, String>> CHANGES =
      Map.of(
          "core.c",
          Map.of("srand((unsigned int) time(NULL));", "", "setlocale (LC_ALL, \"\");", ""),
          "GC.c",
          Map.of(
              "meth_otr_ExceptionHandling_printStack();",
              "",
              // A collection of the young objects alone can take stale memory for an object.
              COLLECT,
              COLLECT + " meth_otr_GC_triggerFullGC();",
              // The collector counts on a free chunk, which a request that fits exactly would take.
              FIND_ROOM,
              FIND_ROOM + " teavm_local_1 += 16;"),
          "heaptrace.c",
          Map.of(
              "void teavm_outOfMemory() {",
              "void teavm_outOfMemory() { putt_rules_out_of_memory();"),
          "definitions.h",
          Map.of(
              "#if defined(__GNUC__) || defined(__APPLE__)",
              """
              #ifdef __MINGW32__
              #undef TEAVM_WINDOWS
              #define TEAVM_WINDOWS 1
              #define __assume(never) __builtin_unreachable()
              #include <stdalign.h>
              #elif defined(__GNUC__) || defined(__APPLE__)"""));

  private final List<Path> folders;
  private final Set<Path> included = new HashSet<>();
  private final StringBuilder joined = new StringBuilder();

  private CAmalgamator(List<Path> folders) {
    this.folders = folders;
  }

  public static void main(String[] arguments) throws IOException {
    CAmalgamator amalgamator =
        new CAmalgamator(Stream.of(arguments).skip(2).map(Path::of).toList());
    amalgamator.include(Path.of(arguments[1]));
    Path target = Path.of(arguments[0]);
    Files.createDirectories(target.getParent());
    Files.writeString(target, amalgamator.joined);
  }

  private void include(Path file) throws IOException {
    for (String line : changedText(file).lines().toList()) {
      Matcher include = INCLUDE.matcher(line);
      if (!include.matches() || include.group(2).equals("puttsmith.h")) {
        joined.append(
            line.isBlank() || line.equals("#pragma once")
                ? ""
                : line.strip().replace("<Windows.h>", "<windows.h>") + "\n");
      } else if (include.group(1).isEmpty() && !LEFT_OUT.contains(include.group(2))) {
        // An indented one is for an option of TeaVM's that is off.
        Path found = find(file, include.group(2));
        if (included.add(found)) {
          include(found);
        }
      }
    }
  }

  private Path find(Path from, String name) {
    return Stream.concat(Stream.of(from.getParent()), folders.stream())
        .map(folder -> folder.resolve(name).toAbsolutePath().normalize())
        .filter(Files::exists)
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException(from + " includes " + name + ", which is missing"));
  }

  private static String changedText(Path file) throws IOException {
    String text = Files.readString(file);
    for (Map.Entry<String, String> change :
        CHANGES.getOrDefault(file.getFileName().toString(), Map.of()).entrySet()) {
      if (!text.contains(change.getKey())) {
        throw new IllegalStateException(file + " no longer has: " + change.getKey());
      }
      text = text.replace(change.getKey(), change.getValue());
    }
    return text;
  }
}
