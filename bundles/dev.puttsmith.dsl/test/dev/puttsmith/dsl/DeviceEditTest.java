package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.BumperDials;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class DeviceEditTest {
  private static final String PRESET = "preset K { bumper radius 0.3 model \"k.glb\" }\n";

  private static String textWith(String... clauses) {
    return PRESET + GolfTexts.holeWith("S.... ..... ....H", clauses);
  }

  private static String edited(String text, UnaryOperator<List<Device>> change) {
    HoleSource source = GolfTexts.hole(text);
    Hole wanted = source.hole().withDevices(change.apply(new ArrayList<>(source.hole().devices())));
    String after = source.editTo("Edit", wanted).appliedTo(text);
    assertThat(GolfTexts.read(after).hasSyntaxError()).as(after).isFalse();
    assertThat(GolfTexts.hole(after).hole()).as(after).isEqualTo(wanted);
    return after;
  }

  private static void assertBecomes(String before, UnaryOperator<Device> change, String after) {
    assertThat(edited(textWith(before), devices -> List.of(change.apply(devices.get(0)))))
        .isEqualTo(textWith(after));
  }

  @Test
  void onlyTheNumbersThatDifferChange() {
    assertBecomes(
        "fan reach 200 cm /* far */ at (1,1) // x",
        fan -> ((Gadget) fan).with(FanDials.REACH, 3).with(DirectedGadgetDials.ANGLE, 90),
        "fan reach 300 cm /* far */ at (1,1) angle 90 // x");
    assertBecomes(
        "fan at (1, 1) reach 2 width 1",
        fan -> ((Gadget) fan).withDials(Dials.NONE.with(FanDials.WIDTH, 1)),
        "fan at (1, 1) width 1");
    assertBecomes(
        "bank at (1,1) to (2,1.50)",
        bank -> bank.movedTo(new Point(2, 1)),
        "bank at (2,1) to (3,1.50)");
  }

  @Test
  void aPortalPairChangesInPlace() {
    PortalPair aimed =
        new PortalPair(
            "B", new Point(1, 1), new Point(3, 1), true, Dials.NONE.with(PortalPairDials.EXIT, 0));

    assertBecomes(
        "portal A at (1, 1) to (3, 1)",
        pair -> aimed,
        "portal B at (1, 1) to (3, 1) oneway exit 0");
    assertBecomes(
        "portal A at (1, 1) to (3, 1) exit 5 oneway // x",
        pair -> new PortalPair("A", aimed.at(), aimed.to()),
        "portal A at (1, 1) to (3, 1) // x");
  }

  @Test
  void aPlacedPresetStaysOneForAsLongAsItCan() {
    assertBecomes(
        "place K at (1, 1)", placed -> placed.movedTo(new Point(2, 1)), "place K at (2, 1)");
    assertBecomes(
        "place K at (1, 1)",
        placed -> ((Gadget) placed).with(BumperDials.RADIUS, 0.4),
        "place K at (1, 1) radius 0.4");
    assertBecomes(
        "place K at (1, 1)",
        placed -> ((Gadget) placed).withArt(Optional.empty()).withInfo(DeviceInfo.NONE),
        "bumper at (1, 1) radius 0.3");
  }

  @Test
  void aNewDeviceIsPlacedFromThePresetThatAccountsForIt() {
    Device preset = GolfTexts.read(PRESET).presets().get(0).device();

    assertThat(
            edited(
                textWith(),
                none ->
                    List.of(
                        preset.movedTo(new Point(1, 1)), DeviceKind.BUMPER.at(new Point(3, 1)))))
        .isEqualTo(textWith("place K at (1, 1)", "bumper at (3, 1)"));
  }

  @Test
  void aHoleTakesAnotherThemeOrNone() {
    String text = "theme X {}\ntheme Y {}\nhole A {\n  theme X // mine\n  map { SH }\n}\n";
    HoleSource source = GolfTexts.hole(text);
    Function<Theme, String> with =
        theme -> source.editTo("Theme", source.hole().withTheme(theme)).appliedTo(text);

    assertThat(with.apply(source.snapshot().themes().get(1)))
        .isEqualTo(text.replace("X //", "Y //"));
    assertThat(with.apply(Theme.TOY)).isEqualTo(text.replace("theme X //", "//"));
  }

  @Test
  void devicesThatStayKeepTheirComments() {
    String text = textWith("fan at (1, 1)", "pad at (2, 1) // mine", "wheel at (3, 1)");

    assertThat(edited(text, devices -> List.of(devices.get(1))))
        .isEqualTo(textWith("pad at (2, 1) // mine"));
  }

  @Test
  void anyDevicesCanBecomeAnyOthersAndNoCommentIsLost() {
    List<String> clauses =
        List.of(
            "gate at (1, 1) length 1 /* c */ amplitude 1 speed 1",
            "bank at (0, 1) /* c */ to (2, 2)",
            "portal A at (1, 0) to (3, 2) // c\n oneway",
            "portal B at (1, 1) to (3, 1) exit 45 // c",
            "place K at (2, 1) /* c */",
            "place K at (3, 1) size 2 kick 1 // c",
            "place K at (1, 2) /* c */ picture \"p.png\"",
            "bumper /* c */ at (2, 2) picture \"a/b.png\" size 1.5",
            "bumper at (2, 0) /* c */ radius 40 cm",
            "windmill at (2, 1) period 3 /* c */ allow ace");
    Random random = new Random(5);
    Supplier<String> any =
        () ->
            textWith(
                random
                    .ints(random.nextInt(5), 0, clauses.size())
                    .mapToObj(clauses::get)
                    .toArray(String[]::new));
    for (int round = 0; round < 200; round++) {
      String before = any.get();
      List<Device> wanted = GolfTexts.hole(any.get()).hole().devices();

      String after = edited(before, devices -> wanted);

      assertThat(after.split("[/*] c", -1)).as(after).hasSameSizeAs(before.split("[/*] c", -1));
    }
  }
}
