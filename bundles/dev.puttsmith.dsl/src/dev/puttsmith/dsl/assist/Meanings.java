package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.Hover;
import dev.puttsmith.dsl.faults.Limits;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.Station;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.Grounds;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.ChoiceClause;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.model.golf.Tag;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Provides the hover texts of tiles, keywords and names. */
final class Meanings {
  private Meanings() {}

  static Optional<Hover> at(GolfResource file, int offset) {
    List<Word> words = Scanner.wordsOf(file.text());
    return Scanner.wordAt(words, offset)
        .flatMap(
            word ->
                switch (word.style()) {
                  case ROW -> Glyphs.hover(file, words, word, offset);
                  case KEYWORD, NUMBER ->
                      Glossary.find(
                              Place.of(file.text(), word.span().offset() + 1, words),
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

  static String of(Declaration declaration) {
    String home =
        Language.isBuiltIn(declaration)
            ? "Built in."
            : "In " + GolfResource.of(declaration).file().getFileName() + ".";
    return new Summary().doSwitch(declaration) + "\n" + home;
  }

  private static Optional<Hover> ofName(GolfResource file, int offset) {
    return Mention.at(file, offset)
        .map(
            mention ->
                new Hover(
                    mention.span(),
                    mention.kind() + " " + mention.named().getName(),
                    of(mention.named())));
  }

  private static Optional<Hover> ofCode(GolfResource file, int offset) {
    return EcoreUtil2.getAllContentsOfType(file.root(), AllowClause.class).stream()
        .filter(allow -> allow.getCode() != null && Nodes.span(allow).touches(offset))
        .findFirst()
        .flatMap(
            allow ->
                Allowable.meaningOf(allow.getCode())
                    .map(meaning -> new Hover(Nodes.span(allow), allow.getCode(), meaning)));
  }

  /** A tag, or a word that its clause chooses from a list. */
  private static Optional<Hover> ofWord(GolfResource file, Word word) {
    EObject part = partAt(file, word);
    Optional<String> meaning = Optional.empty();
    if (part instanceof Tag) {
      meaning = Optional.ofNullable(Tags.seenBy(file).get(word.text()));
    } else if (part instanceof FeatureClause feature) {
      meaning = Choice.FEATURE.find(feature.getWord()).map(SiteTerms::meaningOf);
    } else if (part instanceof ChoiceClause) {
      meaning = Optional.ofNullable(ChoiceWords.of(part.eClass()).get(word.text()));
    }
    return meaning.map(body -> new Hover(word.span(), word.text(), body));
  }

  /** Where the section that a keyword starts ends, for a designer who would join a lane to it. */
  private static String surveyOf(GolfResource file, Word word) {
    if (!(partAt(file, word) instanceof SectionClause section)) {
      return "";
    }
    LaneClause lane = (LaneClause) section.eContainer();
    if (lane.getSections().size() > Limits.SECTIONS) {
      return "";
    }
    double tileMetres = Conditions.of((TitledDeclaration) lane.eContainer()).tileMetres();
    Station end =
        LaidLane.of(Grounds.lane(lane, tileMetres))
            .sections()
            .get(lane.getSections().indexOf(section))
            .end();
    return "\nThis one ends at %s, at angle %s and level %s, %s along its lane."
        .formatted(
            Words.centimetres(end.at()),
            Words.hundredths(end.heading()),
            Literals.number(Math.round(1000 * end.height()) / 1000.0),
            Words.hundredths(end.along()));
  }

  private static EObject partAt(GolfResource file, Word word) {
    ILeafNode leaf =
        NodeModelUtils.findLeafNodeAtOffset(
            file.getParseResult().getRootNode(), word.span().offset());
    return leaf == null ? null : leaf.getSemanticElement();
  }
}
