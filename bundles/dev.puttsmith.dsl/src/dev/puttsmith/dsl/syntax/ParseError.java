package dev.puttsmith.dsl.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.EarlyExitException;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;

/**
 * A place where the parser could not go on, as bare facts from which a message can be made.
 *
 * @param offset of the token that it could not take
 * @param expected the type of token that it wanted; that of an identifier for any name
 * @param complaint why a token of the right type was refused; empty otherwise
 */
public record ParseError(int offset, int expected, Optional<String> complaint) {
  private static final String CODE = "stumble";

  /** Every one in a file, in the order of the text. */
  public static List<ParseError> in(GolfResource file) {
    if (!file.getParseResult().hasSyntaxErrors()) {
      return List.of();
    }
    List<ParseError> stumbles = new ArrayList<>();
    for (INode node : file.getParseResult().getSyntaxErrors()) {
      stumbles.add(at(node, file.text().length()));
    }
    stumbles.sort(Comparator.comparingInt(ParseError::offset));
    return stumbles;
  }

  private static ParseError at(INode node, int textLength) {
    SyntaxErrorMessage error = node.getSyntaxErrorMessage();
    if (!CODE.equals(error.getIssueCode())) {
      // The lexer's own errors do not pass through the recorder.
      return new ParseError(node.getTotalOffset(), Token.INVALID_TOKEN_TYPE, Optional.empty());
    }
    String[] data = error.getIssueData();
    if (data.length == 0) {
      return new ParseError(
          node.getOffset(), Token.INVALID_TOKEN_TYPE, Optional.of(error.getMessage()));
    }
    return new ParseError(
        Math.min(textLength, Integer.parseInt(data[0])),
        Integer.parseInt(data[1]),
        Optional.empty());
  }

  /** Leaves the facts on the nodes, in place of ANTLR's messages. */
  public static class Recorder implements ISyntaxErrorMessageProvider {
    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
      RecognitionException error = context.getRecognitionException();
      int offset = Integer.MAX_VALUE;
      int expected = GolfLexer.RULE_ID;
      if (error != null
          && error.token instanceof CommonToken token
          && token.getType() != Token.EOF) {
        offset = token.getStartIndex();
      }
      if (error instanceof MismatchedTokenException mismatch) {
        expected = mismatch.expecting;
      } else if (error instanceof EarlyExitException) {
        // The steps of a path are all that the grammar wants at least one of.
        expected = GolfLexer.To;
      }
      return new SyntaxErrorMessage(
          "Syntax error",
          CODE,
          new String[] {Integer.toString(offset), Integer.toString(expected)});
    }

    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IValueConverterErrorContext context) {
      return new SyntaxErrorMessage(context.getDefaultMessage(), CODE, new String[0]);
    }
  }
}
