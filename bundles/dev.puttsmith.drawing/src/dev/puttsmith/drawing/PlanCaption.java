package dev.puttsmith.drawing;

import dev.puttsmith.physics.Point;

/** Words on a card, which keep their size at every zoom. */
public record PlanCaption(Rgba card, Point centre, String text) {}
