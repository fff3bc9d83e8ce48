package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.OutlineNode.Kind;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Devices;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Runs;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.GlyphClause;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.MeetingClause;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.PresetDeclaration;
import dev.puttsmith.model.golf.RoleClause;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.SolutionClause;
import dev.puttsmith.model.golf.StageClause;
import dev.puttsmith.model.golf.ThemeDeclaration;
import dev.puttsmith.model.golf.TileDeclaration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Builds the outline of a file. It follows no links, so any thread may call it at any time. */
final class Outline {
  private Outline() {}

  static List<OutlineNode> of(GolfResource file, Function<MappedDeclaration, Hole> played) {
    return file.declarations(Declaration.class).stream()
        .map(
            declaration ->
                declaration instanceof MappedDeclaration mapped
                    ? mapped(mapped, played.apply(mapped))
                    : other(declaration))
        .toList();
  }

  private static OutlineNode other(Declaration declaration) {
    if (declaration instanceof CourseDeclaration course) {
      return named(
          Kind.COURSE,
          course,
          Wording.count(Clauses.entries(course).size(), "hole"),
          GroundOutline.of(course.getClauses()));
    } else if (declaration instanceof PhysicsDeclaration physics) {
      return leaf(Kind.PHYSICS, physics, Wording.count(physics.getSettings().size(), "setting"));
    } else if (declaration instanceof TileDeclaration tile) {
      return leaf(Kind.TILE, tile, ("tile " + Clauses.text(tile, GlyphClause.class)).strip());
    } else if (declaration instanceof PresetDeclaration) {
      return leaf(
          Kind.PRESET,
          declaration,
          Devices.kindOf(declaration).map(DeviceKind::keyword).orElse("preset"));
    } else if (declaration instanceof ThemeDeclaration) {
      return leaf(Kind.THEME, declaration, "theme");
    } else if (declaration instanceof RunDeclaration run) {
      return run(run);
    }
    return declaration instanceof PlayerDeclaration
        ? leaf(Kind.PLAYER, declaration, "")
        : leaf(Kind.RULE, declaration, Nodes.kind(declaration));
  }

  private static OutlineNode run(RunDeclaration run) {
    List<OutlineNode> children = new ArrayList<>();
    for (Clause clause : run.getClauses()) {
      if (clause instanceof StageClause written) {
        Stage stage = Runs.stage(written);
        children.add(
            clause(
                Kind.STAGE,
                clause,
                stage.from() + (stage.to() == stage.from() ? "" : " to " + stage.to())));
      } else if (clause instanceof MeetingClause meeting) {
        children.add(clause(Kind.STAGE, clause, "at " + Runs.holeNumber(meeting.getHole())));
      }
    }
    return named(
        Kind.RUN,
        run,
        "run of " + Wording.count(Dialling.read(run, 1).count(Run.HOLES), "hole"),
        List.copyOf(children));
  }

  private static OutlineNode leaf(Kind kind, Declaration declaration, String detail) {
    return named(kind, declaration, detail, List.of());
  }

  private static OutlineNode mapped(MappedDeclaration declaration, Hole hole) {
    List<OutlineNode> children = new ArrayList<>();
    Clauses.first(declaration, MapClause.class)
        .map(map -> clause(Kind.MAP, map, hole.map().width() + " × " + hole.map().height()))
        .ifPresent(children::add);
    List<DeviceClause> devices = Clauses.all(declaration, DeviceClause.class);
    for (int i = 0; i < devices.size(); i++) {
      children.add(
          clause(Kind.DEVICE, devices.get(i), "at " + Words.place(hole.devices().get(i).at())));
    }
    Clauses.first(declaration, SolutionClause.class)
        .map(
            solution ->
                clause(Kind.SOLUTION, solution, Wording.count(solution.getShots().size(), "shot")))
        .ifPresent(children::add);
    children.addAll(GroundOutline.of(declaration.getClauses()));
    children.sort(Comparator.comparingInt(child -> child.span().offset()));
    if (declaration instanceof PieceDeclaration) {
      Role role = Choice.ROLE.in(declaration, RoleClause.class).orElse(Role.GREEN);
      return named(
          Kind.PIECE, declaration, Choice.ROLE.wordFor(role) + " piece", List.copyOf(children));
    }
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
