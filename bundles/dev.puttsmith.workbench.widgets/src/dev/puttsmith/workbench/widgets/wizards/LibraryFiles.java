package dev.puttsmith.workbench.widgets.wizards;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.workbench.core.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files of a project that only declare things for others to use, such as tiles and entities.
 */
public record LibraryFiles(Workspace workspace) {
  private static final Set<OutlineNode.Kind> PALETTE =
      Set.of(OutlineNode.Kind.TILE, OutlineNode.Kind.PRESET, OutlineNode.Kind.ENTITY);

  /** Those that have something for the palette, and nothing to play. */
  public List<Path> all() {
    return workspace.snapshots().getValue().values().stream()
        .filter(
            file ->
                file.holesAndPieces().isEmpty()
                    && file.courses().isEmpty()
                    && file.runs().isEmpty()
                    && file.outline().stream().map(OutlineNode::kind).anyMatch(PALETTE::contains))
        .map(Snapshot::file)
        .filter(file -> file.startsWith(workspace.root().getValue()))
        .toList();
  }

  /** The lines by which a new file uses them all. */
  public String usedBy(Path file) {
    return all().isEmpty()
        ? ""
        : all().stream()
            .map(library -> StarterText.use(library, file))
            .collect(Collectors.joining("", "", "\n"));
  }

  /**
   * Where a new declaration goes: one that a file uses, or else any. It may have yet to be made.
   */
  public Path homeFor(Optional<Snapshot> user) {
    List<Path> used = user.map(Snapshot::used).orElse(List.of());
    return Stream.concat(all().stream().filter(used::contains), all().stream())
        .findFirst()
        .orElse(workspace.root().getValue().resolve("library.golf"));
  }
}
