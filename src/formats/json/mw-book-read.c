/* Reads a .mazebook file. It refuses whatever it would not write back, so that nothing is lost. */

#include "mw-book-file.h"
#include "mw-book-making.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define MAX_TOKENS 5000000

typedef struct
{
  MwSourceFile *source;
  MwBook *book;
  int count; /* of the mazes so far */
  MwProgress *progress;
  GError **error;
} Reader;

#define FAIL(reader, token, ...) \
  mw_fail_at ((reader)->error, mw_json_locate ((reader)->source, (token)), __VA_ARGS__)

/* Reports the message of @cause as an error at @token, frees @cause and returns FALSE. */
static gboolean
blame (const Reader *reader, const MwSpan *token, GError *cause)
{
  FAIL (reader, token, "%s", cause->message);
  g_error_free (cause);
  return FALSE;
}

static const MwSpan *
find (const MwSpan *object, const char *key)
{
  return mw_json_find_member (&(MwJson){ .root = object }, key).value;
}

static const MwSpan *
require (const Reader *reader, const MwSpan *object, const char *key)
{
  return mw_json_require (reader->source, &(MwJson){ .root = object }, key, reader->error);
}

/* @keys lists those that @object may have, or is NULL if any may do. */
static gboolean
check_object (const Reader *reader, const MwSpan *object, const char *const *keys)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (*object->start != '{')
    return FAIL (reader, object, _ ("A book needs an object in braces here"));

  for (MwJsonMember member = { 0 }; mw_json_next_member (object, &member);)
    {
      char *key = mw_json_dup_string (member.key);
      g_autofree char *shown = mw_excerpt (key, -1);
      gboolean is_known = keys == NULL || g_strv_contains (keys, key);

      if (!g_hash_table_add (seen, key))
        return FAIL (reader, member.key, _ ("The key “%s” is there twice"), shown);
      if (!is_known)
        return FAIL (reader, member.key, _ ("A book has no key “%s” here"), shown);
    }

  return TRUE;
}

static const MwSpan *
require_list (const Reader *reader, const MwSpan *object, const char *key)
{
  const MwSpan *list = require (reader, object, key);

  if (list == NULL || *list->start == '[')
    return list;

  FAIL (reader, list, _ ("“%s” must be a list in square brackets"), key);
  return NULL;
}

/* Returns a text, a number or a flag as it is spelled, and @fallback if there is no @value. */
static char *
read_text (const Reader *reader, const MwSpan *value, const char *fallback)
{
  if (value == NULL)
    return g_strdup (fallback);
  if (*value->start == '"')
    return mw_json_dup_string (value);
  if (strchr ("{[n", *value->start) == NULL)
    return mw_span_dup (*value);

  FAIL (reader, value, _ ("A book needs a text or a number here"));
  return NULL;
}

static gboolean
read_option (const Reader *reader, MwOptions *options, const char *name, const MwSpan *value)
{
  if (value == NULL)
    return TRUE;

  g_autofree char *text = read_text (reader, value, NULL);
  GError *cause = NULL;

  return text != NULL
         && (mw_options_set (options, name, text, &cause) || blame (reader, value, cause));
}

static gboolean
read_options (const Reader *reader, const MwSpan *object, MwOptions *options)
{
  if (object == NULL)
    return TRUE;
  if (!check_object (reader, object, NULL))
    return FALSE;

  for (MwJsonMember member = { 0 }; mw_json_next_member (object, &member);)
    {
      g_autofree char *name = mw_json_dup_string (member.key);

      if (!read_option (reader, options, name, member.value))
        return FALSE;
    }

  return TRUE;
}

static MwMap *
read_maze (const Reader *reader, const MwSpan *object)
{
  /* Both a warning and an extra mean that saving would drop something, so they share a list. */
  g_autoptr (GPtrArray) extras = mw_warnings_new ();
  MwSourceFile part = { &mw_format_json, .warnings = extras, .extras = extras,
                        .input = reader->source->input };
  gboolean is_read = check_object (reader, object, NULL)
                     && mw_json_read_maze (&part, &(MwJson){ .root = object }, NULL, reader->error);
  g_autoptr (MwMap) maze = part.map;

  if (is_read && extras->len > 0)
    is_read = FAIL (reader, object, _ ("This maze has something that a book cannot keep: %s"),
                    ((GError *) extras->pdata[0])->message);
  return is_read ? g_steal_pointer (&maze) : NULL;
}

static gboolean
read_holes (const Reader *reader, const MwSpan *entry, MwMap *maze)
{
  const MwSpan *holes = find (entry, "holes");
  int index = 0;

  if (holes == NULL)
    return TRUE;
  if (maze->kind != MW_KIND_MAZE)
    return FAIL (reader, holes, _ ("A book has no key “%s” here"), "holes");
  if (require_list (reader, entry, "holes") == NULL)
    return FALSE;

  for (MwJsonMember hole = { 0 }; mw_json_next_member (holes, &hole);)
    {
      if (!mw_json_read_integer (reader->source, hole.value, "holes", 0,
                                 mw_maze_count_outer_walls (maze) - 1, &index, reader->error))
        return FALSE;

      MwMark wall = mw_maze_get_outer_wall (maze, index);

      mw_maze_set_wall (maze, wall.cell, wall.side, FALSE);
    }

  return TRUE;
}

static gboolean
read_entry (Reader *reader, const MwSpan *object, MwBookSection *section)
{
  GError *cause = NULL;

  if (!mw_book_check_count (++reader->count, &cause))
    return blame (reader, object, cause);
  if (!check_object (reader, object, (const char *const[]){ "title", "maze", "holes", NULL })
      || require (reader, object, "maze") == NULL)
    return FALSE;

  g_autofree char *title = read_text (reader, find (object, "title"), "");
  g_autoptr (MwMap) maze = title != NULL ? read_maze (reader, find (object, "maze")) : NULL;

  if (maze == NULL || !read_holes (reader, object, maze))
    return FALSE;

  MwBookMaze *entry = mw_book_maze_new (maze, title, NULL, &cause);

  if (entry == NULL)
    return blame (reader, object, cause);

  g_ptr_array_add (section->mazes, entry);
  return mw_progress_report (reader->progress, object->start - reader->source->input.text,
                             reader->source->input.length, reader->error);
}

static gboolean
read_mask (const Reader *reader, const MwSpan *object, MwMap **mask)
{
  if (object == NULL)
    return TRUE;

  *mask = read_maze (reader, object);
  return *mask != NULL
         && ((*mask)->kind == MW_KIND_MAZE
             || FAIL (reader, object, _ ("A shape must have square cells")));
}

static gboolean
read_size (const Reader *reader, const MwSpan *value, MwPoint *size)
{
  if (value == NULL)
    return TRUE;

  g_autofree char *text = read_text (reader, value, NULL);
  GError *cause = NULL;

  return text != NULL && (mw_book_parse_size (text, size, &cause) || blame (reader, value, cause));
}

static gboolean
read_recipe (const Reader *reader, const MwSpan *object, MwBookSection *section)
{
  static const char *const keys[] = {
    "algorithm", "options", "last-size", "mask", "picture", NULL
  };
  const MwSpan *algorithm =
      check_object (reader, object, keys) ? require (reader, object, "algorithm") : NULL;
  g_autofree char *name = read_text (reader, algorithm, NULL);
  GError *cause = NULL;

  if (name == NULL)
    return FALSE;

  const MwGenerator *generator = mw_generator_find (name, &cause);

  if (generator == NULL || !mw_book_check_generator (generator, &cause))
    return blame (reader, algorithm, cause);
  if (!read_size (reader, find (object, "last-size"), &section->last_size))
    return FALSE;

  section->recipe = mw_recipe_new (generator);
  return read_options (reader, find (object, "options"), section->recipe->options)
         && read_mask (reader, find (object, "mask"), &section->recipe->mask)
         && read_mask (reader, find (object, "picture"), &section->recipe->picture);
}

static gboolean
read_section (Reader *reader, const MwSpan *object)
{
  static const char *const keys[] = { "heading", "per-page", "recipe", "mazes", NULL };
  g_autoptr (MwOptions) options = mw_options_new (mw_new_book_options);
  const MwSpan *mazes =
      check_object (reader, object, keys) ? require_list (reader, object, "mazes") : NULL;
  g_autofree char *heading =
      mazes != NULL ? read_text (reader, find (object, "heading"), "") : NULL;

  if (heading == NULL || !read_option (reader, options, "per-page", find (object, "per-page")))
    return FALSE;

  MwBookSection *section =
      mw_book_add_section (reader->book, heading, mw_options_get_integer (options, "per-page"));

  if (find (object, "recipe") != NULL && !read_recipe (reader, find (object, "recipe"), section))
    return FALSE;
  for (MwJsonMember entry = { 0 }; mw_json_next_member (mazes, &entry);)
    if (!read_entry (reader, entry.value, section))
      return FALSE;

  return section->mazes->len > 0 || FAIL (reader, mazes, _ ("A section needs at least one maze"));
}

static gboolean
check_version (const Reader *reader, const MwSpan *root)
{
  const MwSpan *value = require (reader, root, "mazebook");
  int version = 0;

  return value != NULL
         && mw_json_read_integer (reader->source, value, "mazebook", 1, G_MAXINT, &version,
                                  reader->error)
         && (version <= MW_BOOK_VERSION
             || FAIL (reader, value, _ ("This book is from a later version of Mazewright")));
}

gboolean
mw_book_file_read (MwSourceFile *source, MwProgress *progress, GError **error)
{
  g_auto (MwJson) json = { 0 };

  source->map = mw_book_new (NULL);

  Reader reader = { source, mw_map_edit_book (source->map), 0, progress, error };

  if (!mw_json_init (&json, &source->input, MAX_TOKENS, error)
      || !check_version (&reader, json.root)
      || !check_object (&reader, json.root,
                        (const char *const[]){ "mazebook", "options", "sections", NULL })
      || !read_options (&reader, find (json.root, "options"), reader.book->options)
      || require_list (&reader, json.root, "sections") == NULL)
    return FALSE;

  if (json.has_comments)
    mw_warnings_add (source->warnings, MW_NOWHERE,
                     _ ("A book does not keep its comments when it is changed"));

  const MwSpan *sections = find (json.root, "sections");

  for (MwJsonMember section = { 0 }; mw_json_next_member (sections, &section);)
    if (!read_section (&reader, section.value))
      return FALSE;

  return TRUE;
}
