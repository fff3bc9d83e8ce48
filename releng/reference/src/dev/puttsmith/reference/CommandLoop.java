package dev.puttsmith.reference;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/**
 * Runs a command of the product for each line of its input, whose words are parted by tabs, and
 * then prints "exit" and the status. The browser tests make dozens of exports, and most of the time
 * of one is Java's start. Run it as a source file, on the product's plugins.
 */
public final class CommandLoop {
  private CommandLoop() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Class<?> console = Class.forName("dev.puttsmith.cli.CommandConsole");
    Class<?> commands = Class.forName("dev.puttsmith.cli.PuttsmithCommand");
    Method standard = console.getDeclaredMethod("standard");
    Constructor<?> create = commands.getDeclaredConstructor(console);
    Method run = commands.getDeclaredMethod("run", String[].class);
    standard.setAccessible(true);
    create.setAccessible(true);
    run.setAccessible(true);
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      Object words = line.split("\t");
      System.out.println("exit " + run.invoke(create.newInstance(standard.invoke(null)), words));
    }
  }
}
