package dev.puttsmith.drawing;

import static dev.puttsmith.drawing.ColourTable.BLUE;
import static dev.puttsmith.drawing.ColourTable.ORANGE;
import static dev.puttsmith.drawing.Rgba.WHITE;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.PipeDials;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.SwitchDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.themes.ToyColours;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PlatformFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;

/** Draws one device: a gadget, or one that has a line or two ends. */
final class DeviceShapes extends GadgetShapes implements Device.Visitor<DeviceDrawing> {
  DeviceShapes(Hole hole, ColourTable colours) {
    super(hole, colours);
  }

  /** In the middle of its travel, on the strip that it sweeps; or where it stands still. */
  @Override
  public DeviceDrawing gate(Gate gate) {
    GateFixture fixture = gate.fixtureOn(hole);
    double across = fixture.thickness() / 2 / hole.scale();
    double half = gate.length() / 2;
    Point at = fixture.moves() ? gate.at() : hole.toTiles(fixture.centreAt(0));
    Rgba edge = ORANGE.darker(0.45);
    double reach = half + Math.abs(gate.amplitude());
    shapes.outlined(
        ORANGE.lighter(0.7).withAlpha(120),
        edge.withAlpha(120),
        PlanPath.around(gate.at().oblong(gate.angle(), -across, across, -reach, reach)));
    if (fixture.moves() && reach - half > 2.8 * across) {
      for (int side : new int[] {-90, 90}) {
        double aim = gate.angle() + side;
        shapes.arrowhead(edge, at.towards(aim, reach - 1.4 * across, 0), aim, 0.75 * across);
      }
    }
    List<Point> bar = at.oblong(gate.angle(), -across, across, -half, half);
    shapes.outlined(ORANGE, edge, PlanPath.around(bar));
    return new DeviceDrawing(shapes.build(), Footprint.polygon(bar));
  }

  @Override
  public DeviceDrawing bank(Bank bank) {
    PlanPath line = PlanPath.along(bank.path().legs());
    Rgba wood = bank.oneWay() ? BLUE.lighter(0.45) : colours.wood();
    shapes.line(bank.oneWay() ? BLUE.darker(0.3) : darkWood, line, bank.thickness() + 0.03, 3);
    shapes.line(wood, line, Math.max(0.6 * bank.thickness(), bank.thickness() - 0.03), 1);
    for (PathLeg leg : bank.oneWay() ? bank.legs() : List.<PathLeg>of()) {
      int count = (int) Math.min(100, Math.ceil(leg.length() / 0.8));
      for (int i = 0; i < count; i++) {
        double share = (i + 0.5) / count;
        shapes.arrowhead(
            WHITE,
            leg.beside(share, -bank.thickness() / 2 - 0.16),
            leg.headingAt(share) + 90,
            0.12);
      }
    }
    return drawingOf(bank);
  }

  @Override
  public DeviceDrawing area(Area area) {
    shapes.addAll(new AreaShapes(hole, colours).of(area));
    return drawingOf(area);
  }

  @Override
  public DeviceDrawing pipe(Pipe pipe) {
    double radius = pipe.dials().get(PipeDials.RADIUS);
    double exit = pipe.valueOn(hole, PipeDials.EXIT);
    shapes.line(
        ORANGE.darker(0.3).withAlpha(90),
        PlanPath.through(List.of(pipe.at(), pipe.to())),
        radius,
        2);
    shapes
        .disc(ORANGE.darker(0.2), pipe.at(), 1.15 * radius)
        .disc(ColourTable.DARK, pipe.at(), 0.8 * radius);
    shapes
        .disc(ORANGE.darker(0.2), pipe.to(), 0.85 * radius)
        .arrowhead(WHITE, pipe.to(), exit, 0.55 * radius);
    return drawingOf(pipe);
  }

  /** As the hole starts, on the strip that it passes over. */
  @Override
  public DeviceDrawing platform(Platform platform) {
    PlatformFixture raft = platform.atScale(1);
    shapes.outlined(
        WHITE.withAlpha(60),
        WHITE.withAlpha(170),
        PlanPath.around(raft.zone().orElseThrow().core()));
    shapes.outlined(colours.wood(), darkWood, PlanPath.around(raft.deckAt(0)));
    for (int plank = 1; plank < 5; plank++) {
      double along = raft.length() * (plank / 5.0 - 0.5);
      Point middle = raft.centreAt(0);
      shapes.line(
          darkWood,
          middle.towards(raft.heading(), along, -raft.width() / 2),
          middle.towards(raft.heading(), along, raft.width() / 2),
          0.02);
    }
    return drawingOf(platform);
  }

  /** One that starts open is only outlined. */
  @Override
  public DeviceDrawing door(Door door) {
    Rgba colour = Rgba.of(ToyColours.ofDoor(door.name(), hole));
    PlanPath line = PlanPath.through(List.of(door.at(), door.to()));
    shapes.line(colour.darker(0.45), line, 1.3 * Door.THICKNESS, 4);
    shapes.line(door.open() ? colours.of(Tile.GREEN) : colour, line, 0.85 * Door.THICKNESS, 2);
    shapes
        .disc(colour, door.at(), 0.7 * Door.THICKNESS)
        .disc(colour, door.to(), 0.7 * Door.THICKNESS);
    return drawingOf(door);
  }

  /** A dotted wire leads to each of its doors. */
  @Override
  public DeviceDrawing pressSwitch(Switch wired) {
    double radius = wired.dials().get(SwitchDials.RADIUS);
    for (Door door : hole.all(Door.class)) {
      PathLeg wire = new PathLeg(wired.at(), new Segment(door.at(), door.to()).middle(), 0);
      int dots =
          wired.doors().contains(door.name()) ? (int) Math.min(100, wire.length() / 0.25) : 0;
      for (int dot = 1; dot < dots; dot++) {
        shapes.disc(
            Rgba.of(ToyColours.ofDoor(door.name(), hole)).lighter(0.35),
            wire.pointAt((double) dot / dots),
            0.04);
      }
    }
    shapes
        .disc(ColourTable.DARK, wired.at(), radius)
        .disc(Rgba.of(ToyColours.of(wired, hole)), wired.at(), 0.78 * radius);
    shapes.disc(
        wired.dials().get(SwitchDials.FOR) > 0 ? ColourTable.DARK : WHITE,
        wired.at(),
        0.3 * radius);
    return drawingOf(wired);
  }

  /** It has its initial, and a trail from one end to the other. */
  @Override
  public DeviceDrawing portalPair(PortalPair pair) {
    Rgba glow = Rgba.of(ToyColours.glowOf(pair, hole));
    double radius = pair.footprintOn(hole).parts().get(0).radius();
    double angle = pair.at().angleTo(pair.to());
    double length = pair.at().distanceTo(pair.to());
    double step = Math.max(0.5, length / 100);
    for (double along = radius + 0.3; along < length - radius; along += step) {
      Point place = pair.at().towards(angle, along, 0);
      if (pair.oneWay()) {
        shapes.arrowhead(glow, place, angle, 0.37 * radius);
      } else {
        shapes.disc(glow, place, 0.17 * radius);
      }
    }
    pair.exit()
        .ifPresent(
            exit ->
                shapes.arrowhead(
                    WHITE, pair.to().towards(exit, 1.6 * radius, 0), exit, 0.7 * radius));
    shapes.addAll(SymbolShapes.portal(glow, pair.at(), radius, false, pair.name()));
    shapes.addAll(SymbolShapes.portal(glow, pair.to(), radius, pair.oneWay(), pair.name()));
    return drawingOf(pair);
  }

  @Override
  public DeviceDrawing entity(Entity entity) {
    return new EntityShapes(hole, entity).drawing();
  }
}
