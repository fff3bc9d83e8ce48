package dev.puttsmith.workbench.core;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Answers the session's questions as a test has told it to, and notes what it was asked. */
public final class ScriptedPrompts implements UserPrompts {
  public final List<String> heard = new ArrayList<>();
  public Answer answer = Answer.CANCEL;
  public boolean agrees;
  public Optional<Charset> encoding = Optional.empty();

  @Override
  public Answer saveBeforeClosing(List<Path> files) {
    note("save", files);
    return answer;
  }

  @Override
  public Answer restore(List<Path> files) {
    note("restore", files);
    return answer;
  }

  @Override
  public boolean reload(Path file) {
    note("reload", List.of(file));
    return agrees;
  }

  @Override
  public boolean overwrite(Path file) {
    note("overwrite", List.of(file));
    return agrees;
  }

  @Override
  public Optional<Charset> encodingOf(Path file, byte[] content) {
    note("convert", List.of(file));
    return encoding;
  }

  @Override
  public void tell(String title, String message) {
    heard.add(message);
  }

  private void note(String question, List<Path> files) {
    heard.add(question + " " + files.stream().map(Path::getFileName).toList());
  }
}
