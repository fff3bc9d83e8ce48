package dev.puttsmith.dsl.ide.server;

import com.google.gson.JsonPrimitive;
import com.google.inject.Inject;
import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.xtext.ide.server.codeActions.ICodeActionService2;

/** Offers the fixes that the rules and the par check attach to their problems. */
@SuppressWarnings("restriction") // Xtext marks these extension points of its server as internal.
final class QuickFixService implements ICodeActionService2 {
  /** Follows a fix that brings a file into the project. Its arguments are the two URIs. */
  static final String COPY = "puttsmith.copyFile";

  @Inject private LspProjectManager projects;
  @Inject private DiagnosticPublisher diagnostics;

  /** The fixes of the problems on the range's lines. */
  @Override
  public List<Either<Command, CodeAction>> getCodeActions(Options options) {
    CodeActionParams params = options.getCodeActionParams();
    if (!asksForFixes(params.getContext().getOnly())) {
      return List.of();
    }
    Snapshot snapshot = projects.snapshot(LenientUriExtensions.pathOf(options.getURI()));
    LspDocument document = new LspDocument(snapshot.text());
    List<Either<Command, CodeAction>> actions = new ArrayList<>();
    for (Problem problem : diagnostics.problemsOf(snapshot)) {
      Diagnostic diagnostic = DiagnosticPublisher.diagnosticOf(problem, document);
      Range place = diagnostic.getRange();
      if (place.getStart().getLine() <= params.getRange().getEnd().getLine()
          && place.getEnd().getLine() >= params.getRange().getStart().getLine()) {
        problem
            .fixes()
            .forEach(
                fix -> actions.add(Either.forRight(actionOf(fix, diagnostic, snapshot.file()))));
      }
    }
    return actions;
  }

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

  private CodeAction actionOf(FileEdit fix, Diagnostic diagnostic, Path origin) {
    CodeAction action = new CodeAction(fix.label());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(diagnostic));
    action.setEdit(new WorkspaceEdit(projects.changesOf(projects.of(origin), List.of(fix))));
    fix.copies().stream()
        .findFirst()
        .map(copy -> List.<Object>of(copy.from().toUri().toString(), copy.to().toUri().toString()))
        .ifPresent(files -> action.setCommand(new Command(fix.label(), COPY, files)));
    return action;
  }

  /** The empty kind stands for all. */
  private static boolean asksForFixes(List<String> only) {
    return only == null
        || only.isEmpty()
        || only.contains("")
        || only.contains(CodeActionKind.QuickFix);
  }
}
