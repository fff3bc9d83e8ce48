package dev.puttsmith.game.lanes;

import java.util.List;

/**
 * Lays out a section whose short route runs straight on, while a detour swings out and back. Where
 * the two overlap they lie in one plane, so that they join without a step.
 */
record ForkLayouter(Section section, LaneStation start, double rail) {
  /** The least room between the two routes. */
  private static final double APART = 0.15;

  private static final double TUNNEL_ROUTE = 0.5;

  /** The length of a tunnel's narrow gap, and of the shoulders that lead to it. */
  private static final double NECK = 0.16;

  private static final double SHOULDER = 0.02;

  /** The length of the short route on either side of them. */
  private static final double PASSAGE = 0.3;

  static final double RAMP = 0.35;

  /** How far below the ground a net hangs, and how far it reaches out on either side. */
  private static final double NET_DEPTH = 0.25;

  private static final double NET_MARGIN = 0.1;

  double leastLength() {
    double reach = RibbonBuilder.shortestCurve(swing() - offset(), way());
    return middle() + 2 * Math.max(reach, RAMP);
  }

  RibbonBuilder tunnel(RibbonBuilder builder, double length, List<LaneRibbon> extras) {
    double reach = (length - middle()) / 2;
    double grade = section.climb() / length;
    double gap = section.get(Section.NECK);
    extras.add(wayRound(length, LaneFinish.TUNNEL));
    return builder
        .straight(reach, route(), grade * reach)
        .straight(PASSAGE, route(), grade * PASSAGE)
        .straight(SHOULDER, gap, grade * SHOULDER)
        .straight(NECK, gap, grade * NECK)
        .straight(SHOULDER, route(), grade * SHOULDER)
        .straight(PASSAGE, route(), grade * PASSAGE)
        .straight(reach, start.width(), grade * reach)
        .cut(LaneFinish.TUNNEL, rail);
  }

  /** The two lips are level with each other. */
  RibbonBuilder jump(RibbonBuilder builder, double length, List<LaneRibbon> extras) {
    double reach = (length - middle()) / 2;
    double grade = section.climb() / length;
    double lift = RAMP * RibbonBuilder.tangent(section.get(Section.PITCH));
    double gap = section.get(Section.GAP);
    builder.straight(reach, route(), grade * reach).cut(LaneFinish.TURF, rail);
    double floor = builder.end().height() + Math.min(0, grade * middle()) - NET_DEPTH;
    LaneStation lip = builder.straight(RAMP, route(), lift).cutOpen(LaneFinish.RAMP, rail).end();
    extras.add(wayRound(length, LaneFinish.TURF));
    double net = route() + 2 * NET_MARGIN;
    extras.addAll(
        new RibbonBuilder(lip.aside(0, net).levelled(floor, 0))
            .straight(gap, net, 0)
            .cut(LaneFinish.NET, 0)
            .ribbons());
    return builder
        .leap(gap, 0)
        .straight(RAMP, route(), grade * middle() - lift)
        .cutOpen(LaneFinish.RAMP, rail)
        .straight(reach, start.width(), grade * reach);
  }

  private LaneRibbon wayRound(double length, LaneFinish finish) {
    double reach = (length - middle()) / 2;
    double mouth = Math.min(way(), start.width());
    double shift = swing() - offset();
    GroundPlane plane =
        GroundPlane.rising(start.at(), start.height(), start.heading(), section.climb() / length);
    return new RibbonBuilder(start.aside(offset(), mouth))
        .curve(reach, shift, way(), 0, 0)
        .straight(middle(), way(), 0)
        .curve(reach, -shift, mouth, 0, 0)
        .cut(finish, rail)
        .ribbons()
        .get(0)
        .with(station -> station.on(plane));
  }

  /** The length for which the routes are apart. */
  private double middle() {
    return isJump() ? section.get(Section.GAP) + 2 * RAMP : NECK + 2 * (SHOULDER + PASSAGE);
  }

  /** The width of the short route. */
  private double route() {
    return isJump() ? section.get(Section.RAMP) : Math.max(TUNNEL_ROUTE, section.get(Section.NECK));
  }

  private double way() {
    return section.get(Section.WAY);
  }

  private double side() {
    return section.get(Section.SWING) > 0 ? 1 : -1;
  }

  /** How far to the right the middle of the way round gets. */
  double swing() {
    return side() * Math.max(Math.abs(section.get(Section.SWING)), (route() + way()) / 2 + APART);
  }

  /** How far to the right it starts, so that its outer rail carries on from the lane's. */
  private double offset() {
    return side() * Math.max(0, start.width() - way()) / 2;
  }

  private boolean isJump() {
    return section.kind() == SectionKind.JUMP;
  }
}
