package dev.puttsmith.model;

import dev.puttsmith.model.golf.Attachment;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import dev.puttsmith.model.golf.HolesClause;
import dev.puttsmith.model.golf.Illustrated;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.PresetEntry;
import dev.puttsmith.model.golf.RecordedShot;
import dev.puttsmith.model.golf.Row;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.ScatterClause;
import dev.puttsmith.model.golf.SolutionClause;
import dev.puttsmith.model.golf.Tag;
import dev.puttsmith.model.golf.TagsClause;
import dev.puttsmith.model.golf.TextClause;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.Tunable;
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

  public static <T extends Clause> List<T> all(TitledDeclaration block, Class<T> kind) {
    return all(block.getClauses(), kind);
  }

  public static <T extends Clause> Optional<T> first(TitledDeclaration block, Class<T> kind) {
    return all(block, kind).stream().findFirst();
  }

  /** The clauses of a block, each followed by those that it holds, as a lane holds sections. */
  public static List<Clause> nested(TitledDeclaration block) {
    List<Clause> clauses = new ArrayList<>();
    for (Clause clause : block.getClauses()) {
      clauses.add(clause);
      clauses.addAll(all(clause.eContents(), Clause.class));
    }
    return clauses;
  }

  /** Whether it is a hole that has lanes in place of a map. */
  public static boolean isLaneHole(TitledDeclaration block) {
    return first(block, LaneClause.class).isPresent() && first(block, MapClause.class).isEmpty();
  }

  /** The list of a course, over all its {@code holes} clauses. */
  public static List<HoleEntry> entries(CourseDeclaration course) {
    return all(course, HolesClause.class).stream()
        .flatMap(clause -> clause.getEntries().stream())
        .toList();
  }

  public static List<Row> rows(MappedDeclaration hole) {
    return first(hole, MapClause.class).<List<Row>>map(MapClause::getRows).orElse(List.of());
  }

  public static List<RecordedShot> shots(MappedDeclaration hole) {
    return first(hole, SolutionClause.class)
        .<List<RecordedShot>>map(SolutionClause::getShots)
        .orElse(List.of());
  }

  /** The presets of a run, over all its {@code scatter} clauses. */
  public static List<PresetEntry> scattered(RunDeclaration run) {
    return all(run, ScatterClause.class).stream()
        .flatMap(clause -> clause.getEntries().stream())
        .toList();
  }

  public static List<String> words(List<TagsClause> clauses) {
    return clauses.stream()
        .flatMap(clause -> clause.getTags().stream())
        .map(Tag::getWord)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** The text of the first clause of a kind; empty when there is none. */
  public static String text(TitledDeclaration block, Class<? extends TextClause> kind) {
    return first(block, kind).map(TextClause::getText).orElse("");
  }

  /** All in a declaration that has settings: itself, its clauses and its shots. */
  public static List<Tunable> tunables(Declaration declaration) {
    List<Tunable> tunables = all(List.of(declaration), Tunable.class);
    if (declaration instanceof TitledDeclaration block) {
      tunables.addAll(all(nested(block), Tunable.class));
    }
    if (declaration instanceof HoleDeclaration hole) {
      tunables.addAll(shots(hole));
    }
    return tunables;
  }

  /** The pictures, models and sounds that a declaration names. */
  public static List<Attachment> attachments(Declaration declaration) {
    List<Attachment> attachments = all(declaration.eContents(), Attachment.class);
    for (Illustrated part : all(declaration.eContents(), Illustrated.class)) {
      attachments.addAll(part.getArt());
    }
    return attachments;
  }

  /** The kind of declaration among which this one's name must be unique. */
  public static EClass namespace(Declaration declaration) {
    return declaration instanceof MappedDeclaration
        ? GolfPackage.Literals.MAPPED_DECLARATION
        : declaration.eClass();
  }

  public static String title(TitledDeclaration block) {
    return block.getTitle() == null ? block.getName() : block.getTitle();
  }

  /** The target of a reference, if linking found one. */
  public static <T extends EObject> Optional<T> linked(T target) {
    return Optional.ofNullable(target).filter(found -> !found.eIsProxy());
  }
}
