package dev.puttsmith.cli;

/** The entry point of the commands. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(new PuttsmithCommand(CommandConsole.standard()).run(arguments));
  }
}
