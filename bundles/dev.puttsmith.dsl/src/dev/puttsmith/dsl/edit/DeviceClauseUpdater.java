package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.ArtPaths;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.ScalableArtDials;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MArt;
import dev.puttsmith.model.golf.MBank;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGate;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MIllustrated;
import dev.puttsmith.model.golf.MPlacedPreset;
import dev.puttsmith.model.golf.MPortalPair;
import dev.puttsmith.physics.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * Edits one clause so that it declares another device. Each method tells whether the clause could
 * be changed in place; one that cannot is written anew.
 */
record DeviceClauseUpdater(
    TextRewrite rewrite, MDevice clause, DeviceClauseWriter text, double tileMetres)
    implements Device.GadgetVisitor<Boolean> {
  void to(Device wanted) {
    if (wanted.accept(this)) {
      NumberEdits.set(rewrite, clause.getAt(), wanted.at(), tileMetres);
    } else {
      rewrite.replace(clause, text.of(wanted));
    }
  }

  @Override
  public Boolean gate(Gate gate) {
    if (!(clause instanceof MGate)) {
      return false;
    }
    set(NumberField.of(MGolfPackage.Literals.GATE__LENGTH), gate.length());
    set(NumberField.of(MGolfPackage.Literals.GATE__AMPLITUDE), gate.amplitude());
    set(NumberField.of(MGolfPackage.Literals.GATE__SPEED), gate.speed());
    NumberEdits.setOrAppend(
        rewrite, clause, MGolfPackage.Literals.GATE__PHASE, gate.phase(), tileMetres);
    NumberEdits.setOrAppend(
        rewrite, clause, MGolfPackage.Literals.GATE__ANGLE, gate.angle(), tileMetres);
    return true;
  }

  @Override
  public Boolean bank(Bank bank) {
    if (!(clause instanceof MBank written)) {
      return false;
    }
    NumberEdits.set(rewrite, written.getTo(), bank.to(), tileMetres);
    return true;
  }

  @Override
  public Boolean portalPair(PortalPair pair) {
    if (!(clause instanceof MPortalPair portal) || portal.getTo() == null) {
      return false;
    }
    rewrite.replace(
        NodeSpans.span(portal, MGolfPackage.Literals.PORTAL_PAIR__NAME),
        DeviceClauseWriter.nameOf(pair));
    NumberEdits.set(rewrite, portal.getTo(), pair.to(), tileMetres);
    if (!pair.oneWay()) {
      NodeModelUtils.findNodesForFeature(portal, MGolfPackage.Literals.PORTAL_PAIR__ONE_WAY)
          .forEach(node -> rewrite.remove(NodeSpans.span(node)));
    } else if (!portal.isOneWay()) {
      rewrite.insert(NodeSpans.span(portal.getTo()).end(), " oneway");
    }
    set(
        MGolfPackage.Literals.PORTAL_PAIR,
        PortalPairDials.DIALS,
        DeviceClauseWriter.exitOf(pair),
        Dials.NONE);
    return true;
  }

  @Override
  public Boolean gadget(Gadget gadget) {
    Optional<Gadget> base = base().filter(given -> canBecome(given, gadget));
    base.ifPresent(
        given -> {
          EClass kind =
              ModelKinds.named(MGolfPackage.Literals.GADGET, gadget.kind().keyword()).orElseThrow();
          set(kind, gadget.kind().dials(), gadget.dials(), given.dials());
          setArt(gadget.art(), given.art());
        });
    return base.isPresent();
  }

  /** What the clause gives without any dials or art of its own. */
  private Optional<Gadget> base() {
    if (!(clause instanceof MPlacedPreset)) {
      return DeviceTranslator.kindOf(clause).map(kind -> kind.at(new Point(0, 0)));
    }
    // By its name, for links can be followed only while the project is locked.
    String name = NodeSpans.text(clause, MGolfPackage.Literals.PLACED_PRESET__PRESET);
    return text.presets().stream()
        .filter(preset -> preset.name().equals(name))
        .findFirst()
        .map(preset -> (Gadget) preset.device())
        .or(() -> Optional.of(DeviceTranslator.standIn()));
  }

  /** A clause can override what its preset says, but not unsay it. */
  private static boolean canBecome(Gadget base, Gadget wanted) {
    return base.kind() == wanted.kind()
        && wanted.dials().stated().keySet().containsAll(base.dials().stated().keySet())
        && (base.art().isEmpty() || wanted.art().isPresent());
  }

  private void set(EClass kind, List<Dial> dials, Dials wanted, Dials given) {
    for (Dial dial : dials) {
      NumberField field = NumberField.dialOf(kind, dial.keyword()).orElseThrow();
      Optional<WrittenDial> written = WrittenDial.first(clause, dial.keyword());
      if (!wanted.states(dial)) {
        written.map(WrittenDial::clause).ifPresent(rewrite::remove);
      } else if (written.isPresent()
          || !given.states(dial)
          || given.get(dial) != wanted.get(dial)) {
        set(field, wanted.get(dial));
      }
    }
  }

  private void set(NumberField field, double value) {
    WrittenDial.first(clause, field.keyword())
        .ifPresentOrElse(
            written -> NumberEdits.set(rewrite, written, field, value, tileMetres),
            () -> append(NumberEdits.setting(field.keyword(), value)));
  }

  private void setArt(Optional<Art> wanted, Optional<Art> given) {
    MArt written = ((MIllustrated) clause).getArt();
    // Art that is not admitted is in no record, so an edit that lacks it does not mean to drop it.
    if (written != null
        && ArtPaths.admitted(written).isEmpty()
        && wanted.map(Art::file).equals(given.map(Art::file))) {
      return;
    }
    if (wanted.isEmpty()) {
      ClauseEdits.unset(rewrite, clause, MGolfPackage.Literals.ILLUSTRATED__ART);
      return;
    }
    Art art = wanted.get();
    boolean inherited =
        written == null
            && given
                .filter(other -> other.kind() == art.kind() && other.file().equals(art.file()))
                .isPresent();
    if (written == null && !inherited) {
      append(" " + SupportingDeclarationWriter.naming(art, text.file()));
    } else if (!inherited && !names(written, art)) {
      rewrite.replace(written, SupportingDeclarationWriter.naming(art, text.file()));
    }
    double standard = inherited ? given.get().size() : ScalableArtDials.SIZE.standard();
    set(
        MGolfPackage.Literals.SCALABLE_ART,
        List.of(ScalableArtDials.SIZE),
        Dials.NONE.with(ScalableArtDials.SIZE, art.size()),
        Dials.NONE.with(ScalableArtDials.SIZE, standard));
  }

  private static boolean names(MArt written, Art art) {
    return written.isModel() == (art.kind() == Art.Kind.MODEL)
        && ThemeTranslator.fileOf(written).map(Path::toString).equals(Optional.of(art.file()));
  }

  private void append(String words) {
    rewrite.insert(NodeSpans.span(clause).end(), words);
  }
}
