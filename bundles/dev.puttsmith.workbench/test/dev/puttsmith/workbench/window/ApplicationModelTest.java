package dev.puttsmith.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ApplicationModelTest {
  @Test
  void noTabCanBeDetachedSinceNoneCouldBeDockedAgain() throws Exception {
    List<String> detachable = new ArrayList<>();
    int parts = 0;
    try (Stream<Path> files = Files.walk(Path.of(".."), 3)) {
      for (Path model : files.filter(file -> file.toString().endsWith(".e4xmi")).toList()) {
        NodeList all =
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(model.toFile())
                .getElementsByTagName("*");
        for (int i = 0; i < all.getLength(); i++) {
          Element element = (Element) all.item(i);
          if (element.getAttribute("xsi:type").matches("basic:Part|descriptor:PartDescriptor")) {
            parts++;
            if (!element.getTextContent().contains(IPresentationEngine.NO_DETACH)) {
              detachable.add(element.getAttribute("elementId"));
            }
          }
        }
      }
    }

    assertThat(parts).isPositive();
    assertThat(detachable).isEmpty();
  }
}
