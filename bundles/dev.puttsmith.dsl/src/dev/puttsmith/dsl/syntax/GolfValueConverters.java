package dev.puttsmith.dsl.syntax;

import com.google.inject.Singleton;
import java.util.function.Function;
import org.eclipse.xtext.conversion.IValueConverter;
import org.eclipse.xtext.conversion.ValueConverter;
import org.eclipse.xtext.conversion.ValueConverterException;
import org.eclipse.xtext.conversion.impl.AbstractDeclarativeValueConverterService;
import org.eclipse.xtext.nodemodel.INode;

/** From tokens to the values of the model, and back. */
@Singleton
public class GolfValueConverters extends AbstractDeclarativeValueConverterService {
  private record Converter<T>(Function<String, T> read, Function<T, String> write)
      implements IValueConverter<T> {
    @Override
    public T toValue(String token, INode node) {
      return token == null || token.isEmpty() ? null : read.apply(token);
    }

    @Override
    public String toString(T value) {
      return write.apply(value);
    }
  }

  @ValueConverter(rule = "STRING")
  public IValueConverter<String> text() {
    return new Converter<>(token -> LiteralSyntax.unescaped(inner(token)), LiteralSyntax::quoted);
  }

  /** A path has no escapes, so that one written for Windows works everywhere. */
  @ValueConverter(rule = "FilePath")
  public IValueConverter<String> path() {
    return new Converter<>(token -> inner(token).replace('\\', '/'), LiteralSyntax::quoted);
  }

  private static String inner(String token) {
    if (!LiteralSyntax.isClosed(token)) {
      throw new ValueConverterException("This text has no closing quote", null, null);
    }
    return token.substring(1, token.length() - 1);
  }
}
