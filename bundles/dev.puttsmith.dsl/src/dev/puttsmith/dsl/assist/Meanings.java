package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.Hover;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Tile;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Profiles;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.HintClause;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.ParClause;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.Row;
import dev.puttsmith.model.golf.util.GolfSwitch;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Unit;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.EcoreUtil2;

/** Says what tiles, keywords and names mean. */
final class Meanings {
  private Meanings() {}

  static Optional<Hover> at(GolfResource file, int offset) {
    List<Word> words = Scanner.wordsOf(file.text());
    return words.stream()
        .filter(word -> word.span().offset() <= offset && offset < word.span().end())
        .findFirst()
        .flatMap(
            word ->
                switch (word.style()) {
                  case ROW -> ofTile(words, word, offset);
                  case KEYWORD, NUMBER ->
                      Glossary.find(word.block().keyword(), word.text())
                          .map(term -> new Hover(word.span(), term.word(), term.meaning()));
                  case NAME -> ofName(file, offset).or(() -> ofCode(file, offset));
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

  private static Optional<Hover> ofTile(List<Word> words, Word row, int offset) {
    long above =
        words.stream()
            .takeWhile(word -> word != row)
            .filter(word -> word.block().equals(row.block()) && word.style() == row.style())
            .count();
    int index = offset - row.span().offset();
    String cell = "(" + row.text().codePointCount(0, index) + ", " + above + ")";
    return Tile.of(row.text().charAt(index))
        .map(
            tile ->
                new Hover(
                    new Span(offset, 1), tile.label() + " at " + cell, tile.description() + "."));
  }

  private static final class Summary extends GolfSwitch<String> {
    @Override
    public String caseHoleDeclaration(HoleDeclaration hole) {
      List<Row> rows = Clauses.rows(hole);
      int width =
          rows.stream().mapToInt(row -> (int) row.getGlyphs().codePoints().count()).max().orElse(0);
      String par =
          Clauses.first(hole, ParClause.class)
              .map(ParClause::getStrokes)
              .map(strokes -> ", par " + Literals.rounded(strokes.getNumber()))
              .orElse("");
      String hint =
          Clauses.first(hole, HintClause.class)
              .map(HintClause::getText)
              .map(text -> "\n" + text)
              .orElse("");
      return Clauses.title(hole) + ": " + width + " × " + rows.size() + " tiles" + par + "." + hint;
    }

    @Override
    public String caseCourseDeclaration(CourseDeclaration course) {
      int holes = Clauses.entries(course).size();
      return Clauses.title(course) + ": " + Wording.count(holes, "hole") + ".";
    }

    @Override
    public String casePhysicsDeclaration(PhysicsDeclaration physics) {
      Profile profile = Profiles.of(physics);
      return "Lengths in %s. Shots from speed %s to %s, friction %s, rail bounce %s."
          .formatted(
              profile.unit() == Unit.TILE ? "tiles" : "metres",
              Literals.rounded(profile.get(Constant.MIN_SPEED)),
              Literals.rounded(profile.get(Constant.MAX_SPEED)),
              Literals.rounded(profile.get(Constant.FRICTION)),
              Literals.rounded(profile.get(Constant.RAIL_BOUNCE)));
    }

    @Override
    public String casePlayerDeclaration(PlayerDeclaration declared) {
      Player player = Translation.player(declared);
      return "Errs by %s° in aim, %s%% in speed and %s s in timing."
          .formatted(
              Literals.rounded(player.aim()),
              Literals.rounded(100 * player.speed()),
              Literals.rounded(player.timing()));
    }
  }
}
