package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.dsl.compile.EntityTranslator;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion.Kind;
import dev.puttsmith.dsl.ide.EditorAssistant.Hover;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MField;
import dev.puttsmith.model.golf.MGolfPackage.Literals;
import dev.puttsmith.model.golf.MMappedDeclaration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Completes and explains the fields of a placed entity, and their values. */
final class FieldAssistant {
  private FieldAssistant() {}

  static String meaningOf(EntityField field) {
    return field.name()
        + " is "
        + PropertyText.expected(field)
        + field.standard().map(value -> "; " + PropertyText.of(value) + " if left out").orElse("")
        + ".";
  }

  /** The values of the field before the caret, or else the fields that are not yet given. */
  static List<Completion> completions(CaretContext caretContext, GolfResource file) {
    List<EntityField> fields = fieldsAt(caretContext, file);
    List<String> given =
        caretContext.others().stream()
            .filter(word -> word.style() != Style.BRACKET)
            .map(EditorToken::text)
            .toList();
    Optional<EntityField> before =
        fields.stream()
            .filter(
                field ->
                    caretContext
                        .previous()
                        .filter(word -> word.text().equals(field.name()))
                        .isPresent())
            .findAny();
    Map<String, String> meanings = new LinkedHashMap<>();
    before.ifPresentOrElse(
        field ->
            valuesOf(field, caretContext, file)
                .forEach(value -> meanings.put(value, meaningOf(field))),
        () ->
            fields.stream()
                .filter(field -> !given.contains(field.name()))
                .forEach(field -> meanings.put(field.name(), meaningOf(field))));
    return meanings.keySet().stream()
        .filter(caretContext::begins)
        .map(
            word ->
                new Completion(
                    Kind.NAME, word, meanings.get(word), caretContext.typed(), word, List.of()))
        .toList();
  }

  static Optional<Hover> hover(GolfResource file, int offset) {
    return PartOccurrence.ofFields(file)
        .filter(each -> each.span().touches(offset))
        .findFirst()
        .map(
            each ->
                new Hover(
                    each.span(),
                    "field " + each.name(),
                    meaningOf(EntityTranslator.field((MField) each.named()))));
  }

  private static List<String> valuesOf(
      EntityField field, CaretContext caretContext, GolfResource file) {
    return switch (field.type()) {
      case FLAG -> List.of("yes", "no");
      case LINK ->
          file.declarations(MMappedDeclaration.class).stream()
              .filter(hole -> NodeSpans.span(hole).offset() < caretContext.start())
              .reduce((earlier, later) -> later)
              .stream()
              .flatMap(hole -> hole.getDevices().stream())
              .map(MDevice::getName)
              .filter(Objects::nonNull)
              .toList();
      default -> field.options();
    };
  }

  /** By the tokens, since a block that is being typed may have no model. */
  private static List<EntityField> fieldsAt(CaretContext caretContext, GolfResource file) {
    List<EditorToken> before =
        EditorTokenScanner.tokensOf(file.text().substring(0, caretContext.start())).stream()
            .filter(word -> !word.block().keyword().equals("place"))
            .toList();
    for (int i = before.size() - 2; i >= 0; i--) {
      String name = before.get(i + 1).text();
      if (before.get(i).style() == Style.KEYWORD
          && ModelKinds.named(Literals.DEVICE, before.get(i).text()).isPresent()) {
        return EntityTranslator.kindsInScope(file.root()).stream()
            .filter(kind -> kind.name().equals(name))
            .limit(before.get(i).isKeyword("place") ? 1 : 0)
            .flatMap(kind -> kind.fields().stream())
            .toList();
      }
    }
    return List.of();
  }
}
