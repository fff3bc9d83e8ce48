package dev.puttsmith.cli;

/** The entry point of the commands. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    CommandConsole console = CommandConsole.standard();
    MemoryWatchdog.whenExhausted(
        () -> {
          console.printError(MemoryWatchdog.outOfMemoryMessage());
          System.exit(ExitStatus.WRONG_CALL.ordinal());
        });
    System.exit(new PuttsmithCommand(console).run(arguments));
  }
}
