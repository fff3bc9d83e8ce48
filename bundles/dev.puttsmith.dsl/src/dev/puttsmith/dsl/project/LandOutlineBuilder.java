package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.OutlineNode.Kind;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MSection;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MSlope;
import dev.puttsmith.model.golf.MStandards;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;

/** Builds the outline nodes of lanes, slopes, features, standards and sites from their text. */
final class LandOutlineBuilder {
  private LandOutlineBuilder() {}

  static List<OutlineNode> of(EObject owner) {
    return NodeSpans.partsOf(owner).stream().flatMap(clause -> lineOf(clause).stream()).toList();
  }

  private static Optional<OutlineNode> lineOf(EObject clause) {
    if (clause instanceof MLane lane) {
      return line(
          Kind.LANE,
          lane,
          lane.getName(),
          NumberWording.count(lane.getSections().size(), "section"));
    } else if (clause instanceof MSection section) {
      return line(Kind.SECTION, section, null, dialsOf(section));
    } else if (clause instanceof MSlope slope) {
      return line(Kind.SLOPE, slope, null, dialsOf(slope));
    } else if (clause instanceof MFeature feature) {
      return line(Kind.FEATURE, feature, feature.getStyle(), placeOf(feature));
    } else if (clause instanceof MStandards standards) {
      return line(
          Kind.STANDARDS,
          standards,
          null,
          NumberWording.count(WrittenDial.all(standards).size(), "setting"));
    } else if (clause instanceof MSite site) {
      return line(Kind.SITE, site, null, dialsOf(site));
    }
    return clause instanceof MHolePlacement berth
        ? line(
            Kind.BERTH,
            berth,
            NodeSpans.text(berth, MGolfPackage.Literals.HOLE_PLACEMENT__HOLE),
            placeOf(berth))
        : Optional.empty();
  }

  /** The name may be null, as it is in the model. */
  private static Optional<OutlineNode> line(Kind kind, EObject clause, String name, String detail) {
    String label = NodeSpans.kind(clause) + (name == null ? "" : " " + name);
    return Optional.of(
        new OutlineNode(
            kind, label, detail, NodeSpans.span(clause), NodeSpans.head(clause), of(clause)));
  }

  private static String placeOf(EObject clause) {
    return ModelQueries.all(clause.eContents(), MPosition.class).stream()
        .findFirst()
        .map(first -> "at " + oneLine(NodeSpans.text(first)))
        .orElse("");
  }

  private static String dialsOf(MElement owner) {
    String text = GolfResource.of(owner).text();
    return oneLine(
        WrittenDial.all(owner).stream()
            .map(dial -> dial.span().of(text))
            .collect(Collectors.joining(" ")));
  }

  private static String oneLine(String words) {
    return words.replaceAll("\\s+", " ");
  }
}
