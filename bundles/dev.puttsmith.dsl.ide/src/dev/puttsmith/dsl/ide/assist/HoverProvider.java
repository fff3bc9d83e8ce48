package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.compile.LandTranslator;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.ide.EditorAssistant.Hover;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.HoleLimits;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MSection;
import dev.puttsmith.model.golf.MTag;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Provides the hover texts of tiles, keywords and names. */
public final class HoverProvider {
  private HoverProvider() {}

  public static Optional<Hover> at(GolfResource file, int offset) {
    List<EditorToken> words = EditorTokenScanner.tokensOf(file.text());
    return FieldAssistant.hover(file, offset).or(() -> ofToken(file, words, offset));
  }

  private static Optional<Hover> ofToken(GolfResource file, List<EditorToken> words, int offset) {
    return EditorTokenScanner.tokenAt(words, offset)
        .flatMap(
            word ->
                switch (word.style()) {
                  case ROW -> GlyphAssistant.hover(file, words, word, offset);
                  case KEYWORD, NUMBER ->
                      KeywordGlossary.find(
                              CaretContext.of(file.text(), word.span().offset() + 1, words),
                              file,
                              word.text())
                          .map(
                              term ->
                                  new Hover(
                                      word.span(),
                                      term.word(),
                                      term.meaning() + surveyOf(file, word)));
                  case NAME ->
                      ofName(file, offset)
                          .or(() -> ofCode(file, offset))
                          .or(() -> ofWord(file, word));
                  case STRING, COMMENT, BRACKET -> Optional.empty();
                });
  }

  static String of(MDeclaration declaration) {
    String home =
        GolfLanguage.isBuiltIn(declaration)
            ? "Built in."
            : "In " + GolfResource.of(declaration).file().getFileName() + ".";
    return new DeclarationSummary().doSwitch(declaration) + "\n" + home;
  }

  private static Optional<Hover> ofName(GolfResource file, int offset) {
    return NameOccurrence.at(file, offset)
        .map(
            occurrence ->
                new Hover(
                    occurrence.span(),
                    occurrence.kind() + " " + occurrence.named().getName(),
                    of(occurrence.named())));
  }

  private static Optional<Hover> ofCode(GolfResource file, int offset) {
    return EcoreUtil2.getAllContentsOfType(file.root(), MAllowance.class).stream()
        .filter(allow -> allow.getCode() != null && NodeSpans.span(allow).touches(offset))
        .findFirst()
        .flatMap(
            allow ->
                AllowableCodes.meaningOf(allow.getCode())
                    .map(meaning -> new Hover(NodeSpans.span(allow), allow.getCode(), meaning)));
  }

  /** A tag, or a word that its clause chooses from a list. */
  private static Optional<Hover> ofWord(GolfResource file, EditorToken word) {
    EObject part = partAt(file, word);
    Optional<String> meaning = Optional.empty();
    if (part instanceof MTag) {
      meaning = Optional.ofNullable(TagFinder.inScopeOf(file).get(word.text()));
    } else if (part instanceof MFeature feature) {
      meaning = Optional.of(GlossaryTerm.meaningOf(feature.eClass()));
    } else if (part != null) {
      meaning =
          Stream.concat(
                  part.eClass().getEAllAttributes().stream().map(EAttribute::getEType),
                  part.eClass().getESuperTypes().stream())
              .map(type -> ChoiceTerms.of(type).get(word.text()))
              .filter(Objects::nonNull)
              .findFirst();
    }
    return meaning.map(body -> new Hover(word.span(), word.text(), body));
  }

  /** Where the section that a keyword starts ends, for a designer who would join a lane to it. */
  private static String surveyOf(GolfResource file, EditorToken word) {
    if (!(partAt(file, word) instanceof MSection section)
        || !word.isKeyword(ModelKinds.keywordOf(section.eClass()))) {
      return "";
    }
    MLane lane = (MLane) section.eContainer();
    if (lane.getSections().size() > HoleLimits.SECTIONS) {
      return "";
    }
    double tileMetres = PlayConditions.of((MTitledDeclaration) lane.eContainer()).tileMetres();
    LaneStation end =
        LaidLane.of(LandTranslator.lane(lane, tileMetres))
            .sections()
            .get(lane.getSections().indexOf(section))
            .end();
    return "\nThis one ends at %s, at angle %s and level %s, %s along its lane."
        .formatted(
            MessagePhrases.centimetres(end.at()),
            MessagePhrases.hundredths(end.heading()),
            LiteralSyntax.number(Math.round(1000 * end.height()) / 1000.0),
            MessagePhrases.hundredths(end.along()));
  }

  private static EObject partAt(GolfResource file, EditorToken word) {
    ILeafNode leaf =
        NodeModelUtils.findLeafNodeAtOffset(
            file.getParseResult().getRootNode(), word.span().offset());
    return leaf == null ? null : leaf.getSemanticElement();
  }
}
