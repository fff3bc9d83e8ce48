package dev.puttsmith.dsl.forms;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ValueRefused;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelAnnotations;
import dev.puttsmith.model.golf.MGolfPackage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Offers one more part for each list of a block, from the list's example in the Ecore. */
record AdditionRow(PartEditor editor) {
  /** What one of its parts is called. */
  static String nounOf(EReference list) {
    return isListOfNames(list)
        ? list.getEReferenceType().getEReferences().get(0).getName()
        : list.getEType() == MGolfPackage.Literals.FEATURE
            ? "feature"
            : exampleOf(list).split(" ")[0];
  }

  static boolean isListOfNames(EReference list) {
    return list.getEReferenceType().getEAllStructuralFeatures().size() == 1;
  }

  private static String exampleOf(EReference list) {
    return ModelAnnotations.detail(list, "example").orElseThrow();
  }

  Optional<FormRow> of(List<EReference> lists) {
    Map<String, EReference> open = new LinkedHashMap<>();
    lists.stream()
        .filter(
            list ->
                (list.isMany() || !editor.part().eIsSet(list))
                    && (!exampleOf(list).contains("%s") || unusedWord(list).isPresent()))
        .forEach(list -> open.put(PartEditor.labelOf(nounOf(list)), list));
    return Optional.of(
            new FormRow(
                editor.path() + "add",
                FormRow.Kind.ADDITION,
                "Add",
                "",
                "",
                "",
                "",
                List.copyOf(open.keySet()),
                noun -> add(open.get(noun))))
        .filter(any -> !open.isEmpty());
  }

  private FileEdit add(EReference list) throws ValueRefused {
    List<EObject> parts = editor.partsIn(list);
    String word = unusedWord(list).orElse("");
    String block = NodeSpans.text(editor.part());
    String clause =
        Stream.iterate(parts.size() + 1, next -> next + 1)
            .map(
                number ->
                    exampleOf(list)
                        .replace("N", number.toString())
                        .replace("%s", word)
                        .replace("{}", "{\n}"))
            .filter(
                text ->
                    !exampleOf(list).contains("N")
                        || !block.contains(text.split(" ")[0] + " " + text.split(" ")[1] + " ")
                        || exampleOf(list).contains("%s"))
            .findFirst()
            .orElseThrow();
    TextRewrite rewrite = TextRewrite.of(editor.part());
    if (parts.isEmpty()) {
      editor.addClause(rewrite, clause);
    } else {
      Span last = NodeSpans.span(parts.get(parts.size() - 1));
      rewrite =
          isListOfNames(list)
              ? rewrite.insert(last.end(), ", " + word)
              : rewrite.addAfter(last, rewrite.indentIn(editor.part()), clause);
    }
    return editor.edit(
        "Add " + nounOf(list),
        chooserOf(list).orElse(null) instanceof EReference named
            ? editor.using(rewrite, named.getEReferenceType(), word)
            : rewrite);
  }

  /** The feature of its parts that takes a name or a word. */
  private static Optional<EStructuralFeature> chooserOf(EReference list) {
    return list.getEReferenceType().getEAllStructuralFeatures().stream()
        .filter(
            feature ->
                feature.getEType() instanceof EEnum
                    || feature instanceof EReference named && !named.isContainment())
        .findFirst();
  }

  private Optional<String> unusedWord(EReference list) {
    return chooserOf(list)
        .flatMap(
            feature -> {
              List<String> words =
                  feature instanceof EReference named
                      ? editor.names().namesFor(editor.file(), named.getEReferenceType())
                      : WordChoice.of(feature.getEType()).orElseThrow().words();
              List<String> used =
                  editor.partsIn(list).stream().map(part -> NodeSpans.text(part, feature)).toList();
              boolean repeats =
                  list == MGolfPackage.Literals.THEME__DECORATIONS
                      || list == MGolfPackage.Literals.RUN__ENCOUNTERS;
              return words.stream()
                  .filter(word -> !used.contains(word))
                  .findFirst()
                  .or(() -> words.stream().filter(any -> repeats).findFirst());
            });
  }
}
