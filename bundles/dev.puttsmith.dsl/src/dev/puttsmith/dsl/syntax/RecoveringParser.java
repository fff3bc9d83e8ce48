package dev.puttsmith.dsl.syntax;

import com.google.inject.Inject;
import com.google.inject.MembersInjector;
import dev.puttsmith.dsl.syntax.parser.antlr.GolfParser;
import dev.puttsmith.dsl.syntax.parser.antlr.internal.InternalGolfParser;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.parser.IAstFactory;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;

/**
 * After an error, goes on at the next statement. ANTLR would go on at any token that may come next,
 * and so take the {@code physics} clause of a broken hole for a new profile.
 */
public class RecoveringParser extends GolfParser {
  /** On ANTLR's stack of rules: file, statement, declaration. */
  private static final int FILE_DEPTH = 0;

  /** Deeper rules leave the skipping to this one. */
  private static final int DECLARATION_DEPTH = 2;

  @Inject private MembersInjector<GolfModelFactory> factoryInjector;

  /** Whether three tokens surely start a statement, though any keyword may also be a name. */
  public static boolean startsStatement(int first, int second, int third) {
    return switch (first) {
      case GolfLexer.Use -> second == GolfLexer.RULE_STRING && third != GolfLexer.LeftCurlyBracket;
      case GolfLexer.Physics -> third == GolfLexer.LeftCurlyBracket || third == GolfLexer.Extends;
      default ->
          KeywordTokens.startsADeclaration(first)
              && second != GolfLexer.RULE_NUMBER
              && second != GolfLexer.RightCurlyBracket
              && (third == GolfLexer.LeftCurlyBracket || third == GolfLexer.RULE_STRING);
    };
  }

  private static boolean standsBetweenStatements(int type) {
    return type == Token.EOF || KeywordTokens.startsAStatement(type);
  }

  @Override
  protected InternalGolfParser createParser(XtextTokenStream stream) {
    return new InternalGolfParser(stream, getGrammarAccess()) {
      @Override
      public void setSemanticModelBuilder(IAstFactory unused) {
        GolfModelFactory factory = new GolfModelFactory(() -> input.LT(1).getText());
        factoryInjector.injectMembers(factory);
        super.setSemanticModelBuilder(factory);
      }

      @Override
      protected EObject forceCreateModelElement(Action action, EObject value) {
        EObject created = super.forceCreateModelElement(action, value);
        skipStrayText();
        return created;
      }

      @Override
      protected void afterParserOrEnumRuleCall() {
        super.afterParserOrEnumRuleCall();
        skipStrayText();
      }

      /** Before and between statements, ANTLR would take a stray token for the end of the file. */
      private void skipStrayText() {
        if (state._fsp == FILE_DEPTH && !standsBetweenStatements(input.LA(1))) {
          recover(input, new MismatchedTokenException(Token.EOF, input));
          appendSkippedTokens();
        }
      }

      @Override
      public void recover(IntStream tokens, RecognitionException error) {
        // Every enclosing rule fails at the same token; none of them may drop it.
        state.lastErrorIndex = -1;
        super.recover(tokens, error);
      }

      @Override
      public void consumeUntil(IntStream tokens, org.antlr.runtime.BitSet follow) {
        while (state._fsp <= DECLARATION_DEPTH
            && tokens.LA(1) != Token.EOF
            && !startsStatement(tokens.LA(1), tokens.LA(2), tokens.LA(3))) {
          tokens.consume();
        }
      }
    };
  }
}
