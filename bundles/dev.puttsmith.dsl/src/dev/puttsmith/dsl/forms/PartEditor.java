package dev.puttsmith.dsl.forms;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ValueRefused;
import dev.puttsmith.dsl.edit.ClauseEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.project.ProjectNames;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelAnnotations;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * Reads and writes the features of one part, whether they are clauses of its block or words of its
 * phrase.
 *
 * @param path begins the keys of its rows
 */
record PartEditor(GolfResource file, ProjectNames names, EObject part, String path) {
  /** "maxSpeed" gives "Max speed". */
  static String labelOf(String name) {
    String words = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  static String meaningOf(EModelElement element) {
    return ModelQueries.text(EcoreUtil.getDocumentation(element)).replaceFirst("\\.$", "");
  }

  FormRow row(
      EStructuralFeature feature,
      FormRow.Kind kind,
      String value,
      List<String> options,
      FormRow.Setter setter) {
    return new FormRow(
        path + feature.getName(),
        kind,
        labelOf(feature.getName()),
        "",
        meaningOf(feature),
        value,
        "",
        options,
        setter);
  }

  List<EObject> partsIn(EReference list) {
    return part.eContents().stream().filter(each -> each.eContainmentFeature() == list).toList();
  }

  boolean isBlock() {
    return NodeSpans.keyword(part, "{").isPresent();
  }

  /** From the first to the last of its values. */
  Optional<Span> spanOf(EStructuralFeature feature) {
    List<Span> spans =
        NodeModelUtils.findNodesForFeature(part, feature).stream().map(NodeSpans::span).toList();
    return spans.stream()
        .findFirst()
        .map(
            first ->
                feature.isMany()
                    ? Span.between(first.offset(), spans.get(spans.size() - 1).end())
                    : first);
  }

  String textOf(EStructuralFeature feature) {
    return spanOf(feature).map(span -> span.of(file.text())).orElse("");
  }

  /** Whether the grammar lets it be left out. */
  boolean isOptional(EStructuralFeature feature) {
    return isBlock()
        ? feature != MGolfPackage.Literals.DECLARATION__NAME
        : NodeModelUtils.findNodesForFeature(part, feature).stream()
            .noneMatch(PartEditor::isRequired);
  }

  private static boolean isRequired(INode node) {
    EObject call =
        node.getGrammarElement() instanceof Action
            ? ((ICompositeNode) node).getFirstChild().getGrammarElement()
            : node.getGrammarElement();
    return Stream.iterate(call, AbstractElement.class::isInstance, EObject::eContainer)
        .noneMatch(element -> GrammarUtil.isOptionalCardinality((AbstractElement) element));
  }

  /** The word that brings in a value; empty text for none. */
  private String keywordOf(EStructuralFeature feature) {
    boolean clause =
        isClause(feature)
            && feature != MGolfPackage.Literals.ILLUSTRATED__ART
            && feature != MGolfPackage.Literals.PRESET__DEVICE
            && feature.getEType() != EcorePackage.Literals.EBOOLEAN;
    return feature == MGolfPackage.Literals.STAGE__TO
        ? "to"
        : ModelAnnotations.detail(feature, "keyword")
            .orElse(clause ? feature.getName().toLowerCase(Locale.ROOT) : "");
  }

  private boolean isClause(EStructuralFeature feature) {
    return isBlock() && ModelAnnotations.detail(feature, "heading").isEmpty();
  }

  /** Makes a feature read as some words; empty text takes it out. */
  TextRewrite set(EStructuralFeature feature, String words) {
    TextRewrite rewrite = TextRewrite.of(part);
    Optional<Span> written = spanOf(feature);
    if (written.isEmpty()) {
      return words.isEmpty() ? rewrite : add(rewrite, feature, words);
    } else if (!words.isEmpty()) {
      return rewrite.replace(written.get(), words);
    } else if (isClause(feature)) {
      Clause.of(part, feature).forEach(rewrite::remove);
      return rewrite;
    }
    int start =
        NodeSpans.keyword(part, keywordOf(feature))
            .or(() -> Clause.first(part, feature).map(Clause::span))
            .orElse(written.get())
            .offset();
    return rewrite.remove(Span.between(start, written.get().end()));
  }

  private TextRewrite add(TextRewrite rewrite, EStructuralFeature feature, String words) {
    if (feature == MGolfPackage.Literals.RUN__COLUMNS
        || feature == MGolfPackage.Literals.RUN__ROWS) {
      Function<EAttribute, String> side =
          each -> each == feature ? words : each.getDefaultValueLiteral();
      return addClause(
          rewrite,
          "grid "
              + side.apply(MGolfPackage.Literals.RUN__COLUMNS)
              + " by "
              + side.apply(MGolfPackage.Literals.RUN__ROWS));
    }
    String phrase = (keywordOf(feature) + " " + words).strip();
    if (isClause(feature)) {
      return addClause(rewrite, phrase);
    }
    int end = NodeSpans.endOfHeading(part);
    int after =
        feature == MGolfPackage.Literals.ILLUSTRATED__ART
            ? end
            : part.eClass().getEAllStructuralFeatures().stream()
                .takeWhile(other -> other != feature)
                .filter(other -> other != MGolfPackage.Literals.ELEMENT__STRAY_DIALS)
                .flatMap(other -> spanOf(other).stream())
                .mapToInt(Span::end)
                .filter(each -> each <= end)
                .max()
                .orElse(NodeSpans.head(part).end());
    return rewrite.insert(after, " " + phrase);
  }

  /** A hole's goes before its map, and any other's last. */
  TextRewrite addClause(TextRewrite rewrite, String clause) {
    return part instanceof MMappedDeclaration hole
        ? ClauseEdits.add(rewrite, hole, MGolfPackage.Literals.PROPERTY_OWNER__PROPERTIES, clause)
        : rewrite.addLast(part, clause);
  }

  /** With a {@code use} of the file that declares a name, unless that is in sight. */
  TextRewrite using(TextRewrite rewrite, EClass kind, String name) {
    return names
        .homeOf(kind, name)
        .filter(any -> !file.hasInScope(kind, name))
        .map(rewrite::use)
        .orElse(rewrite);
  }

  /** The parser has the last word on what was typed. */
  FileEdit edit(String label, TextRewrite rewrite) throws ValueRefused {
    FileEdit edit = file.source().edit(label, rewrite.replacements());
    if (GolfLanguage.parse(file.file(), edit.appliedTo(file.text())).syntaxErrors().size()
        > file.syntaxErrors().size()) {
      throw new ValueRefused("That cannot be written here");
    }
    return edit;
  }

  FileEdit edit(EStructuralFeature feature, String words) throws ValueRefused {
    if (words.isEmpty() && !isOptional(feature)) {
      throw new ValueRefused(labelOf(feature.getName()) + " cannot be left empty");
    }
    return edit("Change " + feature.getName(), set(feature, words));
  }
}
