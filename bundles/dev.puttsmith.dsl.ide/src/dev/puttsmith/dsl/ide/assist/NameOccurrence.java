package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import dev.puttsmith.dsl.rules.NameReference;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MDeclaration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A name in the text and the declaration that it stands for, which may be its own. */
record NameOccurrence(Span span, MDeclaration named) {
  /** In the order of the text. */
  static List<NameOccurrence> in(GolfResource file) {
    Stream<NameOccurrence> declared =
        file.declarations(MDeclaration.class).stream()
            .map(named -> new NameOccurrence(NodeSpans.name(named), named));
    Stream<NameOccurrence> referred =
        NameReference.in(file.root()).stream()
            .flatMap(
                reference ->
                    reference
                        .target()
                        .map(
                            named ->
                                new NameOccurrence(
                                    NodeSpans.span(reference.holder(), reference.feature()), named))
                        .stream());
    return Stream.concat(declared, referred)
        .sorted(Comparator.comparingInt(occurrence -> occurrence.span().offset()))
        .toList();
  }

  static Optional<NameOccurrence> at(GolfResource file, int offset) {
    return in(file).stream().filter(occurrence -> occurrence.span().touches(offset)).findFirst();
  }

  /** The keyword that declares what it names. */
  String kind() {
    return NodeSpans.head(named).of(GolfResource.of(named).text()).toLowerCase(Locale.ROOT);
  }

  /** To where the name is declared; nowhere if it is built in. */
  Optional<Link> link() {
    return GolfLanguage.isBuiltIn(named)
        ? Optional.empty()
        : Optional.of(new Link(span, GolfResource.of(named).file(), NodeSpans.name(named)));
  }
}
