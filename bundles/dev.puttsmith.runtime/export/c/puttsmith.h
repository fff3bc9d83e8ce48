/* Plays a course from Puttsmith by the rules that checked it.
 *
 * A call that fails gives 0 or NULL, and putt_error() says why. Give each pointer that you get to
 * putt_free(), and each handle to putt_close(). Texts are UTF-8. Any thread may call; calls take
 * turns. Each t is in seconds since the stroke, and each length is in the hole's unit. */
#ifndef PUTTSMITH_H
#define PUTTSMITH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef PUTT_API
#define PUTT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t putt_course;
typedef int32_t putt_hole;
typedef int32_t putt_round;

/* Leave at 0 what you do not need. */
typedef struct {
  double angle; /* degrees clockwise from straight up the map */
  double speed; /* lengths a second; or else */
  double power; /* from 0 to 1 */
  double time;  /* the clock of the moving parts */
  double step;  /* the seconds between the samples of the path; 1/60 for 0 */
  double x, y;  /* where the ball lies, if has_from; else it is on the first tee */
  bool has_from;
  const char *state; /* that of doors and blocks, from the shot before */
} putt_request;

/* z is the height of the ball's underside. */
typedef struct {
  double x, y, z;
} putt_place;

typedef struct {
  double t, x, y, z;
} putt_sample;

typedef struct {
  double t;
  const char *kind;
  double x, y;
  const char *name; /* that of a zone; else empty */
} putt_event;

/* A door moves or a block cracks: the one with this place in putt_parts_at(). */
typedef struct {
  double t;
  int32_t part;
  bool shut;
  int32_t count;
} putt_change;

typedef struct {
  const char *outcome; /* "holed", "rest", "water" or "out" */
  double x, y;         /* where the next shot starts */
  const char *unit;
  int32_t penalty;
  double seconds;
  bool timed_out;
  const char *state;
  int32_t events_count, changes_count, path_count;
  const putt_event *events;
  const putt_change *changes;
  const putt_sample *path;
} putt_result;

typedef struct {
  const char *name, *title, *hint;
  int32_t par;
  const char *unit; /* "tile" or "m" */
  double tile_size, ball_radius, min_speed, max_speed;
  int32_t tees_count, cups_count;
  const putt_place *tees, *cups;
} putt_info;

typedef struct {
  const char *kind, *name;
  double x, y, angle;
  bool shut;
  int32_t count;
} putt_part;

typedef struct {
  int32_t strokes, par;
  bool holed;
  int32_t stars;
  double x, y, z;
  const char *state;
} putt_score;

typedef struct {
  const char *text;
} putt_text;

typedef struct {
  int32_t items_count;
  const putt_text *items;
} putt_names;

typedef struct {
  int32_t items_count;
  const putt_place *items;
} putt_places;

typedef struct {
  int32_t items_count;
  const putt_part *items;
} putt_parts;

/* Why this thread's latest failure came about. */
PUTT_API const char *putt_error(void);
PUTT_API void putt_free(const void *result);
/* Holes and rounds outlast the course or the hole that they came from. */
PUTT_API void putt_close(int32_t handle);

/* Reads the text of a course.json. */
PUTT_API putt_course putt_open(const char *json, size_t length);
PUTT_API const putt_names *putt_holes(putt_course course);
PUTT_API const putt_names *putt_runs(putt_course course);
PUTT_API putt_hole putt_hole_named(putt_course course, const char *name);
/* The hole of a run that has this number, counted from 1. */
PUTT_API putt_hole putt_generate(putt_course course, const char *run, int32_t seed, int32_t number);

PUTT_API const putt_info *putt_info_of(putt_hole hole);
/* As JSON. */
PUTT_API const putt_text *putt_design(putt_hole hole);
/* Plays a shot that counts for nothing. */
PUTT_API const putt_result *putt_shot(putt_hole hole, const putt_request *request);
/* The dots of a shot's ghost line, at least this far apart. */
PUTT_API const putt_places *putt_ghost(putt_hole hole, const putt_request *request, double gap);
/* All that can move, open or break. The state may be NULL. */
PUTT_API const putt_parts *putt_parts_at(putt_hole hole, double time, const char *state);

/* From one of the tees, counted from 0. */
PUTT_API putt_round putt_start_round(putt_hole hole, int32_t tee);
/* Plays a stroke from where the ball lies. */
PUTT_API const putt_result *putt_play(putt_round round, const putt_request *request);
PUTT_API const putt_score *putt_score_of(putt_round round);

#ifdef __cplusplus
}
#endif

#endif
