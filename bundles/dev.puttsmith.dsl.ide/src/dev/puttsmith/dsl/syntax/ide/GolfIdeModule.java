package dev.puttsmith.dsl.syntax.ide;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import org.eclipse.xtext.ide.LexerIdeBindings;
import org.eclipse.xtext.ide.editor.contentassist.antlr.internal.Lexer;

/** Binds what content assist needs beyond the generated parts. */
public class GolfIdeModule extends AbstractGolfIdeModule {
  @Override
  @SuppressWarnings("restriction") // The generated module binds the lexer under this internal name.
  public void configureContentAssistLexer(Binder binder) {
    binder
        .bind(Lexer.class)
        .annotatedWith(Names.named(LexerIdeBindings.CONTENT_ASSIST))
        .to(AssistLexer.class);
  }
}
