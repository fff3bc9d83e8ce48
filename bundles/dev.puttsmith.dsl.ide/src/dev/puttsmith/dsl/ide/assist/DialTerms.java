package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.ModelDials;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MGolfPackage.Literals;
import dev.puttsmith.model.golf.MPlaceable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

/** The dials that can stand at a place, found from the words around it. */
final class DialTerms {
  private static final Set<String> WITHOUT_TILES = Set.of("lane", "course", "site", "standards");

  private DialTerms() {}

  static List<GlossaryTerm> at(CaretContext caretContext, GolfResource file) {
    String lengths = lengthsAt(caretContext);
    return ownersAt(caretContext, file)
        .flatMap(owner -> NumberField.dialsOf(owner).stream())
        .distinct()
        .map(dial -> GlossaryTerm.dial(dial, lengths))
        .toList();
  }

  private static String lengthsAt(CaretContext caretContext) {
    if (caretContext.block().equals("physics")) {
      return "tiles or metres";
    }
    return WITHOUT_TILES.contains(caretContext.block())
            || caretContext.has("lane") && !caretContext.has("map")
        ? "metres"
        : "tiles";
  }

  private static Stream<EClass> ownersAt(CaretContext caretContext, GolfResource file) {
    return switch (caretContext.block()) {
      case "hole", "piece" ->
          lastOf(caretContext, Literals.DEVICE, Literals.FEATURE, Literals.LANE, Literals.SLOPE)
              .flatMap(
                  clause ->
                      clause == Literals.PLACEMENT
                          ? placedKind(caretContext, file)
                          : Stream.of(clause));
      case "lane" -> lastOf(caretContext, Literals.SECTION);
      case "site" -> lastOf(caretContext, Literals.FEATURE, Literals.HOLE_PLACEMENT);
      case "course" -> Stream.of(Literals.SITE);
      case "standards" -> Stream.of(Literals.STANDARDS);
      case "goals" -> Stream.of(Literals.PAR_GOALS);
      case "theme" -> Stream.of(Literals.DECORATION);
      case "consequence" -> Stream.of(Literals.ARTIFACT);
      case "preset" ->
          ModelKinds.of(Literals.GADGET).stream()
              .filter(kind -> caretContext.has(ModelKinds.keywordOf(kind)))
              .limit(1);
      case "encounter" ->
          caretContext
              .nameAfter("game")
              .flatMap(game -> ModelKinds.named(Literals.MINIGAME, game))
              .stream()
              .flatMap(game -> Stream.of(Literals.ENCOUNTER, game));
      default -> ModelKinds.named(Literals.DECLARATION, caretContext.block()).stream();
    };
  }

  /** The class of the nearest clause before the caret, among these classes and their kinds. */
  private static Stream<EClass> lastOf(CaretContext caretContext, EClass... families) {
    Map<String, EClass> byKeyword =
        Stream.of(families)
            .flatMap(
                family -> family.isAbstract() ? ModelKinds.of(family).stream() : Stream.of(family))
            .collect(Collectors.toMap(ModelKinds::keywordOf, kind -> kind));
    return caretContext.lastOf(List.copyOf(byKeyword.keySet())).stream()
        .map(word -> byKeyword.get(word.text().toLowerCase(Locale.ROOT)));
  }

  private static Stream<EClass> placedKind(CaretContext caretContext, GolfResource file) {
    return caretContext.lastOf(List.of("place")).flatMap(caretContext::nameAfter).stream()
        .flatMap(name -> file.inScope(MPlaceable.class).filter(kind -> kind.getName().equals(name)))
        .limit(1)
        .flatMap(
            kind ->
                kind instanceof MEntity
                    ? Stream.of(Literals.PLACED_ENTITY)
                    : ModelDials.delegateOf(kind).stream().map(EObject::eClass));
  }
}
