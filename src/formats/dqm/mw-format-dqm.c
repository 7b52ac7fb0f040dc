/* Recognises and reads a level, and warns of what the game would not know in it. */

#include "mw-dqm-layout.h"
#include "mw-dqm.h"
#include "mw-level-from-maze.h"
#include "mw-level.h"
#include "mw-notes.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define MAX_NAMED 8
#define SNIFFED_BYTES 65536
#define MAX_STRAY_BYTES 40
#define BYTES_TO_FIRST_NAME ((gsize) 4096)

/* Returns whether there is a block of attributes that could not be JSON: its first name has no
 * quotes or is one of the game's, or it is empty and stands beside other text. */
static gboolean
has_block (const MwInput *input)
{
  const char *brace = g_strrstr_len (input->text, MIN (input->length, SNIFFED_BYTES), "{");

  if (brace == NULL)
    return FALSE;

  g_autofree char *start =
      g_strndup (input->text, MIN (input->length, brace - input->text + BYTES_TO_FIRST_NAME));

  return g_regex_match_simple ("(^\\s*|\\n)\\{\\s*(?!width|height|cells)\\w+:"
                               "|^\\s*\\{\\s*\\}\\s*\\S|[^:,[\\s]\\s*\\n\\{\\s*\\}"
                               "|\\{\\s*(" MW_SKY_COLOR "|" MW_FOG_STRENGTH "|" MW_START_DIRECTION
                               "|" MW_NEXT_MAP "):",
                               start, G_REGEX_RAW, 0);
}

/* Prose and program code have such blocks too. */
static gboolean
has_tiles_around_block (const MwInput *input)
{
  gboolean is_in_block = FALSE;
  int known = 0, unknown = 0;

  for (gsize i = 0; i < MIN (input->length, SNIFFED_BYTES); i++)
    {
      char byte = input->text[i];

      is_in_block = byte == '{' || (is_in_block && byte != '}');
      if (!is_in_block && byte != '}' && !g_ascii_isspace (byte))
        *(mw_tile_is_known (byte) ? &known : &unknown) += 1;
    }

  return unknown <= MAX (known / 4, MAX_STRAY_BYTES);
}

/* Without attributes or its extension, a level is recognised by having more different letters than
 * a maze's marks would explain. */
static MwFit
fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  gsize counts[256] = { 0 }, known = 0, unknown = 0;
  int letters = 0, marks = 0;

  if (has_block (&text->whole) && (is_named || has_tiles_around_block (&text->whole)))
    return MW_FIT_OWN;

  for (gsize i = 0; i < MIN (text->whole.length, SNIFFED_BYTES); i++)
    counts[(guint8) text->whole.text[i]]++;

  for (int byte = 0; byte < 256; byte++)
    if (!mw_is_one_of (byte, is_named ? " \r\n{}?" : " \r\n") && counts[byte] > 0)
      {
        known += mw_tile_is_known (byte) ? counts[byte] : 0;
        unknown += mw_tile_is_known (byte) ? 0 : counts[byte];
        letters += g_ascii_isalpha (byte);
        marks += mw_is_one_of (byte, "sSEeGgF") && counts[byte] == 1;
      }

  if (is_named && unknown == 0)
    return MW_FIT_OWN;
  if (is_named)
    return counts[MW_TILE_WALL] > 0 || 3 * known > unknown || !text->lines_up
                   || text->rows->len == 0
               ? MW_FIT_SHARED
               : MW_FIT_NONE;

  gboolean is_built = counts[MW_TILE_WALL] > 0
                      || counts[MW_TILE_VOID] + counts[MW_TILE_TERRACE] + counts[' '] > known / 2;

  /* In a level, a capital start stands on a terrace. */
  if (counts['S'] == 1 && (marks > 1 || counts['f'] == 0) && counts[MW_TILE_TERRACE] == 0
      && letters < marks + 2)
    return MW_FIT_NONE;

  return unknown == 0 && is_built && letters >= 2 && letters > marks ? MW_FIT_SHARED : MW_FIT_NONE;
}

static MwAttributes *
read_attributes (const MwDqmLayout *layout)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  MwAttributes *attributes = mw_attributes_new ();

  for (guint i = 0; i < layout->entries->len; i++)
    {
      const MwDqmEntry *entry = &g_array_index (layout->entries, MwDqmEntry, i);
      g_autofree char *name = mw_span_dup (entry->name);
      MwAttribute *attribute = g_hash_table_lookup (by_name, name);

      if (attribute == NULL)
        {
          attribute = mw_attributes_append (attributes, name, NULL);
          g_hash_table_insert (by_name, attribute->name, attribute);
        }

      g_strfreev (attribute->values);
      attribute->values = g_new0 (char *, entry->n_values + 1);
      for (guint k = 0; k < entry->n_values; k++)
        attribute->values[k] = mw_span_dup (mw_dqm_layout_get_values (layout, entry)[k]);
    }

  return attributes;
}

static void
add_name (GString *names, int *count, const char *text, gssize length)
{
  g_autofree char *shown = mw_excerpt (text, length);

  if (++*count <= MAX_NAMED)
    /* Translators: a name from a file, in a list of them. */
    g_string_append_printf (g_string_append (names, *count > 1 ? ", " : ""), _ ("“%s”"), shown);
  else if (*count == MAX_NAMED + 1)
    g_string_append (names, ", …");
}

void
mw_dqm_warn_unknown (const MwMap *level, GPtrArray *warnings)
{
  const MwAttributes *attributes = level->properties.attributes;
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean seen[256] = { FALSE };
  int count = 0;

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];

      if (mw_attribute_is_foreign (attribute))
        add_name (names, &count, attribute->name, -1);
    }

  for (guint i = 0; i < mw_map_area (level); i++)
    {
      guint8 tile = level->cells[i];

      if (!seen[tile] && !mw_tile_is_known (tile))
        add_name (names, &count, (const char *) &tile, 1);
      seen[tile] = TRUE;
    }

  if (count > 0)
    mw_warnings_add_in (warnings, MW_WARNING_ON_UNKNOWN, _ ("Kept, but unknown to the game: %s"),
                        names->str);
}

static gboolean
read_level (MwSourceFile *source, MwProgress *progress, GError **error)
{
  g_auto (MwDqmLayout) layout = { 0 };

  if (!mw_dqm_layout_init (&layout, &source->input, error))
    return FALSE;

  MwMap *level = source->map =
      mw_map_new_filled (MW_KIND_LEVEL, layout.width, (int) layout.rows->len, MW_TILE_VOID);

  for (int y = 0; y < level->height; y++)
    memcpy (level->cells + mw_map_index (level, MW_POINT (0, y)),
            mw_lines_get (layout.rows, y)->text, mw_lines_get (layout.rows, y)->length);
  if (layout.blocks->len > 0)
    level->properties.attributes = read_attributes (&layout);

  mw_dqm_warn_unknown (source->map, source->warnings);
  return TRUE;
}

const MwFormat mw_format_dqm = {
  .name = "dqm",
  .label = N_ ("Level"),
  .extension = ".dqm",
  .kinds = MW_LEVELS,
  .also_writes = MW_MAZES,
  .is_game_level = TRUE,
  .has_no_standard_form = TRUE,
  .options = mw_level_from_maze_options,
  .fits = fits,
  .read = read_level,
  .write = mw_dqm_write,
};
