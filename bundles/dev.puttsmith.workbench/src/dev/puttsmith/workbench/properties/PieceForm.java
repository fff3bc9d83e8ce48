package dev.puttsmith.workbench.properties;

import dev.puttsmith.dsl.Bounds;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Resizing;
import java.util.List;
import java.util.stream.Stream;

/** What a piece says of itself, beside its map and its devices. */
record PieceForm(Piece piece) {
  static Form of(Piece piece) {
    String heading = "Piece " + piece.name() + " · " + Area.of(piece.body().map()).measure();
    return new Form(heading, new PieceForm(piece).entries());
  }

  private List<Entry> entries() {
    return List.of(
        Entry.choice(
                "Role",
                "A start holds the tee, a finish the cup, and greens lie between",
                piece.role().word(),
                Stream.of(Role.values()).map(Role::word).toList(),
                role -> to(piece.withRole(Role.values()[role])))
            .halved(),
        Entry.of(Piece.WEIGHT, "", piece.weight(), weight -> to(piece.withWeight(weight))),
        Entry.text(
            "Tags",
            "Words by which a run's stages choose it, such as easy, water",
            Tags.text(piece.tags()),
            given -> to(piece.withTags(Tags.in(given)))),
        Entry.tick(
            "Turns",
            "Whether it may be turned by quarters",
            piece.turns(),
            turns -> to(piece.allowing(turns, piece.mirrors()))),
        Entry.tick(
            "Mirrors",
            "Whether it may be mirrored",
            piece.mirrors(),
            mirrors -> to(piece.allowing(piece.turns(), mirrors))),
        Form.titleOf(piece.body()).halved(),
        Entry.number(
            "Side",
            "tiles",
            "Grows it to a square, with lanes to its openings",
            new Bounds(piece.side(), TileMap.LONGEST_SIDE, true),
            piece.side(),
            side -> Resizing.grown(piece, (int) side)));
  }

  private static Draft to(Piece wanted) {
    return Draft.of("", wanted);
  }
}
