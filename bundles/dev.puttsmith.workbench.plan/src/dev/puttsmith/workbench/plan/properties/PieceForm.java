package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.NumberBounds;
import dev.puttsmith.game.PieceDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.MapResizer;
import dev.puttsmith.workbench.widgets.TagFieldFormat;
import java.util.List;
import java.util.stream.Stream;

/** What a piece says of itself, beside its map and its devices. */
record PieceForm(Piece piece) {
  static PropertyForm of(Piece piece) {
    String heading = "Piece " + piece.name() + " · " + CellArea.of(piece.body().map()).measure();
    return new PropertyForm(heading, new PieceForm(piece).entries());
  }

  private List<FormEntry> entries() {
    return List.of(
        FormEntry.choice(
                "Role",
                "A start holds the tee, a finish the cup, and greens lie between",
                piece.role().word(),
                Stream.of(PieceRole.values()).map(PieceRole::word).toList(),
                role -> to(piece.withRole(PieceRole.values()[role])))
            .halved(),
        FormEntry.of(PieceDials.WEIGHT, "", piece.weight(), weight -> to(piece.withWeight(weight))),
        FormEntry.text(
            "Tags",
            "Words by which a run's stages choose it, such as easy, water",
            TagFieldFormat.format(piece.tags()),
            given -> to(piece.withTags(TagFieldFormat.parse(given)))),
        FormEntry.tick(
            "Turns",
            "Whether it may be turned by quarters",
            piece.turns(),
            turns -> to(piece.allowing(turns, piece.mirrors()))),
        FormEntry.tick(
            "Mirrors",
            "Whether it may be mirrored",
            piece.mirrors(),
            mirrors -> to(piece.allowing(piece.turns(), mirrors))),
        PropertyForm.titleOf(piece.body()).halved(),
        FormEntry.number(
            "Side",
            "tiles",
            "Grows it to a square, with lanes to its openings",
            new NumberBounds(piece.side(), TileMap.LONGEST_SIDE, true),
            piece.side(),
            side -> MapResizer.grown(piece, (int) side)));
  }

  private static EditDraft to(Piece wanted) {
    return EditDraft.of("", wanted);
  }
}
