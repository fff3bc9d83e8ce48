package dev.puttsmith.web;

import dev.puttsmith.runtime.PlayableCourse;
import org.teavm.jso.JSExport;

/** The runtime's {@link PlayableCourse} in JavaScript. */
public final class CourseApi {
  private final PlayableCourse course;

  CourseApi(PlayableCourse course) {
    this.course = course;
  }

  PlayableCourse playable() {
    return course;
  }

  @JSExport
  public String[] holes() {
    return course.holes().toArray(new String[0]);
  }

  @JSExport
  public String[] runs() {
    return course.runs().toArray(new String[0]);
  }

  @JSExport
  public HoleApi hole(String name) {
    return new HoleApi(course.hole(name));
  }

  @JSExport
  public HoleApi generate(String run, int seed, int number) {
    return new HoleApi(course.generate(run, seed, number));
  }
}
