package dev.puttsmith.dsl.compile;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.DeclaredProperties;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.PropertyMap;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MField;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MOption;
import dev.puttsmith.model.golf.MPlacement;
import dev.puttsmith.model.golf.MProperty;
import dev.puttsmith.model.golf.MPropertyOwner;
import dev.puttsmith.model.golf.MValue;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** Translates entities, their fields and all properties to the records of the game. */
public final class EntityTranslator {
  private static final Map<String, Boolean> FLAGS =
      Map.of("yes", true, "true", true, "no", false, "false", false);

  private EntityTranslator() {}

  public static List<EntityKind> kindsInScope(EObject part) {
    return ModelFile.of(part).inScope(MEntity.class).map(EntityTranslator::kind).toList();
  }

  public static EntityKind kind(MEntity entity) {
    Set<String> names = new HashSet<>();
    return new EntityKind(
        entity.getName(),
        ModelQueries.title(entity),
        WordChoice.SHAPE.valueOf(entity.getShape()),
        ThemeTranslator.colour(entity.getColour()).orElse(EntityKind.USUAL_COLOUR),
        ThemeTranslator.sizedArt(entity),
        entity.getFields().stream()
            .filter(field -> field.getName() != null && names.add(field.getName()))
            .map(EntityTranslator::field)
            .toList());
  }

  public static EntityField field(MField field) {
    List<String> options =
        field.getOptions().stream().map(MOption::getWord).filter(Objects::nonNull).toList();
    PropertyValue.Type type =
        options.isEmpty() ? WordChoice.TYPE.valueOf(field.getType()) : PropertyValue.Type.CHOICE;
    return new EntityField(
        field.getName(),
        type,
        options,
        DialReader.value(field, MGolfPackage.Literals.FIELD__LEAST),
        DialReader.value(field, MGolfPackage.Literals.FIELD__GREATEST),
        value(field.getStandard(), type, 1));
  }

  /** It has the steps that its shape takes, whatever is written, and no value of a wrong type. */
  static Entity entity(MPlacement placed, MEntity declared, double tileMetres) {
    ShapePath path = DeviceTranslator.pathOf(placed, tileMetres);
    EntityKind kind = kind(declared);
    Entity entity = kind.at(path.start()).withDials(DialReader.overrides(placed, tileMetres));
    if (!entity.path().steps().isEmpty() && !path.steps().isEmpty()) {
      entity =
          entity.withPath(
              kind.shape() == EntityKind.Shape.PATH
                  ? path
                  : ShapePath.through(path.corners().subList(0, 2)));
    }
    Map<String, PropertyValue> values = new LinkedHashMap<>();
    for (MProperty given : placed.getFields()) {
      kind.field(given.getKey())
          .flatMap(field -> value(given.getValue(), field.type(), tileMetres))
          .ifPresent(value -> values.putIfAbsent(given.getKey(), value));
    }
    return entity.withInfo(DeviceInfo.NONE.withProperties(new PropertyMap(values)));
  }

  /** Of two with one key, the first counts. */
  public static PropertyMap properties(MPropertyOwner owner, double tileMetres) {
    Map<String, PropertyValue> values = new LinkedHashMap<>();
    for (MProperty given : owner.getProperties()) {
      value(given.getValue(), tileMetres)
          .filter(any -> given.getKey() != null)
          .ifPresent(value -> values.putIfAbsent(given.getKey(), value));
    }
    return new PropertyMap(values);
  }

  /** Those of the declarations that a file can see, but for holes and pieces. */
  public static List<DeclaredProperties> declaredInScope(GolfResource file) {
    return Stream.concat(Stream.of(file), file.visibleFiles().stream())
        .flatMap(each -> each.declarations(MDeclaration.class).stream())
        .filter(each -> !(each instanceof MMappedDeclaration) && !each.getProperties().isEmpty())
        .map(
            each ->
                new DeclaredProperties(NodeSpans.kind(each), each.getName(), properties(each, 1)))
        .toList();
  }

  /** Of the type that it looks like. Any other word than yes or no is a text. */
  public static Optional<PropertyValue> value(MValue value, double tileMetres) {
    return Stream.of(
            PropertyValue.Type.NUMBER,
            PropertyValue.Type.FLAG,
            PropertyValue.Type.POINT,
            PropertyValue.Type.TEXT)
        .flatMap(type -> value(value, type, tileMetres).stream())
        .findFirst()
        .or(() -> Optional.ofNullable(value).map(MValue::getWord).map(PropertyValue::of));
  }

  /** Empty if it is not written as one of that type. */
  public static Optional<PropertyValue> value(
      MValue value, PropertyValue.Type type, double tileMetres) {
    return Optional.ofNullable(value)
        .<Object>map(
            given ->
                switch (type) {
                  case NUMBER ->
                      given.isSetNumber()
                          ? DialReader.value(given, MGolfPackage.Literals.VALUE__NUMBER)
                          : null;
                  case TEXT -> given.getText();
                  case FILE -> given.getText() == null ? null : given.getText().replace('\\', '/');
                  case COLOUR ->
                      ThemeTranslator.colour(given.getText()).stream()
                          .mapToObj("#%06x"::formatted)
                          .findAny()
                          .orElse(null);
                  case FLAG ->
                      FLAGS.get(ModelQueries.text(given.getWord()).toLowerCase(Locale.ROOT));
                  case POINT ->
                      given.getPoint() == null
                          ? null
                          : HoleTranslator.point(given.getPoint(), tileMetres);
                  case LINK, CHOICE -> given.getWord();
                })
        .map(plain -> new PropertyValue(type, plain));
  }
}
