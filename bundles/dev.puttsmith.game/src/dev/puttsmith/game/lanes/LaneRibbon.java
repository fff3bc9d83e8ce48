package dev.puttsmith.game.lanes;

import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A run of ground of one finish, from station to station, as it is before others are cut from it.
 *
 * @param rail the height of its rails above the ground; 0 unless its rim is a rail
 * @param openEnds whether it may end at a gap or a loop, where no rail is to close it
 */
public record LaneRibbon(
    List<LaneStation> stations, LaneFinish finish, LaneRim rim, double rail, boolean openEnds) {
  public LaneRibbon {
    stations = List.copyOf(stations);
  }

  public LaneStation first() {
    return stations.get(0);
  }

  public LaneStation last() {
    return stations.get(stations.size() - 1);
  }

  /** Up its left edge and back down its right, which is clockwise on the map. */
  public List<Point> outline() {
    return LaneStation.outlineOf(stations);
  }

  LaneRibbon with(UnaryOperator<LaneStation> change) {
    return new LaneRibbon(stations.stream().map(change).toList(), finish, rim, rail, openEnds);
  }
}
