package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A layout under a profile, ready to be played by any number of threads. */
public final class PhysicsScene {
  /** Worked out once, so that a shot need not look for room each time it goes through a portal. */
  final boolean exitsFit;

  /** Null where the physics gives no relief. */
  final ReliefFinder relief;

  final List<ForceField> fields;

  final List<PlatformFixture> platforms;

  /** The places among the barriers of the doors with each name. */
  final Map<String, List<Integer>> doors;

  private final List<Barrier> barriers;
  private final PhysicsProfile profile;
  private final HoleLayout layout;
  private final GroundIndex ground;
  private final ColliderBaseFinder baseFinder;
  private final BroadPhase rolling;
  private final BroadPhase flying;
  private final FreeSpaceFinder freeSpace;
  private final List<PickupFixture> pickups;

  public PhysicsScene(PhysicsProfile profile, HoleLayout layout) {
    this.profile = profile;
    this.layout = layout;
    pickups = layout.all(PickupFixture.class);
    platforms = layout.all(PlatformFixture.class);
    barriers = barriersOf(layout);
    doors = new HashMap<>();
    for (int i = 0; i < barriers.size(); i++) {
      if (barriers.get(i) instanceof DoorFixture door) {
        doors.computeIfAbsent(door.name(), name -> new ArrayList<>()).add(i);
      }
    }
    ground = new GroundIndex(layout, profile);
    ColliderFactory onTheGround = ColliderFactory.rolling(layout, profile, ground);
    fields = onTheGround.fields;
    baseFinder = onTheGround.baseFinder;
    rolling = new BroadPhase(onTheGround, bounds(), layout.form() == HoleLayout.Form.SHAPED);
    flying =
        canLaunch()
            ? new BroadPhase(ColliderFactory.flying(layout, profile, ground), bounds(), false)
            : rolling;
    freeSpace = freeSpaceIn("");
    relief =
        profile.get(PhysicsConstant.RELIEF) > 0
            ? new ReliefFinder(profile, layout, bounds())
            : null;
    exitsFit =
        barriers.isEmpty()
            && layout.all(PortalFixture.class).stream()
                .allMatch(
                    portal ->
                        !portal.exitLevel().isPresent()
                            && freeSpace.fits(portal.exit().x(), portal.exit().y()));
  }

  private PhysicsScene(PhysicsScene other, String state) {
    profile = other.profile;
    layout = other.layout;
    pickups = other.pickups;
    platforms = other.platforms;
    barriers = other.barriers;
    doors = other.doors;
    ground = other.ground;
    fields = other.fields;
    baseFinder = other.baseFinder;
    rolling = other.rolling;
    flying = other.flying;
    exitsFit = other.exitsFit;
    relief = other.relief;
    freeSpace = freeSpaceIn(state);
  }

  static List<Barrier> barriersOf(HoleLayout layout) {
    return layout.all(Barrier.class).stream().filter(barrier -> barrier.mostCount() > 0).toList();
  }

  private FreeSpaceFinder freeSpaceIn(String state) {
    return new FreeSpaceFinder(
        profile, layout, ground, rolling, new BarrierStates(barriers, state));
  }

  /** The doors, and the blocks that break. A hole without any has no state. */
  public List<Barrier> barriers() {
    return barriers;
  }

  /** Whether a text is one of this hole's states. */
  public boolean hasState(String state) {
    return state.isEmpty()
        || state.length() == barriers.size()
            && IntStream.range(0, barriers.size())
                .allMatch(
                    i ->
                        countIn(state, i) >= 0 && countIn(state, i) <= barriers.get(i).mostCount());
  }

  /** The count of one of the {@link #barriers}. */
  public static int countIn(String state, int barrier) {
    return state.isEmpty() ? 0 : state.charAt(barrier) - '0';
  }

  /** The same scene, but that it tells where a ball has room while the hole is in this state. */
  public PhysicsScene inState(String state) {
    return barriers.isEmpty() ? this : new PhysicsScene(this, state);
  }

  /** The state for which it tells that. */
  public String state() {
    return freeSpace.barriers.text();
  }

  /** The barriers that are shut in that state. */
  public List<Barrier> shutBarriers() {
    return IntStream.range(0, barriers.size())
        .filter(i -> barriers.get(i).isShutAt(countIn(state(), i)))
        .mapToObj(barriers::get)
        .toList();
  }

  public PhysicsProfile profile() {
    return profile;
  }

  public HoleLayout layout() {
    return layout;
  }

  /** How much of the square of its speed a rolling ball pays for being higher at another place. */
  public double climbCost(Point from, Point to) {
    return 2
        * GroundPatch.ROLLING_SHARE
        * profile.get(PhysicsConstant.GRAVITY)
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
        || layout.all(BouncePadFixture.class).stream().anyMatch(pad -> pad.lift() > 0);
  }

  /** Plays one shot and records all of it. */
  public ShotResult play(Shot shot) {
    return play(shot, List.of());
  }

  /** The same, when some pickups are gone. */
  public ShotResult play(Shot shot, List<PickupFixture> gone) {
    List<PickupFixture> left = new ArrayList<>(pickups);
    left.removeAll(gone);
    return newSimulator()
        .record(
            shot,
            new ShotRecorder(
                left,
                layout.all(ZoneFixture.class),
                profile.get(PhysicsConstant.BALL_RADIUS),
                baseFinder));
  }

  /** The pickups that a shot took. */
  public List<PickupFixture> pickupsOf(ShotResult result) {
    List<PickupFixture> taken = new ArrayList<>();
    for (ShotEvent event : result.events()) {
      for (PickupFixture pickupFixture : pickups) {
        if (event.kind() == ShotEvent.Kind.PICKUP && pickupFixture.centre().equals(event.at())) {
          taken.add(pickupFixture);
        }
      }
    }
    return taken;
  }

  /** For playing many shots quickly. */
  public ShotSimulator newSimulator() {
    return new ShotSimulator(this, ground, freeSpaceIn(state()), rolling, flying);
  }

  /** What the ground is made of; empty off the course. */
  public Optional<Surface> surfaceAt(Point place) {
    return Optional.ofNullable(ground.at(place.x(), place.y()).surface);
  }

  /** Whether a shot may start here: on playable ground, with the ball's centre in no solid. */
  public boolean onCourse(Point place) {
    GroundPatch patch = ground.at(place.x(), place.y());
    return Double.isFinite(place.x() + place.y())
        && patch.playable
        && !freeSpace.isInSolid(place.x(), place.y(), patch.heightAt(place.x(), place.y()));
  }

  /** The same, if a ball there also has room or can be pushed to where it has. */
  public boolean canPlayFrom(Point place) {
    BallState ball = new BallState(freeSpace.barriers);
    ball.setDown(place.x(), place.y(), ground);
    return onCourse(place)
        && new BallRelocator(profile, ground, freeSpace, rolling).freeFromSolids(ball)
        && ball.patch().playable;
  }

  /** Whether a ball here would be on playable ground and clear of all that is fixed. */
  public boolean hasRoomAt(Point place) {
    return freeSpace.fits(place.x(), place.y());
  }

  /**
   * Whether a ball can lie here untouched: clear of solids, sweeps, roofs, the cup and steep
   * slopes.
   */
  public boolean isLie(Point place) {
    return freeSpace.isLie(place.x(), place.y());
  }

  /** The nearest place where a ball can lie untouched, if there is one close by. */
  public Optional<Point> lieNear(Point place) {
    return isLie(place) ? Optional.of(place) : freeSpace.lieNear(place);
  }

  /** The height of the highest ground; 0 off the course. */
  public double heightAt(Point place) {
    return ground.at(place.x(), place.y()).heightAt(place.x(), place.y());
  }
}
