package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.OutlineNode.Kind;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Hole;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.SolutionClause;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The lines of a file's outline. It follows no links, so any thread may make it at any time. */
final class Outline {
  private Outline() {}

  static List<OutlineNode> of(GolfResource file, Function<HoleDeclaration, Hole> played) {
    List<OutlineNode> nodes = new ArrayList<>();
    for (Declaration declaration : file.declarations(Declaration.class)) {
      if (declaration instanceof HoleDeclaration hole) {
        nodes.add(hole(hole, played.apply(hole)));
      } else if (declaration instanceof CourseDeclaration course) {
        nodes.add(
            named(
                Kind.COURSE,
                course,
                Wording.count(Clauses.entries(course).size(), "hole"),
                List.of()));
      } else if (declaration instanceof PhysicsDeclaration physics) {
        nodes.add(
            named(
                Kind.PHYSICS,
                physics,
                Wording.count(physics.getSettings().size(), "setting"),
                List.of()));
      } else {
        nodes.add(named(Kind.PLAYER, declaration, "", List.of()));
      }
    }
    return nodes;
  }

  private static OutlineNode hole(HoleDeclaration declaration, Hole hole) {
    List<OutlineNode> children = new ArrayList<>();
    Clauses.first(declaration, MapClause.class)
        .map(map -> clause(Kind.MAP, map, hole.map().width() + " × " + hole.map().height()))
        .ifPresent(children::add);
    List<DeviceClause> devices = Clauses.all(declaration, DeviceClause.class);
    for (int i = 0; i < devices.size(); i++) {
      Point at = hole.devices().get(i).at();
      String place = "at (%s, %s)".formatted(Literals.rounded(at.x()), Literals.rounded(at.y()));
      children.add(clause(Kind.DEVICE, devices.get(i), place));
    }
    Clauses.first(declaration, SolutionClause.class)
        .map(
            solution ->
                clause(Kind.SOLUTION, solution, Wording.count(solution.getShots().size(), "shot")))
        .ifPresent(children::add);
    String par = hole.par().isPresent() ? "par " + hole.par().getAsInt() : "";
    return named(Kind.HOLE, declaration, par, List.copyOf(children));
  }

  private static OutlineNode named(
      Kind kind, Declaration declaration, String detail, List<OutlineNode> children) {
    return new OutlineNode(
        kind,
        declaration.getName(),
        detail,
        Nodes.span(declaration),
        Nodes.name(declaration),
        children);
  }

  private static OutlineNode clause(Kind kind, Clause clause, String detail) {
    return new OutlineNode(
        kind, Nodes.kind(clause), detail, Nodes.span(clause), Nodes.head(clause), List.of());
  }
}
