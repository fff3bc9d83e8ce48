package dev.puttsmith.workbench.widgets.cards;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import java.util.Optional;

/**
 * What a card shows.
 *
 * @param hole empty while there is none to draw
 * @param mark the severity of its worst problem
 */
public record CardContent(
    Optional<Hole> hole, String title, String caption, Optional<Severity> mark) {}
