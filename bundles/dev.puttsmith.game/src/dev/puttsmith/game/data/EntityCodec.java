package dev.puttsmith.game.data;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.FieldDials;
import dev.puttsmith.game.PlacedEntityDials;
import dev.puttsmith.game.PropertyMap;
import dev.puttsmith.game.PropertyValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Converts entities, their kinds and properties to and from JSON trees. */
public final class EntityCodec {
  private EntityCodec() {}

  /** Each value as itself, without its type. */
  public static DataBuilder of(PropertyMap properties) {
    DataBuilder data = new DataBuilder();
    properties
        .values()
        .forEach((key, value) -> data.with(key, Optional.of(value), PropertyValue::value));
    return data;
  }

  /** The member "properties", unless there are none. */
  static DataBuilder memberOf(PropertyMap properties) {
    return properties.isEmpty()
        ? new DataBuilder()
        : new DataBuilder().with("properties", of(properties));
  }

  /** From that member of an object. */
  static PropertyMap propertiesOf(DataReader owner) {
    Map<String, PropertyValue> values = new LinkedHashMap<>();
    owner
        .get("properties")
        .present()
        .ifPresent(all -> all.keys().forEach(key -> values.put(key, valueOf(all.get(key)))));
    return new PropertyMap(values);
  }

  private static PropertyValue valueOf(DataReader data) {
    Object plain = data.value();
    return PropertyValue.of(
        plain instanceof List<?>
            ? data.point()
            : plain instanceof Boolean || data.isText() ? plain : (Object) data.number());
  }

  /** With the defaults of its fields filled in. */
  static DataBuilder of(Entity entity) {
    DataBuilder data =
        new DataBuilder()
            .with("kind", entity.kind().name())
            .with("id", DeviceCodec.given(entity.name()), id -> id)
            .with("at", entity.at());
    switch (entity.kind().shape()) {
      case RECTANGLE -> data.with("to", entity.path().end());
      case CIRCLE -> data.with("radius", entity.dials().get(PlacedEntityDials.RADIUS));
      case PATH -> DeviceCodec.withSteps(data, entity.path());
      case POINT -> {}
    }
    return data.with("angle", entity.dials().stated(PlacedEntityDials.ANGLE))
        .with("properties", of(entity.values()));
  }

  static Entity entity(DataReader data, List<EntityKind> kinds) {
    Entity entity = data.get("kind").oneOf(kinds, EntityKind::name).at(data.get("at").point());
    for (Dial dial : entity.dialsOfKind()) {
      entity =
          data.get(dial.keyword()).present().isEmpty()
              ? entity
              : entity.withDials(entity.dials().with(dial, data.get(dial.keyword()).number()));
    }
    for (Map.Entry<String, PropertyValue> given : propertiesOf(data).values().entrySet()) {
      Optional<EntityField> field = entity.kind().field(given.getKey());
      PropertyValue value =
          typed(
              given.getValue(),
              field.map(EntityField::type).orElse(given.getValue().type()),
              data.get("properties").get(given.getKey()));
      entity =
          field.flatMap(EntityField::standard).equals(Optional.of(value))
              ? entity
              : entity.with(given.getKey(), value);
    }
    return entity
        .withPath(entity.path().steps().isEmpty() ? entity.path() : DeviceCodec.pathOf(data))
        .withInfo(
            entity.info().withName(data.get("id").present().map(DataReader::text).orElse("")));
  }

  private static PropertyValue typed(
      PropertyValue plain, PropertyValue.Type type, DataReader place) {
    boolean isText =
        type != PropertyValue.Type.NUMBER
            && type != PropertyValue.Type.FLAG
            && type != PropertyValue.Type.POINT;
    if (plain.type() != (isText ? PropertyValue.Type.TEXT : type)) {
      throw place.refusal("should be a " + DataBuilder.word(type));
    }
    return new PropertyValue(type, plain.value());
  }

  static DataBuilder of(EntityKind kind) {
    return new DataBuilder()
        .with("name", kind.name())
        .with("title", kind.title())
        .with("shape", kind.shape())
        .with("colour", ThemeCodec.hex(kind.colour()))
        .with("art", kind.art(), ThemeCodec::of)
        .with("fields", kind.fields(), EntityCodec::of);
  }

  /** Those of the entities of a hole. */
  public static List<EntityKind> kindsOf(DataReader hole) {
    return hole.get("entityKinds")
        .each(
            data ->
                new EntityKind(
                    data.get("name").text(),
                    data.get("title").text(),
                    data.get("shape").oneOf(EntityKind.Shape.values()),
                    ThemeCodec.colour(data.get("colour")),
                    ThemeCodec.artOf(data),
                    data.get("fields").each(EntityCodec::field)));
  }

  private static DataBuilder of(EntityField field) {
    return new DataBuilder()
        .with("name", field.name())
        .with("type", field.type())
        .with(
            "options",
            Optional.of(field.options()).filter(words -> !words.isEmpty()),
            words -> words)
        .with(
            "least",
            Optional.of(field.least()).filter(end -> end != FieldDials.LEAST.standard()),
            end -> end)
        .with(
            "greatest",
            Optional.of(field.greatest()).filter(end -> end != FieldDials.GREATEST.standard()),
            end -> end)
        .with("default", field.stated(), PropertyValue::value);
  }

  private static EntityField field(DataReader data) {
    PropertyValue.Type type = data.get("type").oneOf(PropertyValue.Type.values());
    List<String> options = data.get("options").each(DataReader::text);
    if (type == PropertyValue.Type.CHOICE && options.isEmpty()) {
      throw data.get("options").refusal("should have a word");
    }
    return new EntityField(
        data.get("name").text(),
        type,
        options,
        data.get("least").present().map(DataReader::number).orElse(FieldDials.LEAST.standard()),
        data.get("greatest")
            .present()
            .map(DataReader::number)
            .orElse(FieldDials.GREATEST.standard()),
        data.get("default").present().map(stated -> typed(valueOf(stated), type, stated)));
  }
}
