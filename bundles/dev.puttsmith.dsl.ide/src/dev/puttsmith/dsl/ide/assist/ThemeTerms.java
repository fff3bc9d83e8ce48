package dev.puttsmith.dsl.ide.assist;

import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.many;
import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.once;

import java.util.List;

/** The keywords of themes and art. */
final class ThemeTerms {
  static final GlossaryTerm DECLARATION =
      many(
          "theme «MyTheme» {\n  subtitle \"«A few words»\"\n  colour sky \"«#6fbdf5»\"\n}",
          "The look of holes and of the game around them. What it leaves out is the toy look.");

  static final GlossaryTerm CHOICE =
      once("theme", "Chooses a theme: colours, sky, decorations and sounds.");

  static final List<GlossaryTerm> OF_THEMES =
      List.of(
          once("subtitle \"«A few words»\"", "The line below the game's title."),
          many(
              "colour «sky» \"«#6fbdf5»\"",
              "Colours one part of the scene or the game, as #rrggbb."),
          many(
              "decoration «castle» angle «45»",
              "Something that stands beside the course. With none, the toy look places its own."),
          many(
              "sound", "Names your own audio file for one event, such as sink, or for the music."));

  static final List<GlossaryTerm> ART =
      List.of(
          once("picture \"«»\"", "Your own PNG or JPEG, shown in place of the built-in look."),
          once(
              "model \"«»\"",
              "Your own binary glTF file (.glb), shown in place of the built-in look."));

  private ThemeTerms() {}
}
