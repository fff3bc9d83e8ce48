package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.PropertyMap;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** Changes the properties of a hole or a device, and the fields of an entity. */
final class PropertyEdits {
  private PropertyEdits() {}

  static String clauseOf(String key, PropertyValue value) {
    return "property " + PropertyText.keyOf(key) + " " + PropertyText.of(value);
  }

  /** A device's block with a space before it; empty text if it needs none. */
  static String blockOf(Device device) {
    List<String> clauses =
        device.info().properties().values().keySet().stream()
            .map(key -> clauseOf(device, key))
            .toList();
    return clauses.isEmpty() ? "" : " { " + String.join(" ", clauses) + " }";
  }

  static void change(
      TextRewrite rewrite, MMappedDeclaration hole, PropertyMap now, PropertyMap wanted) {
    for (String key : update(rewrite, hole, now, wanted)) {
      ClauseEdits.add(
          rewrite,
          hole,
          MGolfPackage.Literals.PROPERTY_OWNER__PROPERTIES,
          clauseOf(key, wanted.values().get(key)));
    }
  }

  /** Call it after all else that is added to the end of the clause. */
  static void change(TextRewrite rewrite, MDevice clause, Device now, Device wanted) {
    PropertyMap values = wanted.info().properties();
    if (NodeSpans.keyword(clause, "{").isEmpty()) {
      rewrite.insert(NodeSpans.span(clause).end(), blockOf(wanted));
    } else if (values.isEmpty()
        && !now.info().properties().isEmpty()
        && writtenIn(clause).size() == now.info().properties().values().size()
        && !NodeSpans.text(clause).matches("(?s).*/[/*].*")) {
      rewrite.replace(
          Span.between(NodeSpans.endOfHeading(clause), NodeSpans.span(clause).end()), "");
    } else {
      update(rewrite, clause, now.info().properties(), values)
          .forEach(key -> rewrite.addLast(clause, clauseOf(wanted, key)));
    }
  }

  /**
   * Changes and removes what is written, and gives the keys that are lacking. What is faulty stays.
   */
  private static List<String> update(
      TextRewrite rewrite, EObject owner, PropertyMap now, PropertyMap wanted) {
    List<String> lacking = new ArrayList<>(wanted.values().keySet());
    for (MProperty written : writtenIn(owner)) {
      Optional<PropertyValue> value = wanted.get(written.getKey());
      lacking.remove(written.getKey());
      if (!value.equals(now.get(written.getKey()))) {
        value.ifPresentOrElse(
            given -> rewrite.replace(NodeSpans.span(written.getValue()), PropertyText.of(given)),
            () -> rewrite.remove(written));
      }
    }
    return lacking;
  }

  private static List<MProperty> writtenIn(EObject owner) {
    return ModelQueries.all(owner.eContents(), MProperty.class);
  }

  private static String clauseOf(Device device, String key) {
    PropertyValue value = device.info().properties().values().get(key);
    return device instanceof Entity entity && entity.kind().field(key).isPresent()
        ? key + " " + PropertyText.of(value)
        : clauseOf(key, value);
  }
}
