#include "mw-campaign-pack.h"

#include "mw-file.h"
#include "mw-game-reading.h"
#include "mw-level-link.h"
#include "mw-notes.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* The game's menu crashes with more entries. */
#define MAX_LEVELS 256
#define MAX_NAME_LENGTH 60 /* characters */

/* A hidden level is left out, unless it is part of an order of play. */
static gboolean
is_for_players (const MwCampaignLevel *level)
{
  return level->same_as == NULL && (!level->is_hidden || level->number > 0)
         && !g_str_equal (level->path, MW_QUICKLOAD_NAME);
}

/* The menu does not list a name with a second dot. Windows does not allow the other characters. */
static char *
make_name (const MwCampaignLevel *level, guint number, guint count)
{
  g_autofree char *base = g_path_get_basename (level->path);
  g_autofree char *stem = g_utf8_make_valid (base, (gssize) (strlen (base) - strlen (".dqm")));
  const char *shown = stem + strspn (stem, "_");
  g_autofree char *cut =
      g_utf8_substring (shown, 0, MIN (g_utf8_strlen (shown, -1), MAX_NAME_LENGTH));

  for (char *at = cut; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) || strchr (".\\:*?\"<>|{}", *at) != NULL)
      *at = '-';

  return g_strdup_printf ("%0*u-%s.dqm", count < 100 ? 2 : 3, number, cut);
}

/* Returns the new name of the level that @level leads to, or NULL. */
static const char *
find_next_name (const GPtrArray *levels, GHashTable *names, const MwCampaignLevel *level)
{
  for (guint i = 0; i < levels->len && level->next != NULL; i++)
    {
      const MwCampaignLevel *next = levels->pdata[i];

      if (g_str_equal (next->path, level->next))
        return g_hash_table_lookup (names, next->same_as != NULL ? next->same_as : next->path);
    }

  return NULL;
}

static gboolean
pack_level (const MwCampaignLevel *level, const char *next, MwPackedLevel *packed,
            MwProgress *progress, GError **error)
{
  if (level->bytes == NULL || level->error_text != NULL)
    return mw_fail (error, MW_ERROR_INPUT, "%s", level->error_text);

  g_autoptr (MwSourceFile) source =
      mw_source_file_read_as (level->bytes, &mw_format_dqm, NULL, error);

  if (source == NULL)
    return FALSE;

  g_autoptr (MwMap) map = mw_map_copy (source->map);

  mw_level_remove_notes (map);
  mw_link_set (&map->properties, next);
  packed->bytes = mw_encode (map, &(MwTarget){ &mw_format_dqm, NULL, source }, NULL, NULL, error);
  if (packed->bytes == NULL)
    return FALSE;

  g_autoptr (MwGameReading) reading = mw_game_reading_new (packed->bytes);

  if (reading->outcome != MW_GAME_LOADS)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The game would crash on this level; its problems say why"));

  g_autoptr (MwBalance) balance =
      mw_balance_new (map, &(MwBalanceSpec){ MW_AVERAGE, MW_DEFAULT_RUNS, MW_DEFAULT_BALANCE_SEED },
                      progress, error);

  if (balance == NULL)
    return FALSE;

  packed->rating = balance->rating;
  packed->summary = mw_balance_describe (balance);
  return TRUE;
}

static void
clear_packed (gpointer data)
{
  MwPackedLevel *packed = data;

  g_free (packed->name);
  g_free (packed->summary);
  g_clear_pointer (&packed->bytes, g_bytes_unref);
}

GArray *
mw_campaign_pack (const GPtrArray *levels, gboolean linked, MwProgress *progress, GError **error)
{
  g_autoptr (GArray) packed = g_array_new (FALSE, TRUE, sizeof (MwPackedLevel));
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  MwProgress quiet = { progress != NULL ? progress->cancellable : NULL };

  for (guint i = 0; i < levels->len; i++)
    if (is_for_players (levels->pdata[i]))
      g_ptr_array_add (chosen, levels->pdata[i]);

  if (chosen->len == 0 || chosen->len > MAX_LEVELS)
    {
      mw_fail (error, MW_ERROR_LIMIT,
               _ ("The game’s menu needs from 1 to %d levels, and this campaign has %u"),
               MAX_LEVELS, chosen->len);
      return NULL;
    }

  g_array_set_clear_func (packed, clear_packed);
  g_array_set_size (packed, chosen->len);
  for (guint i = 0; i < chosen->len; i++)
    {
      MwCampaignLevel *level = chosen->pdata[i];
      char *name = make_name (level, i + 1, chosen->len);

      g_array_index (packed, MwPackedLevel, i).name = name;
      g_hash_table_insert (names, level->path, name);
    }

  for (guint i = 0; i < chosen->len; i++)
    {
      const MwCampaignLevel *level = chosen->pdata[i];
      g_autofree char *shown = mw_printable (level->path, -1);

      if (!mw_progress_report (progress, i, chosen->len, error))
        return NULL;
      if (!pack_level (level, linked ? find_next_name (levels, names, level) : NULL,
                       &g_array_index (packed, MwPackedLevel, i), &quiet, error))
        {
          g_prefix_error (error, "%s: ", shown);
          return NULL;
        }
    }

  return g_steal_pointer (&packed);
}

gboolean
mw_pack_check_folder (GFile *folder, GFile *source, GError **error)
{
  g_autoptr (GFile) real_folder = mw_file_resolve (folder);
  g_autoptr (GFile) real_source = mw_file_resolve (source);

  return !(g_file_equal (real_folder, real_source) || g_file_has_prefix (real_folder, real_source))
         || mw_fail (
             error, MW_ERROR_INPUT,
             _ ("Choose a folder outside the campaign, which would otherwise hold its own copy"));
}

static gboolean
is_among (const GArray *packed, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  for (guint i = 0; i < packed->len; i++)
    if (g_str_equal (g_array_index (packed, MwPackedLevel, i).name, name)
        && !mw_file_is_special (file))
      {
        g_autoptr (GBytes) bytes = mw_file_read (file, NULL, NULL);

        return bytes != NULL
               && g_bytes_equal (bytes, g_array_index (packed, MwPackedLevel, i).bytes);
      }

  return FALSE;
}

/* Any other file could crash the game's menu, or be mistaken for a level of the campaign. */
static gboolean
check_contents (const GArray *packed, GFile *folder, GError **error)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, error);
  GFile *child = NULL;

  do
    if (children == NULL || !g_file_enumerator_iterate (children, NULL, &child, NULL, error))
      return FALSE;
  while (child != NULL && is_among (packed, child));

  if (child != NULL)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_NOT_EMPTY,
        _ ("The folder holds other files, which are kept; choose a new or an empty one"));
  return child == NULL;
}

gboolean
mw_pack_write (const GArray *packed, GFile *folder, GError **error)
{
  if (mw_file_exists (folder) ? !check_contents (packed, folder, error)
                              : !g_file_make_directory_with_parents (folder, NULL, error))
    return FALSE;

  for (guint i = 0; i < packed->len; i++)
    {
      const MwPackedLevel *level = &g_array_index (packed, MwPackedLevel, i);
      g_autoptr (GFile) file = g_file_get_child (folder, level->name);

      if (!mw_file_exists (file)
          && !mw_file_write (file, MW_REPLACE_NOTHING, &(MwContent){ level->bytes }, NULL, error))
        return FALSE;
    }

  return TRUE;
}
