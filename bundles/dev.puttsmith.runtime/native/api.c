/* The functions of puttsmith.h. */

static size_t putt_length_of(const char *text) { return text ? strlen(text) : 0; }

static int32_t putt_for_handle(putt_call call, int32_t owner, const double *numbers,
                               const char *text, size_t length) {
  PUTT_LOCK();
  int32_t handle = putt_ask(call, owner, numbers, text, length) ? putt_answer.numbers[0] : 0;
  PUTT_UNLOCK();
  return handle;
}

static void *putt_for_result(putt_call call, int32_t owner, const double *numbers, const char *text,
                             const putt_member *members) {
  PUTT_LOCK();
  void *result =
      putt_ask(call, owner, numbers, text, putt_length_of(text)) ? putt_copy_answer(members) : NULL;
  PUTT_UNLOCK();
  return result;
}

/* The numbers are in the order of NativeLibrary.Field. */
static void *putt_for_request(putt_call call, int32_t owner, const putt_request *shot, double gap,
                              const putt_member *members) {
  if (!shot) {
    putt_fail("The request is NULL");
    return NULL;
  }
  double numbers[] = {shot->angle, shot->speed, shot->power, shot->time, shot->has_from,
                      shot->x,     shot->y,     shot->step,  gap};
  return putt_for_result(call, owner, numbers, shot->state, members);
}

const char *putt_error(void) { return putt_failure; }

void putt_free(const void *result) { free((void *)result); }

void putt_close(int32_t handle) {
  PUTT_LOCK();
  putt_ask(PUTT_CLOSE, handle, NULL, NULL, 0);
  PUTT_UNLOCK();
}

putt_course putt_open(const char *json, size_t length) {
  return putt_for_handle(PUTT_OPEN, 0, NULL, json, json ? length : 0);
}

const putt_names *putt_holes(putt_course course) {
  return putt_for_result(PUTT_HOLES, course, NULL, NULL, putt_names_members);
}

const putt_names *putt_runs(putt_course course) {
  return putt_for_result(PUTT_RUNS, course, NULL, NULL, putt_names_members);
}

putt_hole putt_hole_named(putt_course course, const char *name) {
  return putt_for_handle(PUTT_HOLE, course, NULL, name, putt_length_of(name));
}

putt_hole putt_generate(putt_course course, const char *run, int32_t seed, int32_t number) {
  return putt_for_handle(PUTT_GENERATE, course, (double[]){seed, number}, run, putt_length_of(run));
}

const putt_info *putt_info_of(putt_hole hole) {
  return putt_for_result(PUTT_INFO, hole, NULL, NULL, putt_info_members);
}

const putt_text *putt_design(putt_hole hole) {
  return putt_for_result(PUTT_DESIGN, hole, NULL, NULL, putt_text_members);
}

const putt_result *putt_shot(putt_hole hole, const putt_request *request) {
  return putt_for_request(PUTT_SHOT, hole, request, 0, putt_result_members);
}

const putt_places *putt_ghost(putt_hole hole, const putt_request *request, double gap) {
  return putt_for_request(PUTT_GHOST, hole, request, gap, putt_places_members);
}

const putt_parts *putt_parts_at(putt_hole hole, double time, const char *state) {
  return putt_for_result(PUTT_PARTS, hole, &time, state, putt_parts_members);
}

putt_round putt_start_round(putt_hole hole, int32_t tee) {
  return putt_for_handle(PUTT_ROUND, hole, (double[]){tee}, NULL, 0);
}

const putt_result *putt_play(putt_round round, const putt_request *request) {
  return putt_for_request(PUTT_PLAY, round, request, 0, putt_result_members);
}

const putt_score *putt_score_of(putt_round round) {
  return putt_for_result(PUTT_SCORE, round, NULL, NULL, putt_score_members);
}
