package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MClearArea;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMirrorsClause;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MRoleClause;
import dev.puttsmith.model.golf.MTag;
import dev.puttsmith.model.golf.MTagsClause;
import dev.puttsmith.model.golf.MTurnsClause;
import dev.puttsmith.model.golf.MWeightClause;
import java.util.List;

/** Edits the text of a piece so that it parses to a given piece. */
public final class PieceEdits {
  private PieceEdits() {}

  public static TextRewrite change(MPiece piece, Piece now, Piece wanted) {
    TextRewrite rewrite = TextRewrite.of(piece);
    if (now.role() != wanted.role()) {
      setRole(rewrite, piece, WordChoice.ROLE.wordFor(wanted.role()));
    }
    if (!now.tags().equals(wanted.tags())) {
      setTags(rewrite, piece, wanted.tags());
    }
    if (now.weight() != wanted.weight()) {
      setWeight(rewrite, piece, wanted.weight());
    }
    setFlag(rewrite, piece, MTurnsClause.class, "turns", wanted.turns());
    setFlag(rewrite, piece, MMirrorsClause.class, "mirrors", wanted.mirrors());
    new ClearingEdits(rewrite, piece)
        .edit(ClauseFinder.all(piece, MClearArea.class), now.clear(), wanted.clear(), false);
    return HoleEdits.changeGround(rewrite, piece, now.body(), wanted.body());
  }

  private static void setRole(TextRewrite rewrite, MPiece piece, String role) {
    ClauseFinder.first(piece, MRoleClause.class)
        .ifPresentOrElse(
            clause ->
                rewrite.replace(
                    NodeSpans.span(clause, MGolfPackage.Literals.CHOICE_CLAUSE__WORD), role),
            () -> ClauseEdits.add(rewrite, piece, MRoleClause.class, "role " + role));
  }

  /** The words change in their places, so that a comment between them stays. */
  private static void setTags(TextRewrite rewrite, MPiece piece, List<String> wanted) {
    List<MTagsClause> clauses = ClauseFinder.all(piece, MTagsClause.class);
    if (clauses.isEmpty()) {
      ClauseEdits.add(rewrite, piece, MTagsClause.class, "tags " + String.join(", ", wanted));
      return;
    }
    clauses.stream().skip(wanted.isEmpty() ? 0 : 1).forEach(rewrite::remove);
    List<MTag> tags = clauses.get(0).getTags();
    if (wanted.isEmpty() || tags.isEmpty()) {
      return;
    }
    for (int i = 0; i < tags.size(); i++) {
      if (i < wanted.size()) {
        rewrite.replace(NodeSpans.span(tags.get(i)), wanted.get(i));
      } else {
        ListEdits.remove(rewrite, tags.get(i));
      }
    }
    wanted.stream()
        .skip(tags.size())
        .forEach(tag -> rewrite.insert(NodeSpans.span(clauses.get(0)).end(), ", " + tag));
  }

  private static void setWeight(TextRewrite rewrite, MPiece piece, double weight) {
    ClauseFinder.first(piece, MWeightClause.class)
        .ifPresentOrElse(
            clause -> NumberEdits.set(rewrite, clause.getWeight(), NumberField.WEIGHT, weight, 1),
            () ->
                ClauseEdits.add(
                    rewrite, piece, MWeightClause.class, "weight " + LiteralSyntax.number(weight)));
  }

  private static void setFlag(
      TextRewrite rewrite,
      MPiece piece,
      Class<? extends MClause> kind,
      String keyword,
      boolean wanted) {
    if (!wanted) {
      ClauseFinder.all(piece, kind).forEach(rewrite::remove);
    } else if (ClauseFinder.first(piece, kind).isEmpty()) {
      ClauseEdits.add(rewrite, piece, kind, keyword);
    }
  }
}
