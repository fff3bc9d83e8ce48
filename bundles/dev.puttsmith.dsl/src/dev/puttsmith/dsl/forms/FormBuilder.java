package dev.puttsmith.dsl.forms;

import dev.puttsmith.dsl.DeclarationForm;
import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.project.ProjectNames;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelAnnotations;
import dev.puttsmith.model.ModelDials;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MField;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Walks a declaration and its parts, with a row for each feature. */
public record FormBuilder(GolfResource file, ProjectNames names) {
  public DeclarationForm of(MDeclaration declaration) {
    Map<String, Span> parts = new TreeMap<>();
    return new DeclarationForm(
        NodeSpans.kind(declaration),
        declaration.getName(),
        NodeSpans.span(declaration),
        rowsOf(declaration, "", parts),
        parts);
  }

  /** Its values, its dials, its parts, and last what can be added. */
  private List<FormRow> rowsOf(EObject part, String path, Map<String, Span> spans) {
    PartEditor editor = new PartEditor(file, names, part, path);
    if (part instanceof MField field) {
      return new DataRows(editor).of(field);
    } else if (part instanceof MProperty property) {
      return new DataRows(editor).of(property);
    }
    List<FormRow> rows = new ArrayList<>();
    List<EReference> lists = new ArrayList<>();
    ValueRows values = new ValueRows(editor);
    if (part instanceof MFeature) {
      rows.add(values.kindOf(part, MGolfPackage.Literals.FEATURE));
    }
    for (EStructuralFeature feature : part.eClass().getEAllStructuralFeatures()) {
      if (feature instanceof EReference list
          && ModelAnnotations.detail(list, "example").isPresent()) {
        lists.add(
            list.getEReferenceType() == MGolfPackage.Literals.PROPERTY
                ? lists.size()
                : (int)
                    lists.stream()
                        .filter(
                            other -> other.getEReferenceType() != MGolfPackage.Literals.PROPERTY)
                        .count(),
            list);
      } else if (!ModelAnnotations.detail(feature, "form").equals(Optional.of("none"))) {
        values.of(feature).ifPresent(rows::add);
      }
    }
    if (part instanceof MElement owner) {
      ModelDials.of(owner).orElse(List.of()).forEach(dial -> rows.add(values.of(owner, dial)));
    }
    lists.forEach(list -> rows.addAll(partsOf(editor, list, spans)));
    new AdditionRow(editor).of(lists).ifPresent(rows::add);
    return rows;
  }

  private List<FormRow> partsOf(PartEditor owner, EReference list, Map<String, Span> spans) {
    List<FormRow> rows = new ArrayList<>();
    List<EObject> parts = owner.partsIn(list);
    for (int i = 0; i < parts.size(); i++) {
      EObject part = parts.get(i);
      String path = owner.path() + list.getName() + i + "/";
      List<FormRow> own = rowsOf(part, path, spans);
      String noun = AdditionRow.nounOf(list);
      FormRow.Setter removal =
          any -> owner.edit("Remove " + noun, ListEdits.remove(TextRewrite.of(part), part));
      if (AdditionRow.isListOfNames(list)) {
        FormRow name = own.get(0);
        rows.add(
            new FormRow(
                name.key(),
                FormRow.Kind.ENTRY,
                PartEditor.labelOf(noun) + " " + (i + 1),
                "",
                name.advice(),
                name.value(),
                "",
                name.options(),
                value -> (value.isEmpty() ? removal : name.setter()).to(value)));
      } else {
        spans.put(path, NodeSpans.span(part));
        rows.add(
            new FormRow(
                path,
                FormRow.Kind.HEADING,
                PartEditor.labelOf(noun),
                "",
                PartEditor.meaningOf(part.eClass()),
                "",
                "",
                List.of(),
                removal));
        rows.addAll(own);
      }
    }
    return rows;
  }
}
