#include "mw-notes.h"

#include "mw-error.h"

#include <glib/gi18n.h>

#define NAME_PREFIX "note"
/* Letters, digits and these stay readable in the file. */
#define PLAIN_CHARACTERS " !$&'()*+,/;=?@"

/* These are the values of a note's attribute. */
enum
{
  VALUE_X,
  VALUE_Y,
  VALUE_TEXT,
  N_VALUES
};

const MwOptionSpec mw_notes_option = {
  "notes",        N_ ("Notes"), N_ ("Include the notes that are pinned to the level"),
  MW_OPTION_FLAG, "true",       .only_for = MW_LEVELS
};

static gboolean
parse_whole_number (const char *text, int *number)
{
  guint64 value = 0;
  gboolean is_valid = g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT16, &value, NULL);

  *number = (int) value;
  return is_valid;
}

gboolean
mw_attribute_is_note (const MwAttribute *attribute, MwPoint *cell)
{
  MwPoint parsed;
  int number;

  if (!g_str_has_prefix (attribute->name, NAME_PREFIX)
      || !parse_whole_number (attribute->name + strlen (NAME_PREFIX), &number)
      || g_strv_length (attribute->values) != N_VALUES
      || !parse_whole_number (attribute->values[VALUE_X], &parsed.x)
      || !parse_whole_number (attribute->values[VALUE_Y], &parsed.y))
    return FALSE;

  const char *quoted = attribute->values[VALUE_TEXT];

  /* A text with a brace in it would end the block for the game, so the checks must report it. */
  if (quoted[0] != '"' || !g_str_equal (quoted + 1 + strcspn (quoted + 1, "\"}\r\n"), "\""))
    return FALSE;

  if (cell != NULL)
    *cell = parsed;
  return TRUE;
}

/* A text that was typed into the file may have a lone percent sign, and is then shown as it is. */
static char *
dup_text (const MwAttribute *note)
{
  const char *quoted = note->values[VALUE_TEXT];
  g_autofree char *escaped = g_strndup (quoted + 1, strlen (quoted) - 2);
  g_autofree char *text = g_uri_unescape_string (escaped, NULL);

  return g_utf8_make_valid (text != NULL ? text : escaped, -1);
}

/* Takes @quoted. */
static GStrv
new_values (MwPoint cell, char *quoted)
{
  GStrv values = g_new0 (char *, N_VALUES + 1);

  values[VALUE_X] = g_strdup_printf ("%d", cell.x);
  values[VALUE_Y] = g_strdup_printf ("%d", cell.y);
  values[VALUE_TEXT] = quoted;
  return values;
}

/* Takes @attributes. A block that held nothing but notes goes with the last of them. */
static void
set_attributes (MwMap *level, MwAttributes *attributes)
{
  mw_properties_clear (&level->properties);
  level->properties.attributes = attributes;
  if (attributes->len == 0)
    g_clear_pointer (&level->properties.attributes, g_ptr_array_unref);
}

static void
clear_note (gpointer note)
{
  g_free (((MwNote *) note)->text);
}

GArray *
mw_level_list_notes (const MwMap *level)
{
  const MwAttributes *attributes = level->properties.attributes;
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (MwNote));
  MwPoint cell;

  g_array_set_clear_func (notes, clear_note);
  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    if (mw_attribute_is_note (attributes->pdata[i], &cell))
      g_array_append_vals (notes, &(MwNote){ cell, dup_text (attributes->pdata[i]) }, 1);

  return notes;
}

static gboolean
find_note (const MwAttributes *attributes, MwPoint cell, const MwAttribute **note)
{
  MwPoint pinned;

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      *note = attributes->pdata[i];
      if (mw_attribute_is_note (*note, &pinned) && mw_point_equal (pinned, cell))
        return TRUE;
    }

  return FALSE;
}

char *
mw_level_dup_note (const MwMap *level, MwPoint cell)
{
  const MwAttribute *note;

  return find_note (level->properties.attributes, cell, &note) ? dup_text (note) : NULL;
}

/* Returns a name for one more note, or NULL if the level can hold no more. */
static char *
choose_name (const MwAttributes *attributes, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  guint notes = 0, words = 1 + N_VALUES;

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      MwAttribute *attribute = attributes->pdata[i];

      g_hash_table_add (names, attribute->name);
      notes += mw_attribute_is_note (attribute, NULL);
      words += 1 + g_strv_length (attribute->values);
    }

  if (notes >= MW_MAX_NOTES)
    mw_fail (error, MW_ERROR_OPTION, _ ("A level can hold at most %d notes"), MW_MAX_NOTES);
  else if (words > MW_MAX_ATTRIBUTE_WORDS)
    mw_fail (error, MW_ERROR_OPTION, _ ("The level’s attributes leave no space for another note"));
  else
    for (guint number = 1;; number++)
      {
        g_autofree char *name = g_strdup_printf (NAME_PREFIX "%u", number);

        if (!g_hash_table_contains (names, name))
          return g_steal_pointer (&name);
      }

  return NULL;
}

gboolean
mw_level_set_note (MwMap *level, MwPoint cell, const char *text, GError **error)
{
  const MwAttributes *attributes = level->properties.attributes;
  const MwAttribute *old;
  gboolean has_note = find_note (attributes, cell, &old);

  if (*text == '\0')
    {
      if (has_note)
        set_attributes (level, mw_attributes_with (attributes, old->name, NULL));
      return TRUE;
    }
  if (g_utf8_strlen (text, -1) > MW_MAX_NOTE_LENGTH)
    return mw_fail (error, MW_ERROR_OPTION, _ ("A note can have at most %d characters"),
                    MW_MAX_NOTE_LENGTH);

  g_autofree char *name = has_note ? g_strdup (old->name) : choose_name (attributes, error);
  g_autofree char *escaped = g_uri_escape_string (text, PLAIN_CHARACTERS, FALSE);

  if (name == NULL)
    return FALSE;

  set_attributes (level,
                  mw_attributes_with (attributes, name,
                                      new_values (cell, g_strdup_printf ("\"%s\"", escaped))));
  return TRUE;
}

void
mw_level_remove_notes (MwMap *level)
{
  const MwAttributes *attributes = level->properties.attributes;
  g_autoptr (GPtrArray) others = mw_attributes_new ();

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];

      if (!mw_attribute_is_note (attribute, NULL))
        mw_attributes_append (others, attribute->name, g_strdupv (attribute->values));
    }

  if (others->len < mw_attributes_count (attributes))
    set_attributes (level, g_steal_pointer (&others));
}

void
mw_level_move_notes (MwMap *level, MwNoteMoveFunc func, gconstpointer data)
{
  const MwAttributes *attributes = level->properties.attributes;
  g_autoptr (GPtrArray) moved = mw_attributes_new ();
  gboolean any_moves = FALSE;

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];
      MwPoint from = { 0, 0 }, to = from;

      if (mw_attribute_is_note (attribute, &from))
        to = mw_rect_clamp (mw_map_bounds (level), func != NULL ? func (from, data) : from);

      any_moves |= !mw_point_equal (from, to);
      mw_attributes_append (moved, attribute->name,
                            mw_point_equal (from, to)
                                ? g_strdupv (attribute->values)
                                : new_values (to, g_strdup (attribute->values[VALUE_TEXT])));
    }

  if (any_moves)
    set_attributes (level, g_steal_pointer (&moved));
}
