package dev.puttsmith.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MGolfPackage.Literals;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;

class GolfEcoreTest {
  private static <T> List<T> all(Class<T> kind) {
    return ModelQueries.within(MGolfPackage.eINSTANCE, kind);
  }

  private static List<NumberField> numbers() {
    return all(EAttribute.class).stream()
        .filter(NumberField::isNumber)
        .map(NumberField::of)
        .toList();
  }

  @Test
  void itIsValidEcore() {
    assertThat(Diagnostician.INSTANCE.validate(MGolfPackage.eINSTANCE).getChildren()).isEmpty();
  }

  @Test
  void everyClassSaysWhatItIs() {
    assertThat(all(EClassifier.class))
        .allSatisfy(type -> assertThat(EcoreUtil.getDocumentation(type)).isNotBlank());
  }

  @Test
  void everyNumberHasAMeaningAndADefaultInItsRange() {
    assertThat(numbers())
        .isNotEmpty()
        .allSatisfy(
            number -> {
              assertThat(number.meaning()).isNotBlank().doesNotEndWith(".");
              assertThat(number.standard()).isBetween(number.least(), number.greatest());
              assertThat(number.attribute().isUnsettable()).isTrue();
            });
  }

  @Test
  void theKindsOfAFamilyHaveDistinctKeywords() {
    for (EClass family :
        List.of(Literals.DEVICE, Literals.SECTION, Literals.FEATURE, Literals.MINIGAME)) {
      assertThat(ModelKinds.of(family))
          .map(ModelKinds::keywordOf)
          .isNotEmpty()
          .doesNotHaveDuplicates();
    }
    assertThat(ModelKinds.named(Literals.GADGET, "PAD")).contains(Literals.BOUNCE_PAD);
  }
}
