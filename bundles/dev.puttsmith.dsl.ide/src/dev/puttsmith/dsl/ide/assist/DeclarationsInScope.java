package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.MDeclaration;
import java.util.List;
import java.util.stream.Stream;

/** Lists the declarations that a file can refer to. */
final class DeclarationsInScope {
  private DeclarationsInScope() {}

  /** Declarations of every kind, those that another hides among them. */
  static List<MDeclaration> of(GolfResource file) {
    return Stream.concat(Stream.of(GolfLanguage.builtIn(), file), file.visibleFiles().stream())
        .flatMap(each -> each.declarations(MDeclaration.class).stream())
        .toList();
  }
}
