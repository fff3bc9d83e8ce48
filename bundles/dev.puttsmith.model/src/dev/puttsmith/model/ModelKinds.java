package dev.puttsmith.model;

import dev.puttsmith.model.golf.MGolfPackage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.emf.ecore.EClass;

/** The kinds of gadget, section, feature and game: classes that a file chooses by a word. */
public final class ModelKinds {
  private static final Map<EClass, List<EClass>> KINDS = new ConcurrentHashMap<>();

  private ModelKinds() {}

  /** The concrete classes below this one, in the order of the Ecore. */
  public static List<EClass> of(EClass family) {
    return KINDS.computeIfAbsent(
        family,
        key ->
            ModelQueries.all(MGolfPackage.eINSTANCE.getEClassifiers(), EClass.class).stream()
                .filter(kind -> !kind.isAbstract() && kind.getEAllSuperTypes().contains(family))
                .toList());
  }

  /** The kind with this keyword, in any case. */
  public static Optional<EClass> named(EClass family, String word) {
    return of(family).stream().filter(kind -> keywordOf(kind).equalsIgnoreCase(word)).findFirst();
  }

  /** The word of any class in a file. */
  public static String keywordOf(EClass kind) {
    return ModelAnnotations.detail(kind, "keyword")
        .orElseGet(() -> kind.getName().toLowerCase(Locale.ROOT));
  }
}
