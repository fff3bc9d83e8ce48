/* Makes the library an extension of Godot 4, with one static method:
 *   PuttsmithRuntime.ask(call, handle, text, numbers...) -> Dictionary
 * The call is a putt_call, and the answer has the members of its struct, or "handle", or "error".
 * puttsmith_object.gd is the other side. */
#include "godot_abi.h"

#define GD_DECLARE(result, name, parameters) static result(*gd_##name) parameters;
GD_FUNCTIONS(GD_DECLARE)

enum { GD_MOST_NUMBERS = 9, GD_FIRST_NUMBER = 3 };

static void *gd_library;

static gd_text gd_name(const char *letters) {
  gd_text name;
  gd_string_name_new_with_utf8_chars(&name, letters);
  return name;
}

static void gd_drop_name(gd_text *name) { gd_variant_get_ptr_destructor(GD_STRING_NAME)(name); }

static gd_variant gd_box(int32_t type, void *value) {
  gd_variant box;
  gd_get_variant_from_type_constructor(type)(&box, value);
  return box;
}

static gd_variant gd_box_text(const char *letters) {
  gd_text text;
  gd_string_new_with_utf8_chars(&text, letters);
  gd_variant box = gd_box(GD_STRING, &text);
  gd_variant_get_ptr_destructor(GD_STRING)(&text);
  return box;
}

static gd_variant gd_new(int32_t type) {
  gd_variant value;
  gd_variant_construct(type, &value, NULL, 0, &(gd_status){0});
  return value;
}

/* It uses the value up. */
static void gd_put(gd_variant *dictionary, const char *name, gd_variant value) {
  gd_variant key = gd_box_text(name);
  gd_variant_set_keyed(dictionary, &key, &value, &(uint8_t){0});
  gd_variant_destroy(&key);
  gd_variant_destroy(&value);
}

static void gd_put_members(gd_variant *dictionary, const putt_member *member, const char *owner);

static gd_variant gd_box_list(const putt_member *members, const char *items, int32_t count) {
  gd_variant array = gd_new(GD_ARRAY), nothing;
  gd_text append = gd_name("append");
  for (int32_t i = 0; i < count; i++) {
    gd_variant item = gd_new(GD_DICTIONARY);
    gd_put_members(&item, members, items + i * putt_size_of(members));
    gd_variant_call(&array, &append, (gd_variant *[]){&item}, 1, &nothing, &(gd_status){0});
    gd_variant_destroy(&item);
  }
  gd_drop_name(&append);
  return array;
}

static gd_variant gd_box_member(const putt_member *member, const char *owner) {
  void *field = (void *)(owner + member->offset);
  switch (member->type) {
    case PUTT_REAL: return gd_box(GD_FLOAT, field);
    case PUTT_WHOLE: return gd_box(GD_INT, &(int64_t){*(int32_t *)field});
    case PUTT_FLAG: return gd_box(GD_BOOL, field);
    case PUTT_TEXT: return gd_box_text(*(char **)field);
    default:
      return gd_box_list(member->item, *(char **)field, *(int32_t *)(owner + member->count_offset));
  }
}

static void gd_put_members(gd_variant *dictionary, const putt_member *member, const char *owner) {
  for (; member->type != PUTT_END; member++)
    gd_put(dictionary, member->name, gd_box_member(member, owner));
}

/* The caller frees it. */
static char *gd_unbox_text(gd_variant *box) {
  gd_text text;
  gd_get_variant_to_type_constructor(GD_STRING)(&text, box);
  int64_t length = gd_string_to_utf8_chars(&text, NULL, 0);
  char *letters = calloc(length + 1, 1);
  if (letters) gd_string_to_utf8_chars(&text, letters, length);
  gd_variant_get_ptr_destructor(GD_STRING)(&text);
  return letters;
}

/* By call; none for those that give a handle. */
static const putt_member *const gd_results[] = {
    [PUTT_HOLES] = putt_names_members, [PUTT_RUNS] = putt_names_members,
    [PUTT_INFO] = putt_info_members,   [PUTT_DESIGN] = putt_text_members,
    [PUTT_SHOT] = putt_result_members, [PUTT_GHOST] = putt_places_members,
    [PUTT_PARTS] = putt_parts_members, [PUTT_PLAY] = putt_result_members,
    [PUTT_SCORE] = putt_score_members};

static bool gd_answer(putt_call call, int32_t owner, const double *numbers, const char *text,
                      gd_variant *answer) {
  if (call == PUTT_CLOSE) {
    putt_close(owner);
    return true;
  }
  if (!gd_results[call]) {
    int64_t handle = putt_for_handle(call, owner, numbers, text, putt_length_of(text));
    gd_put(answer, "handle", gd_box(GD_INT, &handle));
    return handle;
  }
  void *result = putt_for_result(call, owner, numbers, text, gd_results[call]);
  if (!result) return false;
  gd_put_members(answer, gd_results[call], result);
  free(result);
  return true;
}

static void gd_ask(void *data, void *self, gd_variant **arguments, int64_t count,
                   gd_variant *answer, gd_status *status) {
  (void)data, (void)self, (void)status;
  int64_t call = -1, handle = 0;
  /* Godot's own variant is smaller than ours, so it is made in place. */
  gd_variant_construct(GD_DICTIONARY, answer, NULL, 0, &(gd_status){0});
  if (count >= GD_FIRST_NUMBER) gd_get_variant_to_type_constructor(GD_INT)(&call, arguments[0]);
  if (call < 0 || call > PUTT_SCORE || count > GD_FIRST_NUMBER + GD_MOST_NUMBERS) {
    gd_put(answer, "error", gd_box_text("The runtime has no such call"));
    return;
  }
  gd_get_variant_to_type_constructor(GD_INT)(&handle, arguments[1]);
  double numbers[GD_MOST_NUMBERS] = {0};
  for (int64_t i = GD_FIRST_NUMBER; i < count; i++) {
    gd_get_variant_to_type_constructor(GD_FLOAT)(&numbers[i - GD_FIRST_NUMBER], arguments[i]);
  }
  char *text = gd_unbox_text(arguments[2]);
  if (!gd_answer(call, handle, numbers, text, answer))
    gd_put(answer, "error", gd_box_text(putt_error()));
  free(text);
}

static void gd_begin(void *data, int32_t level) {
  (void)data;
  if (level != GD_SCENE_LEVEL) return;
  gd_text owner = gd_name("PuttsmithRuntime"), parent = gd_name("Object"), name = gd_name("ask"),
          empty = {0};
  gd_classdb_register_extension_class4(gd_library, &owner, &parent,
                                       &(gd_class){.is_abstract = 1, .is_exposed = 1});
  gd_property answer = {GD_DICTIONARY, &empty, &empty, 0, &empty, 0};
  gd_method ask = {.name = &name,
                   .call = gd_ask,
                   .flags = GD_STATIC | GD_VARARG,
                   .has_answer = 1,
                   .answer = &answer};
  gd_classdb_register_extension_class_method(gd_library, &owner, &ask);
  gd_drop_name(&name);
  gd_drop_name(&parent);
  gd_drop_name(&owner);
}

static void gd_end(void *data, int32_t level) {
  (void)data;
  if (level != GD_SCENE_LEVEL) return;
  gd_text owner = gd_name("PuttsmithRuntime");
  gd_classdb_unregister_extension_class(gd_library, &owner);
  gd_drop_name(&owner);
}

PUTT_API uint8_t putt_godot_start(void *(*find)(const char *name), void *library, gd_start *start) {
#define GD_FIND(result, name, parameters) \
  if (!(gd_##name = find(#name))) return false;
  GD_FUNCTIONS(GD_FIND)
  gd_library = library;
  *start = (gd_start){GD_SCENE_LEVEL, NULL, gd_begin, gd_end};
  return true;
}
