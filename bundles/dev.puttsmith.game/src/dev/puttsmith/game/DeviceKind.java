package dev.puttsmith.game;

import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** The kinds of {@link Gadget}. */
public enum DeviceKind {
  BUMPER("bumper", "Bumper", "Kicks the ball back harder than it came"),
  PAD("pad", "Bounce pad", "Throws the ball along its arrow"),
  FAN("fan", "Fan", "Pushes a rolling ball while it is in the wind"),
  WHEEL(
      "wheel",
      "Water wheel",
      "Carries the ball round to a spout that depends on the side and the speed of its arrival"),
  WINDMILL("windmill", "Windmill", "Lets the ball through unless a blade is in the way"),
  PICKUP("pickup", "Health pickup", "Gives health to the first ball that touches it"),
  STONE("stone", "Bumper stone", "Stands in the way, and gives no kick"),
  PINWHEEL("pinwheel", "Pinwheel", "Sweeps its arms round, and knocks the ball aside"),
  BELL("bell", "Bell", "Rings when the ball drops");

  private final String keyword;
  private final String label;
  private final String description;

  DeviceKind(String keyword, String label, String description) {
    this.keyword = keyword;
    this.label = label;
    this.description = description;
  }

  public static Optional<DeviceKind> of(String keyword) {
    for (DeviceKind kind : values()) {
      if (kind.keyword.equals(keyword)) {
        return Optional.of(kind);
      }
    }
    return Optional.empty();
  }

  /** Its name in files and in exports. */
  public String keyword() {
    return keyword;
  }

  public String label() {
    return label;
  }

  public String description() {
    return description;
  }

  /** In the order in which they are written and shown. */
  public List<Dial> dials() {
    return switch (this) {
      case BUMPER -> Bumper.DIALS;
      case PAD -> BouncePad.DIALS;
      case FAN -> Fan.DIALS;
      case WHEEL -> WaterWheel.DIALS;
      case WINDMILL -> Windmill.DIALS;
      case PICKUP -> Pickup.DIALS;
      case STONE -> Stone.DIALS;
      case PINWHEEL -> Pinwheel.DIALS;
      case BELL -> Bell.DIALS;
    };
  }

  /** Whether it has {@link Gadget#ANGLE}. */
  public boolean turns() {
    return dials().contains(Gadget.ANGLE);
  }

  /** Whether it is meant to stand in the way, and so can shut a lane. */
  public boolean blocks() {
    return this == WHEEL || this == WINDMILL;
  }

  /** One with no dial stated. */
  public Gadget at(Point place) {
    return at(place, Dials.NONE, Optional.empty());
  }

  public Gadget at(Point place, Dials dials, Optional<Art> art) {
    return switch (this) {
      case BUMPER -> new Bumper(place, dials, art);
      case PAD -> new BouncePad(place, dials, art);
      case FAN -> new Fan(place, dials, art);
      case WHEEL -> new WaterWheel(place, dials, art);
      case WINDMILL -> new Windmill(place, dials, art);
      case PICKUP -> new Pickup(place, dials, art);
      case STONE -> new Stone(place, dials, art);
      case PINWHEEL -> new Pinwheel(place, dials, art);
      case BELL -> new Bell(place, dials, art);
    };
  }
}
