package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.Link;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.rules.Reference;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.golf.Declaration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A name in the text and the declaration that it stands for, which may be its own. */
record Mention(Span span, Declaration named) {
  /** In the order of the text. */
  static List<Mention> in(GolfResource file) {
    Stream<Mention> declared =
        file.declarations(Declaration.class).stream()
            .map(named -> new Mention(Nodes.name(named), named));
    Stream<Mention> referred =
        Reference.in(file.root()).stream()
            .flatMap(
                reference ->
                    reference
                        .target()
                        .map(
                            named ->
                                new Mention(
                                    Nodes.span(reference.holder(), reference.feature()), named))
                        .stream());
    return Stream.concat(declared, referred)
        .sorted(Comparator.comparingInt(mention -> mention.span().offset()))
        .toList();
  }

  static Optional<Mention> at(GolfResource file, int offset) {
    return in(file).stream().filter(mention -> mention.span().touches(offset)).findFirst();
  }

  /** The keyword that declares what it names. */
  String kind() {
    return Nodes.head(named).of(GolfResource.of(named).text()).toLowerCase(Locale.ROOT);
  }

  /** To where the name is declared; nowhere if it is built in. */
  Optional<Link> link() {
    return Language.isBuiltIn(named)
        ? Optional.empty()
        : Optional.of(new Link(span, GolfResource.of(named).file(), Nodes.name(named)));
  }
}
