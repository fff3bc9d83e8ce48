package dev.puttsmith.model;

import dev.puttsmith.model.golf.MArea;
import dev.puttsmith.model.golf.MAttachment;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPlaceable;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.model.golf.MSection;
import dev.puttsmith.model.golf.MShot;
import dev.puttsmith.model.golf.MTag;
import dev.puttsmith.model.golf.MTileMap;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

/** Questions that take more than one getter, in a model in which anything may be missing. */
public final class ModelQueries {
  private ModelQueries() {}

  public static <T> List<T> all(List<?> elements, Class<T> kind) {
    return elements.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Those of one type among a part and all that it holds, but for the rows of maps. */
  public static <T> List<T> within(EObject part, Class<T> kind) {
    List<T> found = new ArrayList<>(all(List.of(part), kind));
    if (!(part instanceof MTileMap)) {
      part.eContents().forEach(child -> found.addAll(within(child, kind)));
    }
    return found;
  }

  /** Whether it is a hole that has lanes in place of a map. */
  public static boolean isLaneHole(MTitledDeclaration block) {
    return block instanceof MHole hole && !hole.getLanes().isEmpty() && hole.getMap() == null;
  }

  /** Whether it is a hole that has nothing but areas for its ground. */
  public static boolean isAreaHole(MMappedDeclaration mapped) {
    return mapped instanceof MHole hole
        && hole.getMap() == null
        && hole.getLanes().isEmpty()
        && hole.getDevices().stream().anyMatch(MArea.class::isInstance);
  }

  public static List<MRow> rows(MMappedDeclaration mapped) {
    return mapped.getMap() == null ? List.of() : mapped.getMap().getRows();
  }

  public static List<MShot> shots(MMappedDeclaration mapped) {
    return mapped instanceof MHole hole && hole.getSolution() != null
        ? hole.getSolution().getShots()
        : List.of();
  }

  /** A piece has none. */
  public static List<MLane> lanes(MMappedDeclaration mapped) {
    return mapped instanceof MHole hole ? hole.getLanes() : List.of();
  }

  /** Those of all its lanes. */
  public static List<MSection> sections(MMappedDeclaration mapped) {
    return lanes(mapped).stream().flatMap(lane -> lane.getSections().stream()).toList();
  }

  public static List<String> words(List<MTag> tags) {
    return tags.stream().map(MTag::getWord).filter(Objects::nonNull).distinct().toList();
  }

  /** The pictures, models and sounds that a declaration names. */
  public static List<MAttachment> attachments(MDeclaration declaration) {
    return within(declaration, MAttachment.class);
  }

  /** The kind of declaration among which this one's name must be unique. */
  public static EClass namespace(MDeclaration declaration) {
    return declaration instanceof MMappedDeclaration
        ? MGolfPackage.Literals.MAPPED_DECLARATION
        : declaration instanceof MPlaceable
            ? MGolfPackage.Literals.PLACEABLE
            : declaration.eClass();
  }

  public static String title(MTitledDeclaration block) {
    return block.getTitle() == null ? block.getName() : block.getTitle();
  }

  /** Empty text for a text that is not given. */
  public static String text(String given) {
    return Objects.requireNonNullElse(given, "");
  }

  /** The target of a reference, if linking found one. */
  public static <T extends EObject> Optional<T> linked(T target) {
    return Optional.ofNullable(target).filter(found -> !found.eIsProxy());
  }
}
