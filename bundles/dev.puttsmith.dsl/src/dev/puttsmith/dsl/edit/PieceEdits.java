package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Field;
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

  public static Rewrite change(PieceDeclaration piece, Piece now, Piece wanted) {
    Rewrite rewrite = Rewrite.of(piece);
    if (now.role() != wanted.role()) {
      setRole(rewrite, piece, Choice.ROLE.wordFor(wanted.role()));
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
        .edit(Clauses.all(piece, ClearClause.class), now.clear(), wanted.clear(), false);
    return HoleEdits.changeGround(rewrite, piece, now.body(), wanted.body());
  }

  private static void setRole(Rewrite rewrite, PieceDeclaration piece, String role) {
    Clauses.first(piece, RoleClause.class)
        .ifPresentOrElse(
            clause ->
                rewrite.replace(Nodes.span(clause, GolfPackage.Literals.CHOICE_CLAUSE__WORD), role),
            () -> ClauseEdits.add(rewrite, piece, RoleClause.class, "role " + role));
  }

  /** The words change in their places, so that a comment between them stays. */
  private static void setTags(Rewrite rewrite, PieceDeclaration piece, List<String> wanted) {
    List<TagsClause> clauses = Clauses.all(piece, TagsClause.class);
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
        rewrite.replace(Nodes.span(tags.get(i)), wanted.get(i));
      } else {
        ListEdits.remove(rewrite, tags.get(i));
      }
    }
    wanted.stream()
        .skip(tags.size())
        .forEach(tag -> rewrite.insert(Nodes.span(clauses.get(0)).end(), ", " + tag));
  }

  private static void setWeight(Rewrite rewrite, PieceDeclaration piece, double weight) {
    Clauses.first(piece, WeightClause.class)
        .ifPresentOrElse(
            clause -> NumberEdits.set(rewrite, clause.getWeight(), Field.WEIGHT, weight, 1),
            () ->
                ClauseEdits.add(
                    rewrite, piece, WeightClause.class, "weight " + Literals.number(weight)));
  }

  private static void setFlag(
      Rewrite rewrite,
      PieceDeclaration piece,
      Class<? extends Clause> kind,
      String keyword,
      boolean wanted) {
    if (!wanted) {
      Clauses.all(piece, kind).forEach(rewrite::remove);
    } else if (Clauses.first(piece, kind).isEmpty()) {
      ClauseEdits.add(rewrite, piece, kind, keyword);
    }
  }
}
