package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Format;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.Use;
import java.util.List;

/** The rules for each kind of statement. Within a list, causes come before what they can hide. */
public final class Rules {
  public static final List<Rule<? super Format>> FORMAT = List.of();

  public static final List<Rule<? super Use>> USE = List.of(new UnreadableUse());

  public static final List<Rule<? super CourseDeclaration>> COURSE = List.of(new UnknownName());

  public static final List<Rule<? super HoleDeclaration>> HOLE = List.of(new UnknownName());

  public static final List<Rule<? super PhysicsDeclaration>> PHYSICS = List.of(new UnknownName());

  public static final List<Rule<? super PlayerDeclaration>> PLAYER = List.of();

  private Rules() {}
}
