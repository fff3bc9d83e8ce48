package dev.puttsmith.model;

import dev.puttsmith.model.golf.EntityShape;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPlacement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;

/**
 * The dials that may be written on an element. They are those of its class, but a preset also takes
 * those of its device, an encounter those of its game, and a placed preset those of the preset.
 */
public final class ModelDials {
  private ModelDials() {}

  /** Empty when that cannot be told, as for a device whose preset is unknown. It follows links. */
  public static Optional<List<NumberField>> of(MElement owner) {
    if (owner instanceof MPlacement placed) {
      return ModelQueries.linked(placed.getKind())
          .flatMap(
              kind -> kind instanceof MEntity entity ? Optional.of(ofPlaced(entity)) : of(kind));
    }
    List<NumberField> own = NumberField.dialsOf(owner.eClass());
    if (delegating(owner).isEmpty()) {
      return Optional.of(own);
    }
    return delegateOf(owner)
        .map(
            delegate ->
                Stream.concat(own.stream(), NumberField.dialsOf(delegate.eClass()).stream())
                    .distinct()
                    .sorted(Comparator.comparing(NumberField::isApart))
                    .toList());
  }

  /** The one of {@link #of} with this name, in any case. */
  public static Optional<NumberField> named(MElement owner, String name) {
    return of(owner).orElse(List.of()).stream().filter(dial -> dial.isCalled(name)).findFirst();
  }

  private static List<NumberField> ofPlaced(MEntity entity) {
    return NumberField.dialsOf(MGolfPackage.Literals.PLACED_ENTITY).stream()
        .filter(
            dial ->
                entity.getShape() == EntityShape.CIRCLE
                    || dial.attribute() != MGolfPackage.Literals.PLACED_ENTITY__RADIUS)
        .toList();
  }

  /**
   * Puts a dial into the attribute of its name, unless that is set already.
   *
   * @return whether there is such an attribute
   */
  public static boolean offer(MElement owner, NamedQuantity dial) {
    Optional<NumberField> field = NumberField.dialOf(owner.eClass(), dial.name());
    if (field.isEmpty()) {
      return delegateOf(owner).filter(delegate -> offer(delegate, dial)).isPresent();
    }
    if (!field.get().isStatedBy(owner)) {
      owner.eSet(field.get().attribute(), dial.quantity());
    }
    return true;
  }

  /** The part that takes the dials of its owner's block, unless its kind is unknown. */
  public static Optional<MElement> delegateOf(MElement owner) {
    return delegating(owner)
        .flatMap(
            reference ->
                Optional.ofNullable((MElement) owner.eGet(reference))
                    .filter(delegate -> delegate.eClass() != reference.getEReferenceType()));
  }

  private static Optional<EReference> delegating(EObject owner) {
    return owner.eClass().getEAllContainments().stream()
        .filter(reference -> ModelAnnotations.detail(reference, "takesDials").isPresent())
        .findFirst();
  }
}
