package dev.puttsmith.physics;

/** A device as the physics sees it. */
public sealed interface Fixture
    permits BumperFixture,
        PortalFixture,
        GateFixture,
        BankFixture,
        BouncePadFixture,
        FanFixture,
        WaterWheelFixture,
        WindmillFixture,
        PickupFixture,
        LoopFixture,
        PinwheelFixture,
        BellFixture {
  <R> R accept(Visitor<R> visitor);

  /** The seconds after which a ball finds it as it was; 0 when timing makes no difference. */
  default double cycle() {
    return 0;
  }

  /**
   * One method for each kind, so that the compiler finds every place a new kind must be handled.
   */
  interface Visitor<R> {
    R bumper(BumperFixture bumper);

    R portal(PortalFixture portal);

    R gate(GateFixture gateFixture);

    R loop(LoopFixture loop);

    R pinwheel(PinwheelFixture pinwheelFixture);

    R bell(BellFixture bell);

    R bank(BankFixture bank);

    R bouncePad(BouncePadFixture pad);

    R fan(FanFixture fan);

    R waterWheel(WaterWheelFixture waterWheelFixture);

    R windmill(WindmillFixture windmillFixture);

    R pickup(PickupFixture pickupFixture);
  }
}
