package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.PathDials;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import dev.puttsmith.workbench.plan.editing.LaneOperations;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The entries of a lane, a section, a slope or a feature, from their lists of dials. */
record LandForm(Hole hole, LandElement landmark) {
  /** Those that follow something else while they are not stated. */
  private static final List<Dial> FOLLOWING =
      List.of(Section.WIDTH, Section.RAIL, Section.APPROACH, Feature.LEVEL, PathDials.LEVEL);

  PropertyForm form() {
    int index = landmark.index();
    return switch (landmark.kind()) {
      case SECTION -> of(hole.land().lanes().get(index).sections().get(landmark.section()));
      case LANE -> of(hole.land().lanes().get(index));
      case SLOPE -> of(hole.land().slopes().get(index));
      case FEATURE -> of(hole.land().features().get(index));
    };
  }

  private PropertyForm of(Section section) {
    List<SectionKind> kinds = List.of(SectionKind.values());
    FormEntry kind =
        FormEntry.choice(
                "Kind",
                section.kind().description(),
                section.kind().label(),
                kinds.stream().map(SectionKind::label).toList(),
                chosen -> PropertyForm.to(land().with(landmark, kinds.get(chosen))))
            .halved();
    return form(
        laneName() + " · section " + (landmark.section() + 1),
        List.of(kind),
        section.kind().dials(),
        section.dials(),
        dials -> land().with(landmark, new Section(section.kind(), dials)));
  }

  private PropertyForm of(Lane lane) {
    List<FormEntry> place =
        FormEntry.place(
            "",
            lane.at(),
            GestureNumbers.unitOn(hole),
            at -> PropertyForm.to(land().with(landmark.index(), LaneOperations.at(lane, at))));
    List<Dial> dials =
        LaneDials.DIALS.stream()
            .filter(dial -> landmark.index() == 0 || !dial.equals(LaneDials.TEE))
            .toList();
    return form(
        laneName(),
        place,
        dials,
        lane.dials(),
        changed -> land().with(landmark.index(), LaneOperations.with(lane, changed)));
  }

  private PropertyForm of(Slope slope) {
    return form(
        "Slope " + slope.from() + " to " + slope.to(),
        List.of(),
        SlopeDials.DIALS,
        slope.dials(),
        dials -> land().with(landmark.index(), new Slope(slope.from(), slope.to(), dials)));
  }

  private PropertyForm of(Feature feature) {
    FeatureKind kind = feature.kind();
    List<FormEntry> first = new ArrayList<>();
    if (kind.hasText()) {
      first.add(
          FormEntry.text(
              "Text",
              "What it says",
              feature.text(),
              text ->
                  PropertyForm.to(
                      land()
                          .with(
                              landmark.index(),
                              new Feature(
                                  kind,
                                  feature.style(),
                                  text,
                                  feature.points(),
                                  feature.dials())))));
    }
    if (!kind.styles().isEmpty()) {
      first.add(
          FormEntry.choice(
                  "Style",
                  kind.description(),
                  feature.look(),
                  kind.styles(),
                  chosen ->
                      PropertyForm.to(
                          kind.styles().get(chosen).equals(feature.look())
                              ? hole
                              : land()
                                  .with(
                                      landmark.index(),
                                      feature.withStyle(kind.styles().get(chosen)))))
              .halved());
    }
    return form(
        kind.label() + " · feature " + (landmark.index() + 1),
        first,
        kind.dials(),
        feature.dials(),
        dials ->
            land()
                .with(
                    landmark.index(),
                    new Feature(kind, feature.style(), feature.text(), feature.points(), dials)));
  }

  private PropertyForm form(
      String heading,
      List<FormEntry> first,
      List<Dial> dials,
      Dials values,
      Function<Dials, Hole> change) {
    List<FormEntry> entries = new ArrayList<>(first);
    for (Dial dial : dials) {
      boolean shown = values.states(dial) || !FOLLOWING.contains(dial);
      entries.add(
          FormEntry.of(
                  dial,
                  GestureNumbers.unitOn(hole),
                  values.get(dial),
                  value ->
                      PropertyForm.to(
                          shown && value == values.get(dial)
                              ? hole
                              : change.apply(values.with(dial, value))))
              .optional(
                  shown,
                  "empty for the standard",
                  PropertyForm.to(change.apply(values.without(dial)))));
    }
    return new PropertyForm(heading, entries);
  }

  private String laneName() {
    String name = hole.land().lanes().get(landmark.index()).name();
    return "Lane " + (name.isEmpty() ? String.valueOf(landmark.index() + 1) : name);
  }

  private LandOperations land() {
    return new LandOperations(hole);
  }
}
