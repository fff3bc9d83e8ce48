package dev.puttsmith.cli;

/** The entry point of the commands. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Console console = Console.standard();
    Memory.whenSpent(
        () -> {
          console.complain(Memory.shortage());
          System.exit(Status.WRONG_CALL.ordinal());
        });
    System.exit(new Puttsmith(console).run(arguments));
  }
}
