package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.model.Suffix;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MTag;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;

/** Edits the text of a piece so that it parses to a given piece. */
public final class PieceEdits {
  private PieceEdits() {}

  public static TextRewrite change(MPiece piece, Piece now, Piece wanted, List<Preset> presets) {
    TextRewrite rewrite = TextRewrite.of(piece);
    if (now.role() != wanted.role()) {
      ClauseEdits.setWord(
          rewrite,
          piece,
          MGolfPackage.Literals.PIECE__ROLE,
          WordChoice.ROLE.wordFor(wanted.role()));
    }
    if (!now.tags().equals(wanted.tags())) {
      setTags(rewrite, piece, wanted.tags());
    }
    if (now.weight() != wanted.weight()) {
      ClauseEdits.setNumber(
          rewrite, piece, MGolfPackage.Literals.PIECE__WEIGHT, wanted.weight(), Suffix.NONE);
    }
    setFlag(rewrite, piece, MGolfPackage.Literals.PIECE__TURNS, wanted.turns());
    setFlag(rewrite, piece, MGolfPackage.Literals.PIECE__MIRRORS, wanted.mirrors());
    new ClearingEdits(rewrite, piece)
        .edit(piece.getClearAreas(), now.clear(), wanted.clear(), false);
    return HoleEdits.changeGround(rewrite, piece, now.body(), wanted.body(), presets);
  }

  /** The words change in their places, so that a comment between them stays. */
  private static void setTags(TextRewrite rewrite, MPiece piece, List<String> wanted) {
    List<Clause> clauses = Clause.of(piece, MGolfPackage.Literals.PIECE__TAGS);
    if (clauses.isEmpty()) {
      ClauseEdits.add(
          rewrite, piece, MGolfPackage.Literals.PIECE__TAGS, "tags " + String.join(", ", wanted));
      return;
    }
    clauses.stream().skip(wanted.isEmpty() ? 0 : 1).forEach(rewrite::remove);
    List<MTag> tags =
        piece.getTags().stream().filter(tag -> Clause.holding(tag).equals(clauses.get(0))).toList();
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
        .forEach(tag -> rewrite.insert(clauses.get(0).span().end(), ", " + tag));
  }

  private static void setFlag(TextRewrite rewrite, MPiece piece, EAttribute flag, boolean wanted) {
    if (!wanted) {
      ClauseEdits.unset(rewrite, piece, flag);
    } else if (!piece.eIsSet(flag)) {
      ClauseEdits.add(rewrite, piece, flag, flag.getName());
    }
  }
}
