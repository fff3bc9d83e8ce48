package dev.puttsmith.dsl.ide.assist;

import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.many;
import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.once;

import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.pieces.PieceTemplates;
import dev.puttsmith.model.golf.MGolfPackage.Literals;
import java.util.List;
import org.eclipse.emf.ecore.ENamedElement;

/** The keywords that stand outside any block, each with the template that completion offers. */
final class StatementTerms {
  static final String HOLE_MAP = mapOf(TileMap.of("..... ..H.. ..... ..... ..... ..S.. ....."));
  static final String PIECE_MAP =
      mapOf(PieceTemplates.starter("Lane", PieceRole.GREEN, Piece.STANDARD_SIDE).body().map());
  static final String DESCRIPTION = "description \"«What players read.»\"";

  static final List<GlossaryTerm> ALL =
      List.of(
          titled(Literals.HOLE, "hole", "par «2»", HOLE_MAP),
          titled(Literals.COURSE, "course", "holes «MyHole»"),
          many(Literals.PHYSICS, "physics «MyPhysics» extends «toy»" + block("«friction 2.2»")),
          many(
              Literals.PLAYER,
              "player «MyPlayer»" + block("aim «2»", "speed «8»%", "timing «0.12»")),
          many(Literals.USE, "use \"«»\""),
          once(Literals.FORMAT, "format 1"),
          many(Literals.PHYSICS__BASE, "extends «toy»"),
          titled(
              Literals.TILE,
              "tile",
              "glyph \"«i»\"",
              "like «green»",
              "colour \"«#bfe9ff»\"",
              "friction «0.3»"),
          titled(Literals.PRESET, "preset", "«bumper»"),
          titled(Literals.ENTITY, "entity", "colour \"«#e8578a»\"", "field «count» «number»"),
          many(
              Literals.THEME,
              "theme «MyTheme»" + block("subtitle \"«A few words»\"", "colour sky \"«#6fbdf5»\"")),
          titled(Literals.PIECE, "piece", "role green", "turns", PIECE_MAP),
          titled(Literals.RUN, "run", DESCRIPTION, "holes «3»", "health «20»"),
          titled(Literals.GOLFER, "golfer", DESCRIPTION, "«health 2»"),
          titled(Literals.CLUB, "club", DESCRIPTION, "«power 110%»"),
          titled(Literals.ARTIFACT, "artifact", DESCRIPTION, "«cup 150%»"),
          titled(Literals.ARTIFACT__BAD, "consequence", DESCRIPTION, "«cup 80%»"),
          titled(Literals.ENCOUNTER, "encounter", DESCRIPTION, "game «breakout»"),
          titled(Literals.ACHIEVEMENT, "achievement", DESCRIPTION, "goal «wins» «1»"));

  private StatementTerms() {}

  static String block(String... clauses) {
    return " {\n" + String.join("\n", clauses).indent(2) + "}";
  }

  private static String mapOf(TileMap map) {
    return "map" + block(map.toString());
  }

  private static GlossaryTerm titled(ENamedElement element, String keyword, String... clauses) {
    String name = Character.toUpperCase(keyword.charAt(0)) + keyword.substring(1);
    return many(element, "%s «My%s» \"«My %1$s»\"".formatted(keyword, name) + block(clauses));
  }
}
