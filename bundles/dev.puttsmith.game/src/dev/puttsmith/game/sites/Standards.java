package dev.puttsmith.game.sites;

import dev.puttsmith.game.StandardsDials;

/**
 * The limits that a course may set for itself, in metres. Only those that it states are checked,
 * except {@link #MAX_STEP} and {@link #REST_RADIUS}, which apply to any course with a site or with
 * standards.
 */
public final class Standards implements StandardsDials {

  private Standards() {}
}
