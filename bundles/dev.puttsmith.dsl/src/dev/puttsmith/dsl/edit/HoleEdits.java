package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.Suffix;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import java.util.List;
import java.util.OptionalInt;

/** Edits the text of a hole so that it parses to a given hole. */
public final class HoleEdits {
  private HoleEdits() {}

  /** Compares clause by clause, and touches only those that differ. */
  public static TextRewrite change(
      MMappedDeclaration mapped, Hole now, Hole wanted, List<Preset> presets) {
    TextRewrite rewrite = TextRewrite.of(mapped);
    if (!(mapped instanceof MHole hole)) {
      return changeGround(rewrite, mapped, now, wanted, presets);
    }
    if (!now.par().equals(wanted.par())) {
      setPar(rewrite, hole, wanted.par());
    }
    if (!now.hint().equals(wanted.hint())) {
      setHint(rewrite, hole, wanted.hint());
    }
    if (now.tileMetres() != wanted.tileMetres()) {
      ClauseEdits.setNumber(
          rewrite, hole, MGolfPackage.Literals.PLAYABLE__TILE, wanted.tileMetres(), Suffix.METRE);
    }
    if (!now.theme().name().equals(wanted.theme().name())) {
      setTheme(rewrite, hole, wanted.theme());
    }
    changeGround(rewrite, hole, now, wanted, presets);
    FeatureEdits.apply(rewrite, hole, now, wanted);
    SolutionEdits.change(rewrite, hole, now, wanted.solution());
    return rewrite;
  }

  /** Changes the title, the properties and all that is placed. */
  static TextRewrite changeGround(
      TextRewrite rewrite, MMappedDeclaration mapped, Hole now, Hole wanted, List<Preset> presets) {
    if (!now.title().equals(wanted.title())) {
      setTitle(rewrite, mapped, wanted.title());
    }
    PropertyEdits.change(rewrite, mapped, now.properties(), wanted.properties());
    if (isLanesAlone(wanted) && !isLanesAlone(now)) {
      ClauseEdits.unset(rewrite, mapped, MGolfPackage.Literals.MAPPED_DECLARATION__MAP);
    } else if (!now.map().rows().equals(wanted.map().rows())) {
      MapEdits.change(rewrite, mapped, wanted.map().rows());
    }
    Hole sized = mapped instanceof MHole ? wanted : wanted.withTileMetres(now.tileMetres());
    SlopeEdits.apply(rewrite, mapped, now, sized);
    if (mapped instanceof MHole hole) {
      LaneEdits.apply(rewrite, hole, now, wanted);
    }
    DeviceEdits.apply(rewrite, mapped, now, sized, presets);
    return rewrite;
  }

  private static boolean isLanesAlone(Hole hole) {
    return hole.map().rows().isEmpty() && !hole.land().lanes().isEmpty();
  }

  private static void setTitle(TextRewrite rewrite, MMappedDeclaration hole, String title) {
    if (hole.getTitle() == null) {
      rewrite.insert(NodeSpans.name(hole).end(), " " + LiteralSyntax.quoted(title));
    } else {
      rewrite.replace(
          NodeSpans.span(hole, MGolfPackage.Literals.TITLED_DECLARATION__TITLE),
          LiteralSyntax.quoted(title));
    }
  }

  private static void setPar(TextRewrite rewrite, MHole hole, OptionalInt par) {
    if (par.isEmpty()) {
      ClauseEdits.unset(rewrite, hole, MGolfPackage.Literals.HOLE__PAR);
    } else {
      ClauseEdits.setNumber(
          rewrite, hole, MGolfPackage.Literals.HOLE__PAR, par.getAsInt(), Suffix.NONE);
    }
  }

  private static void setHint(TextRewrite rewrite, MHole hole, String hint) {
    if (hint.isEmpty()) {
      ClauseEdits.unset(rewrite, hole, MGolfPackage.Literals.HOLE__HINT);
    } else {
      ClauseEdits.setWord(
          rewrite, hole, MGolfPackage.Literals.HOLE__HINT, LiteralSyntax.quoted(hint));
    }
  }

  private static void setTheme(TextRewrite rewrite, MHole hole, Theme theme) {
    if (theme.equals(Theme.TOY)) {
      ClauseEdits.unset(rewrite, hole, MGolfPackage.Literals.PLAYABLE__THEME);
    } else {
      ClauseEdits.setWord(rewrite, hole, MGolfPackage.Literals.PLAYABLE__THEME, theme.name());
    }
  }
}
