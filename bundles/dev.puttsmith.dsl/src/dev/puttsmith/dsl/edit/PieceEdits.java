package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.WordChoice;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.ClearClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.MirrorsClause;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.RoleClause;
import dev.puttsmith.model.golf.Tag;
import dev.puttsmith.model.golf.TagsClause;
import dev.puttsmith.model.golf.TurnsClause;
import dev.puttsmith.model.golf.WeightClause;
import java.util.List;

/** Edits the text of a piece so that it parses to a given piece. */
public final class PieceEdits {
  private PieceEdits() {}

  public static TextRewrite change(PieceDeclaration piece, Piece now, Piece wanted) {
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
    setFlag(rewrite, piece, TurnsClause.class, "turns", wanted.turns());
    setFlag(rewrite, piece, MirrorsClause.class, "mirrors", wanted.mirrors());
    new ClearingEdits(rewrite, piece)
        .edit(ClauseFinder.all(piece, ClearClause.class), now.clear(), wanted.clear(), false);
    return HoleEdits.changeGround(rewrite, piece, now.body(), wanted.body());
  }

  private static void setRole(TextRewrite rewrite, PieceDeclaration piece, String role) {
    ClauseFinder.first(piece, RoleClause.class)
        .ifPresentOrElse(
            clause ->
                rewrite.replace(
                    NodeSpans.span(clause, GolfPackage.Literals.CHOICE_CLAUSE__WORD), role),
            () -> ClauseEdits.add(rewrite, piece, RoleClause.class, "role " + role));
  }

  /** The words change in their places, so that a comment between them stays. */
  private static void setTags(TextRewrite rewrite, PieceDeclaration piece, List<String> wanted) {
    List<TagsClause> clauses = ClauseFinder.all(piece, TagsClause.class);
    if (clauses.isEmpty()) {
      ClauseEdits.add(rewrite, piece, TagsClause.class, "tags " + String.join(", ", wanted));
      return;
    }
    clauses.stream().skip(wanted.isEmpty() ? 0 : 1).forEach(rewrite::remove);
    List<Tag> tags = clauses.get(0).getTags();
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

  private static void setWeight(TextRewrite rewrite, PieceDeclaration piece, double weight) {
    ClauseFinder.first(piece, WeightClause.class)
        .ifPresentOrElse(
            clause -> NumberEdits.set(rewrite, clause.getWeight(), NumberField.WEIGHT, weight, 1),
            () ->
                ClauseEdits.add(
                    rewrite, piece, WeightClause.class, "weight " + LiteralSyntax.number(weight)));
  }

  private static void setFlag(
      TextRewrite rewrite,
      PieceDeclaration piece,
      Class<? extends Clause> kind,
      String keyword,
      boolean wanted) {
    if (!wanted) {
      ClauseFinder.all(piece, kind).forEach(rewrite::remove);
    } else if (ClauseFinder.first(piece, kind).isEmpty()) {
      ClauseEdits.add(rewrite, piece, kind, keyword);
    }
  }
}
