package dev.puttsmith.physics;

/** A device as the physics sees it. */
public sealed interface Fixture
    permits Bumper,
        Portal,
        Slider,
        Plank,
        Launcher,
        Blower,
        Turbine,
        Mill,
        Prize,
        Loop,
        Spinner,
        Bell {
  <R> R accept(Visitor<R> visitor);

  /** The seconds after which a ball finds it as it was; 0 when timing makes no difference. */
  default double cycle() {
    return 0;
  }

  /**
   * One method for each kind, so that the compiler finds every place a new kind must be handled.
   */
  interface Visitor<R> {
    R bumper(Bumper bumper);

    R portal(Portal portal);

    R slider(Slider slider);

    R loop(Loop loop);

    R spinner(Spinner spinner);

    R bell(Bell bell);

    R plank(Plank plank);

    R launcher(Launcher launcher);

    R blower(Blower blower);

    R turbine(Turbine turbine);

    R mill(Mill mill);

    R prize(Prize prize);
  }
}
