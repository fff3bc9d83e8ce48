package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.PlacedEntityDials;
import dev.puttsmith.game.PropertyMap;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Converts the objects that are no tiles and no devices to entities. A class that is unknown
 * becomes a kind, with a field for each property that its objects have.
 */
final class TiledEntityImporter extends TiledShapeReader {
  /** The property of an entity whose class would otherwise be taken for something else. */
  static final String MARK = "entity";

  private final Map<String, EntityKind> known = new HashMap<>();
  private final Map<List<Object>, EntityKind> made = new LinkedHashMap<>();

  /** Of known kinds with one name, the first counts. */
  TiledEntityImporter(TiledLayerMerger layers, List<String> notes, List<EntityKind> kinds) {
    super(layers, notes);
    kinds.forEach(kind -> known.putIfAbsent(kind.name(), kind));
  }

  /** Call it for all objects, before the first is converted. */
  void learnFrom(TiledObject object) {
    if (!known.containsKey(object.meaning())) {
      EntityKind kind =
          made.computeIfAbsent(List.of(object.meaning(), shapeOf(object)), key -> newKind(object));
      List<EntityField> fields = new ArrayList<>(kind.fields());
      valuesOf(object, kind)
          .values()
          .forEach(
              (key, value) -> {
                if (kind.field(key).isEmpty()) {
                  fields.add(new EntityField(key, value.type()));
                }
              });
      made.put(
          List.of(object.meaning(), shapeOf(object)),
          new EntityKind(
              kind.name(), kind.title(), kind.shape(), kind.colour(), kind.art(), fields));
    }
  }

  /** Its links have the ids of their objects for names. */
  Entity entity(TiledObject object) {
    EntityKind kind =
        known.getOrDefault(object.meaning(), made.get(List.of(object.meaning(), shapeOf(object))));
    Entity entity =
        shaped(kind, object).withInfo(DeviceInfo.NONE.withName(object.node().text("name")));
    double angle =
        object
            .properties()
            .number(
                PlacedEntityDials.ANGLE.keyword(),
                kind.shape() == EntityKind.Shape.POINT ? object.rotation() % 360 : 0);
    entity =
        angle == 0 && !object.properties().has(PlacedEntityDials.ANGLE.keyword())
            ? entity
            : entity.withDials(entity.dials().with(PlacedEntityDials.ANGLE, angle));
    for (Map.Entry<String, PropertyValue> given : valuesOf(object, kind).values().entrySet()) {
      Object plain = given.getValue().value();
      PropertyValue.Type type =
          kind.field(given.getKey()).map(EntityField::type).orElse(PropertyValue.of(plain).type());
      boolean isText =
          !List.of(PropertyValue.Type.NUMBER, PropertyValue.Type.FLAG, PropertyValue.Type.POINT)
              .contains(type);
      if (PropertyValue.of(plain).type() == (isText ? PropertyValue.Type.TEXT : type)
          || type == PropertyValue.Type.TEXT) {
        entity =
            entity.with(
                given.getKey(),
                new PropertyValue(
                    type,
                    isText && !(plain instanceof String)
                        ? object.properties().text(given.getKey())
                        : plain));
      } else if (!plain.equals("")) {
        note(
            object,
            "has a property '"
                + given.getKey()
                + "' that is no "
                + DataBuilder.word(type)
                + ", and is left out");
      }
    }
    return entity;
  }

  private static PropertyMap valuesOf(TiledObject object, EntityKind kind) {
    return TiledCustomProperties.read(
        object.node(),
        object.properties(),
        TiledDeviceImporter.reservedFor(kind.at(new Point(0, 0))));
  }

  /** A class whose objects have several shapes makes a kind for each. */
  private EntityKind newKind(TiledObject object) {
    String word = DataBuilder.word(shapeOf(object));
    String stem = object.meaning().isEmpty() ? "Object" : object.meaning();
    String name =
        made.keySet().stream().anyMatch(key -> key.get(0).equals(object.meaning()))
            ? stem + " " + word
            : stem;
    return new EntityKind(
        name, name, shapeOf(object), EntityKind.USUAL_COLOUR, Optional.empty(), List.of());
  }

  private static EntityKind.Shape shapeOf(TiledObject object) {
    TiledObjectShape shape = object.shape();
    TiledObjectShape.Frame box = shape.frame(0);
    if (shape.kind() == TiledObjectShape.Kind.POINT || object.isTile()) {
      return EntityKind.Shape.POINT;
    } else if (shape.kind() == TiledObjectShape.Kind.CURVED && isSame(box.across(), box.along())) {
      return EntityKind.Shape.CIRCLE;
    }
    return shape.fills(box) ? EntityKind.Shape.RECTANGLE : EntityKind.Shape.PATH;
  }

  private Entity shaped(EntityKind kind, TiledObject object) {
    TiledObjectShape.Frame box = object.shape().frame(0);
    Entity entity = kind.at(placeOf(object, box));
    if (shapeOf(object) != kind.shape()
        && (kind.shape() != EntityKind.Shape.PATH || shapeOf(object) == EntityKind.Shape.POINT)) {
      note(object, "becomes a " + DataBuilder.word(kind.shape()) + ", as its kind is");
    }
    if (object.shape().kind() == TiledObjectShape.Kind.POINT) {
      return entity;
    }
    return switch (kind.shape()) {
      case POINT -> entity;
      case PATH ->
          entity.withPath(object.shape().isClosed() ? pathOf(object).closed() : pathOf(object));
      case RECTANGLE ->
          entity.withPath(
              ShapePath.through(
                  exact(
                      object,
                      Stream.of(-0.5, 0.5)
                          .map(
                              side ->
                                  layers.onRows(
                                      box.centre().plus(side * box.across(), side * box.along())))
                          .toList())));
      case CIRCLE -> {
        List<Point> circle =
            exact(
                object,
                List.of(
                    entity.at(), new Point(TiledObject.tidy((box.across() + box.along()) / 4), 0)));
        yield kind.at(circle.get(0))
            .withDials(Dials.NONE.with(PlacedEntityDials.RADIUS, circle.get(1).x()));
      }
    };
  }
}
