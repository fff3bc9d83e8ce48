package dev.puttsmith.dsl.syntax;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import dev.puttsmith.dsl.syntax.formatting.GolfFormatter;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;
import org.eclipse.xtext.resource.XtextResource;

/** Where the language departs from Xtext's defaults. */
public class GolfRuntimeModule extends AbstractGolfRuntimeModule {
  @Override
  public Class<? extends Lexer> bindLexer() {
    return GolfLexer.class;
  }

  @Override
  public void configureRuntimeLexer(Binder binder) {
    binder.bind(Lexer.class).annotatedWith(Names.named(LexerBindings.RUNTIME)).to(GolfLexer.class);
  }

  @Override
  public Class<? extends IParser> bindIParser() {
    return RecoveringParser.class;
  }

  public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
    return ParseError.Recorder.class;
  }

  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return GolfValueConverters.class;
  }

  @Override
  public Class<? extends XtextResource> bindXtextResource() {
    return GolfResource.class;
  }

  public Class<? extends IFormatter2> bindIFormatter2() {
    return GolfFormatter.class;
  }
}
