package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.OutlineNode.Kind;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.DeviceTranslator;
import dev.puttsmith.model.DialReader;
import dev.puttsmith.model.RunTranslator;
import dev.puttsmith.model.WordChoice;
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
final class FileOutlineBuilder {
  private FileOutlineBuilder() {}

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
          NumberWording.count(ClauseFinder.entries(course).size(), "hole"),
          LandOutlineBuilder.of(course.getClauses()));
    } else if (declaration instanceof PhysicsDeclaration physics) {
      return leaf(
          Kind.PHYSICS, physics, NumberWording.count(physics.getSettings().size(), "setting"));
    } else if (declaration instanceof TileDeclaration tile) {
      return leaf(Kind.TILE, tile, ("tile " + ClauseFinder.text(tile, GlyphClause.class)).strip());
    } else if (declaration instanceof PresetDeclaration) {
      return leaf(
          Kind.PRESET,
          declaration,
          DeviceTranslator.kindOf(declaration).map(DeviceKind::keyword).orElse("preset"));
    } else if (declaration instanceof ThemeDeclaration) {
      return leaf(Kind.THEME, declaration, "theme");
    } else if (declaration instanceof RunDeclaration run) {
      return run(run);
    }
    return declaration instanceof PlayerDeclaration
        ? leaf(Kind.PLAYER, declaration, "")
        : leaf(Kind.RULE, declaration, NodeSpans.kind(declaration));
  }

  private static OutlineNode run(RunDeclaration run) {
    List<OutlineNode> children = new ArrayList<>();
    for (Clause clause : run.getClauses()) {
      if (clause instanceof StageClause written) {
        Stage stage = RunTranslator.stage(written);
        children.add(
            clause(
                Kind.STAGE,
                clause,
                stage.from() + (stage.to() == stage.from() ? "" : " to " + stage.to())));
      } else if (clause instanceof MeetingClause meeting) {
        children.add(
            clause(Kind.STAGE, clause, "at " + RunTranslator.holeNumber(meeting.getHole())));
      }
    }
    return named(
        Kind.RUN,
        run,
        "run of " + NumberWording.count(DialReader.read(run, 1).count(Run.HOLES), "hole"),
        List.copyOf(children));
  }

  private static OutlineNode leaf(Kind kind, Declaration declaration, String detail) {
    return named(kind, declaration, detail, List.of());
  }

  private static OutlineNode mapped(MappedDeclaration declaration, Hole hole) {
    List<OutlineNode> children = new ArrayList<>();
    ClauseFinder.first(declaration, MapClause.class)
        .map(map -> clause(Kind.MAP, map, hole.map().width() + " × " + hole.map().height()))
        .ifPresent(children::add);
    List<DeviceClause> devices = ClauseFinder.all(declaration, DeviceClause.class);
    for (int i = 0; i < devices.size(); i++) {
      children.add(
          clause(
              Kind.DEVICE,
              devices.get(i),
              "at " + MessagePhrases.place(hole.devices().get(i).at())));
    }
    ClauseFinder.first(declaration, SolutionClause.class)
        .map(
            solution ->
                clause(
                    Kind.SOLUTION,
                    solution,
                    NumberWording.count(solution.getShots().size(), "shot")))
        .ifPresent(children::add);
    children.addAll(LandOutlineBuilder.of(declaration.getClauses()));
    children.sort(Comparator.comparingInt(child -> child.span().offset()));
    if (declaration instanceof PieceDeclaration) {
      PieceRole role = WordChoice.ROLE.in(declaration, RoleClause.class).orElse(PieceRole.GREEN);
      return named(
          Kind.PIECE, declaration, WordChoice.ROLE.wordFor(role) + " piece", List.copyOf(children));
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
        NodeSpans.span(declaration),
        NodeSpans.name(declaration),
        children);
  }

  private static OutlineNode clause(Kind kind, Clause clause, String detail) {
    return new OutlineNode(
        kind,
        NodeSpans.kind(clause),
        detail,
        NodeSpans.span(clause),
        NodeSpans.head(clause),
        List.of());
  }
}
