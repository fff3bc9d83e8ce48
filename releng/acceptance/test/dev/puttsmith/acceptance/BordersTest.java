package dev.puttsmith.acceptance;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What may depend on what; docs/architecture.md gives the reasons. */
class BordersTest {
  private static final Set<String> EXACT_MATH =
      Set.of(
          "abs",
          "min",
          "max",
          "sqrt",
          "floor",
          "ceil",
          "rint",
          "round",
          "signum",
          "floorMod",
          "floorDiv");
  private static final String WORKBENCH = "dev.puttsmith.workbench.";
  private static final String[] PORTABLE = {
    "dev.puttsmith.physics..",
    "dev.puttsmith.game..",
    "dev.puttsmith.mesh..",
    "dev.puttsmith.runtime"
  };

  private static List<Path> bundles;
  private static JavaClasses product;

  @BeforeAll
  static void readTheProduct() throws IOException {
    try (Stream<Path> plugins = Files.list(PackagedProduct.FOLDER.resolve("plugins"))) {
      bundles =
          plugins.filter(jar -> jar.getFileName().toString().startsWith("dev.puttsmith.")).toList();
    }
    product =
        new ClassFileImporter()
            .importLocations(
                bundles.stream()
                    .map(jar -> Location.of(URI.create("jar:" + jar.toUri() + "!/")))
                    .toList());
  }

  @ParameterizedTest
  @CsvSource({
    "physics, ''",
    "game, physics",
    "solver, physics game",
    "mesh, physics game",
    "drawing, physics game",
    "runtime, physics game",
    "web, physics game mesh runtime",
    "model, ''",
    "launcher, ''",
    "dsl, physics game solver model",
    "exchange, physics game solver mesh drawing runtime render.art",
    "render, physics game mesh",
    "render.art, physics game mesh",
    "cli, physics game solver mesh runtime dsl exchange",
    "workbench, physics game solver mesh drawing dsl exchange render"
  })
  void aBundleUsesOnlyThoseBelowIt(String bundle, String below) {
    String[] allowed =
        Stream.of((bundle + " " + below).strip().split(" "))
            .map(name -> "dev.puttsmith." + name + "..")
            .toArray(String[]::new);

    classes()
        .that()
        .resideInAPackage(allowed[0])
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(allowed).or(resideOutsideOfPackage("dev.puttsmith..")))
        .check(product);
  }

  @ParameterizedTest
  @CsvSource({
    "core, core",
    "widgets, core widgets",
    "text, core widgets text",
    "plan, core widgets plan",
    "preview, core widgets preview",
    "analysis, core widgets analysis",
    "runs, core widgets runs"
  })
  void thePartsOfTheWorkbenchMeetOnlyInItsCore(String bundle, String allowed) {
    classes()
        .that()
        .resideInAPackage(WORKBENCH + bundle + "..")
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(inWorkbench(allowed)).or(resideOutsideOfPackage(WORKBENCH + ".")))
        .check(product);
  }

  @Test
  void theLanguageKnowsNothingOfItsEditors() {
    String[] editors = {"dev.puttsmith.dsl.ide..", "dev.puttsmith.dsl.syntax.ide.."};

    noClasses()
        .that()
        .resideInAPackage("dev.puttsmith.dsl..")
        .and()
        .resideOutsideOfPackages(editors)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(editors)
        .check(product);
  }

  @Test
  void theApplicationKnowsThePartsOnlyThroughItsModel() {
    String[] parts = inWorkbench("text plan preview analysis runs");

    noClasses()
        .that()
        .resideOutsideOfPackages(parts)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(parts)
        .check(product);
  }

  @Test
  void theRulesOfPlayNeedOnlyTheCoreOfTheJdk() {
    classes()
        .that()
        .resideInAnyPackage(PORTABLE)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "",
            "dev.puttsmith..",
            "java.lang",
            "java.lang.invoke",
            "java.lang.runtime",
            "java.util",
            "java.util.function",
            "java.util.stream")
        .check(product);
  }

  @Test
  void playUsesOnlyMathThatIsExactOnEveryRuntime() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.puttsmith.physics..",
            "dev.puttsmith.game..",
            "dev.puttsmith.solver..",
            "dev.puttsmith.runtime..")
        .should()
        .callMethodWhere(DescribedPredicate.describe("is inexact", BordersTest::isInexact))
        .check(product);
  }

  @Test
  void onlyTheWorkbenchHasWidgets() {
    noClasses()
        .that()
        .resideInAPackage("dev.puttsmith..")
        .and()
        .resideOutsideOfPackage("dev.puttsmith.workbench..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.eclipse.swt..", "org.eclipse.jface..", "org.eclipse.e4..")
        .check(product);
  }

  /** Documents are in the packages of JFace Text, but come from a bundle without widgets. */
  @Test
  void theCoreOfTheWorkbenchHasNoWidgets() {
    noClasses()
        .that()
        .resideInAPackage(WORKBENCH + "core..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("org.eclipse.swt..", "org.eclipse.jface..", "org.eclipse.e4.ui..")
                .and(resideOutsideOfPackage("org.eclipse.jface.text")))
        .check(product);
  }

  /** They draw into memory, with Java 2D set never to open a display. */
  @Test
  void outsideTheWorkbenchOnlyTheTypefaceAndTheWritersOfPicturesUseAwt() {
    noClasses()
        .that()
        .resideInAPackage("dev.puttsmith..")
        .and()
        .resideOutsideOfPackage("dev.puttsmith.workbench..")
        .and()
        .doNotHaveSimpleName("SystemTypeface")
        .and()
        .doNotHaveSimpleName("PngPainter")
        .and()
        .doNotHaveSimpleName("SurfaceTexture")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.awt..")
        .check(product);
  }

  @Test
  void whatExportsShareWithThePreviewNeedsNoOpenGl() {
    noClasses()
        .that()
        .resideInAPackage("dev.puttsmith.render.art..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
        .check(product);
  }

  /** The 3.x workbench is in the product only because GEF's own manifest asks for it. */
  @Test
  void theWorkbenchIsPureE4() throws IOException {
    noClasses().should().dependOnClassesThat().resideInAPackage("org.eclipse.ui..").check(product);
    for (Path bundle : bundles) {
      try (JarFile jar = new JarFile(bundle.toFile())) {
        assertThat(jar.getManifest().getMainAttributes().values())
            .as("The manifest of %s", bundle.getFileName())
            .noneMatch(header -> header.toString().contains("org.eclipse.ui"));
      }
    }
  }

  private static String[] inWorkbench(String bundles) {
    return Stream.of(bundles.split(" "))
        .map(name -> WORKBENCH + name + "..")
        .toArray(String[]::new);
  }

  private static boolean isInexact(JavaMethodCall call) {
    return call.getTargetOwner().isEquivalentTo(Math.class) && !EXACT_MATH.contains(call.getName());
  }
}
