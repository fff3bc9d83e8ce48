package dev.puttsmith.cli;

import dev.puttsmith.dsl.ide.LanguageServerLauncher;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code puttsmith lsp}. */
@Command(
    name = "lsp",
    description = "Serve another editor: the language server, on standard input and output.")
final class LspCommand extends Subcommand {
  @Option(names = "--stdio", description = "Changes nothing; some editors pass it to every server.")
  boolean stdio;

  @Override
  ExitStatus run(CommandConsole console) {
    // One stray line from a library would break the protocol.
    System.setOut(System.err);
    int status =
        LanguageServerLauncher.serve(console.in(), new FileOutputStream(FileDescriptor.out));
    return status == 0 ? ExitStatus.FINE : ExitStatus.INPUT_HAS_ERRORS;
  }
}
