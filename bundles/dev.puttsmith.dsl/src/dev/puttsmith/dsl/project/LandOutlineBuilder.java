package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.OutlineNode.Kind;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MClause;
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

  static List<OutlineNode> of(List<? extends MClause> clauses) {
    return clauses.stream().flatMap(clause -> lineOf(clause).stream()).toList();
  }

  private static Optional<OutlineNode> lineOf(MClause clause) {
    if (clause instanceof MLane lane) {
      return line(
          Kind.LANE,
          lane,
          lane.getName(),
          NumberWording.count(lane.getSections().size(), "section"),
          lane.getSections());
    } else if (clause instanceof MSection section) {
      return line(Kind.SECTION, section, null, wordsOf(section.getSettings()), List.of());
    } else if (clause instanceof MSlope slope) {
      return line(Kind.SLOPE, slope, null, wordsOf(slope.getSettings()), List.of());
    } else if (clause instanceof MFeature feature) {
      return line(Kind.FEATURE, feature, feature.getStyle(), placeOf(feature), List.of());
    } else if (clause instanceof MStandards standards) {
      return line(
          Kind.STANDARDS,
          standards,
          null,
          NumberWording.count(standards.getSettings().size(), "setting"),
          List.of());
    } else if (clause instanceof MSite site) {
      return line(Kind.SITE, site, null, wordsOf(site.getSettings()), site.getClauses());
    }
    return clause instanceof MHolePlacement berth
        ? line(
            Kind.BERTH,
            berth,
            NodeSpans.text(berth, MGolfPackage.Literals.HOLE_PLACEMENT__HOLE),
            placeOf(berth),
            List.of())
        : Optional.empty();
  }

  /** The name may be null, as it is in the model. */
  private static Optional<OutlineNode> line(
      Kind kind, MClause clause, String name, String detail, List<? extends MClause> parts) {
    String label = NodeSpans.kind(clause) + (name == null ? "" : " " + name);
    return Optional.of(
        new OutlineNode(
            kind, label, detail, NodeSpans.span(clause), NodeSpans.head(clause), of(parts)));
  }

  private static String placeOf(MClause clause) {
    return ClauseFinder.all(clause.eContents(), MPosition.class).stream()
        .findFirst()
        .map(first -> "at " + wordsOf(List.of(first)))
        .orElse("");
  }

  private static String wordsOf(List<? extends EObject> parts) {
    return parts.stream()
        .map(NodeSpans::text)
        .collect(Collectors.joining(" "))
        .replaceAll("\\s+", " ");
  }
}
