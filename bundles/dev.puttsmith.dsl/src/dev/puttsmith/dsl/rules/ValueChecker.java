package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.EntityTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.model.golf.MValue;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Holds a value to the type, the range and the words of its field. */
record ValueChecker(EntityField field, FaultCollector findings) {
  private static final int MOST_FIXES = 8;

  /**
   * Gives the fault, if it has one.
   *
   * @param names those that a link may have
   */
  Optional<SourceFault> check(MValue written, List<String> names) {
    Span span = NodeSpans.span(written);
    Optional<PropertyValue> value = EntityTranslator.value(written, field.type(), 1);
    if (value.isEmpty()) {
      return Optional.of(wrongType(written, names));
    }
    Object plain = value.get().value();
    if (plain instanceof Double number && (number < field.least() || number > field.greatest())) {
      return Optional.of(
          findings
              .add(
                  ProblemCode.OUT_OF_RANGE,
                  span,
                  "'%s' must be %s, not %s"
                      .formatted(
                          field.name(), PropertyText.expected(field), NodeSpans.text(written)))
              .withRespelling(
                  LiteralSyntax.number(
                      Math.max(field.least(), Math.min(field.greatest(), number)))));
    } else if (field.type() == PropertyValue.Type.CHOICE && !field.options().contains(plain)) {
      return Optional.of(
          unknown(
              ProblemCode.UNKNOWN_WORD,
              written,
              "'%s' must be %s".formatted(field.name(), PropertyText.expected(field)),
              field.options()));
    } else if (field.type() == PropertyValue.Type.LINK && !names.contains(plain)) {
      return Optional.of(
          unknown(
              ProblemCode.UNKNOWN_NAME,
              written,
              "Nothing here is called " + MessagePhrases.quote((String) plain),
              names));
    }
    return Optional.empty();
  }

  private SourceFault wrongType(MValue written, List<String> names) {
    SourceFault fault =
        findings.add(
            ProblemCode.WRONG_TYPE,
            NodeSpans.span(written),
            "'%s' must be %s".formatted(field.name(), PropertyText.expected(field)));
    String bare = Objects.requireNonNullElse(written.getText(), NodeSpans.text(written));
    PropertyText.parse(bare, field)
        .filter(meant -> field.type() != PropertyValue.Type.LINK || names.contains(bare))
        .or(field::standard)
        .ifPresent(meant -> fault.withRespelling(PropertyText.of(meant)));
    return fault;
  }

  private SourceFault unknown(
      ProblemCode code, MValue written, String message, List<String> words) {
    Optional<String> meant = MessagePhrases.nearest(written.getWord(), words);
    SourceFault fault =
        findings.add(code, NodeSpans.span(written), message + MessagePhrases.didYouMean(meant));
    meant.map(List::of).orElse(words).stream().limit(MOST_FIXES).forEach(fault::withRespelling);
    return fault;
  }
}
