/* Putts at the first hole of a course: example ../course.json */
#include <stdio.h>

#include "puttsmith.h"

static char json[64 << 20];

static int fail(const char *cause) {
  fprintf(stderr, "%s\n", cause);
  return 1;
}

int main(int count, char **arguments) {
  FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
  if (!file) return fail("Name a course.json");
  putt_course course = putt_open(json, fread(json, 1, sizeof json, file));
  fclose(file);
  if (!course) return fail(putt_error());

  const putt_names *names = putt_holes(course);
  if (names->items_count == 0) return fail("The course has only runs");
  putt_hole hole = putt_hole_named(course, names->items[0].text);
  const putt_result *shot = putt_shot(hole, &(putt_request){.angle = 0, .power = 0.4});
  if (!shot) return fail(putt_error());
  printf("%s: %s at %.3f, %.3f\n", names->items[0].text, shot->outcome, shot->x, shot->y);

  putt_free(shot);
  putt_free(names);
  putt_close(hole);
  putt_close(course);
  return 0;
}
