package dev.puttsmith.dsl.syntax.ide;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import dev.puttsmith.dsl.ide.assist.GolfFoldingRangeProvider;
import org.eclipse.xtext.ide.LexerIdeBindings;
import org.eclipse.xtext.ide.editor.contentassist.antlr.internal.Lexer;
import org.eclipse.xtext.ide.editor.folding.IFoldingRangeProvider;

/** Binds what content assist needs beyond the generated parts. */
public class GolfIdeModule extends AbstractGolfIdeModule {
  public Class<? extends IFoldingRangeProvider> bindIFoldingRangeProvider() {
    return GolfFoldingRangeProvider.class;
  }

  @Override
  @SuppressWarnings("restriction") // The generated module binds the lexer under this internal name.
  public void configureContentAssistLexer(Binder binder) {
    binder
        .bind(Lexer.class)
        .annotatedWith(Names.named(LexerIdeBindings.CONTENT_ASSIST))
        .to(AssistLexer.class);
  }
}
