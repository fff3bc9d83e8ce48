package dev.puttsmith.game.sites;

/**
 * The limits that a course may set for itself, in metres. Only those that it states are checked,
 * except {@link #MAX_STEP} and {@link #REST_RADIUS}, which apply to any course with a site or with
 * standards.
 */
public final class Standards {

  private Standards() {}
}
