package dev.puttsmith.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.model.golf.MFan;
import dev.puttsmith.model.golf.MGolfFactory;
import dev.puttsmith.model.golf.MGolfPackage.Literals;
import dev.puttsmith.model.golf.MPreset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberFieldTest {
  private final MFan fan = MGolfFactory.eINSTANCE.createFan();
  private final NumberField reach = NumberField.of(Literals.FAN__REACH);

  @Test
  void aNumberThatIsNotStatedHasItsDefault() {
    assertThat(reach.isStatedBy(fan)).isFalse();
    assertThat(reach.valueOf(fan, 1)).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"3, 3, true", "80 cm, 1.6, true", "2 m, 4, true", "900, 50, false", "3 %, 3, false"})
  void aLengthIsReadInTilesAndBroughtIntoRange(String written, double tiles, boolean accepted) {
    fan.setReach(Quantity.valueOf(written));

    assertThat(reach.valueOf(fan, 0.5)).isEqualTo(tiles);
    assertThat(reach.accepts(fan.getReach(), 0.5)).isEqualTo(accepted);
  }

  @Test
  void aSuffixMovesTheDecimalPointWithoutRounding() {
    assertThat(NumberUnit.LENGTH.read(Quantity.valueOf("2.1 cm"), 1)).isEqualTo(0.021);
    assertThat(NumberUnit.RATIO.write(0.07, Suffix.PERCENT, 1)).isEqualTo(7);
  }

  @Test
  void aPresetTakesTheDialsOfItsDeviceAndTheFirstOfEachCounts() {
    MPreset preset = MGolfFactory.eINSTANCE.createPreset();
    preset.setDevice(fan);

    assertThat(ModelDials.offer(preset, NamedQuantity.valueOf("REACH 2"))).isTrue();
    assertThat(ModelDials.offer(preset, NamedQuantity.valueOf("reach 3"))).isTrue();
    assertThat(ModelDials.offer(preset, NamedQuantity.valueOf("kick 1"))).isFalse();

    assertThat(reach.valueOf(fan, 1)).isEqualTo(2);
    assertThat(ModelDials.of(preset).orElseThrow())
        .map(NumberField::keyword)
        .containsExactly("angle", "strength", "reach", "width", "size");
  }
}
