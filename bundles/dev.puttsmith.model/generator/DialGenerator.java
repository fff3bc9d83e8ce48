package dev.puttsmith.model.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/**
 * Writes the numbers and kinds of {@code golf.ecore} as plain Java, for the bundles that go to the
 * browser and cannot use EMF. Its argument is the folder of the bundles.
 */
public final class DialGenerator {
  /** A field of an enum, with its getter, and the Java for its value in each constant. */
  private record Column<T>(String type, String name, Function<T, String> value) {}

  private static final String GAME = "dev.puttsmith.game";
  private static final String PHYSICS = "dev.puttsmith.physics";

  private final Path bundles;
  private final EPackage model;

  private DialGenerator(Path bundles) throws IOException {
    this.bundles = bundles;
    EcorePackage.eINSTANCE.eClass();
    Path ecore = bundles.resolve("dev.puttsmith.model/model/golf.ecore");
    Resource resource =
        new EcoreResourceFactoryImpl().createResource(URI.createFileURI(ecore.toString()));
    resource.load(null);
    model = (EPackage) resource.getContents().get(0);
  }

  public static void main(String[] arguments) throws IOException {
    DialGenerator generator = new DialGenerator(Path.of(arguments[0]).toAbsolutePath());
    generator.clear(GAME);
    generator.clear(PHYSICS);
    generator.writeDials();
    generator.writeDeviceKinds();
    generator.writeGadgetCases();
    generator.writeSectionKinds();
    generator.writeFeatureKinds();
    generator.writePhysicsConstants();
  }

  /** A class of constants for each class with numbers. */
  private void writeDials() throws IOException {

    for (EClass owner : classes().filter(each -> !each.getName().equals("Physics")).toList()) {
      List<EAttribute> dials =
          numbersOf(owner).stream()
              .filter(number -> detail(number, "keyword").isEmpty() && !flag(number, "apart"))
              .toList();
      List<EAttribute> numbers =
          numbersOf(owner).stream()
              .filter(number -> dials.contains(number) || number.getEContainingClass() == owner)
              .toList();
      String members =
          lines(numbers, number -> constantOf(number, owner))
              + "  public static final List<Dial> DIALS = List.of(%s);\n"
                  .formatted(join(dials, dial -> upper(dial.getName()), ", "));
      if (!numbers.isEmpty() || owner.getEAllSuperTypes().stream().anyMatch(this::isFamily)) {
        String name = owner.getName() + "Dials";

        write(
            GAME,
            "",
            name,
            "public final class %s {\n%s  private %1$s() {}\n}\n".formatted(name, members));
      }
    }
  }

  private boolean isFamily(EClass type) {
    return List.of("Gadget", "Section", "Feature").contains(type.getName());
  }

  private static String constantOf(EAttribute number, EClass owner) {
    String name = upper(number.getName());
    if (number.getEContainingClass() != owner) {
      return "  public static final Dial %s = %sDials.%1$s;"
          .formatted(name, number.getEContainingClass().getName());
    }
    String unit = upper(number.getEType().getName());
    return "  public static final Dial %s = new Dial(%s, Dial.Kind.%s, %s, %s, %s, %s);"
        .formatted(
            name,
            quoted(detail(number, "keyword").orElse(number.getName())),
            unit.equals("SPEED") || unit.equals("ACCELERATION") ? "NUMBER" : unit,
            bound(number, 0),
            bound(number, 1),
            Optional.ofNullable(number.getDefaultValueLiteral()).orElse(bound(number, 0)),
            meaningOf(number));
  }

  private void writeDeviceKinds() throws IOException {
    String methods =
        """
          public static Optional<DeviceKind> of(String keyword) {
            for (DeviceKind kind : values()) {
              if (kind.keyword.equals(keyword)) return Optional.of(kind);
            }
            return Optional.empty();
          }
          static DeviceKind of(Gadget gadget) {
        %s    throw new IllegalArgumentException(gadget + " has no class in the Ecore");
          }
          <R> R dispatch(Gadget gadget, GadgetCases<R> cases) {
            return switch (this) {
        %s    };
          }
          /** Whether it has {@link DirectedGadgetDials#ANGLE}. */
          public boolean turns() { return dials.contains(DirectedGadgetDials.ANGLE); }
          /** One with no dial stated. */
          public Gadget at(Point place) { return at(place, Dials.NONE, Optional.empty());
          }

          public Gadget at(Point place, Dials stated, Optional<Art> art) {
            return at(place, stated, art, DeviceInfo.NONE);
          }
          public Gadget at(Point place, Dials stated, Optional<Art> art, DeviceInfo info) {
            return switch (this) {
        %s    };
          }
        """
            .formatted(
                perGadget("    if (gadget instanceof %2$s) return %1$s;"),
                perGadget("      case %s -> cases.%3$s((%2$s) gadget);"),
                perGadget("      case %s -> new %s(place, stated, art, info);"));
    write(GAME, "", "DeviceKind", kinds("DeviceKind", "Gadget", methods, List.of(flag("blocks"))));
  }

  /** A line for each gadget, from its constant, its record and its keyword. */
  private String perGadget(String pattern) {
    return lines(
        kindsOf("Gadget"),
        kind -> pattern.formatted(upper(keyword(kind)), kind.getName(), keyword(kind)));
  }

  private void writeGadgetCases() throws IOException {
    write(
        GAME,
        "",
        "GadgetCases",
        """
        public interface GadgetCases<R> {
        %s
          interface Alike<R> extends GadgetCases<R> {
            R gadget(Gadget gadget);
        %s  }
        }
        """
            .formatted(
                perGadget("  R %3$s(%2$s gadget);"),
                perGadget("    @Override default R %3$s(%2$s gadget) { return gadget(gadget); }")));
  }

  private void writeSectionKinds() throws IOException {
    String kinds = kinds("SectionKind", "Section", "", List.of(flag("obstacle"), flag("narrow")));
    write(GAME, ".lanes", "SectionKind", kinds);
  }

  private void writeFeatureKinds() throws IOException {
    String most = detail(model.getEClassifier("Feature"), "mostPoints").orElseThrow();
    Function<EClass, String> styles =
        kind ->
            detail(kind, "styles").map(words -> quoted(words).replace(" ", "\", \"")).orElse("");
    List<Column<EClass>> columns =
        List.of(
            new Column<>(
                "Feature.Form",
                "form",
                kind -> "Feature.Form." + detail(kind, "form").orElseThrow()),
            new Column<>("List<String>", "styles", kind -> "List.of(" + styles.apply(kind) + ")"),
            new Column<>("int", "mostPoints", kind -> detail(kind, "mostPoints").orElse(most)),
            flag("hasText"));
    String methods =
        "  public int leastPoints() { return this == BOUNDARY ? 3 : form == Feature.Form.LINE ? 2 : 1; }\n";
    String kinds = kinds("FeatureKind", "Feature", methods, columns);
    write(GAME, ".sites", "FeatureKind", kinds);
  }

  private void writePhysicsConstants() throws IOException {
    List<EAttribute> constants =
        numbersOf((EClass) model.getEClassifier("Physics")).stream()
            .filter(number -> detail(number, "real").isPresent())
            .toList();
    List<Column<EAttribute>> columns =
        List.of(
            new Column<>("String", "keyword", number -> quoted(number.getName())),
            new Column<>("Kind", "kind", number -> "Kind." + upper(number.getEType().getName())),
            new Column<>("double", "least", number -> bound(number, 0)),
            new Column<>("double", "greatest", number -> bound(number, 1)),
            new Column<>("double", "toy", EAttribute::getDefaultValueLiteral),
            new Column<>("double", "real", number -> detail(number, "real").orElseThrow()),
            new Column<>("String", "description", DialGenerator::meaningOf));
    String members =
        """
          public enum Kind { LENGTH, SPEED, ACCELERATION, SECONDS, RATIO, COUNT }
          double builtIn(LengthUnit unit) { return unit == LengthUnit.TILE ? toy : real; }
        """;
    write(
        PHYSICS,
        "",
        "PhysicsConstant",
        enumeration("PhysicsConstant", "", constants, EAttribute::getName, columns, members));
  }

  /** An enum with a constant for each kind in a family. */
  private String kinds(String name, String family, String methods, List<Column<EClass>> own) {
    List<Column<EClass>> columns =
        new ArrayList<>(
            List.of(
                new Column<>("String", "keyword", kind -> quoted(keyword(kind))),
                new Column<>("String", "label", kind -> quoted(label(kind))),
                new Column<>(
                    "String", "description", kind -> quoted(EcoreUtil.getDocumentation(kind))),
                new Column<>("List<Dial>", "dials", kind -> kind.getName() + "Dials.DIALS")));
    columns.addAll(own);
    return enumeration(
        name, " implements DialledKind", kindsOf(family), DialGenerator::keyword, columns, methods);
  }

  private static <T> String enumeration(
      String name,
      String supertypes,
      List<T> rows,
      Function<T, String> word,
      List<Column<T>> columns,
      String members) {
    Function<T, String> values = row -> join(columns, column -> column.value().apply(row), ", ");
    Function<String, String> perColumn =
        pattern -> lines(columns, column -> pattern.formatted(column.type(), column.name()));
    return "public enum %s%s {\n%s;\n%s  %1$s(%s) {\n%s  }\n%s%s}\n"
        .formatted(
            name,
            supertypes,
            join(rows, row -> "  " + upper(word.apply(row)) + "(" + values.apply(row) + ")", ",\n"),
            perColumn.apply("  private final %s %s;"),
            join(columns, column -> column.type() + " " + column.name(), ", "),
            perColumn.apply("    this.%2$s = %2$s;"),
            perColumn.apply("  public %s %s() { return %2$s; }"),
            members);
  }

  private Stream<EClass> classes() {
    return model.getEClassifiers().stream()
        .filter(EClass.class::isInstance)
        .map(EClass.class::cast);
  }

  private List<EClass> kindsOf(String family) {
    return classes()
        .filter(kind -> !kind.isAbstract())
        .filter(kind -> kind.getEAllSuperTypes().contains(model.getEClassifier(family)))
        .toList();
  }

  private static List<EAttribute> numbersOf(EClass owner) {
    return owner.getEAllAttributes().stream()
        .filter(
            each -> "dev.puttsmith.model.Quantity".equals(each.getEType().getInstanceClassName()))
        .toList();
  }

  /** The number whose range and meaning this one shares; or else itself. */
  private static EAttribute originalOf(EAttribute number) {
    List<EObject> references = number.getEAnnotation("golf").getReferences();
    return references.isEmpty() ? number : (EAttribute) references.get(0);
  }

  private static String bound(EAttribute number, int end) {
    return detail(originalOf(number), "range").orElseThrow().split(" to ")[end];
  }

  private static String meaningOf(EAttribute number) {
    String own = EcoreUtil.getDocumentation(number);
    return quoted(own == null ? EcoreUtil.getDocumentation(originalOf(number)) : own);
  }

  private static String keyword(EClass kind) {
    return detail(kind, "keyword").orElse(kind.getName().toLowerCase(Locale.ROOT));
  }

  private static String label(EClass kind) {
    return detail(kind, "label")
        .orElse(upper(keyword(kind)).charAt(0) + keyword(kind).substring(1));
  }

  private static Column<EClass> flag(String name) {
    return new Column<>("boolean", name, kind -> Boolean.toString(flag(kind, name)));
  }

  private static boolean flag(EModelElement element, String key) {
    return detail(element, key).isPresent();
  }

  private static Optional<String> detail(EModelElement element, String key) {
    return Optional.ofNullable(EcoreUtil.getAnnotation(element, "golf", key));
  }

  private static String upper(String camelCase) {
    return camelCase.replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
  }

  private static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private static <T> String lines(List<T> items, Function<T, String> line) {
    return join(items, item -> line.apply(item) + "\n", "");
  }

  private static <T> String join(List<T> items, Function<T, String> text, String separator) {
    return items.stream().map(text).collect(Collectors.joining(separator));
  }

  private void write(String bundle, String below, String name, String type) throws IOException {
    String imports =
        bundle.equals(GAME)
            ? "import dev.puttsmith.game.*;\n"
                + "import dev.puttsmith.physics.Point;\n"
                + "import java.util.*;\n"
            : "";
    Path folder = bundles.resolve(bundle + "/src-gen/" + (bundle + below).replace('.', '/'));
    Files.writeString(
        Files.createDirectories(folder).resolve(name + ".java"),
        "package %s%s;\n\n%s\n/** Generated from golf.ecore. */\n%s"
            .formatted(bundle, below, imports, type));
  }

  private void clear(String bundle) throws IOException {
    Path folder = Files.createDirectories(bundles.resolve(bundle + "/src-gen"));
    try (Stream<Path> stale = Files.walk(folder)) {
      for (Path path : stale.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
