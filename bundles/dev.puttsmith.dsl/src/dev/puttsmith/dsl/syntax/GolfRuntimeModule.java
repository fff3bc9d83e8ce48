package dev.puttsmith.dsl.syntax;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.GolfResourceSet;
import dev.puttsmith.dsl.syntax.formatting.GolfFormatter;
import dev.puttsmith.dsl.syntax.scoping.GolfGlobalScopeProvider;
import dev.puttsmith.dsl.syntax.scoping.UnknownNameMessages;
import dev.puttsmith.dsl.syntax.validation.FaultIssue;
import dev.puttsmith.dsl.syntax.validation.StatementDiagnostician;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.linking.ILinker;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.scoping.IGlobalScopeProvider;
import org.eclipse.xtext.service.SingletonBinding;
import org.eclipse.xtext.validation.CompositeEValidator;
import org.eclipse.xtext.validation.IDiagnosticConverter;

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

  @Override
  public Class<? extends ILinker> bindILinker() {
    return GolfLinker.class;
  }

  public Class<? extends IFormatter2> bindIFormatter2() {
    return GolfFormatter.class;
  }

  @Override
  public Class<? extends XtextResourceSet> bindXtextResourceSet() {
    return GolfResourceSet.class;
  }

  @Override
  public Class<? extends ResourceSet> bindResourceSet() {
    return GolfResourceSet.class;
  }

  public Class<? extends IResourceDescription.Manager> bindDescriptionManager() {
    return FileDescription.DescriptionManager.class;
  }

  @Override
  public Class<? extends IGlobalScopeProvider> bindIGlobalScopeProvider() {
    return GolfGlobalScopeProvider.class;
  }

  public Class<? extends ILinkingDiagnosticMessageProvider> bindLinkingMessages() {
    return UnknownNameMessages.class;
  }

  @Override
  @SingletonBinding
  public Class<? extends Diagnostician> bindDiagnostician() {
    return StatementDiagnostician.class;
  }

  public Class<? extends IDiagnosticConverter> bindIDiagnosticConverter() {
    return FaultIssue.Converter.class;
  }

  /** EMF's own checks would only repeat the syntax errors, in the words of the model. */
  public void configureEObjectValidator(Binder binder) {
    binder
        .bindConstant()
        .annotatedWith(Names.named(CompositeEValidator.USE_EOBJECT_VALIDATOR))
        .to(false);
  }
}
