package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ArtPaths;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.ScalableArtDials;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.Switch;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MArea;
import dev.puttsmith.model.golf.MArt;
import dev.puttsmith.model.golf.MBank;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGate;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MIllustrated;
import dev.puttsmith.model.golf.MPlacement;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MSpanningDevice;
import dev.puttsmith.model.golf.MSwitch;
import dev.puttsmith.model.golf.MValue;
import dev.puttsmith.physics.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * Edits one clause so that it declares another device. Each method tells whether the clause could
 * be changed in place; one that cannot is written anew.
 */
record DeviceClauseUpdater(
    TextRewrite rewrite, MDevice clause, DeviceClauseWriter text, double tileMetres)
    implements Device.GadgetVisitor<Boolean> {
  void to(Device now, Device wanted) {
    if (wanted.accept(this)) {
      NumberEdits.set(rewrite, clause.getAt(), wanted.at(), tileMetres);
      setName(wanted);
      PropertyEdits.change(rewrite, clause, now, wanted);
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
    PathEdits.change(rewrite, written, bank.path(), tileMetres);
    setFlag(MGolfPackage.Literals.BANK__ONE_WAY, bank.oneWay(), "oneway");
    setDials(bank);
    return true;
  }

  @Override
  public Boolean area(Area area) {
    if (!(clause instanceof MArea written) || written.isCircle() != area.isCircle()) {
      return false;
    }
    rewrite.replace(NodeSpans.span(written, MGolfPackage.Literals.AREA__TILE), area.surfaceName());
    PathEdits.change(rewrite, written, area.path(), tileMetres);
    setDials(area);
    return true;
  }

  @Override
  public Boolean pipe(Pipe pipe) {
    return spanning(pipe, () -> {});
  }

  @Override
  public Boolean platform(Platform platform) {
    return spanning(platform, () -> {});
  }

  @Override
  public Boolean door(Door door) {
    return spanning(door, () -> setFlag(MGolfPackage.Literals.DOOR__OPEN, door.open(), "open"));
  }

  @Override
  public Boolean pressSwitch(Switch wired) {
    if (!(clause instanceof MSwitch)) {
      return false;
    }

    setDoors(MGolfPackage.Literals.SWITCH__OPENS, wired.opens());
    setDoors(MGolfPackage.Literals.SWITCH__SHUTS, wired.shuts());
    setDoors(MGolfPackage.Literals.SWITCH__TOGGLES, wired.toggles());
    setDials(wired);
    return true;
  }

  private void setDoors(EReference verb, List<String> wanted) {
    List<Clause> written = Clause.of(clause, verb);
    List<String> now =
        written.stream()
            .flatMap(each -> each.values().stream())
            .map(NodeModelUtils::getTokenText)
            .toList();
    String words = DeviceClauseWriter.wires(verb.getName(), wanted);
    if (written.isEmpty()) {
      append(words);
    } else if (!now.equals(wanted)) {
      written.stream().skip(wanted.isEmpty() ? 0 : 1).forEach(rewrite::remove);
      written.stream()
          .limit(wanted.isEmpty() ? 0 : 1)
          .forEach(first -> rewrite.replace(first.span(), words.strip()));
    }
  }

  private boolean spanning(SpanningDevice device, Runnable setFlags) {
    if (!(clause instanceof MSpanningDevice written)
        || written.getTo() == null
        || !ModelKinds.keywordOf(clause.eClass()).equals(device.keyword())) {
      return false;
    }

    NumberEdits.set(rewrite, written.getTo(), device.to(), tileMetres);
    setFlags.run();
    setDials(device);
    return true;
  }

  /** It stands behind the keyword, and behind what the device is made of. */
  private void setName(Device device) {
    Span before =
        clause instanceof MPlacement
            ? NodeSpans.span(clause, MGolfPackage.Literals.PLACEMENT__KIND)
            : clause instanceof MArea
                ? NodeSpans.span(clause, MGolfPackage.Literals.AREA__TILE)
                : NodeSpans.head(clause);
    rewrite.setWord(
        clause,
        MGolfPackage.Literals.DEVICE__NAME,
        DeviceClauseWriter.nameOf(device).strip(),
        before.end());
  }

  /** A new word stands behind the last place. */
  private void setFlag(EAttribute flag, boolean wanted, String word) {
    if (!wanted) {
      NodeModelUtils.findNodesForFeature(clause, flag)
          .forEach(node -> rewrite.remove(NodeSpans.span(node)));
    } else if (!clause.eIsSet(flag)) {
      int end =
          ModelQueries.within(clause, MPosition.class).stream()
              .filter(place -> !(place.eContainer() instanceof MValue))
              .mapToInt(place -> NodeSpans.span(place).end())
              .max()
              .orElseThrow();
      rewrite.insert(end, " " + word);
    }
  }

  private void setDials(Device device) {
    set(clause.eClass(), device.dialsOfKind(), device.dials(), Dials.NONE);
  }

  @Override
  public Boolean portalPair(PortalPair pair) {
    return spanning(
        pair, () -> setFlag(MGolfPackage.Literals.PORTAL_PAIR__ONE_WAY, pair.oneWay(), "oneway"));
  }

  @Override
  public Boolean gadget(Gadget gadget) {
    Optional<Gadget> base = baseFor(gadget);
    base.ifPresent(
        given -> {
          EClass kind =
              ModelKinds.named(MGolfPackage.Literals.GADGET, gadget.kind().keyword()).orElseThrow();
          set(kind, gadget.kind().dials(), gadget.dials(), given.dials());
          setArt(gadget.art(), given.art());
        });
    return base.isPresent();
  }

  /** What the clause gives without any dials or art of its own, if it can be made to give this. */
  private Optional<Gadget> baseFor(Gadget wanted) {
    if (!(clause instanceof MPlacement)) {
      return DeviceTranslator.kindOf(clause)
          .filter(kind -> kind == wanted.kind() && text.presetOf(wanted).isEmpty())
          .map(kind -> kind.at(new Point(0, 0)));
    }
    boolean unknown = text.presets().stream().noneMatch(preset -> places(preset.name()));
    return (unknown ? Optional.of(DeviceTranslator.standIn()) : text.presetOf(wanted))
        .filter(base -> base.kind() == wanted.kind() && places(wanted.info().preset()));
  }

  /** By its name, for links can be followed only while the project is locked. */
  private boolean places(String name) {
    return clause instanceof MPlacement
        && NodeSpans.text(clause, MGolfPackage.Literals.PLACEMENT__KIND).equals(name);
  }

  @Override
  public Boolean entity(Entity entity) {
    if (places(entity.kind().name())) {
      PathEdits.change(rewrite, (MPlacement) clause, entity.path(), tileMetres);
      set(MGolfPackage.Literals.PLACED_ENTITY, entity.dialsOfKind(), entity.dials(), Dials.NONE);
    }
    return places(entity.kind().name());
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
    if (!words.isEmpty()) {
      rewrite.insert(NodeSpans.endOfHeading(clause), words);
    }
  }
}
