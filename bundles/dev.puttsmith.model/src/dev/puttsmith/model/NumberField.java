package dev.puttsmith.model;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.emf.ecore.EAnnotation;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * What the Ecore says of an attribute that holds a number.
 *
 * @param keyword the word before it in a file
 * @param least in the unit that a bare number has
 * @param meaning without a full stop
 */
public record NumberField(
    EAttribute attribute,
    String keyword,
    NumberUnit unit,
    double least,
    double greatest,
    String meaning) {
  private static final Map<EAttribute, NumberField> FIELDS = new ConcurrentHashMap<>();
  private static final Map<EClass, List<NumberField>> DIALS = new ConcurrentHashMap<>();

  public static boolean isNumber(EStructuralFeature feature) {
    return feature.getEType().getInstanceClass() == Quantity.class;
  }

  public static NumberField of(EAttribute attribute) {
    return FIELDS.computeIfAbsent(attribute, NumberField::read);
  }

  /**
   * The numbers of a class that are written as a name and a value, in the order of the Ecore, but
   * with those that are apart last.
   */
  public static List<NumberField> dialsOf(EClass owner) {
    return DIALS.computeIfAbsent(
        owner,
        key ->
            owner.getEAllAttributes().stream()
                .filter(NumberField::isNumber)
                .map(NumberField::of)
                .filter(NumberField::isDial)
                .sorted(Comparator.comparing(NumberField::isApart))
                .toList());
  }

  /** The dial of a class with this name, in any case. */
  public static Optional<NumberField> dialOf(EClass owner, String name) {
    return dialsOf(owner).stream().filter(dial -> dial.isCalled(name)).findFirst();
  }

  private static NumberField read(EAttribute attribute) {
    EAnnotation annotation = attribute.getEAnnotation(ModelAnnotations.SOURCE);
    EAttribute original =
        annotation.getReferences().isEmpty()
            ? attribute
            : (EAttribute) annotation.getReferences().get(0);
    String[] range = ModelAnnotations.detail(original, "range").orElseThrow().split(" to ");
    return new NumberField(
        attribute,
        ModelAnnotations.detail(attribute, "keyword").orElse(attribute.getName()),
        NumberUnit.valueOf(attribute.getEType().getName().toUpperCase(Locale.ROOT)),
        Double.parseDouble(range[0]),
        Double.parseDouble(range[1]),
        Optional.ofNullable(EcoreUtil.getDocumentation(attribute))
            .orElse(EcoreUtil.getDocumentation(original)));
  }

  public boolean isCalled(String name) {
    return keyword.equalsIgnoreCase(name);
  }

  /** Its value when a file does not state it; the least for one that has no default. */
  public double standard() {
    return attribute.getDefaultValue() instanceof Quantity standard ? standard.number() : least;
  }

  /** A value as completion writes it. */
  public String example() {
    return ModelAnnotations.detail(attribute, "example")
        .or(() -> Optional.ofNullable(attribute.getDefaultValueLiteral()))
        .orElse(Long.toString((long) least));
  }

  /** Whether it is written as its name and a value, and has no place of its own in the grammar. */
  public boolean isDial() {
    return ModelAnnotations.detail(attribute, "keyword").isEmpty();
  }

  /** Whether the game keeps it apart from its owner's other dials. */
  public boolean isApart() {
    return ModelAnnotations.detail(attribute, "apart").isPresent();
  }

  /** The dial that it is another way to give; or else itself. */
  public NumberField principal() {
    return ModelAnnotations.detail(attribute, "insteadOf")
        .flatMap(name -> dialOf(attribute.getEContainingClass(), name))
        .orElse(this);
  }

  public boolean isStatedBy(EObject owner) {
    return owner.eIsSet(attribute);
  }

  /** The value that the owner states, brought into range; or else the standard. */
  public double valueOf(EObject owner, double metresPerUnit) {
    return isStatedBy(owner) ? read((Quantity) owner.eGet(attribute), metresPerUnit) : standard();
  }

  /** The value of a quantity, brought into range; see {@link NumberUnit#read}. */
  public double read(Quantity quantity, double metresPerUnit) {
    return clamp(unit.read(quantity, metresPerUnit));
  }

  /** Whether a quantity has a suffix that fits, and is in range. */
  public boolean accepts(Quantity quantity, double metresPerUnit) {
    double value = unit.read(quantity, metresPerUnit);
    return unit.takes(quantity.suffix()) && clamp(value) == value;
  }

  /** The nearest value that it can have. */
  public double clamp(double value) {
    double inRange = Math.max(least, Math.min(greatest, value));
    return unit == NumberUnit.COUNT ? Math.rint(inRange) : inRange;
  }
}
