package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.OutlineNode.Kind;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.Position;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.model.golf.SiteClause;
import dev.puttsmith.model.golf.SlopeClause;
import dev.puttsmith.model.golf.StandardsClause;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;

/** Builds the outline nodes of lanes, slopes, features, standards and sites from their text. */
final class LandOutlineBuilder {
  private LandOutlineBuilder() {}

  static List<OutlineNode> of(List<? extends Clause> clauses) {
    return clauses.stream().flatMap(clause -> lineOf(clause).stream()).toList();
  }

  private static Optional<OutlineNode> lineOf(Clause clause) {
    if (clause instanceof LaneClause lane) {
      return line(
          Kind.LANE,
          lane,
          lane.getName(),
          NumberWording.count(lane.getSections().size(), "section"),
          lane.getSections());
    } else if (clause instanceof SectionClause section) {
      return line(Kind.SECTION, section, null, wordsOf(section.getSettings()), List.of());
    } else if (clause instanceof SlopeClause slope) {
      return line(Kind.SLOPE, slope, null, wordsOf(slope.getSettings()), List.of());
    } else if (clause instanceof FeatureClause feature) {
      return line(Kind.FEATURE, feature, feature.getStyle(), placeOf(feature), List.of());
    } else if (clause instanceof StandardsClause standards) {
      return line(
          Kind.STANDARDS,
          standards,
          null,
          NumberWording.count(standards.getSettings().size(), "setting"),
          List.of());
    } else if (clause instanceof SiteClause site) {
      return line(Kind.SITE, site, null, wordsOf(site.getSettings()), site.getClauses());
    }
    return clause instanceof BerthClause berth
        ? line(
            Kind.BERTH,
            berth,
            NodeSpans.text(berth, GolfPackage.Literals.BERTH_CLAUSE__HOLE),
            placeOf(berth),
            List.of())
        : Optional.empty();
  }

  /** The name may be null, as it is in the model. */
  private static Optional<OutlineNode> line(
      Kind kind, Clause clause, String name, String detail, List<? extends Clause> parts) {
    String label = NodeSpans.kind(clause) + (name == null ? "" : " " + name);
    return Optional.of(
        new OutlineNode(
            kind, label, detail, NodeSpans.span(clause), NodeSpans.head(clause), of(parts)));
  }

  private static String placeOf(Clause clause) {
    return ClauseFinder.all(clause.eContents(), Position.class).stream()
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
