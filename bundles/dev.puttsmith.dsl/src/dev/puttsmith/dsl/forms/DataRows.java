package dev.puttsmith.dsl.forms;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ValueRefused;
import dev.puttsmith.dsl.compile.EntityTranslator;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MField;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;

/** The rows of a field and of a property, whose values have the type that they say themselves. */
record DataRows(PartEditor editor) {
  private static final String LIST = "one of";

  static String wordsFor(EntityField field, String typed) throws ValueRefused {
    return PropertyText.parse(typed, field)
        .map(PropertyText::of)
        .orElseThrow(
            () -> new ValueRefused(field.name() + " must be " + PropertyText.expected(field)));
  }

  List<FormRow> of(MProperty property) {
    return List.of(
        editor.row(
            MGolfPackage.Literals.PROPERTY__KEY,
            FormRow.Kind.TEXT,
            ModelQueries.text(property.getKey()),
            List.of(),
            key ->
                editor.edit(
                    MGolfPackage.Literals.PROPERTY__KEY,
                    key.isBlank() ? "" : PropertyText.keyOf(key.strip()))),
        editor.row(
            MGolfPackage.Literals.PROPERTY__VALUE,
            FormRow.Kind.TEXT,
            EntityTranslator.value(property.getValue(), 1)
                .map(PropertyText::typedFreely)
                .orElse(""),
            List.of(),
            typed ->
                editor.edit(
                    MGolfPackage.Literals.PROPERTY__VALUE,
                    PropertyText.of(PropertyText.parse(typed)))));
  }

  List<FormRow> of(MField written) {
    EntityField field = EntityTranslator.field(written);
    ValueRows values = new ValueRows(editor);
    List<FormRow> rows =
        new ArrayList<>(
            List.of(values.ofText(MGolfPackage.Literals.FIELD__NAME), typeOf(written, field)));
    if (field.type() == PropertyValue.Type.CHOICE) {
      rows.add(values.of(MGolfPackage.Literals.FIELD__OPTIONS).orElseThrow());
    } else if (field.type() == PropertyValue.Type.NUMBER) {
      for (EAttribute end :
          List.of(MGolfPackage.Literals.FIELD__LEAST, MGolfPackage.Literals.FIELD__GREATEST)) {
        rows.add(
            editor.row(
                end,
                FormRow.Kind.NUMBER,
                editor.textOf(end),
                List.of(),
                values.ofNumber(NumberField.of(end)).setter()));
      }
    }
    if (field.type() != PropertyValue.Type.LINK) {
      rows.add(standardOf(field));
    }
    return rows;
  }

  /** Another type has another range and default, so those go. */
  private FormRow typeOf(MField written, EntityField field) {
    String now =
        field.type() == PropertyValue.Type.CHOICE ? LIST : WordChoice.TYPE.wordFor(field.type());
    Span rest =
        Span.between(
            editor.spanOf(MGolfPackage.Literals.FIELD__NAME).orElseThrow().end(),
            NodeSpans.span(written).end());
    return editor.row(
        MGolfPackage.Literals.FIELD__TYPE,
        FormRow.Kind.CHOICE,
        now,
        Stream.concat(WordChoice.TYPE.words().stream(), Stream.of(LIST)).toList(),
        type ->
            editor.edit(
                "Change type",
                type.equals(now)
                    ? TextRewrite.of(written)
                    : TextRewrite.of(written)
                        .replace(rest, " " + type + (type.equals(LIST) ? " first, second" : ""))));
  }

  private FormRow standardOf(EntityField field) {
    List<String> options =
        field.type() == PropertyValue.Type.FLAG ? List.of("no", "yes") : field.options();
    return new FormRow(
        editor.path() + "standard",
        field.type() == PropertyValue.Type.COLOUR
            ? FormRow.Kind.COLOUR
            : options.isEmpty() ? FormRow.Kind.TEXT : FormRow.Kind.CHOICE,
        "Default",
        "",
        PartEditor.meaningOf(MGolfPackage.Literals.FIELD__STANDARD),
        (options.isEmpty() ? field.stated() : field.standard()).map(PropertyText::typed).orElse(""),
        field.standard().map(PropertyText::typed).orElse(""),
        options,
        typed ->
            editor.edit(
                MGolfPackage.Literals.FIELD__STANDARD,
                typed.isBlank() ? "" : wordsFor(field, typed)));
  }
}
