package dev.puttsmith.workbench.project;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.workbench.outline.OutlineIcons;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Something in a project that has a name, and where it is. */
record ProjectSymbol(String name, String detail, String icon, Path file, Span span) {
  static List<ProjectSymbol> allOf(Path root, Collection<Snapshot> files) {
    List<ProjectSymbol> all = new ArrayList<>();
    for (Snapshot file : files) {
      String place = UiTexts.from(root, file.file());
      file.outline()
          .forEach(
              node ->
                  all.add(
                      new ProjectSymbol(
                          node.label(),
                          (node.detail() + "  " + place).strip(),
                          OutlineIcons.of(node),
                          file.file(),
                          node.nameSpan())));
      for (HoleSource source : file.holesAndPieces()) {
        if (!source.hole().title().equals(source.hole().name())) {
          all.add(
              new ProjectSymbol(
                  source.hole().title(), place, "hole", file.file(), source.nameSpan()));
        }
        List<Device> devices = source.hole().devices();
        IntStream.range(0, devices.size())
            .filter(index -> !devices.get(index).name().isEmpty())
            .forEach(
                index ->
                    all.add(
                        new ProjectSymbol(
                            devices.get(index).name(),
                            devices.get(index).label() + " in " + source.hole().name(),
                            devices.get(index) instanceof Entity ? "entity" : "device",
                            file.file(),
                            source.spanOfDevice(index))));
      }
      all.add(
          new ProjectSymbol(
              UiTexts.nameOf(file.file()), place, "file", file.file(), new Span(0, 0)));
    }
    return all;
  }

  /**
   * Those whose names hold each typed word; those that begin so come first, and then the shortest.
   */
  static List<ProjectSymbol> matching(List<ProjectSymbol> all, String typed) {
    String wanted = typed.strip().toLowerCase(Locale.ROOT);
    Function<ProjectSymbol, String> plain = symbol -> symbol.name.toLowerCase(Locale.ROOT);
    return all.stream()
        .filter(symbol -> Stream.of(wanted.split(" ")).allMatch(plain.apply(symbol)::contains))
        .sorted(
            Comparator.comparing((ProjectSymbol symbol) -> !plain.apply(symbol).startsWith(wanted))
                .thenComparing(symbol -> wanted.isEmpty() ? 0 : symbol.name.length()))
        .toList();
  }
}
