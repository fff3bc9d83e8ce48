package dev.puttsmith.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The published schema of the export. For readers it is open to new fields and kinds; here it is
 * closed, so that none can be exported without being described.
 */
public final class StrictExportSchema {
  private StrictExportSchema() {}

  public static List<String> violationsIn(String export) throws IOException {
    JsonNode schema =
        new ObjectMapper()
            .readTree(PackagedProduct.HOME.resolve("docs/schema/course.schema.json").toFile());
    close(schema);
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(schema)
        .validate(export, InputFormat.JSON)
        .stream()
        .map(ValidationMessage::getMessage)
        .toList();
  }

  /** Of a file whose schema lies on the disk, beside those that it refers to. */
  public static List<String> violationsIn(Path file, Path schema) throws IOException {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(schema.toUri())
        .validate(Files.readString(file), InputFormat.JSON)
        .stream()
        .map(ValidationMessage::getMessage)
        .toList();
  }

  private static void close(JsonNode node) {
    node.forEach(StrictExportSchema::close);
    if (node instanceof ObjectNode part) {
      if (part.has("type") && part.has("properties")) {
        part.put("additionalProperties", false);
      }
      if (part.has("examples")) {
        part.set("enum", part.get("examples"));
      }
    }
  }
}
