/* As much of Godot 4.4's extension interface as godot.c needs. Godot keeps it stable, and with it
 * here the library builds without Godot. */

enum {
  GD_BOOL = 1,
  GD_INT = 2,
  GD_FLOAT = 3,
  GD_STRING = 4,
  GD_STRING_NAME = 21,
  GD_DICTIONARY = 27,
  GD_ARRAY = 28
};
enum { GD_VARARG = 16, GD_STATIC = 32 };
enum { GD_SCENE_LEVEL = 2 };

/* Large enough for a build with doubles. */
typedef struct {
  uint64_t opaque[5];
} gd_variant;

/* A String or a StringName. */
typedef struct {
  void *opaque;
} gd_text;

typedef struct {
  int32_t error, argument, expected;
} gd_status;

typedef struct {
  int32_t level;
  void *data;
  void (*begin)(void *data, int32_t level);
  void (*end)(void *data, int32_t level);
} gd_start;

typedef struct {
  uint8_t is_virtual, is_abstract, is_exposed, is_runtime;
  void *unused[19];
} gd_class;

typedef struct {
  int32_t type;
  gd_text *name, *class_name;
  uint32_t hint;
  gd_text *hint_text;
  uint32_t usage;
} gd_property;

typedef struct {
  gd_text *name;
  void *data;
  void (*call)(void *data, void *self, gd_variant **arguments, int64_t count, gd_variant *answer,
               gd_status *status);
  void *unboxed_call;
  uint32_t flags;
  uint8_t has_answer;
  gd_property *answer;
  int32_t answer_metadata;
  uint32_t argument_count;
  void *arguments, *argument_metadata;
  uint32_t default_count;
  void *defaults;
} gd_method;

typedef void (*gd_converter)(void *to, void *from);
typedef void (*gd_destructor)(void *value);

/* Each function's type of result, name and parameters. */
#define GD_FUNCTIONS(X)                                                                    \
  X(void, variant_construct, (int32_t, gd_variant *, gd_variant **, int32_t, gd_status *)) \
  X(void, variant_call,                                                                    \
    (gd_variant *, gd_text *, gd_variant **, int64_t, gd_variant *, gd_status *))          \
  X(void, variant_destroy, (gd_variant *))                                                 \
  X(void, variant_set_keyed, (gd_variant *, gd_variant *, gd_variant *, uint8_t *))        \
  X(gd_destructor, variant_get_ptr_destructor, (int32_t))                                  \
  X(gd_converter, get_variant_from_type_constructor, (int32_t))                            \
  X(gd_converter, get_variant_to_type_constructor, (int32_t))                              \
  X(void, string_new_with_utf8_chars, (gd_text *, const char *))                           \
  X(int64_t, string_to_utf8_chars, (gd_text *, char *, int64_t))                           \
  X(void, string_name_new_with_utf8_chars, (gd_text *, const char *))                      \
  X(void, classdb_register_extension_class4, (void *, gd_text *, gd_text *, gd_class *))   \
  X(void, classdb_register_extension_class_method, (void *, gd_text *, gd_method *))       \
  X(void, classdb_unregister_extension_class, (void *, gd_text *))
