package dev.puttsmith.game;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Named values, in the order in which they were given. */
public record PropertyMap(Map<String, PropertyValue> values) {
  public static final PropertyMap NONE = new PropertyMap(Map.of());

  public PropertyMap {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  public Optional<PropertyValue> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  public PropertyMap with(String key, PropertyValue value) {
    return with(new PropertyMap(Map.of(key, value)));
  }

  /** These, overridden by the others. */
  public PropertyMap with(PropertyMap others) {
    Map<String, PropertyValue> merged = new LinkedHashMap<>(values);
    merged.putAll(others.values);
    return new PropertyMap(merged);
  }

  public PropertyMap without(String key) {
    Map<String, PropertyValue> rest = new LinkedHashMap<>(values);
    rest.remove(key);
    return new PropertyMap(rest);
  }
}
