#include "mw-autosaver.h"

#include "mw-draft-folder.h"
#include "mw-job.h"
#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>

/* The short delay is for a small map between strokes. */
#define SHORT_DELAY_MILLISECONDS 250
#define LONG_DELAY_MILLISECONDS 1500
#define MAX_SMALL_AREA (256 * 256)

struct _MwAutosaver
{
  GObject parent_instance;

  MwDocument *document;
  MwMapFile *map_file;
  GVariant *tab_state; /* or NULL */
  GBytes *underlay;    /* or NULL */
  MwDraftSlot *slot;   /* only the job may use it while that is writing */

  guint timer, delay;
  gboolean writing, stale, skips_delay, discarded, failing;
  gboolean has_new_tab_state; /* this is less urgent than a change of the map */
};

G_DEFINE_FINAL_TYPE (MwAutosaver, mw_autosaver, G_TYPE_OBJECT)

typedef struct
{
  MwDraftSlot *slot;
  MwSnapshot snapshot;
  GVariant *tab_state;
  GBytes *underlay;
} Writing;

static void update (MwAutosaver *self);

static gboolean
write_draft (gpointer data, MwProgress *progress, GError **error)
{
  const Writing *writing = data;
  const MwMapFile *map_file = writing->snapshot.map_file;
  g_autofree char *uri = map_file->file != NULL ? g_file_get_uri (map_file->file) : NULL;
  const MwDraft draft = {
    .map = writing->snapshot.map,
    .title = map_file->title,
    .uri = uri,
    .on_disk = map_file->on_disk,
    .format = map_file->target.format,
    .options = (MwOptions *) map_file->target.options,
    .source_file = map_file->target.source_file,
    .tab_state = writing->tab_state,
    .underlay = writing->underlay,
  };

  return mw_draft_slot_write (writing->slot, &draft, error);
}

static void
writing_clear (gpointer data)
{
  Writing *writing = data;

  mw_snapshot_clear (&writing->snapshot);
  g_clear_pointer (&writing->tab_state, g_variant_unref);
  g_bytes_unref (writing->underlay);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  MwAutosaver *self = owner;

  if (error != NULL && !self->failing)
    mw_notify_user (_ ("No recovery draft can be kept: %s"), error->message);

  self->failing = error != NULL;
  self->stale |= self->failing;
  self->writing = FALSE;
  update (self);
}

static gboolean
start_writing (gpointer data)
{
  MwAutosaver *self = data;
  Writing writing = { self->slot,
                      mw_snapshot_take (mw_document_get_map (self->document), self->map_file),
                      self->tab_state != NULL ? g_variant_ref (self->tab_state) : NULL,
                      self->underlay != NULL ? g_bytes_ref (self->underlay) : NULL };

  g_clear_handle_id (&self->timer, g_source_remove);
  self->stale = self->has_new_tab_state = self->skips_delay = FALSE;
  self->writing = TRUE;
  mw_job_start (self, &(MwJobSpec){ write_draft, on_written, writing_clear, &writing,
                                    sizeof writing, .writes_files = TRUE });
  return G_SOURCE_REMOVE;
}

static gboolean
empty_slot (gpointer slot, MwProgress *progress, GError **error)
{
  mw_draft_slot_delete_draft (slot);
  return TRUE;
}

/* Deleting large files takes a while too, so it is a job. */
static void
start_emptying (MwAutosaver *self)
{
  self->writing = !mw_draft_slot_is_empty (self->slot);
  if (self->writing)
    mw_job_start (self,
                  &(MwJobSpec){ empty_slot, on_written, .data = self->slot, .writes_files = TRUE });
}

/* A running timer is never postponed, or a user who keeps drawing would get no draft. */
static void
write_later (MwAutosaver *self)
{
  gboolean soon = self->stale
                  && mw_map_area (mw_document_get_map (self->document)) <= MAX_SMALL_AREA
                  && !mw_document_is_editing (self->document) && !self->failing;
  guint delay = soon ? SHORT_DELAY_MILLISECONDS : LONG_DELAY_MILLISECONDS;

  if (self->timer != 0 && self->delay <= delay)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->delay = delay;
  self->timer = g_timeout_add (delay, start_writing, self);
}

static void
update (MwAutosaver *self)
{
  gboolean unsaved =
      mw_document_is_modified (self->document) || mw_document_is_editing (self->document);
  gboolean is_due = self->stale || self->has_new_tab_state;

  if (self->writing)
    return;

  if (self->discarded || !unsaved)
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      start_emptying (self);
    }
  else if (is_due && self->skips_delay)
    start_writing (self);
  else if (is_due)
    write_later (self);
}

static void
on_changed (MwAutosaver *self)
{
  self->stale = TRUE;
  update (self);
}

static void
mw_autosaver_finalize (GObject *object)
{
  MwAutosaver *self = MW_AUTOSAVER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->document);
  mw_map_file_unref (self->map_file);
  g_clear_pointer (&self->tab_state, g_variant_unref);
  g_bytes_unref (self->underlay);
  mw_draft_slot_free (self->slot);

  G_OBJECT_CLASS (mw_autosaver_parent_class)->finalize (object);
}

static void
mw_autosaver_class_init (MwAutosaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_autosaver_finalize;
}

static void
mw_autosaver_init (MwAutosaver *self)
{
  self->slot = mw_draft_slot_new ();
}

MwAutosaver *
mw_autosaver_new (MwDocument *document, MwMapFile *map_file)
{
  MwAutosaver *self = g_object_new (MW_TYPE_AUTOSAVER, NULL);

  self->document = g_object_ref (document);
  mw_follow (document, "changed", on_changed, self);
  mw_follow (document, "history-changed", on_changed, self);
  mw_autosaver_set_map_file (self, map_file);
  return self;
}

void
mw_autosaver_set_map_file (MwAutosaver *self, MwMapFile *map_file)
{
  mw_map_file_set (&self->map_file, map_file);
  on_changed (self);
}

gboolean
mw_autosaver_set_tab_state (MwAutosaver *self, GVariant *state, GBytes *underlay)
{
  if (self->tab_state != NULL && g_variant_equal (state, self->tab_state)
      && underlay == self->underlay)
    return FALSE;

  g_clear_pointer (&self->tab_state, g_variant_unref);
  self->tab_state = g_variant_ref (state);
  g_bytes_unref (self->underlay);
  self->underlay = underlay != NULL ? g_bytes_ref (underlay) : NULL;
  self->has_new_tab_state = TRUE;
  update (self);
  return TRUE;
}

void
mw_autosaver_replace_draft (MwAutosaver *self, const char *path)
{
  g_return_if_fail (!self->writing);

  mw_draft_slot_replace_draft (self->slot, path);
  mw_autosaver_flush (self);
}

void
mw_autosaver_flush (MwAutosaver *self)
{
  self->skips_delay = TRUE;
  update (self);
}

void
mw_autosaver_discard (MwAutosaver *self)
{
  self->discarded = TRUE;
  update (self);
}
