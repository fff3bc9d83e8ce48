package dev.puttsmith.dsl.ide.assist;

import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.many;
import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.once;

import dev.puttsmith.game.DeviceKind;
import java.util.List;
import java.util.stream.Stream;

/** The keywords of devices other than the gate, and of presets and own tiles. */
final class DeviceTerms {
  static final List<GlossaryTerm> OF_FILES =
      List.of(
          many(
              "tile «MyTile» \"«My tile»\" {\n  glyph \"«i»\"\n  like «green»\n  colour \"«#bfe9ff»\"\n  friction «0.3»\n}",
              "A tile of your own, for the maps of this file and of those that use it."),
          many(
              "preset «MyPreset» \"«My preset»\" {\n  «bumper»\n}",
              "A device with a name and dials of its own, to place in holes and to scatter in runs."));

  static final List<GlossaryTerm> OF_MAPS =
      Stream.concat(
              Stream.of(DeviceKind.values())
                  .map(kind -> many(kind.keyword() + " at («2», «3»)", meaningOf(kind))),
              Stream.of(
                  many("bank at («0», «1») to («1», «0»)", "A thin wall between any two points."),
                  many(
                      "portal «MyPortal» at («1», «1») to («3», «3»)",
                      "Two portals that lead to each other. A hole may have any number of pairs."),
                  many("place", "Places a preset. Dials after it win over those of the preset."),
                  once("to («3», «3»)", "The other end, or the opposite corner, as (column, row)."),
                  once("oneway", "The second end only lets the ball out.")))
          .toList();

  static final List<GlossaryTerm> OF_PRESETS =
      Stream.of(DeviceKind.values()).map(kind -> once(kind.keyword(), meaningOf(kind))).toList();

  static final List<GlossaryTerm> OF_TILES =
      List.of(
          once("glyph \"«i»\"", "The one character that stands for this tile in maps."),
          once(
              "like «green»", "The built-in tile that it otherwise behaves as; green if left out."),
          once(
              "colour \"«#bfe9ff»\"", "Its colour, as #rrggbb; else that of the tile it is like."));

  private DeviceTerms() {}

  private static String meaningOf(DeviceKind kind) {
    return GlossaryTerm.meaningOf(kind.label(), kind.description(), kind.dials());
  }
}
