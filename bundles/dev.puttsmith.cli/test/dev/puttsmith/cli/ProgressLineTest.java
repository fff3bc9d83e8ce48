package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
  @Test
  void onATerminalItOnlyGoesForwardAndIsWipedAtTheEnd() {
    assertThat(shown(true).split("\r\u001b\\[K", -1))
        .containsExactly(
            "",
            "[############------------] 50% Dogleg",
            "[########################] 100% Dogleg",
            "");
  }

  @Test
  void aLogGetsNone() {
    assertThat(shown(false)).isEmpty();
  }

  private static String shown(boolean onTerminal) {
    StringWriter err = new StringWriter();
    CommandConsole console =
        new CommandConsole(
            InputStream.nullInputStream(), Writer.nullWriter(), new PrintWriter(err), onTerminal);
    return ProgressLine.during(
            console,
            "Dogleg",
            progress -> {
              DoubleStream.of(0.5, 0.4, 0.501, 1).forEach(progress::reached);
              return err;
            })
        .toString();
  }
}
