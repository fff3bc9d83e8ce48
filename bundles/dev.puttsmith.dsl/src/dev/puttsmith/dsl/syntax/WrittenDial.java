package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.model.ModelDials;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MElement;
import java.util.List;
import java.util.Optional;

/** A name and a number in the text, whether or not its owner has such a dial. */
public record WrittenDial(Clause clause, Optional<WrittenNumber> number) {
  /** In the order of the text. */
  public static List<WrittenDial> all(MElement owner) {
    return Clause.all(owner).stream()
        .filter(Clause::isDial)
        .map(clause -> new WrittenDial(clause, WrittenNumber.in(clause.node())))
        .toList();
  }

  /** The one that counts, of those with this name and a number. */
  public static Optional<WrittenDial> first(MElement owner, String name) {
    return all(owner).stream()
        .filter(dial -> dial.name().equalsIgnoreCase(name) && dial.number.isPresent())
        .findFirst();
  }

  /** Where the owner states a dial, if it does. */
  public static Span spanOr(MElement owner, String name, Span otherwise) {
    return first(owner, name).map(WrittenDial::span).orElse(otherwise);
  }

  /** Whether each of the owner's dials is known and in range, and so is read as it was meant. */
  public static boolean areSound(MElement owner, double metresPerUnit) {
    return all(owner).stream().allMatch(dial -> dial.isSound(metresPerUnit));
  }

  private boolean isSound(double metresPerUnit) {
    return number
        .flatMap(found -> field().filter(field -> field.accepts(found.quantity(), metresPerUnit)))
        .isPresent();
  }

  /** In the case in which it is written. */
  public String name() {
    return clause.keyword();
  }

  public Span span() {
    return clause.span();
  }

  /** Empty for an unknown name. It follows links. */
  public Optional<NumberField> field() {
    return ModelDials.named((MElement) clause.owner(), name());
  }
}
