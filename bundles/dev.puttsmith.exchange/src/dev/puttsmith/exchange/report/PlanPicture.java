package dev.puttsmith.exchange.report;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Bell;
import dev.puttsmith.physics.Blower;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Launcher;
import dev.puttsmith.physics.Layout;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Plank;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Prize;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.Slider;
import dev.puttsmith.physics.Spinner;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Turbine;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A hole from above, drawn in tiles, with a report's layer between its ground and what stands on
 * it.
 */
final class PlanPicture implements Fixture.Visitor<Tag> {
  private static final double MARGIN = 0.7;
  private static final double RAIL = 0.16;

  /** Under real physics, true sizes would be specks. */
  private static final double SMALLEST_RADIUS = 0.16;

  private final Hole hole;
  private final Scene scene;

  PlanPicture(Hole hole, Scene scene) {
    this.hole = hole;
    this.scene = scene;
  }

  Tag with(String label, Tag onTheGround, Tag onTop) {
    Layout layout = scene.layout();
    Tag picture =
        Tag.svg(
            "plan",
            label,
            -MARGIN,
            -MARGIN,
            hole.map().width() - 1 + 2 * MARGIN,
            hole.map().height() - 1 + 2 * MARGIN);
    // The ground hides all of this line but what lies outside it.
    picture.add(
        Tag.path("rail", outlinesOf(layout.facets().stream())).set("stroke-width", 2 * RAIL));
    for (Surface surface : Surface.values()) {
      String outlines =
          outlinesOf(layout.facets().stream().filter(facet -> facet.surface() == surface));
      picture.add(Tag.path(surface.name().toLowerCase(Locale.ROOT), outlines));
    }
    picture.add(onTheGround, arrows());
    layout.fixtures().forEach(fixture -> picture.add(fixture.accept(this)));
    return picture.add(
        disc("cup", layout.cup(), scene.profile().get(Constant.CUP_RADIUS)).tip("Cup"),
        disc("tee", layout.tee(), 0).tip("Tee"),
        onTop);
  }

  @Override
  public Tag bumper(Bumper bumper) {
    return disc("bumper", bumper.centre(), bumper.radius()).tip("Bumper");
  }

  @Override
  public Tag portal(Portal portal) {
    Point at = hole.toTiles(portal.centre());
    Tile tile = hole.map().tileAt(Cell.at(at.x(), at.y()));
    boolean cyan = tile == Tile.CYAN_PORTAL || tile == Tile.CYAN_PARTNER;
    return disc(cyan ? "portal cyan" : "portal", portal.centre(), portal.radius())
        .tip(tile.partner().isPresent() ? tile.label() : "Portal");
  }

  @Override
  public Tag slider(Slider slider) {
    return new Tag("g")
        .tip("Gate")
        .add(
            bar("sweep", slider, slider.centre(), slider.reach()),
            bar("gate", slider, slider.centreAt(0), slider.length() / 2));
  }

  @Override
  public Tag plank(Plank plank) {
    return Tag.path("rail", through(List.of(plank.line().from(), plank.line().to())))
        .set("stroke-width", RAIL)
        .tip("Bank");
  }

  @Override
  public Tag launcher(Launcher pad) {
    return new Tag("g")
        .tip(DeviceKind.PAD.label())
        .add(
            disc("pad", pad.centre(), pad.radius()),
            Tag.path("arrow", arrow(hole.toTiles(pad.centre()), pad.angle())));
  }

  @Override
  public Tag blower(Blower fan) {
    return new Tag("g")
        .tip(DeviceKind.FAN.label())
        .add(
            Tag.path("wind", through(fan.area()) + "Z"),
            disc("fan", fan.centre(), fan.radius()),
            Tag.path("arrow", arrow(hole.toTiles(fan.centre()), fan.angle())));
  }

  @Override
  public Tag turbine(Turbine wheel) {
    return disc("wheel", wheel.centre(), wheel.radius()).tip(DeviceKind.WHEEL.label());
  }

  @Override
  public Tag mill(Mill mill) {
    Tag house = new Tag("g").tip(DeviceKind.WINDMILL.label());
    mill.wings().forEach(wing -> house.add(Tag.path("windmill", through(wing) + "Z")));
    return house.add(
        Tag.path("gate", through(List.of(mill.door().from(), mill.door().to())))
            .set("stroke-width", RAIL));
  }

  @Override
  public Tag prize(Prize pickup) {
    return disc("pickup", pickup.centre(), pickup.radius()).tip(DeviceKind.PICKUP.label());
  }

  @Override
  public Tag loop(Loop loop) {
    List<Point> ends =
        List.of(
            loop.exit().towards(loop.angle(), -loop.radius(), 0),
            loop.entry().towards(loop.angle(), loop.radius(), 0));
    return Tag.path("gate", through(ends))
        .set("stroke-width", loop.width() / hole.scale())
        .tip("Loop");
  }

  @Override
  public Tag spinner(Spinner spinner) {
    return disc("wheel", spinner.centre(), spinner.reach()).tip("Pinwheel");
  }

  @Override
  public Tag bell(Bell bell) {
    return disc("pad", bell.centre(), bell.radius()).tip("Bell");
  }

  private Tag bar(String styleClass, Slider slider, Point middle, double half) {
    double dx = slider.axis().x() * half;
    double dy = slider.axis().y() * half;
    List<Point> ends =
        List.of(
            new Point(middle.x() - dx, middle.y() - dy),
            new Point(middle.x() + dx, middle.y() + dy));
    return Tag.path(styleClass, through(ends))
        .set("stroke-width", Math.max(RAIL, slider.thickness() / hole.scale()));
  }

  private Tag arrows() {
    StringBuilder steps = new StringBuilder();
    for (Cell cell : hole.map().cells()) {
      Point at = new Point(cell.column(), cell.row());
      hole.map()
          .tileAt(cell)
          .rising()
          .ifPresent(way -> steps.append(arrow(at, 90 * way.ordinal())));
    }
    return Tag.path("arrow", steps);
  }

  private static String arrow(Point at, double aim) {
    return Tag.through(
        List.of(
            at.towards(aim, -0.12, -0.24), at.towards(aim, 0.12, 0), at.towards(aim, -0.12, 0.24)));
  }

  private String outlinesOf(Stream<Facet> facets) {
    return facets.map(facet -> through(facet.outline()) + "Z").collect(Collectors.joining());
  }

  private Tag disc(String styleClass, Point centre, double radius) {
    return Tag.circle(
        styleClass, hole.toTiles(centre), Math.max(SMALLEST_RADIUS, radius / hole.scale()));
  }

  private String through(List<Point> places) {
    return Tag.through(places.stream().map(hole::toTiles).toList());
  }
}
