package dev.puttsmith.cli;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.puttsmith.physics.Point;
import dev.puttsmith.runtime.ShotRequest;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Parses one line of a batch. An unknown field is refused: most likely it is a known one misspelt.
 */
final class BatchLineParser {
  private final JsonReader json;
  private final Map<String, Double> numbers = new HashMap<>();
  private final Set<String> seen = new HashSet<>();
  private Point from;
  private String state;

  private BatchLineParser(String line) {
    json = new JsonReader(new StringReader(line));
    json.setStrictness(Strictness.STRICT);
  }

  static ShotRequest parse(String line) {
    try {
      return new BatchLineParser(line).request();
    } catch (IOException | IllegalStateException malformed) {
      throw CommandException.usageError(
          "This is not one JSON object, such as {\"angle\": 0, \"power\": 0.5}");
    }
  }

  private ShotRequest request() throws IOException {
    json.beginObject();
    while (json.hasNext()) {
      field(json.nextName());
    }
    json.endObject();
    // In strict mode, looking for more fails on anything but the end.
    json.peek();
    return new ShotRequest(
        given("angle").orElseThrow(() -> CommandException.usageError("A shot needs an angle")),
        given("speed"),
        given("power"),
        given("time").orElse(0.0),
        Optional.ofNullable(from),
        Optional.ofNullable(state),
        ShotRequest.USUAL_STEP);
  }

  private void field(String name) throws IOException {
    if (!seen.add(name)) {
      throw CommandException.usageError("The field '" + name + "' is given twice");
    }
    if (json.peek() == JsonToken.NULL) {
      json.nextNull();
      return;
    }
    switch (name) {
      case "angle", "speed", "power", "time" -> numbers.put(name, number(name, "a finite number"));
      case "from" -> from = point();
      case "state" -> {
        expect(json.peek() == JsonToken.STRING, name, "a text, as a result gives it");
        state = json.nextString();
      }
      default ->
          throw CommandException.usageError(
              "There is no field '"
                  + TerminalText.printable(name)
                  + "'. The fields are angle, speed, power, from, time, state");
    }
  }

  private Point point() throws IOException {
    String form = "two numbers, such as [3, 4.5]";
    expect(json.peek() == JsonToken.BEGIN_ARRAY, "from", form);
    json.beginArray();
    Point point = new Point(number("from", form), number("from", form));
    expect(!json.hasNext(), "from", form);
    json.endArray();
    return point;
  }

  private double number(String name, String form) throws IOException {
    expect(json.peek() == JsonToken.NUMBER, name, form);
    double number = Double.parseDouble(json.nextString());
    expect(Double.isFinite(number), name, form);
    return number;
  }

  private static void expect(boolean met, String name, String form) {
    if (!met) {
      throw CommandException.usageError("The field '" + name + "' must be " + form);
    }
  }

  private Optional<Double> given(String name) {
    return Optional.ofNullable(numbers.get(name));
  }
}
