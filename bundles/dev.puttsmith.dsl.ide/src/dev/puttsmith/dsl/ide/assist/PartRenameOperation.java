package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.project.DefaultProject;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MArea;
import dev.puttsmith.model.golf.MField;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.ecore.EObject;

/** Renames a device with the wires and links that lead to it, or a field with all its values. */
final class PartRenameOperation extends RenameOperation {
  private final PartOccurrence occurrence;
  private final Path home;

  PartRenameOperation(DefaultProject project, Path file, PartOccurrence occurrence) {
    super(project, file, occurrence.span(), occurrence.name());
    this.occurrence = occurrence;
    home = GolfResource.of(occurrence.named()).file();
  }

  @Override
  boolean concerns(Snapshot file) {
    return file.file().equals(home)
        || occurrence.named() instanceof MField && file.used().contains(home);
  }

  @Override
  void refuseConflict(Path file, String newName) throws RenameRefused {
    EObject named = occurrence.named();
    if (newName.equalsIgnoreCase("property")
        || named instanceof MArea && newName.equalsIgnoreCase("circle")) {
      throw new RenameRefused("That word means something else here.");
    } else if (named.eContainer().eContents().stream()
        .anyMatch(
            other ->
                other != named
                    && other.eContainmentFeature() == named.eContainmentFeature()
                    && newName.equals(other.eGet(occurrence.naming())))) {
      throw new RenameRefused(
          "This "
              + NodeSpans.kind(named.eContainer())
              + " already has something called "
              + newName
              + ".");
    }
  }

  @Override
  List<Span> spansIn(GolfResource file) {
    return PartOccurrence.in(file).stream()
        .filter(each -> each.named() == occurrence.named())
        .map(PartOccurrence::span)
        .toList();
  }
}
