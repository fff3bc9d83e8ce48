/* As Transcript.java. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puttsmith.h"

static char json[65 << 20];

/* For each value, the form has s for a text, d for a double or i for a whole number. */
static void print(const char *label, const char *form, ...) {
  va_list values;
  va_start(values, form);
  fputs(label, stdout);
  for (; *form; form++) {
    if (*form == 's') {
      printf(" %s", va_arg(values, const char *));
    } else {
      double number = *form == 'd' ? va_arg(values, double) : va_arg(values, int);
      unsigned long long bits;
      memcpy(&bits, &number, sizeof bits);
      printf(" %llx", bits);
    }
  }
  putchar('\n');
  va_end(values);
}

#define EACH(type, list) for (const type *it = list; it < list + list##_count; it++)
#define PRINT_PLACES(list) EACH(putt_place, list) print("place", "ddd", it->x, it->y, it->z)

static bool print_shot(const putt_result *shot) {
  if (!shot) return false;
  print("shot", "sddsidis", shot->outcome, shot->x, shot->y, shot->unit, shot->penalty,
        shot->seconds, shot->timed_out, shot->state);
  EACH(putt_event, shot->events) print("event", "sddds", it->kind, it->t, it->x, it->y, it->name);
  EACH(putt_change, shot->changes) print("change", "diii", it->t, it->part, it->shut, it->count);
  EACH(putt_sample, shot->path) print("at", "dddd", it->t, it->x, it->y, it->z);
  putt_free(shot);
  return true;
}

static bool look_ahead(putt_hole hole, putt_request request, const putt_score *lie) {
  request.has_from = true, request.x = lie->x, request.y = lie->y, request.state = lie->state;
  const putt_places *ghost = putt_ghost(hole, &request, 1);
  if (!ghost) return false;
  PRINT_PLACES(ghost->items);
  const putt_parts *parts = putt_parts_at(hole, request.time, lie->state);
  EACH(putt_part, parts->items)
  print("part", "ssdddii", it->kind, it->name, it->x, it->y, it->angle, it->shut, it->count);
  putt_free(ghost);
  putt_free(parts);
  return true;
}

static bool play(putt_hole hole, int shots) {
  if (!hole) return false;
  const putt_info *info = putt_info_of(hole);
  const putt_text *design = putt_design(hole);
  print("hole", "sssisd", info->name, info->title, info->hint, info->par, info->unit,
        info->tile_size);
  print("limits", "dddi", info->ball_radius, info->min_speed, info->max_speed,
        strstr(design->text, "\"pieces\":") != NULL);
  PRINT_PLACES(info->tees);
  PRINT_PLACES(info->cups);
  putt_round round = putt_start_round(hole, 0);
  putt_request drop = {.has_from = true, .x = info->cups->x, .y = info->cups->y};
  bool fine = print_shot(putt_shot(hole, &drop));
  for (int i = 0; i < shots && fine; i++) {
    const putt_score *lie = putt_score_of(round);
    print("score", "iiiiddds", lie->strokes, lie->par, lie->holed, lie->stars, lie->x, lie->y,
          lie->z, lie->state);
    double angle = i % 4 == 1    ? 45.0 * i
                   : i % 16 == 3 ? -1e9 / 7 * i
                                 : (2 * (i * 389 % 1024) + 1) * 360.0 / 2048;
    putt_request request = {
        .angle = angle, .power = i * 8 % 21 / 20.0, .time = 0.25 * i - 3, .step = 0.5};
    if (lie->holed || i % 25 == 24) {
      putt_close(round);
      round = putt_start_round(hole, 0);
      fine = print_shot(putt_shot(hole, &(putt_request){.angle = angle, .speed = info->max_speed}));
    } else {
      fine =
          (i % 10 != 0 || look_ahead(hole, request, lie)) && print_shot(putt_play(round, &request));
    }
    putt_free(lie);
  }
  putt_free(info);
  putt_free(design);
  putt_close(round);
  putt_close(hole);
  return fine;
}

static bool play_all(putt_course course, int shots) {
  const putt_names *holes = putt_holes(course), *runs = putt_runs(course);
  bool fine = true;
  EACH(putt_text, holes->items) fine = fine && play(putt_hole_named(course, it->text), shots);
  EACH(putt_text, runs->items) {
    for (int seed = 0; seed <= shots / 32; seed++) {
      fine = fine && play(putt_generate(course, it->text, -7 * seed, 1), shots < 30 ? shots : 30);
    }
  }
  putt_free(holes);
  putt_free(runs);
  return fine;
}

/* The course before stays open while the next is read. */
int main(int count, char **arguments) {
  putt_course before = 0;
  for (int i = 2; i < count; i++) {
    FILE *file = fopen(arguments[i], "rb");
    if (!file) return 2;
    putt_course course = putt_open(json, fread(json, 1, sizeof json, file));
    fclose(file);
    putt_close(before);
    if (!course || !play_all(course, atoi(arguments[1]))) print("error", "s", putt_error());
    before = course;
  }
  return 0;
}
