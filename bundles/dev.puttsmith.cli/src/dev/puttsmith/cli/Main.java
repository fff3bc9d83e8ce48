package dev.puttsmith.cli;

/** The entry point of the commands. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // On Windows the launcher lists them here, where they keep every letter.
    String listed = System.getenv("PUTTSMITH_ARGUMENTS");
    System.exit(
        new PuttsmithCommand(CommandConsole.standard())
            .run(listed == null ? arguments : listed.lines().toArray(String[]::new)));
  }
}
