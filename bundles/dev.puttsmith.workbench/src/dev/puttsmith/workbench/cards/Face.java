package dev.puttsmith.workbench.cards;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import java.util.Optional;

/**
 * What a card shows.
 *
 * @param hole empty while there is none to picture
 * @param mark how bad its worst problem is
 */
public record Face(Optional<Hole> hole, String title, String caption, Optional<Severity> mark) {}
