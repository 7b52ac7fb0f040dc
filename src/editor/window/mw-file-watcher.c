#include "mw-file-watcher.h"

#include "mw-alerts.h"
#include "mw-file.h"
#include "mw-job.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* Long enough for a program that deletes and then writes. */
#define SETTLE_MILLISECONDS 250

struct _MwFileWatcher
{
  GObject parent_instance;

  MwPage *page;
  GFile *file;
  GFileMonitor *monitor;
  guint timer;
  MwJob *job;

  GBytes *reported;    /* the outside content that the user already knows of */
  MwOriginal *offered; /* while the question is open */
  gboolean missing;
};

G_DEFINE_FINAL_TYPE (MwFileWatcher, mw_file_watcher, G_TYPE_OBJECT)

/* Comparing content, not times, is what makes our own saves harmless. */
typedef struct
{
  GFile *file;
  GBytes *expected, *found;
  MwOriginal *original;
} Check;

static void check_soon (MwFileWatcher *self);

static void
check_free (gpointer data)
{
  Check *check = data;

  g_object_unref (check->file);
  g_clear_pointer (&check->expected, g_bytes_unref);
  g_clear_pointer (&check->found, g_bytes_unref);
  g_clear_pointer (&check->original, mw_original_unref);
  g_free (check);
}

static gboolean
same_bytes (GBytes *a, GBytes *b)
{
  return a != NULL && b != NULL && g_bytes_equal (a, b);
}

static gboolean
read_file (gpointer data, MwProgress *progress, GError **error)
{
  Check *check = data;
  g_autofree char *name = g_file_get_basename (check->file);

  check->found = mw_file_read (check->file, progress, error);
  if (check->found == NULL || same_bytes (check->found, check->expected))
    return check->found != NULL;

  check->original = mw_original_read (check->found, name, progress, error);
  return check->original != NULL;
}

static void
reload (MwFileWatcher *self, MwOriginal *original)
{
  mw_workbench_release (mw_page_get_workbench (self->page));
  mw_map_file_reload (mw_page_get_map_file (self->page), original);
  mw_page_show_notes (self->page, original->notes);
  g_clear_pointer (&self->reported, g_bytes_unref);
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autoptr (MwFileWatcher) self = data;
  g_autoptr (MwOriginal) original = g_steal_pointer (&self->offered);

  if (self->page == NULL)
    return;

  if (g_str_equal (answer, "reload"))
    reload (self, original);
  else
    mw_document_set_saved_state (mw_page_get_document (self->page), MW_NO_STATE);
  check_soon (self);
}

static void
ask (MwFileWatcher *self, MwOriginal *original)
{
  static const MwAnswer answers[] = { { "keep", N_ ("_Keep My Changes") },
                                      { "reload", N_ ("_Reload"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  g_autofree char *body =
      g_strdup_printf (_ ("Another program has changed “%s”, which has unsaved "
                          "changes here. Reloading can be undone."),
                       mw_map_file_get_title (mw_page_get_map_file (self->page)));

  self->offered = mw_original_ref (original);
  mw_ask (self->page, _ ("Reload the File?"), body, answers, on_answered, g_object_ref (self));
}

static void
mark_unsaved (MwFileWatcher *self, const char *reason, const GError *cause)
{
  g_autoptr (GPtrArray) notes = mw_notes_new ();

  mw_notes_add (notes, MW_NOWHERE, "%s", reason);
  if (cause != NULL)
    g_ptr_array_add (notes, g_error_copy (cause));

  mw_page_show_notes (self->page, notes);
  mw_document_set_saved_state (mw_page_get_document (self->page), MW_NO_STATE);
}

static void
on_other_content (MwFileWatcher *self, Check *check, const GError *error)
{
  MwDocument *document = mw_page_get_document (self->page);

  g_clear_pointer (&self->reported, g_bytes_unref);
  self->reported = g_bytes_ref (check->found);

  if (check->original == NULL || check->original->map->kind != mw_page_get_map (self->page)->kind)
    mark_unsaved (self,
                  _ ("Another program has changed the file, and it can no longer be loaded here"),
                  error);
  else if (mw_document_is_modified (document) || mw_document_is_editing (document))
    ask (self, check->original);
  else
    reload (self, check->original);
}

/* An open dialog works on the map as it is. */
static gboolean
must_wait (MwFileWatcher *self)
{
  return mw_page_is_saving (self->page) || mw_widget_is_behind_dialog (self->page);
}

static void
on_checked (gpointer owner, gpointer data, const GError *error)
{
  MwFileWatcher *self = owner;
  Check *check = data;
  gboolean was_missing = self->missing;

  if (must_wait (self)
      || check->expected != mw_map_file_get_disk_bytes (mw_page_get_map_file (self->page)))
    {
      check_soon (self);
      return;
    }

  self->missing = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  if (self->missing && !was_missing)
    mark_unsaved (self, _ ("The file has been deleted or moved; save to keep this map"), NULL);
  else if (check->found != NULL && (check->original != NULL || error != NULL)
           && self->offered == NULL && !same_bytes (check->found, self->reported))
    on_other_content (self, check, error);
}

static gboolean
start_check (gpointer data)
{
  static const MwJobKind check_job = { read_file, on_checked, check_free };
  MwFileWatcher *self = data;
  if (must_wait (self))
    return G_SOURCE_CONTINUE;

  GBytes *expected = mw_map_file_get_disk_bytes (mw_page_get_map_file (self->page));
  Check *check = g_new (Check, 1);

  *check = (Check){ g_object_ref (self->file), expected != NULL ? g_bytes_ref (expected) : NULL };
  self->timer = 0;
  g_clear_pointer (&self->job, mw_job_drop);
  self->job = mw_job_start (&check_job, self, check);
  return G_SOURCE_REMOVE;
}

static void
check_soon (MwFileWatcher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->monitor != NULL)
    self->timer = g_timeout_add (SETTLE_MILLISECONDS, start_check, self);
}

static void
stop (MwFileWatcher *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);

  g_clear_object (&self->monitor);
  g_clear_object (&self->file);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_pointer (&self->reported, g_bytes_unref);
}

static void
follow_map_file (MwFileWatcher *self)
{
  GFile *file = mw_map_file_get_file (mw_page_get_map_file (self->page));

  stop (self);
  self->missing = FALSE;
  if (file == NULL || mw_file_is_special (file))
    return;

  self->file = mw_file_resolve (file);
  self->monitor = g_file_monitor_file (self->file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (check_soon), self,
                             G_CONNECT_SWAPPED);

  /* It may have changed before the monitor was there. */
  check_soon (self);
}

static void
mw_file_watcher_dispose (GObject *object)
{
  MwFileWatcher *self = MW_FILE_WATCHER (object);

  stop (self);
  self->page = NULL;

  G_OBJECT_CLASS (mw_file_watcher_parent_class)->dispose (object);
}

static void
mw_file_watcher_class_init (MwFileWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_file_watcher_dispose;
}

static void
mw_file_watcher_init (MwFileWatcher *self)
{
}

MwFileWatcher *
mw_file_watcher_new (MwPage *page)
{
  MwFileWatcher *self = g_object_new (MW_TYPE_FILE_WATCHER, NULL);

  self->page = page;
  g_signal_connect_object (mw_page_get_map_file (page), "changed", G_CALLBACK (follow_map_file),
                           self, G_CONNECT_SWAPPED);
  follow_map_file (self);
  return self;
}
