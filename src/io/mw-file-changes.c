#include "mw-file-changes.h"

#include "mw-file.h"
#include "mw-temporary.h"

#include <glib/gi18n.h>

/* A new file or symbolic link is completed under this name, and then renamed. */
#define STAGING_NAME ".mazewright-change.tmp"
#define CHANGE_FORMAT "(smsm@" MW_FILE_STATE_TYPE "m@" MW_FILE_STATE_TYPE ")"

typedef struct
{
  GFile *file;
  GFile *destination; /* NULL unless the change is a move, which has no states */
  MwFileState *before, *after;
  gboolean uses_trash;
} Change;

static void
clear_change (gpointer data)
{
  Change *change = data;

  g_object_unref (change->file);
  g_clear_object (&change->destination);
  g_clear_pointer (&change->before, g_variant_unref);
  g_clear_pointer (&change->after, g_variant_unref);
}

MwFileChanges *
mw_file_changes_new (void)
{
  MwFileChanges *changes = g_array_new (FALSE, FALSE, sizeof (Change));

  g_array_set_clear_func (changes, clear_change);
  return changes;
}

static void
add_change (MwFileChanges *changes, Change change)
{
  g_object_ref (change.file);
  if (change.destination != NULL)
    g_object_ref (change.destination);
  if (change.before != NULL)
    g_variant_ref (change.before);
  if (change.after != NULL)
    g_variant_ref (change.after);

  g_array_append_val (changes, change);
}

void
mw_file_changes_replace (MwFileChanges *changes, GFile *file, MwFileState *before,
                         MwFileState *after)
{
  add_change (changes, (Change){ file, .before = before, .after = after });
}

void
mw_file_changes_trash (MwFileChanges *changes, GFile *file, MwFileState *before)
{
  add_change (changes, (Change){ file, .before = before, .uses_trash = TRUE });
}

void
mw_file_changes_move (MwFileChanges *changes, GFile *file, GFile *destination)
{
  add_change (changes, (Change){ file, destination });
}

static gboolean
move (GFile *file, GFile *destination, GFileCopyFlags flags, GError **error)
{
  if (!(flags & G_FILE_COPY_OVERWRITE) && mw_file_exists (destination))
    return mw_fail (error, MW_ERROR_OPTION, _ ("There is a file of this name already"));

  /* A copy followed by a deletion could be interrupted half way. */
  return g_file_move (file, destination,
                      flags | G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_NO_FALLBACK_FOR_MOVE,
                      NULL, NULL, NULL, error);
}

static void
remove_leftovers (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder == NULL)
    return;

  g_autoptr (GFile) staged = g_file_get_child (folder, STAGING_NAME);

  g_file_delete (staged, NULL, NULL);
  if (g_file_is_native (folder))
    mw_temporary_remove_abandoned (g_file_peek_path (folder));
}

static gboolean
put_in_place (const Change *change, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (change->file);
  g_autoptr (GFile) staged = g_file_get_child (folder, STAGING_NAME);

  remove_leftovers (change->file);
  if (mw_file_state_create (change->after, staged, error)
      && move (staged, change->file, change->before != NULL ? G_FILE_COPY_OVERWRITE : 0, error))
    return TRUE;

  remove_leftovers (change->file);
  return FALSE;
}

static gboolean
rewrite (const Change *change, GError **error)
{
  g_autoptr (GBytes) before = mw_file_state_dup_content (change->before),
                     after = mw_file_state_dup_content (change->after);

  return mw_file_write (change->file, MW_REPLACE_IF_HOLDS (before),
                        &(MwContent){ after, .is_durable = TRUE }, NULL, error);
}

static gboolean
apply_change (const Change *change, GError **error)
{
  GFileType before = mw_file_state_get_file_type (change->before),
            after = mw_file_state_get_file_type (change->after);

  if (change->destination != NULL)
    return move (change->file, change->destination, 0, error);
  if (after == G_FILE_TYPE_DIRECTORY)
    return mw_file_state_create (change->after, change->file, error);
  if (before == G_FILE_TYPE_DIRECTORY)
    {
      g_file_delete (change->file, NULL, NULL);
      return TRUE;
    }

  if (change->before != NULL && !mw_file_state_matches (change->before, change->file))
    return mw_fail (error, MW_ERROR_OPTION, _ ("Another program has changed the file meanwhile"));
  if (change->after == NULL)
    return (change->uses_trash ? g_file_trash : g_file_delete) (change->file, NULL, error);

  return before == G_FILE_TYPE_REGULAR ? rewrite (change, error) : put_in_place (change, error);
}

static void
prefix_file_name (GError **error, const Change *change)
{
  g_autofree char *name =
      mw_file_get_display_name (change->destination != NULL ? change->destination : change->file);

  g_prefix_error (error, "%s: ", name);
}

gboolean
mw_file_changes_apply (const MwFileChanges *changes, guint *count, GError **error)
{
  for (*count = 0; *count < changes->len; (*count)++)
    if (!apply_change (&g_array_index (changes, Change, *count), error))
      {
        prefix_file_name (error, &g_array_index (changes, Change, *count));
        return FALSE;
      }

  return TRUE;
}

static gboolean
roll_back_change (const Change *change, GError **error)
{
  remove_leftovers (change->file);

  if (change->destination != NULL)
    return mw_file_exists (change->file)
           || apply_change (&(Change){ change->destination, change->file }, error);

  return mw_file_state_matches (change->before, change->file)
         || apply_change (
             &(Change){ change->file, .before = change->after, .after = change->before }, error);
}

gboolean
mw_file_changes_roll_back (const MwFileChanges *changes, guint count, GError **error)
{
  gboolean succeeded = TRUE;

  while (count-- > 0)
    {
      const Change *change = &g_array_index (changes, Change, count);
      GError **first_error = succeeded ? error : NULL;

      if (roll_back_change (change, first_error))
        continue;

      prefix_file_name (first_error, change);
      succeeded = FALSE;
    }

  return succeeded;
}

GVariant *
mw_file_changes_serialize (const MwFileChanges *changes)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (MW_FILE_CHANGES_TYPE));
  for (guint i = 0; i < changes->len; i++)
    {
      const Change *change = &g_array_index (changes, Change, i);
      g_autofree char *uri = g_file_get_uri (change->file);
      g_autofree char *destination =
          change->destination != NULL ? g_file_get_uri (change->destination) : NULL;

      g_variant_builder_add (&builder, CHANGE_FORMAT, uri, destination, change->before,
                             change->after);
    }

  return g_variant_builder_end (&builder);
}

MwFileChanges *
mw_file_changes_deserialize (GVariant *stored)
{
  MwFileChanges *changes = mw_file_changes_new ();

  for (gsize i = 0; i < g_variant_n_children (stored); i++)
    {
      g_autofree char *uri = NULL, *destination = NULL;
      Change change = { NULL };

      g_variant_get_child (stored, i, CHANGE_FORMAT, &uri, &destination, &change.before,
                           &change.after);
      change.file = g_file_new_for_uri (uri);
      change.destination = destination != NULL ? g_file_new_for_uri (destination) : NULL;
      g_array_append_val (changes, change);
    }

  return changes;
}
