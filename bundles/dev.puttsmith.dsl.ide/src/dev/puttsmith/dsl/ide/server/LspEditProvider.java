package dev.puttsmith.dsl.ide.server;

import com.google.gson.JsonPrimitive;
import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Answers the requests that edit files, which may be others than the file of the request. */
record LspEditProvider(LspProjectManager projects, DiagnosticPublisher diagnostics) {
  /** Follows a fix that brings a file into the project. Its arguments are the two URIs. */
  static final String COPY = "puttsmith.copyFile";

  /** Carries out a {@link #COPY}. */
  static FileCopy copyFor(ExecuteCommandParams params) {
    List<Path> paths =
        Stream.ofNullable(params.getArguments())
            .flatMap(List::stream)
            .filter(JsonPrimitive.class::isInstance)
            .map(path -> LenientUriExtensions.pathOf(((JsonPrimitive) path).getAsString()))
            .toList();
    if (!params.getCommand().equals(COPY) || paths.size() != 2) {
      throw GolfLanguageServer.failure("The only command is " + COPY + ", with two files");
    }
    FileCopy copy = new FileCopy(paths.get(0), paths.get(1));
    try {
      copy.make();
      return copy;
    } catch (IOException failure) {
      throw GolfLanguageServer.failure(
          "Cannot copy %s to %s: %s".formatted(copy.from(), copy.to(), failure.getMessage()));
    }
  }

  /** The fixes of the problems on the range's lines. */
  List<CodeAction> quickFixes(Snapshot snapshot, Range range) throws IOException {
    LspAnswers answers = new LspAnswers(snapshot.text());
    List<CodeAction> actions = new ArrayList<>();
    for (Problem problem : diagnostics.problemsOf(snapshot)) {
      Range place = answers.positions().rangeOf(problem.span());
      if (place.getStart().getLine() <= range.getEnd().getLine()
          && place.getEnd().getLine() >= range.getStart().getLine()) {
        for (FileEdit fix : problem.fixes()) {
          CodeAction action = new CodeAction(fix.label());
          action.setKind(CodeActionKind.QuickFix);
          action.setDiagnostics(List.of(answers.diagnostic(problem)));
          action.setEdit(new WorkspaceEdit(changesOf(projects.of(snapshot.file()), List.of(fix))));
          fix.copies().stream()
              .findFirst()
              .map(
                  copy ->
                      List.<Object>of(copy.from().toUri().toString(), copy.to().toUri().toString()))
              .ifPresent(files -> action.setCommand(new Command(fix.label(), COPY, files)));
          actions.add(action);
        }
      }
    }
    return actions;
  }

  /** Every project is asked, since files that were opened one by one may still use each other. */
  WorkspaceEdit rename(Path file, int offset, String newName) throws IOException, RenameRefused {
    projects.refreshFromDisk();
    EditorAssistant own = EditorAssistant.of(projects.of(file));
    Map<String, List<TextEdit>> changes =
        changesOf(projects.of(file), own.rename(file, offset, newName));
    Link named = own.definition(file, offset).orElseThrow();
    for (Project project : projects.inUse()) {
      if (project != projects.of(file)) {
        changes.putAll(
            changesOf(
                project,
                EditorAssistant.of(project).rename(named.file(), named.span().offset(), newName)));
      }
    }
    return new WorkspaceEdit(changes);
  }

  private Map<String, List<TextEdit>> changesOf(Project project, List<FileEdit> edits)
      throws IOException {
    Map<String, List<TextEdit>> changes = new TreeMap<>();
    for (FileEdit edit : edits) {
      changes.put(
          projects.uriOf(edit.file()),
          new LspPositions(project.snapshot(edit.file()).text()).editsOf(edit));
    }
    return changes;
  }
}
