package dev.puttsmith.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A command that was run in this process, with its result. */
record CommandCall(int status, String out, String err) {
  private static final String CHECKOUT = System.getProperty("puttsmith.home");

  /**
   * Splits a call at its spaces. {@code @} stands for the folder, in it and in what it prints, and
   * a leading {@code ~} for the checkout.
   */
  static CommandCall in(Path folder, String call) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] arguments =
        Stream.of(call.split(" ", -1))
            .map(word -> word.replace("@", folder.toString()))
            .map(word -> word.startsWith("~/") ? CHECKOUT + word.substring(1) : word)
            .toArray(String[]::new);
    int status =
        new PuttsmithCommand(
                new CommandConsole(InputStream.nullInputStream(), out, new PrintWriter(err), false))
            .run(arguments);
    return new CommandCall(
        status,
        out.toString().replace(folder.toString(), "@"),
        err.toString().replace(folder.toString(), "@"));
  }

  JsonObject json() {
    return JsonParser.parseString(out).getAsJsonObject();
  }

  List<String> holeNames() {
    return json().getAsJsonArray("holes").asList().stream()
        .map(hole -> hole.getAsJsonObject().get("name").getAsString())
        .toList();
  }
}
