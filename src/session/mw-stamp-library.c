#include "mw-stamp-library.h"

#include "mw-file.h"
#include "mw-object.h"
#include "mw-stamp-file.h"

#include <glib/gi18n.h>

struct _MwStampLibrary
{
  GObject parent_instance;

  GFile *folder;
  GFileMonitor *monitor;
  GPtrArray *stamps;
  /* This keeps the last MwClip of each GFile, also while the file is missing or half written. */
  GHashTable *last_clips;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwStampLibrary, mw_stamp_library, G_TYPE_OBJECT)

typedef struct
{
  GFile *folder;
  GPtrArray *stamps;
} Reading;

static void
stamp_free (gpointer data)
{
  MwStamp *stamp = data;

  g_object_unref (stamp->file);
  g_free (stamp->name);
  g_clear_pointer (&stamp->clip, mw_clip_unref);
  g_clear_error (&stamp->error);
  g_free (stamp);
}

static void
reading_clear (gpointer data)
{
  Reading *reading = data;

  g_object_unref (reading->folder);
  g_ptr_array_unref (reading->stamps);
}

/* Returns the extension's dot, or the end of the string. */
static char *
find_extension (char *filename)
{
  char *dot = strrchr (filename, '.');

  return dot != NULL ? dot : filename + strlen (filename);
}

static MwStamp *
read_stamp (GFile *file, const char *filename, MwProgress *progress)
{
  MwStamp *stamp = g_new (MwStamp, 1);

  *stamp = (MwStamp){ g_object_ref (file), mw_file_get_display_name (file) };
  *find_extension (stamp->name) = '\0';

  g_autoptr (GBytes) bytes = mw_file_read (file, progress, &stamp->error);

  if (bytes != NULL)
    stamp->clip = mw_stamp_decode (bytes, filename, progress, &stamp->error);
  return stamp;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(MwStamp *const *) a)->name, (*(MwStamp *const *) b)->name);
}

static gboolean
read_folder (gpointer data, MwProgress *progress, GError **error)
{
  Reading *reading = data;
  g_autoptr (GFileEnumerator) files = g_file_enumerate_children (
      reading->folder, "standard::name,standard::type,standard::is-hidden,standard::is-backup",
      G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info;
  GFile *file;

  while (files != NULL && g_file_enumerator_iterate (files, &info, &file, NULL, NULL)
         && info != NULL)
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR && !g_file_info_get_is_hidden (info)
        && !g_file_info_get_is_backup (info))
      g_ptr_array_add (reading->stamps, read_stamp (file, g_file_info_get_name (info), progress));

  g_ptr_array_sort (reading->stamps, compare_names);
  return TRUE;
}

static gboolean
clip_equal (const MwClip *a, const MwClip *b)
{
  return mw_map_equal (a->map, b->map) && mw_region_equal (&a->shape, &b->shape);
}

static gboolean
stamp_equal (const MwStamp *a, const MwStamp *b)
{
  if (!g_file_equal (a->file, b->file) || (a->clip == NULL) != (b->clip == NULL))
    return FALSE;

  return a->clip == NULL ? g_str_equal (a->error->message, b->error->message)
                         : clip_equal (a->clip, b->clip);
}

/* A stamp that has not changed keeps its MwClip, by which a toolbox recognises it. */
static void
follow_clip (MwStampLibrary *self, MwStamp *stamp)
{
  MwClip *last = g_hash_table_lookup (self->last_clips, stamp->file);

  if (last != NULL && clip_equal (last, stamp->clip))
    {
      mw_clip_unref (stamp->clip);
      stamp->clip = mw_clip_ref (last);
      return;
    }

  if (last != NULL)
    g_signal_emit_by_name (self, "edited", &(MwStampEdit){ last, stamp->clip });
  g_hash_table_replace (self->last_clips, g_object_ref (stamp->file), mw_clip_ref (stamp->clip));
}

static gboolean
stamps_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (!stamp_equal (a->pdata[i], b->pdata[i]))
      return FALSE;

  return a->len == b->len;
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  MwStampLibrary *self = owner;
  Reading *reading = data;

  /* The monitor also reports what the library has already read for itself. */
  if (stamps_equal (self->stamps, reading->stamps))
    return;

  G_GNUC_UNUSED g_autoptr (GPtrArray) old = self->stamps;

  self->stamps = g_ptr_array_ref (reading->stamps);
  for (guint i = 0; i < self->stamps->len; i++)
    if (((MwStamp *) self->stamps->pdata[i])->clip != NULL)
      follow_clip (self, self->stamps->pdata[i]);

  g_signal_emit_by_name (self, "changed");
}

static void
reread (MwStampLibrary *self)
{
  Reading reading = { g_object_ref (self->folder), g_ptr_array_new_with_free_func (stamp_free) };

  mw_job_start (self, &(MwJobSpec){ read_folder, on_read, reading_clear, &reading, sizeof reading,
                                    .slot = &self->job });
}

static void
mw_stamp_library_finalize (GObject *object)
{
  MwStampLibrary *self = MW_STAMP_LIBRARY (object);

  g_clear_object (&self->monitor);
  g_object_unref (self->folder);
  g_ptr_array_unref (self->stamps);
  g_hash_table_unref (self->last_clips);

  G_OBJECT_CLASS (mw_stamp_library_parent_class)->finalize (object);
}

static void
mw_stamp_library_class_init (MwStampLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_stamp_library_finalize;
  mw_class_add_signal (klass, "changed", G_TYPE_NONE);
  mw_class_add_signal (klass, "edited", G_TYPE_POINTER);
}

static void
mw_stamp_library_init (MwStampLibrary *self)
{
  self->stamps = g_ptr_array_new ();
  self->last_clips = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                            (GDestroyNotify) mw_clip_unref);
}

static void
watch_folder (MwStampLibrary *self)
{
  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_directory (self->folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    mw_follow (self->monitor, "changed", reread, self);
}

MwStampLibrary *
mw_stamp_library_new (GFile *folder)
{
  MwStampLibrary *self = g_object_new (MW_TYPE_STAMP_LIBRARY, NULL);

  self->folder = g_object_ref (folder);
  watch_folder (self);
  reread (self);
  return self;
}

MwStampLibrary *
mw_stamp_library_get_default (void)
{
  static MwStampLibrary *library;
  g_autoptr (GFile) folder =
      g_file_new_build_filename (g_get_user_data_dir (), "mazewright", "stamps", NULL);

  if (library == NULL)
    library = mw_stamp_library_new (folder);
  return library;
}

const GPtrArray *
mw_stamp_library_get_stamps (MwStampLibrary *self)
{
  return self->stamps;
}

static void
on_stamp_edited (MwToolbox *toolbox, const MwStampEdit *edit)
{
  mw_toolbox_replace_stamp (toolbox, edit->before, edit->after);
}

void
mw_stamp_library_use_stamp (MwStampLibrary *self, MwClip *clip, MwToolbox *toolbox)
{
  mw_toolbox_use_stamp (toolbox, clip);
  g_signal_handlers_disconnect_by_func (self, on_stamp_edited, toolbox);
  mw_follow (self, "edited", on_stamp_edited, toolbox);
}

/* This describes a change to one file of the folder. */
typedef struct
{
  GFile *folder;
  GFile *old_file; /* the file to rename or delete, or NULL */
  char *new_name;  /* NULL to delete */
  MwClip *clip;    /* the stamp to add, or NULL */

  GFile *new_file;
  gboolean made_folder;
} Change;

static void
change_clear (gpointer data)
{
  Change *change = data;

  g_clear_object (&change->old_file);
  g_free (change->new_name);
  g_clear_pointer (&change->clip, mw_clip_unref);
  g_clear_object (&change->new_file);
}

/* Sets the new file of @change, and fails if its name is invalid or taken. */
static gboolean
name_new_file (Change *change, const char *extension, GError **error)
{
  const char *name = change->new_name;
  g_autofree char *filename = g_strconcat (name, extension, NULL);

  if (*name == '\0' || *name == '.' || strchr (name, '/') != NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("A name cannot be empty, start with a dot or contain “/”"));
      return FALSE;
    }

  change->new_file = g_file_get_child_for_display_name (change->folder, filename, error);
  if (change->new_file == NULL || !g_file_query_exists (change->new_file, NULL))
    return change->new_file != NULL;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("There already is a stamp with this name"));
  return FALSE;
}

static gboolean
change_file (gpointer data, MwProgress *progress, GError **error)
{
  Change *change = data;
  g_autoptr (GBytes) bytes = NULL;

  if (change->new_name == NULL)
    return g_file_delete (change->old_file, NULL, error);

  if (change->old_file != NULL)
    {
      g_autofree char *filename = mw_file_get_display_name (change->old_file);

      return name_new_file (change, find_extension (filename), error)
             && g_file_move (change->old_file, change->new_file, G_FILE_COPY_NONE, NULL, NULL, NULL,
                             error);
    }

  if (!name_new_file (change, mw_format_for_kind (change->clip->map->kind)->extension, error)
      || (bytes = mw_stamp_encode (change->clip, error)) == NULL)
    return FALSE;

  /* If this fails, writing the file says why. */
  change->made_folder = g_file_make_directory_with_parents (change->folder, NULL, NULL);
  return mw_file_write (change->new_file, MW_REPLACE_NOTHING,
                        &(MwContent){ bytes, .is_durable = TRUE }, NULL, error);
}

static void
on_file_changed (gpointer owner, gpointer data, const GError *error)
{
  MwStampLibrary *self = owner;
  const Change *change = data;
  MwClip *clip = error == NULL && change->old_file != NULL
                     ? g_hash_table_lookup (self->last_clips, change->old_file)
                     : NULL;

  if (clip != NULL && change->new_file != NULL)
    g_hash_table_replace (self->last_clips, g_object_ref (change->new_file), mw_clip_ref (clip));
  if (clip != NULL)
    g_hash_table_remove (self->last_clips, change->old_file);

  /* The old monitor would take seconds to notice a new folder. */
  if (change->made_folder)
    watch_folder (self);
  reread (self);
}

void
mw_stamp_library_change_async (MwStampLibrary *self, GFile *old_file, const char *new_name,
                               MwClip *clip, GAsyncReadyCallback callback, gpointer data)
{
  Change change = { self->folder, NULL, g_strdup (new_name),
                    clip != NULL ? mw_clip_ref (clip) : NULL };

  g_set_object (&change.old_file, old_file);
  mw_job_start (self, &(MwJobSpec){ change_file, on_file_changed, change_clear, &change,
                                    sizeof change, .writes_files = TRUE,
                                    .task = g_task_new (self, NULL, callback, data) });
}
