package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.OutlineNode.Kind;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.compile.DialReader;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MScheduledEncounter;
import dev.puttsmith.model.golf.MStage;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.model.golf.MTile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;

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
          NumberWording.count(course.getEntries().size(), "hole"),
          LandOutlineBuilder.of(course));
    } else if (declaration instanceof MPhysics physics) {
      return leaf(
          Kind.PHYSICS, physics, NumberWording.count(WrittenDial.all(physics).size(), "setting"));
    } else if (declaration instanceof MTile tile) {
      return leaf(Kind.TILE, tile, ("tile " + ModelQueries.text(tile.getGlyph())).strip());
    } else if (declaration instanceof MPreset) {
      return leaf(
          Kind.PRESET,
          declaration,
          DeviceTranslator.kindOf(declaration).map(DeviceKind::keyword).orElse("preset"));
    } else if (declaration instanceof MEntity) {
      return leaf(Kind.ENTITY, declaration, "entity");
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
    for (EObject clause : NodeSpans.partsOf(run)) {
      if (clause instanceof MStage written) {
        Stage stage = RunTranslator.stage(written);
        children.add(
            clause(
                Kind.STAGE,
                clause,
                stage.from() + (stage.to() == stage.from() ? "" : " to " + stage.to())));
      } else if (clause instanceof MScheduledEncounter meeting) {
        children.add(
            clause(
                Kind.STAGE,
                clause,
                "at "
                    + DialReader.count(meeting, MGolfPackage.Literals.SCHEDULED_ENCOUNTER__HOLE)));
      }
    }
    return named(
        Kind.RUN,
        run,
        "run of " + NumberWording.count(DialReader.read(run, 1).count(RunDials.HOLES), "hole"),
        List.copyOf(children));
  }

  private static OutlineNode leaf(Kind kind, MDeclaration declaration, String detail) {
    return named(kind, declaration, detail, List.of());
  }

  private static OutlineNode mapped(MMappedDeclaration declaration, Hole hole) {
    List<OutlineNode> children = new ArrayList<>();
    Optional.ofNullable(declaration.getMap())
        .map(map -> clause(Kind.MAP, map, hole.map().width() + " × " + hole.map().height()))
        .ifPresent(children::add);
    List<MDevice> devices = declaration.getDevices();
    for (int i = 0; i < devices.size(); i++) {
      Device device = hole.devices().get(i);
      String made =
          device instanceof Entity entity
              ? entity.kind().name()
              : device instanceof Area area ? area.surfaceName() : device.info().preset();
      String name = (made + " " + device.name()).strip() + " ";
      children.add(
          clause(
              Kind.DEVICE,
              devices.get(i),
              (name + "at " + MessagePhrases.place(device.at())).strip()));
    }
    Optional.ofNullable(declaration instanceof MHole own ? own.getSolution() : null)
        .map(
            solution ->
                clause(
                    Kind.SOLUTION,
                    solution,
                    NumberWording.count(solution.getShots().size(), "shot")))
        .ifPresent(children::add);
    children.addAll(LandOutlineBuilder.of(declaration));
    children.sort(Comparator.comparingInt(child -> child.span().offset()));
    if (declaration instanceof MPiece piece) {
      return named(Kind.PIECE, declaration, piece.getRole() + " piece", List.copyOf(children));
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

  private static OutlineNode clause(Kind kind, EObject clause, String detail) {
    return new OutlineNode(
        kind,
        NodeSpans.kind(clause),
        detail,
        NodeSpans.span(clause),
        NodeSpans.head(clause),
        List.of());
  }
}
