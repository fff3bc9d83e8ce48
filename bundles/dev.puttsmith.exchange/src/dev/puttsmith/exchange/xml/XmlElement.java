package dev.puttsmith.exchange.xml;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * An element to be written. Any text is safe in it, as content or as a value; a character that XML
 * cannot hold becomes a space.
 */
public final class XmlElement {
  private static final Pattern ILLEGAL =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{d7ff}\\x{e000}-\\x{fffd}\\x{10000}-\\x{10ffff}]");

  // A reader turns bare tabs and line ends in a value into spaces, and XMLStreamWriter leaves them
  // bare. They pass through it as these illegal characters, and then become references.
  private static final char TAB = 1;
  private static final char LINE_FEED = 2;
  private static final char RETURN = 3;

  private final String name;
  private final Map<String, String> attributes = new LinkedHashMap<>();

  /** Elements and strings. */
  private final List<Object> content = new ArrayList<>();

  public XmlElement(String name) {
    this.name = name;
  }

  public XmlElement(String name, String styleClass) {
    this(name);
    set("class", styleClass);
  }

  /** Numbers to three decimals at most, with spaces between them. */
  public static String numbers(double... values) {
    return DoubleStream.of(values)
        .mapToObj(value -> BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP))
        .map(value -> value.stripTrailingZeros().toPlainString())
        .collect(Collectors.joining(" "));
  }

  public XmlElement set(String attribute, String value) {
    attributes.put(attribute, legal(value).replace('\t', TAB).replace('\n', LINE_FEED));
    return this;
  }

  /** Rounds as {@link #numbers} does. */
  public XmlElement set(String attribute, double value) {
    return set(attribute, numbers(value));
  }

  /** Adds text after what it holds so far. */
  public XmlElement text(String text) {
    content.add(legal(text));
    return this;
  }

  public XmlElement add(XmlElement... children) {
    return add(List.of(children));
  }

  public XmlElement add(List<XmlElement> children) {
    content.addAll(children);
    return this;
  }

  /** A whole file, to be saved as UTF-8. Elements stand on lines of their own, except in text. */
  public String document() {
    return written(
        xml -> {
          xml.writeStartDocument("UTF-8", "1.0");
          xml.writeCharacters("\n");
          writeIndented(xml, "\n");
          xml.writeCharacters("\n");
        });
  }

  /** The element alone, with no space added and with every end tag, as HTML needs it. */
  @Override
  public String toString() {
    return written(this::writeInline);
  }

  private void writeIndented(XMLStreamWriter xml, String newLine) throws XMLStreamException {
    if (content.isEmpty()) {
      xml.writeEmptyElement(name);
      writeAttributes(xml);
    } else if (content.stream().anyMatch(String.class::isInstance)) {
      writeInline(xml);
    } else {
      xml.writeStartElement(name);
      writeAttributes(xml);
      for (Object child : content) {
        xml.writeCharacters(newLine + " ");
        ((XmlElement) child).writeIndented(xml, newLine + " ");
      }
      xml.writeCharacters(newLine);
      xml.writeEndElement();
    }
  }

  private void writeInline(XMLStreamWriter xml) throws XMLStreamException {
    xml.writeStartElement(name);
    writeAttributes(xml);
    for (Object child : content) {
      if (child instanceof XmlElement element) {
        element.writeInline(xml);
      } else {
        xml.writeCharacters((String) child);
      }
    }
    xml.writeEndElement();
  }

  private void writeAttributes(XMLStreamWriter xml) throws XMLStreamException {
    for (Map.Entry<String, String> attribute : attributes.entrySet()) {
      xml.writeAttribute(attribute.getKey(), attribute.getValue());
    }
  }

  private static String legal(String text) {
    return ILLEGAL.matcher(text).replaceAll(" ").replace('\r', RETURN);
  }

  private static String written(Writing writing) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      writing.to(xml);
      xml.close();
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException("XML could not be written to memory", impossible);
    }
    return text.toString()
        .replace(String.valueOf(TAB), "&#9;")
        .replace(String.valueOf(LINE_FEED), "&#10;")
        .replace(String.valueOf(RETURN), "&#13;");
  }

  private interface Writing {
    void to(XMLStreamWriter xml) throws XMLStreamException;
  }
}
