package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Keywords;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.Lines;
import dev.puttsmith.dsl.syntax.Spill;
import dev.puttsmith.dsl.syntax.Stumble;
import dev.puttsmith.model.Dialling;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns one parse error into a message that a designer understands. */
final class Unexpected {
  private static final int MOST_LISTED = 16;

  private static final Set<Integer> VALUE_STARTS =
      Set.of(
          GolfLexer.RULE_NUMBER,
          GolfLexer.RULE_STRING,
          GolfLexer.RULE_ID,
          GolfLexer.LeftCurlyBracket,
          GolfLexer.LeftParenthesis,
          GolfLexer.At);

  private final GolfResource file;
  private final Passage passage;
  private final List<Lexeme> tokens;
  private final Stumble stumble;
  private final int index;

  Unexpected(GolfResource file, Passage passage, Stumble stumble) {
    this.file = file;
    this.passage = passage;
    this.stumble = stumble;
    tokens = passage.tokens();
    index = passage.indexAt(stumble.offset());
  }

  Fault fault() {
    return spilt()
        .or(this::nested)
        .or(this::takenForADial)
        .or(this::nameless)
        .orElseGet(this::misfit);
  }

  /** Any word can be a dial, so the parser stumbles over a misspelt keyword only after it. */
  private Optional<Fault> takenForADial() {
    Deque<Integer> open = passage.openBraces(index);
    if (stumble.expected() != GolfLexer.RULE_NUMBER
        || open.isEmpty()
        || tokens.get(index - 1).type() != GolfLexer.RULE_ID
        || Dialling.isDial(tokens.get(index - 1).text())) {
      return Optional.empty();
    }
    Lexeme word = tokens.get(index - 1);
    Lexeme block = passage.keywordOf(open.peek());
    List<String> keywords = new ArrayList<>(Grammar.clausesIn(block));
    keywords.addAll(List.of("at", "oneway"));
    return Words.nearest(word.text(), keywords)
        .map(
            meant ->
                syntax(
                        word.span(),
                        "Unexpected %s in this %s%s"
                            .formatted(
                                Words.quote(word.text()),
                                block.word(),
                                Words.didYouMean(Optional.of(meant))))
                    .withRespelling(meant))
        .or(() -> Optional.of(word).filter(any -> standsAsUnit(index - 1)).map(Unexpected::noUnit))
        .or(() -> noSuchClause(word, block));
  }

  /** A word that nothing knows, and that no number follows, was not meant as a dial. */
  private Optional<Fault> noSuchClause(Lexeme word, Lexeme block) {
    return Grammar.blockOf(block)
        .filter(rule -> block.type() != GolfLexer.Physics)
        .map(
            rule -> {
              List<String> choices = new ArrayList<>(Grammar.starts(rule));
              choices.addAll(Grammar.othersIn(block));
              return syntax(
                  word.span(),
                  "Unexpected %s in this %s, which has no such clause; expected %s"
                      .formatted(
                          Words.quote(word.text()),
                          block.word(),
                          Words.list(inShort(choices), "or")));
            });
  }

  /** Any keyword can be a name, so in "portal at (1, 1)" the parser takes "at" for one. */
  private Optional<Fault> nameless() {
    if (stumble.expected() != GolfLexer.At
        || index < 2
        || tokens.get(index - 1).type() != GolfLexer.At) {
      return Optional.empty();
    }
    return Optional.of(
        syntax(
            tokens.get(index - 1).span(),
            "Expected a name between " + Words.quote(tokens.get(index - 2).text()) + " and 'at'"));
  }

  private static Fault noUnit(Lexeme found) {
    return syntax(
        found.span(),
        Words.quote(found.text())
            + " is not a unit; lengths take m, cm or mm, shares take %, and other numbers are bare");
  }

  private Optional<Fault> spilt() {
    return Spill.in(tokens, file.text()).stream()
        .map(Spill::clause)
        .filter(clause -> clause.span().offset() <= stumble.offset())
        .findFirst()
        .map(
            clause ->
                syntax(
                    clause.span(),
                    Words.quote(clause.text())
                        + " belongs in a block, but the '}' before it has closed that"));
  }

  private Optional<Fault> nested() {
    return passage
        .nestedUpTo(index)
        .map(
            keyword ->
                syntax(
                    keyword.span(),
                    "This %s stands inside a block; move it out, after the closing '}'"
                        .formatted(keyword.word())));
  }

  /** A token that cannot stand where it does. */
  private Fault misfit() {
    if (index == tokens.size()) {
      return lacking(wanted().orElse("more"));
    }
    Lexeme found = tokens.get(index);
    Optional<String> wanted = wanted();
    if (wanted.isEmpty() || index == 0) {
      return stray(found);
    }
    if (Lines.startsLine(file.text(), found.span().offset())) {
      return lacking(wanted.get());
    }
    return syntax(
        found.span(),
        "Expected %s after %s, but found %s%s"
            .formatted(
                wanted.get(),
                Words.quote(tokens.get(index - 1).text()),
                Words.quote(found.text()),
                advice(found)));
  }

  private String advice(Lexeme found) {
    boolean afterName = tokens.get(index - 1).isWord() && index == 2;
    return afterName
            && found.type() != GolfLexer.RULE_STRING
            && !Keywords.startsOnlyAClause(found.type())
        ? "; a name is one word of letters and digits, and a title goes in double quotes"
        : "";
  }

  /** The line ended too soon, so its last token is marked and not the innocent next one. */
  private Fault lacking(String wanted) {
    Lexeme last = tokens.get(index - 1);
    Fault fault = syntax(last.span(), "Expected " + wanted + " after " + Words.quote(last.text()));
    if (last.type() == GolfLexer.Comma && stumble.expected() == GolfLexer.RULE_ID) {
      return fault.withFix("Remove the comma", new Rewrite(file).replace(last.span(), ""));
    }
    return stumble.expected() == GolfLexer.LeftCurlyBracket
        ? fault.withFix("Add the opening brace", new Rewrite(file).insert(last.span().end(), " {"))
        : fault;
  }

  /** Empty when the parser would have taken any of several clauses. */
  private Optional<String> wanted() {
    return Optional.ofNullable(
        switch (stumble.expected()) {
          case GolfLexer.RULE_ID -> "a name";
          case GolfLexer.RULE_NUMBER -> "a number";
          case GolfLexer.RULE_STRING -> "text in double quotes";
          case GolfLexer.LeftCurlyBracket -> "'{'";
          case GolfLexer.LeftParenthesis -> "a position such as (3, 4)";
          case GolfLexer.RightParenthesis -> "')'";
          case GolfLexer.Comma -> "','";
          case GolfLexer.At ->
              index > 1 && tokens.get(index - 2).type() == GolfLexer.Encounter
                  ? "'at' and the number of a hole"
                  : "'at' and a position such as (3, 4)";
          case GolfLexer.To -> "'to' and a position such as (3, 4)";
          case GolfLexer.By -> "'by' and a number of rows";
          default -> null;
        });
  }

  private Fault stray(Lexeme found) {
    Deque<Integer> open = passage.openBraces(index);
    if (found.type() == GolfLexer.RightCurlyBracket && open.isEmpty()) {
      return syntax(found.span(), "This '}' closes nothing")
          .withFix("Remove the brace", new Rewrite(file).remove(found.span()));
    }
    if (found.text().equals(";") && !Lines.startsLine(file.text(), found.span().offset())) {
      return syntax(found.span(), "A clause needs no ';' after it")
          .withFix("Remove it", new Rewrite(file).replace(found.span(), ""));
    }
    if (found.text().startsWith("#") || found.text().equals(";")) {
      return syntax(
          found.span(),
          "Unexpected "
              + Words.quote(found.text())
              + "; rows belong between 'map {' and '}', and comments start with //");
    }
    if (found.isWord() && followsListedName()
        || found.type() == GolfLexer.LeftParenthesis && followsAListedPoint()) {
      return syntax(found.span(), "Expected a comma before " + Words.quote(found.text()))
          .withFix(
              "Add the comma", new Rewrite(file).insert(tokens.get(index - 1).span().end(), ","));
    }
    if (standsAsUnit(index)) {
      return noUnit(found);
    }
    Optional<Lexeme> block = Optional.ofNullable(open.peek()).map(passage::keywordOf);
    Optional<Lexeme> clause = clauseOnThisLine();
    List<String> choices =
        new ArrayList<>(
            Grammar.starts(
                clause
                    .flatMap(Grammar::settingsOf)
                    .or(() -> block.flatMap(Grammar::blockOf))
                    .orElse("Statement")));
    block.filter(any -> clause.isEmpty()).map(Grammar::othersIn).ifPresent(choices::addAll);
    String place =
        clause
            .or(() -> block.filter(keyword -> Grammar.blockOf(keyword).isPresent()))
            .map(keyword -> "in this " + keyword.word())
            .orElse("outside any block");
    String start = "Unexpected " + Words.quote(found.text()) + " " + place;
    Optional<String> meant =
        found.isWord() ? Words.nearest(found.text(), choices) : Optional.empty();
    if (meant.isPresent()) {
      return syntax(found.span(), start + Words.didYouMean(meant)).withRespelling(meant.get());
    }
    return syntax(
        found.span(),
        choices.isEmpty() ? start : start + "; expected " + Words.list(inShort(choices), "or"));
  }

  /** A long list names one kind of device and one of feature for them all. */
  private static List<String> inShort(List<String> choices) {
    if (choices.size() <= MOST_LISTED) {
      return choices;
    }
    List<String> devices = Grammar.starts("GadgetKind");
    List<String> features = Grammar.starts("FeatureKind");
    return choices.stream()
        .map(word -> devices.contains(word) ? "a device such as bumper" : word)
        .map(word -> features.contains(word) ? "a feature such as tree" : word)
        .distinct()
        .toList();
  }

  /** A word after a number is no misspelt keyword if no value of its own follows it. */
  private boolean standsAsUnit(int place) {
    Lexeme found = tokens.get(place);
    int lineEnd = Lines.end(file.text(), found.span().offset());
    boolean hasValue =
        place + 1 < tokens.size()
            && tokens.get(place + 1).span().offset() < lineEnd
            && VALUE_STARTS.contains(tokens.get(place + 1).type());
    return (found.type() == GolfLexer.RULE_ID && !hasValue || found.text().equals("°"))
        && place > 0
        && tokens.get(place - 1).type() == GolfLexer.RULE_NUMBER
        && !Lines.startsLine(file.text(), found.span().offset());
  }

  private boolean followsAListedPoint() {
    return index > 0
        && tokens.get(index - 1).type() == GolfLexer.RightParenthesis
        && IntStream.iterate(index - 1, i -> i >= 0, i -> i - 1)
            .map(i -> tokens.get(i).type())
            .filter(Keywords::startsOnlyAClause)
            .limit(1)
            .anyMatch(Keywords::mayTakeAName);
  }

  private boolean followsListedName() {
    return index > 1
        && (Keywords.LISTS.contains(tokens.get(index - 2).type())
            || tokens.get(index - 2).type() == GolfLexer.Comma && tokens.get(index - 1).isWord())
        && Words.nearest(tokens.get(index).text(), Grammar.clausesIn(tokens.get(0))).isEmpty();
  }

  /** The gate or the shot whose settings the stray token stands among. */
  private Optional<Lexeme> clauseOnThisLine() {
    int lineStart = Lines.start(file.text(), tokens.get(index).span().offset());
    for (int i = index - 1; i >= 0 && tokens.get(i).span().offset() >= lineStart; i--) {
      if (Grammar.settingsOf(tokens.get(i)).isPresent()) {
        return Optional.of(tokens.get(i));
      }
    }
    return Optional.empty();
  }

  private static Fault syntax(Span span, String message) {
    return new Fault(Code.SYNTAX, span, message);
  }
}
