package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.OutlineNode.Kind;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.compile.DialReader;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGlyphClause;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MRoleClause;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MScheduledEncounter;
import dev.puttsmith.model.golf.MSolution;
import dev.puttsmith.model.golf.MStage;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.model.golf.MTile;
import dev.puttsmith.model.golf.MTileMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Builds the outline of a file. */
final class FileOutlineBuilder {
  private FileOutlineBuilder() {}

  static List<OutlineNode> of(GolfResource file, Function<MMappedDeclaration, Hole> played) {
    return file.declarations(MDeclaration.class).stream()
        .map(
            declaration ->
                declaration instanceof MMappedDeclaration mapped
                    ? mapped(mapped, played.apply(mapped))
                    : other(declaration))
        .toList();
  }

  private static OutlineNode other(MDeclaration declaration) {
    if (declaration instanceof MCourse course) {
      return named(
          Kind.COURSE,
          course,
          NumberWording.count(ClauseFinder.entries(course).size(), "hole"),
          LandOutlineBuilder.of(course.getClauses()));
    } else if (declaration instanceof MPhysics physics) {
      return leaf(
          Kind.PHYSICS, physics, NumberWording.count(physics.getSettings().size(), "setting"));
    } else if (declaration instanceof MTile tile) {
      return leaf(Kind.TILE, tile, ("tile " + ClauseFinder.text(tile, MGlyphClause.class)).strip());
    } else if (declaration instanceof MPreset) {
      return leaf(
          Kind.PRESET,
          declaration,
          DeviceTranslator.kindOf(declaration).map(DeviceKind::keyword).orElse("preset"));
    } else if (declaration instanceof MTheme) {
      return leaf(Kind.THEME, declaration, "theme");
    } else if (declaration instanceof MRun run) {
      return run(run);
    }
    return declaration instanceof MPlayer
        ? leaf(Kind.PLAYER, declaration, "")
        : leaf(Kind.RULE, declaration, NodeSpans.kind(declaration));
  }

  private static OutlineNode run(MRun run) {
    List<OutlineNode> children = new ArrayList<>();
    for (MClause clause : run.getClauses()) {
      if (clause instanceof MStage written) {
        Stage stage = RunTranslator.stage(written);
        children.add(
            clause(
                Kind.STAGE,
                clause,
                stage.from() + (stage.to() == stage.from() ? "" : " to " + stage.to())));
      } else if (clause instanceof MScheduledEncounter meeting) {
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

  private static OutlineNode leaf(Kind kind, MDeclaration declaration, String detail) {
    return named(kind, declaration, detail, List.of());
  }

  private static OutlineNode mapped(MMappedDeclaration declaration, Hole hole) {
    List<OutlineNode> children = new ArrayList<>();
    ClauseFinder.first(declaration, MTileMap.class)
        .map(map -> clause(Kind.MAP, map, hole.map().width() + " × " + hole.map().height()))
        .ifPresent(children::add);
    List<MDevice> devices = ClauseFinder.all(declaration, MDevice.class);
    for (int i = 0; i < devices.size(); i++) {
      children.add(
          clause(
              Kind.DEVICE,
              devices.get(i),
              "at " + MessagePhrases.place(hole.devices().get(i).at())));
    }
    ClauseFinder.first(declaration, MSolution.class)
        .map(
            solution ->
                clause(
                    Kind.SOLUTION,
                    solution,
                    NumberWording.count(solution.getShots().size(), "shot")))
        .ifPresent(children::add);
    children.addAll(LandOutlineBuilder.of(declaration.getClauses()));
    children.sort(Comparator.comparingInt(child -> child.span().offset()));
    if (declaration instanceof MPiece) {
      PieceRole role = WordChoice.ROLE.in(declaration, MRoleClause.class).orElse(PieceRole.GREEN);
      return named(
          Kind.PIECE, declaration, WordChoice.ROLE.wordFor(role) + " piece", List.copyOf(children));
    }
    String par = hole.par().isPresent() ? "par " + hole.par().getAsInt() : "";
    return named(Kind.HOLE, declaration, par, List.copyOf(children));
  }

  private static OutlineNode named(
      Kind kind, MDeclaration declaration, String detail, List<OutlineNode> children) {
    return new OutlineNode(
        kind,
        declaration.getName(),
        detail,
        NodeSpans.span(declaration),
        NodeSpans.name(declaration),
        children);
  }

  private static OutlineNode clause(Kind kind, MClause clause, String detail) {
    return new OutlineNode(
        kind,
        NodeSpans.kind(clause),
        detail,
        NodeSpans.span(clause),
        NodeSpans.head(clause),
        List.of());
  }
}
