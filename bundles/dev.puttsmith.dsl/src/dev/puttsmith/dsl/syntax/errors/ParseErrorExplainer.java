package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.KeywordTokens;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.ParseError;
import dev.puttsmith.dsl.syntax.StrayClause;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MGolfPackage;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns one parse error into a message that a designer understands. */
final class ParseErrorExplainer {
  private static final int MOST_LISTED = 16;

  private static final Set<Integer> VALUE_STARTS =
      Set.of(
          GolfLexer.RULE_NUMBER,
          GolfLexer.RULE_STRING,
          GolfLexer.RULE_ID,
          GolfLexer.LeftCurlyBracket,
          GolfLexer.LeftParenthesis,
          GolfLexer.At);

  private static final Set<String> SIGNS_OF_UNITS = Set.of("°", "'", "′", "’", "″");

  private final GolfResource file;
  private final StatementTokens passage;
  private final List<Lexeme> tokens;
  private final ParseError parseError;
  private final int index;

  ParseErrorExplainer(GolfResource file, StatementTokens passage, ParseError parseError) {
    this.file = file;
    this.passage = passage;
    this.parseError = parseError;
    tokens = passage.tokens();
    index = passage.indexAt(parseError.offset());
  }

  SourceFault fault() {
    return spilt()
        .or(this::nested)
        .or(this::takenForADial)
        .or(this::nameless)
        .orElseGet(this::misfit);
  }

  /** Any word can be a dial, so the parser stumbles over a misspelt keyword only after it. */
  private Optional<SourceFault> takenForADial() {
    Deque<Integer> open = passage.openBraces(index);
    if (parseError.expected() != GolfLexer.RULE_NUMBER
        || open.isEmpty()
        || tokens.get(index - 1).type() != GolfLexer.RULE_ID
        || isDial(tokens.get(index - 1).text())) {
      return Optional.empty();
    }
    Lexeme word = tokens.get(index - 1);
    Lexeme block = passage.keywordOf(open.peek());
    List<String> keywords = new ArrayList<>(GrammarLookup.clausesIn(block));
    keywords.addAll(List.of("at", "oneway"));
    return MessagePhrases.nearest(word.text(), keywords)
        .map(
            meant ->
                syntax(
                        word.span(),
                        "Unexpected %s in this %s%s"
                            .formatted(
                                MessagePhrases.quote(word.text()),
                                block.word(),
                                MessagePhrases.didYouMean(Optional.of(meant))))
                    .withRespelling(meant))
        .or(
            () ->
                Optional.of(word)
                    .filter(any -> standsAsUnit(index - 1))
                    .map(ParseErrorExplainer::noUnit))
        .or(() -> noSuchClause(word, block));
  }

  /** Whether anything but a profile has a dial of this name. */
  private static boolean isDial(String word) {
    return ModelKinds.of(MGolfPackage.Literals.ELEMENT).stream()
        .filter(owner -> owner != MGolfPackage.Literals.PHYSICS)
        .anyMatch(owner -> NumberField.dialOf(owner, word).isPresent());
  }

  /** A word that nothing knows, and that no number follows, was not meant as a dial. */
  private Optional<SourceFault> noSuchClause(Lexeme word, Lexeme block) {
    return GrammarLookup.blockOf(block)
        .filter(rule -> block.type() != GolfLexer.Physics)
        .map(
            rule -> {
              List<String> choices = new ArrayList<>(GrammarLookup.starts(rule));
              choices.addAll(GrammarLookup.othersIn(block));
              return syntax(
                  word.span(),
                  "Unexpected %s in this %s, which has no such clause; expected %s"
                      .formatted(
                          MessagePhrases.quote(word.text()),
                          block.word(),
                          MessagePhrases.list(inShort(choices), "or")));
            });
  }

  /** Any keyword can be a name, so in "portal at (1, 1)" the parser takes "at" for one. */
  private Optional<SourceFault> nameless() {
    boolean atAPosition =
        index < tokens.size() && tokens.get(index).type() == GolfLexer.LeftParenthesis;
    if (parseError.expected() != GolfLexer.At && !atAPosition
        || index < 2
        || tokens.get(index - 1).type() != GolfLexer.At) {
      return Optional.empty();
    }
    return Optional.of(
        syntax(
            tokens.get(index - 1).span(),
            "Expected a name between "
                + MessagePhrases.quote(tokens.get(index - 2).text())
                + " and 'at'"));
  }

  private static SourceFault noUnit(Lexeme found) {
    return syntax(
        found.span(),
        MessagePhrases.quote(found.text())
            + " is not a unit; lengths take m, cm, mm, ft or in (3 ft 6 in), shares take %, and other numbers are bare");
  }

  private Optional<SourceFault> spilt() {
    return StrayClause.in(tokens, file.text()).stream()
        .map(StrayClause::clause)
        .filter(clause -> clause.span().offset() <= parseError.offset())
        .findFirst()
        .map(
            clause ->
                syntax(
                    clause.span(),
                    MessagePhrases.quote(clause.text())
                        + " belongs in a block, but the '}' before it has closed that"));
  }

  private Optional<SourceFault> nested() {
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
  private SourceFault misfit() {
    if (index == tokens.size()) {
      return lacking(wanted().orElse("more"));
    }
    Lexeme found = tokens.get(index);
    Optional<String> wanted = wanted();
    if (wanted.isEmpty() || index == 0) {
      return stray(found);
    }
    if (LineIndex.startsLine(file.text(), found.span().offset())) {
      return lacking(wanted.get());
    }
    return syntax(
        found.span(),
        "Expected %s after %s, but found %s%s"
            .formatted(
                wanted.get(),
                MessagePhrases.quote(tokens.get(index - 1).text()),
                MessagePhrases.quote(found.text()),
                advice(found)));
  }

  private String advice(Lexeme found) {
    if (parseError.expected() == GolfLexer.To && found.word().equals("radius")) {
      return "; a round area has 'circle' before its 'at'";
    }
    boolean afterName = tokens.get(index - 1).isWord() && index == 2;
    return afterName
            && found.type() != GolfLexer.RULE_STRING
            && !KeywordTokens.startsOnlyAClause(found.type())
        ? "; a name is one word of letters and digits, and a title goes in double quotes"
        : "";
  }

  /** The line ended too soon, so its last token is marked and not the innocent next one. */
  private SourceFault lacking(String wanted) {
    Lexeme last = tokens.get(index - 1);
    SourceFault fault =
        syntax(last.span(), "Expected " + wanted + " after " + MessagePhrases.quote(last.text()));
    if (last.type() == GolfLexer.Comma && parseError.expected() == GolfLexer.RULE_ID) {
      return fault.withFix("Remove the comma", new TextRewrite(file).replace(last.span(), ""));
    }
    return parseError.expected() == GolfLexer.LeftCurlyBracket
        ? fault.withFix(
            "Add the opening brace", new TextRewrite(file).insert(last.span().end(), " {"))
        : fault;
  }

  /** Empty when the parser would have taken any of several clauses. */
  private Optional<String> wanted() {
    return Optional.ofNullable(
        switch (parseError.expected()) {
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

  private SourceFault stray(Lexeme found) {
    Deque<Integer> open = passage.openBraces(index);
    if (found.type() == GolfLexer.RightCurlyBracket && open.isEmpty()) {
      return syntax(found.span(), "This '}' closes nothing")
          .withFix("Remove the brace", new TextRewrite(file).remove(found.span()));
    }
    if (found.text().equals(";") && !LineIndex.startsLine(file.text(), found.span().offset())) {
      return syntax(found.span(), "A clause needs no ';' after it")
          .withFix("Remove it", new TextRewrite(file).replace(found.span(), ""));
    }
    if (found.text().startsWith("#") || found.text().equals(";")) {
      return syntax(
          found.span(),
          "Unexpected "
              + MessagePhrases.quote(found.text())
              + "; rows belong between 'map {' and '}', and comments start with //");
    }
    Optional<SourceFault> comma = missingComma(found);
    if (comma.isPresent()) {
      return comma.get();
    }
    if (standsAsUnit(index)) {
      return noUnit(found);
    }
    Optional<Lexeme> block = Optional.ofNullable(open.peek()).map(passage::keywordOf);
    Optional<Lexeme> clause = clauseOnThisLine();
    List<String> choices =
        new ArrayList<>(
            GrammarLookup.starts(
                clause
                    .flatMap(GrammarLookup::settingsOf)
                    .or(() -> block.flatMap(GrammarLookup::blockOf))
                    .orElse("Statement")));
    block.filter(any -> clause.isEmpty()).map(GrammarLookup::othersIn).ifPresent(choices::addAll);
    String place =
        clause
            .or(() -> block.filter(keyword -> GrammarLookup.blockOf(keyword).isPresent()))
            .map(keyword -> "in this " + keyword.word())
            .orElse("outside any block");
    String start = "Unexpected " + MessagePhrases.quote(found.text()) + " " + place;
    Optional<String> meant =
        found.isWord() ? MessagePhrases.nearest(found.text(), choices) : Optional.empty();
    if (meant.isPresent()) {
      return syntax(found.span(), start + MessagePhrases.didYouMean(meant))
          .withRespelling(meant.get());
    }
    return syntax(
        found.span(),
        choices.isEmpty()
            ? start
            : start + "; expected " + MessagePhrases.list(inShort(choices), "or"));
  }

  private Optional<SourceFault> missingComma(Lexeme found) {
    if (found.isWord() && followsListedName()
        || found.type() == GolfLexer.LeftParenthesis && followsAPointOfAFeature()) {
      return Optional.of(
          syntax(found.span(), "Expected a comma before " + MessagePhrases.quote(found.text()))
              .withFix(
                  "Add the comma",
                  new TextRewrite(file).insert(tokens.get(index - 1).span().end(), ",")));
    }
    return found.type() == GolfLexer.To && followsAPointOfAFeature()
        ? Optional.of(
            syntax(found.span(), "The points of a feature have commas between them, and not 'to'"))
        : Optional.empty();
  }

  /** A long list names one kind of device and one of feature for them all. */
  private static List<String> inShort(List<String> choices) {
    if (choices.size() <= MOST_LISTED) {
      return choices;
    }
    List<String> devices = GrammarLookup.starts("GadgetKind");
    List<String> features = GrammarLookup.starts("FeatureKind");
    return choices.stream()
        .map(word -> devices.contains(word) ? "a device such as bumper" : word)
        .map(word -> features.contains(word) ? "a feature such as tree" : word)
        .distinct()
        .toList();
  }

  /** A word after a number is no misspelt keyword if no value of its own follows it. */
  private boolean standsAsUnit(int place) {
    Lexeme found = tokens.get(place);
    int lineEnd = LineIndex.end(file.text(), found.span().offset());
    boolean hasValue =
        place + 1 < tokens.size()
            && tokens.get(place + 1).span().offset() < lineEnd
            && VALUE_STARTS.contains(tokens.get(place + 1).type());
    return (found.type() == GolfLexer.RULE_ID && !hasValue || SIGNS_OF_UNITS.contains(found.text()))
        && place > 0
        && tokens.get(place - 1).type() == GolfLexer.RULE_NUMBER
        && !LineIndex.startsLine(file.text(), found.span().offset());
  }

  private boolean followsAPointOfAFeature() {
    return index > 0
        && tokens.get(index - 1).type() == GolfLexer.RightParenthesis
        && IntStream.iterate(index - 1, i -> i >= 0, i -> i - 1)
            .mapToObj(tokens::get)
            .filter(token -> KeywordTokens.startsOnlyAClause(token.type()))
            .limit(1)
            .map(Lexeme::word)
            .anyMatch(GrammarLookup.starts("FeatureKind")::contains);
  }

  private boolean followsListedName() {
    return index > 1
        && (KeywordTokens.startsAList(tokens.get(index - 2).type())
            || tokens.get(index - 2).type() == GolfLexer.Comma && tokens.get(index - 1).isWord())
        && MessagePhrases.nearest(tokens.get(index).text(), GrammarLookup.clausesIn(tokens.get(0)))
            .isEmpty();
  }

  /** The gate or the shot whose settings the stray token stands among. */
  private Optional<Lexeme> clauseOnThisLine() {
    int lineStart = LineIndex.start(file.text(), tokens.get(index).span().offset());
    for (int i = index - 1; i >= 0 && tokens.get(i).span().offset() >= lineStart; i--) {
      if (GrammarLookup.settingsOf(tokens.get(i)).isPresent()) {
        return Optional.of(tokens.get(i));
      }
    }
    return Optional.empty();
  }

  private static SourceFault syntax(Span span, String message) {
    return new SourceFault(ProblemCode.SYNTAX, span, message);
  }
}
