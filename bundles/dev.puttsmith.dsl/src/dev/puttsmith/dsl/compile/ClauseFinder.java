package dev.puttsmith.dsl.compile;

import dev.puttsmith.model.golf.MAttachment;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MHolesClause;
import dev.puttsmith.model.golf.MIllustrated;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPresetEntry;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MScatterClause;
import dev.puttsmith.model.golf.MShot;
import dev.puttsmith.model.golf.MSolution;
import dev.puttsmith.model.golf.MTag;
import dev.puttsmith.model.golf.MTagsClause;
import dev.puttsmith.model.golf.MTextClause;
import dev.puttsmith.model.golf.MTileMap;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

/** Finds things in the lists of a declaration. Where one is repeated, the first counts. */
public final class ClauseFinder {
  private ClauseFinder() {}

  public static <T> List<T> all(List<?> elements, Class<T> kind) {
    List<T> found = new ArrayList<>();
    for (Object element : elements) {
      if (kind.isInstance(element)) {
        found.add(kind.cast(element));
      }
    }
    return found;
  }

  public static <T extends MClause> List<T> all(MTitledDeclaration block, Class<T> kind) {
    return all(block.getClauses(), kind);
  }

  public static <T extends MClause> Optional<T> first(MTitledDeclaration block, Class<T> kind) {
    return all(block, kind).stream().findFirst();
  }

  /** The clauses of a block, each followed by those that it holds, as a lane holds sections. */
  public static List<MClause> nested(MTitledDeclaration block) {
    List<MClause> clauses = new ArrayList<>();
    for (MClause clause : block.getClauses()) {
      clauses.add(clause);
      clauses.addAll(all(clause.eContents(), MClause.class));
    }
    return clauses;
  }

  /** Whether it is a hole that has lanes in place of a map. */
  public static boolean isLaneHole(MTitledDeclaration block) {
    return first(block, MLane.class).isPresent() && first(block, MTileMap.class).isEmpty();
  }

  /** The list of a course, over all its {@code holes} clauses. */
  public static List<MHoleEntry> entries(MCourse course) {
    return all(course, MHolesClause.class).stream()
        .flatMap(clause -> clause.getEntries().stream())
        .toList();
  }

  public static List<MRow> rows(MMappedDeclaration hole) {
    return first(hole, MTileMap.class).<List<MRow>>map(MTileMap::getRows).orElse(List.of());
  }

  public static List<MShot> shots(MMappedDeclaration hole) {
    return first(hole, MSolution.class).<List<MShot>>map(MSolution::getShots).orElse(List.of());
  }

  /** The presets of a run, over all its {@code scatter} clauses. */
  public static List<MPresetEntry> scattered(MRun run) {
    return all(run, MScatterClause.class).stream()
        .flatMap(clause -> clause.getEntries().stream())
        .toList();
  }

  public static List<String> words(List<MTagsClause> clauses) {
    return clauses.stream()
        .flatMap(clause -> clause.getTags().stream())
        .map(MTag::getWord)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** The text of the first clause of a kind; empty when there is none. */
  public static String text(MTitledDeclaration block, Class<? extends MTextClause> kind) {
    return first(block, kind).map(MTextClause::getText).orElse("");
  }

  /** All in a declaration that has settings: itself, its clauses and its shots. */
  public static List<MElement> tunables(MDeclaration declaration) {
    List<MElement> tunables = all(List.of(declaration), MElement.class);
    if (declaration instanceof MTitledDeclaration block) {
      tunables.addAll(all(nested(block), MElement.class));
    }
    if (declaration instanceof MHole hole) {
      tunables.addAll(shots(hole));
    }
    return tunables;
  }

  /** The pictures, models and sounds that a declaration names. */
  public static List<MAttachment> attachments(MDeclaration declaration) {
    List<MAttachment> attachments = all(declaration.eContents(), MAttachment.class);
    for (MIllustrated part : all(declaration.eContents(), MIllustrated.class)) {
      attachments.addAll(part.getArt());
    }
    return attachments;
  }

  /** The kind of declaration among which this one's name must be unique. */
  public static EClass namespace(MDeclaration declaration) {
    return declaration instanceof MMappedDeclaration
        ? MGolfPackage.Literals.MAPPED_DECLARATION
        : declaration.eClass();
  }

  public static String title(MTitledDeclaration block) {
    return block.getTitle() == null ? block.getName() : block.getTitle();
  }

  /** The target of a reference, if linking found one. */
  public static <T extends EObject> Optional<T> linked(T target) {
    return Optional.ofNullable(target).filter(found -> !found.eIsProxy());
  }
}
