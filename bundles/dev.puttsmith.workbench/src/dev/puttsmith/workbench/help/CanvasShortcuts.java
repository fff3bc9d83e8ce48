package dev.puttsmith.workbench.help;

import static dev.puttsmith.workbench.widgets.PlatformKeys.CONTROL;

import dev.puttsmith.game.Tile;
import java.util.List;
import java.util.stream.Stream;

/** The keys that steer something on a canvas. They are not commands, so no binding lists them. */
final class CanvasShortcuts {
  private CanvasShortcuts() {}

  static List<Shortcut> all() {
    Stream<Shortcut> steering =
        Stream.of(
            new Shortcut("Plan", "Move the cursor", "Arrows"),
            new Shortcut("Plan", "Use the tool at the cursor", "Enter"),
            new Shortcut("Plan", "Extend the selection", "Shift+Arrows"),
            new Shortcut("Plan", "Move the selection", CONTROL + "+Arrows"),
            new Shortcut("Plan", "Add a row or a column", "Shift+" + CONTROL + "+Arrows"),
            new Shortcut("Plan", "Pan with the pointer", "Space, held"),
            new Shortcut("Plan", "Select nothing", "Esc"),
            new Shortcut("Play", "Aim; finer with Shift", "← → or A D"),
            new Shortcut("Play", "Set the power; finer with Shift", "↑ ↓ or W S"),
            new Shortcut("Play", "Shoot, or skip to the shot's end", "Space or Enter"),
            new Shortcut("Play", "Drop the aim", "Esc"),
            new Shortcut("Play", "Orbit", CONTROL + "+Arrows"),
            new Shortcut("Runs", "Choose on a card of the test-play", "Arrows and Enter"),
            new Shortcut("Seeds", "Choose a seed, a slot or a piece", "Arrows"),
            new Shortcut("Seeds", "Play it, or go from a slot to its pieces", "Enter"),
            new Shortcut("Seeds", "Empty the slot", "Delete"),
            new Shortcut("Course", "Choose a hole", "Arrows, Home or End"),
            new Shortcut("Course", "Move it in the order of play", "Shift+Arrows"),
            new Shortcut("Course", "Show it", "Space"),
            new Shortcut("Course", "Edit it on the plan", "Enter"),
            new Shortcut(
                "Site", "Choose the next hole or feature, or the one before", "N or Shift+N"),
            new Shortcut("Site", "Move it", "Arrows"),
            new Shortcut("Site", "End the feature that is being drawn", "Enter"),
            new Shortcut("Site", "Take its last point back", "Backspace"),
            new Shortcut("Site", "Turn the hole", "T or Shift+T"),
            new Shortcut("Site", "Raise or lower it", "Page Up or Page Down"),
            new Shortcut("Site", "Edit it on the plan", "Enter"),
            new Shortcut("Site", "Zoom, or fit the site", "+, - or 0"),
            new Shortcut("Library", "List all pieces, or those that fit a side", "A, or T R B L"),
            new Shortcut("Library", "Choose a piece", "Arrows, Home or End"),
            new Shortcut("Library", "Take its ghost away", "Space"),
            new Shortcut("Library", "Edit it on the plan", "Enter"),
            new Shortcut("Project", "Open", "Enter"),
            new Shortcut("Project", "Rename a file", "F2"),
            new Shortcut("Project", "Delete a file", "Delete"),
            new Shortcut("Project", "More", "Shift+F10"));
    Stream<Shortcut> tiles =
        Stream.of(Tile.values())
            .map(
                tile ->
                    new Shortcut("Tiles on the plan", tile.label(), String.valueOf(tile.glyph())));
    return Stream.concat(steering, tiles).toList();
  }
}
