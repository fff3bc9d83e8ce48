package dev.puttsmith.exchange.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class XmlElementTest {
  @Test
  void textReadsBackAsItWasGiven() throws Exception {
    String text = "<a href=\"x\">&amp; 'é' ]]> \t\r\n⛳ 🏌";

    Element read = parsed(new XmlElement("note").set("title", text).text(text));

    assertThat(read.getAttribute("title")).isEqualTo(text);
    assertThat(read.getTextContent()).isEqualTo(text);
  }

  @Test
  void whatXmlCannotHoldBecomesASpace() throws Exception {
    String text = "a\0b\1c\33d" + (char) 0xd800 + "e" + (char) 0xffff + "f";

    Element read = parsed(new XmlElement("note").set("title", text).text(text));

    assertThat(read.getAttribute("title")).isEqualTo("a b c d e f");
    assertThat(read.getTextContent()).isEqualTo("a b c d e f");
  }

  @Test
  void aDocumentIsIndentedButItsTextIsNot() {
    XmlElement label = new XmlElement("text").text("Par ").add(new XmlElement("tspan").text("3"));
    XmlElement group = new XmlElement("g").add(new XmlElement("circle").set("r", 2 / 3.0), label);

    assertThat(new XmlElement("svg").add(group).document())
        .isEqualTo(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <svg>
             <g>
              <circle r="0.667"/>
              <text>Par <tspan>3</tspan></text>
             </g>
            </svg>
            """);
  }

  @Test
  void aPartOfAPageHasEveryEndTag() {
    assertThat(new XmlElement("p").add(new XmlElement("i", "par")))
        .hasToString("<p><i class=\"par\"></i></p>");
  }

  private static Element parsed(XmlElement element) throws Exception {
    return DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(element.document().getBytes(UTF_8)))
        .getDocumentElement();
  }
}
