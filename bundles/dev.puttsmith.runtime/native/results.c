/* The members of each struct of puttsmith.h, in the order in which NativeResultWriter gives them.
 * One reader fills any of them from this, and godot.c makes dictionaries from it. */

typedef enum { PUTT_END, PUTT_REAL, PUTT_WHOLE, PUTT_FLAG, PUTT_TEXT, PUTT_LIST } putt_type;

typedef struct putt_member {
  const char *name;
  putt_type type;
  size_t offset; /* for the end of a table, the size of its struct */
  size_t count_offset;
  const struct putt_member *item;
} putt_member;

/* clang-format off */
#define HAS(type, name) {#name, PUTT_##type, offsetof(OWNER, name), 0, NULL}
#define LIST(item, name) {#name, PUTT_LIST, offsetof(OWNER, name), offsetof(OWNER, name##_count), item##_members}
#define MEMBERS(owner, ...) \
  static const putt_member owner##_members[] = {__VA_ARGS__, {NULL, PUTT_END, sizeof(owner), 0, NULL}};

#define OWNER putt_place
MEMBERS(putt_place, HAS(REAL, x), HAS(REAL, y), HAS(REAL, z))
#undef OWNER
#define OWNER putt_sample
MEMBERS(putt_sample, HAS(REAL, t), HAS(REAL, x), HAS(REAL, y), HAS(REAL, z))
#undef OWNER
#define OWNER putt_event
MEMBERS(putt_event, HAS(REAL, t), HAS(TEXT, kind), HAS(REAL, x), HAS(REAL, y), HAS(TEXT, name))
#undef OWNER
#define OWNER putt_change
MEMBERS(putt_change, HAS(REAL, t), HAS(WHOLE, part), HAS(FLAG, shut), HAS(WHOLE, count))
#undef OWNER
#define OWNER putt_result
MEMBERS(putt_result, HAS(TEXT, outcome), HAS(REAL, x), HAS(REAL, y), HAS(TEXT, unit),
        HAS(WHOLE, penalty), HAS(REAL, seconds), HAS(FLAG, timed_out), HAS(TEXT, state),
        LIST(putt_event, events), LIST(putt_change, changes), LIST(putt_sample, path))
#undef OWNER
#define OWNER putt_info
MEMBERS(putt_info, HAS(TEXT, name), HAS(TEXT, title), HAS(TEXT, hint), HAS(WHOLE, par),
        HAS(TEXT, unit), HAS(REAL, tile_size), HAS(REAL, ball_radius), HAS(REAL, min_speed),
        HAS(REAL, max_speed), LIST(putt_place, tees), LIST(putt_place, cups))
#undef OWNER
#define OWNER putt_part
MEMBERS(putt_part, HAS(TEXT, kind), HAS(TEXT, name), HAS(REAL, x), HAS(REAL, y), HAS(REAL, angle),
        HAS(FLAG, shut), HAS(WHOLE, count))
#undef OWNER
#define OWNER putt_score
MEMBERS(putt_score, HAS(WHOLE, strokes), HAS(WHOLE, par), HAS(FLAG, holed), HAS(WHOLE, stars),
        HAS(REAL, x), HAS(REAL, y), HAS(REAL, z), HAS(TEXT, state))
#undef OWNER
#define OWNER putt_text
MEMBERS(putt_text, HAS(TEXT, text))
#undef OWNER
#define OWNER putt_names
MEMBERS(putt_names, LIST(putt_text, items))
#undef OWNER
#define OWNER putt_places
MEMBERS(putt_places, LIST(putt_place, items))
#undef OWNER
#define OWNER putt_parts
MEMBERS(putt_parts, LIST(putt_part, items))
#undef OWNER
/* clang-format on */

typedef struct {
  const double *lengths; /* of the lists that are still to come */
  const double *next;
  char *room; /* for the next list */
  const char *texts;
} putt_reader;

static size_t putt_size_of(const putt_member *member) {
  while (member->type != PUTT_END) member++;
  return member->offset;
}

/* Whatever follows is aligned for a double. */
static size_t putt_padded(size_t size) { return (size + 7) / 8 * 8; }

static void putt_fill(putt_reader *reader, const putt_member *member, char *owner) {
  for (; member->type != PUTT_END; member++) {
    void *field = owner + member->offset;
    if (member->type == PUTT_REAL) {
      *(double *)field = *reader->next++;
    } else if (member->type == PUTT_WHOLE) {
      *(int32_t *)field = *reader->next++;
    } else if (member->type == PUTT_FLAG) {
      *(bool *)field = *reader->next++;
    } else if (member->type == PUTT_TEXT) {
      *(const char **)field = reader->texts + (size_t)*reader->next++;
    } else {
      int32_t count = *(int32_t *)(owner + member->count_offset) = *reader->lengths++;
      size_t size = putt_size_of(member->item);
      char *items = *(char **)field = reader->room;
      reader->room += putt_padded(count * size);
      for (int32_t i = 0; i < count; i++) putt_fill(reader, member->item, items + i * size);
    }
  }
}

/* Copies the latest answer into one block: the struct, its lists, and then its texts. */
static void *putt_copy_answer(const putt_member *members) {
  size_t head = putt_padded(putt_size_of(members)), size = head;
  const double *next = putt_answer.numbers;
  for (const putt_member *member = members; member->type != PUTT_END; member++) {
    if (member->type == PUTT_LIST)
      size += putt_padded((size_t)*next++ * putt_size_of(member->item));
  }
  char *block = malloc(size + putt_answer.length);
  if (!block) {
    putt_fail("There is no memory for the result");
    return NULL;
  }
  memcpy(block + size, putt_answer.texts, putt_answer.length);
  putt_fill(&(putt_reader){putt_answer.numbers, next, block + head, block + size}, members, block);
  return block;
}
