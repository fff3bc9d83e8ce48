package dev.puttsmith.game.lanes;

import dev.puttsmith.physics.Segment;

/**
 * A straight piece of the border of the lanes' ground. Those that follow each other share an end.
 *
 * @param face with the ground in front of it; a rail stands behind it
 * @param fromHeight of the ground at its start
 * @param rail the height of its rail above the ground; 0 unless its rim is a rail
 * @param finish of the ground in front
 * @param lane the number of its lane, from 0
 * @param section the number of its section in that lane, from 0
 */
public record LaneEdge(
    Segment face,
    double fromHeight,
    double toHeight,
    LaneRim rim,
    double rail,
    LaneFinish finish,
    int lane,
    int section) {
  /** How far a rail reaches behind its face. */
  public static final double THICKNESS = 0.06;

  /** How much further the stonework behind a rail reaches, on a hole without a map. */
  public static final double EDGING = 0.075;

  /** The height of the ground, a share of the way along it. */
  public double heightAt(double share) {
    return fromHeight + share * (toHeight - fromHeight);
  }

  LaneEdge part(Segment newFace, double from, double to) {
    return new LaneEdge(newFace, heightAt(from), heightAt(to), rim, rail, finish, lane, section);
  }

  LaneEdge opened() {
    return new LaneEdge(face, fromHeight, toHeight, LaneRim.OPEN, 0, finish, lane, section);
  }
}
