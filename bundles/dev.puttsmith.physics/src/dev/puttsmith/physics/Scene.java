package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A layout under a profile, ready to be played by any number of threads. */
public final class Scene {
  /** Worked out once, so that a shot need not look for room each time it goes through a portal. */
  final boolean exitsFit;

  final List<Winds.Area> winds;

  private final Profile profile;
  private final Layout layout;
  private final Ground ground;
  private final Footings footings;
  private final Sightlines rolling;
  private final Sightlines flying;
  private final Room room;
  private final List<Prize> prizes;

  public Scene(Profile profile, Layout layout) {
    this.profile = profile;
    this.layout = layout;
    prizes = layout.all(Prize.class);
    ground = new Ground(layout, profile);
    rolling = new Sightlines(Colliders.rolling(layout, profile, ground), bounds());
    flying =
        canLaunch() ? new Sightlines(Colliders.flying(layout, profile, ground), bounds()) : rolling;
    room = new Room(profile, layout, ground, rolling);
    footings = new Footings(layout, profile, ground, true);
    winds =
        layout.all(Blower.class).stream()
            .map(fan -> Winds.areaOf(fan, footings.under(fan.centre())))
            .toList();
    exitsFit =
        layout.all(Portal.class).stream()
            .allMatch(portal -> room.fits(portal.exit().x(), portal.exit().y()));
  }

  public Profile profile() {
    return profile;
  }

  public Layout layout() {
    return layout;
  }

  /** How much of the square of its speed a rolling ball pays for being higher at another place. */
  public double climbCost(Point from, Point to) {
    return 2
        * Patch.ROLLING_SHARE
        * profile.get(Constant.GRAVITY)
        * (heightAt(to) - heightAt(from));
  }

  /** The rectangle that holds all the ground. */
  public Bounds bounds() {
    return ground.bounds();
  }

  /** Whether a ball can leave the ground anywhere. */
  public boolean canLaunch() {
    return layout.contoured()
        || layout.facets().stream().anyMatch(Facet::sloped)
        || layout.all(Launcher.class).stream().anyMatch(pad -> pad.lift() > 0);
  }

  /** Plays one shot and records all of it. */
  public ShotResult play(Shot shot) {
    return play(shot, List.of());
  }

  /** The same, when some prizes are gone. */
  public ShotResult play(Shot shot, List<Prize> gone) {
    List<Prize> left = new ArrayList<>(prizes);
    left.removeAll(gone);
    return putter().record(shot, new Trace(left, profile.get(Constant.BALL_RADIUS), footings));
  }

  /** The prizes that a shot took. */
  public List<Prize> prizesOf(ShotResult result) {
    List<Prize> taken = new ArrayList<>();
    for (ShotEvent event : result.events()) {
      for (Prize prize : prizes) {
        if (event.kind() == ShotEvent.Kind.PICKUP && prize.centre().equals(event.at())) {
          taken.add(prize);
        }
      }
    }
    return taken;
  }

  /** For playing many shots quickly. */
  public Putter putter() {
    return new Putter(this, ground, room, rolling, flying);
  }

  /** What the ground is made of; empty off the course. */
  public Optional<Surface> surfaceAt(Point place) {
    return Optional.ofNullable(ground.at(place.x(), place.y()).surface);
  }

  /** Whether a shot may start here: on playable ground, with the ball's centre in no solid. */
  public boolean onCourse(Point place) {
    Patch patch = ground.at(place.x(), place.y());
    return Double.isFinite(place.x() + place.y())
        && patch.playable
        && !room.isInSolid(place.x(), place.y(), patch.heightAt(place.x(), place.y()));
  }

  /** The same, if a ball there also has room or can be pushed to where it has. */
  public boolean canPlayFrom(Point place) {
    Ball ball = new Ball();
    ball.setDown(place.x(), place.y(), ground);
    return onCourse(place)
        && new Relocator(profile, ground, room, rolling).freeFromSolids(ball)
        && ball.patch().playable;
  }

  /** Whether a ball here would be on playable ground and clear of all that is fixed. */
  public boolean hasRoomAt(Point place) {
    return room.fits(place.x(), place.y());
  }

  /**
   * Whether a ball can lie here untouched: clear of solids, sweeps, roofs, the cup and steep
   * slopes.
   */
  public boolean isLie(Point place) {
    return room.isLie(place.x(), place.y());
  }

  /** The nearest place where a ball can lie untouched, if there is one close by. */
  public Optional<Point> lieNear(Point place) {
    return isLie(place) ? Optional.of(place) : room.lieNear(place);
  }

  /** The height of the highest ground; 0 off the course. */
  public double heightAt(Point place) {
    return ground.at(place.x(), place.y()).heightAt(place.x(), place.y());
  }
}
