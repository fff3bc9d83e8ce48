package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Dials;
import dev.puttsmith.model.ModelDials;
import dev.puttsmith.model.NamedQuantity;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPlacement;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Reads the numbers of the model as the game keeps them: bare, and brought into range. */
public final class DialReader {
  private DialReader() {}

  /** The dials that the owner states, without the size of its art. */
  public static Dials read(MElement owner, double metresPerUnit) {
    Map<String, Double> stated = new HashMap<>();
    for (NumberField dial : NumberField.dialsOf(owner.eClass())) {
      if (dial.isStatedBy(owner) && dial.attribute() != MGolfPackage.Literals.SCALABLE_ART__SIZE) {
        stated.put(dial.keyword(), dial.valueOf(owner, metresPerUnit));
      }
    }
    ModelDials.delegateOf(owner)
        .ifPresent(part -> stated.putAll(read(part, metresPerUnit).stated()));
    return new Dials(stated);
  }

  /** The dials of its device that a placed preset changes. It follows links. */
  static Dials overrides(MPlacement placed, double metresPerUnit) {
    Map<String, Double> stated = new HashMap<>();
    for (NamedQuantity override : placed.getOverrides()) {
      ModelDials.named(placed, override.name())
          .ifPresent(
              dial ->
                  stated.putIfAbsent(
                      dial.keyword(), dial.read(override.quantity(), metresPerUnit)));
    }
    return new Dials(stated);
  }

  /** A number that does not depend on the size of a tile. */
  public static double value(EObject owner, EAttribute number) {
    return NumberField.of(number).valueOf(owner, 1);
  }

  public static int count(EObject owner, EAttribute number) {
    return (int) value(owner, number);
  }
}
