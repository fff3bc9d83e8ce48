package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Switch;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDoorName;
import java.util.List;
import java.util.Optional;

/** Switches name doors that there are, and every switch and door has something to do. */
final class WiringRule implements DeviceRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    List<String> doors = map.hole().all(Door.class).stream().map(Door::name).toList();
    List<MDoorName> unknown =
        ModelQueries.within(map.declaration(), MDoorName.class).stream()
            .filter(name -> !doors.contains(name.getDoor()))
            .toList();
    for (MDoorName name : unknown) {
      Optional<String> meant = MessagePhrases.nearest(name.getDoor(), doors);
      SourceFault fault =
          findings.add(
              ProblemCode.UNKNOWN_NAME,
              NodeSpans.span(name),
              "This "
                  + NodeSpans.kind(map.declaration())
                  + " has no door called "
                  + MessagePhrases.quote(name.getDoor())
                  + MessagePhrases.didYouMean(meant));
      meant.ifPresent(fault::withRespelling);
    }
    for (DeclaredDevice written :
        unknown.isEmpty() ? map.soundDevices(findings) : List.<DeclaredDevice>of()) {
      if (written.device() instanceof Door door) {
        checkDoor(map, written, door, findings);
      } else if (written.device() instanceof Switch idle
          && idle.doors().isEmpty()
          && doors.isEmpty()) {
        report(written, "This switch works no door; add one, and name it after 'opens'", findings);
      } else if (written.device() instanceof Switch idle
          && idle.doors().isEmpty()
          && map.hole().all(Door.class).stream().allMatch(door -> isWorked(door, map.hole()))) {
        report(
            written,
            "This switch works no door; name one after 'opens', 'shuts' or 'toggles'",
            findings);
      }
    }
  }

  private static boolean isWorked(Door door, Hole hole) {
    return hole.all(Switch.class).stream()
        .anyMatch(
            each ->
                (door.open() ? each.shuts() : each.opens()).contains(door.name())
                    || each.toggles().contains(door.name()));
  }

  private static void checkDoor(
      DeclaredMap map, DeclaredDevice written, Door door, FaultCollector findings) {
    if (!isWorked(door, map.hole())) {
      String verb = door.open() ? "shuts" : "opens";
      SourceFault fault =
          findings
              .add(
                  ProblemCode.UNWIRED,
                  NodeSpans.head(written.clause()),
                  "No switch "
                      + verb
                      + " this door, so it stays "
                      + (door.open() ? "open" : "shut"))
              .on(written.clause());
      map.devices().stream()
          .filter(
              other -> other.device() instanceof Switch each && !each.doors().contains(door.name()))
          .limit(3)
          .forEach(
              other ->
                  fault.withFix(
                      "Wire it to " + ((Switch) other.device()).name(),
                      map.rewrite()
                          .insert(
                              NodeSpans.endOfHeading(other.clause()),
                              " " + verb + " " + door.name())));
      written.withRemoval(fault);
    }
  }

  private static void report(DeclaredDevice written, String message, FaultCollector findings) {
    written.withRemoval(
        findings
            .add(ProblemCode.UNWIRED, NodeSpans.head(written.clause()), message)
            .on(written.clause()));
  }
}
