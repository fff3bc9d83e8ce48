package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.GolfResourceSet;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.validation.FaultIssue;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.service.OperationCanceledError;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.Issue;

/** What Xtext's validator found in one text, and what that depends on. */
final class CheckedFile {
  private final List<Object> inputs;
  private final Optional<List<FileDescription>> wholeProject;
  private final List<Problem> problems;
  private final List<Problem> errors;
  private final List<Problem> obscuringErrors;
  private final NavigableMap<Integer, List<Problem>> errorsByOffset;

  /** Throws a {@link CancellationException} soon after it is asked to. */
  CheckedFile(GolfResource file, CancelIndicator cancel) {
    inputs = file.project().compiler().inputsOf(file.description());
    ProblemLocator locator = new ProblemLocator(file);
    problems =
        issuesIn(file, cancel).stream()
            .map(FaultIssue::faultOf)
            .sorted(Comparator.comparingInt(fault -> fault.span().offset()))
            .map(locator::problem)
            .toList();
    wholeProject =
        file.hasAskedProjectWide()
            ? Optional.of(file.project().index().allFiles())
            : Optional.empty();
    errors = problems.stream().filter(Problem::isError).toList();
    errorsByOffset =
        errors.stream()
            .collect(
                Collectors.groupingBy(
                    error -> error.span().offset(), TreeMap::new, Collectors.toList()));
    obscuringErrors =
        Stream.concat(
                file.syntaxErrors().stream().map(locator::problem),
                errors.stream()
                    .filter(error -> error.code().equals(ProblemCode.UNREADABLE_USE.code())))
            .toList();
  }

  private static List<Issue> issuesIn(GolfResource file, CancelIndicator cancel) {
    try {
      return file.getResourceServiceProvider()
          .getResourceValidator()
          .validate(file, CheckMode.ALL, cancel);
    } catch (OperationCanceledError cancelled) {
      throw new CancellationException();
    }
  }

  /** Asks the index alone, and loads nothing. */
  boolean holdsFor(GolfResourceSet set, FileDescription file) {
    return inputs.equals(set.compiler().inputsOf(file))
        && wholeProject.map(files -> files.equals(set.index().allFiles())).orElse(true);
  }

  List<Problem> problems() {
    return problems;
  }

  List<Problem> errors() {
    return errors;
  }

  List<Problem> errorsIn(Span span) {
    return errorsByOffset.subMap(span.offset(), span.end()).values().stream()
        .flatMap(List::stream)
        .toList();
  }

  /** The errors that keep some of this file, or of those it uses, from being read. */
  List<Problem> obscuringErrors() {
    return obscuringErrors;
  }
}
