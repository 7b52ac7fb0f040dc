#include "mw-draft-keeper.h"

#include "mw-draft-folder.h"
#include "mw-file.h"
#include "mw-job.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define DELAY_MILLISECONDS 1500

struct _MwDraftKeeper
{
  GObject parent_instance;

  MwMapFile *map_file;
  MwDraftSlot *slot;
  guint timer;
  gboolean writing, stale, discarded, failing;
};

G_DEFINE_FINAL_TYPE (MwDraftKeeper, mw_draft_keeper, G_TYPE_OBJECT)

static guint notice_signal;

typedef struct
{
  MwDraft *draft;
  MwDraftSlot *slot;
} Writing;

static void update (MwDraftKeeper *self);

static gboolean
write_draft (gpointer data, MwProgress *progress, GError **error)
{
  Writing *writing = data;

  return mw_draft_slot_write (writing->slot, writing->draft, error);
}

static void
writing_free (gpointer data)
{
  Writing *writing = data;

  mw_draft_free (writing->draft);

  g_free (writing);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  g_autoptr (MwDraftKeeper) self = owner;

  if (error != NULL && !self->failing)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("No recovery draft can be kept: %s"), error->message);

      g_signal_emit (self, notice_signal, 0, text);
    }

  self->failing = error != NULL;
  self->writing = FALSE;
  update (self);
  g_application_release (g_application_get_default ());
}

static gboolean
start_writing (gpointer data)
{
  static const MwJobKind write_job = { write_draft, on_written, writing_free };
  MwDraftKeeper *self = data;
  Writing *writing = g_new (Writing, 1);

  *writing = (Writing){ mw_map_file_make_draft (self->map_file), self->slot };
  self->timer = 0;
  self->stale = FALSE;
  self->writing = TRUE;

  /* Quitting must wait, or a draft could appear after it was discarded. */
  g_application_hold (g_application_get_default ());
  g_object_unref (mw_job_start (&write_job, g_object_ref (self), writing));
  return G_SOURCE_REMOVE;
}

static void
update (MwDraftKeeper *self)
{
  MwDocument *document = mw_map_file_get_document (self->map_file);

  if (self->writing)
    return;

  if (self->discarded || !(mw_document_is_modified (document) || mw_document_is_editing (document)))
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      mw_draft_slot_empty (self->slot);
    }
  else if (self->stale && self->timer == 0)
    self->timer = g_timeout_add (DELAY_MILLISECONDS, start_writing, self);
}

static void
on_changed (MwDraftKeeper *self)
{
  self->stale = TRUE;
  update (self);
}

static void
mw_draft_keeper_finalize (GObject *object)
{
  MwDraftKeeper *self = MW_DRAFT_KEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->map_file);
  mw_draft_slot_free (self->slot);

  G_OBJECT_CLASS (mw_draft_keeper_parent_class)->finalize (object);
}

static void
mw_draft_keeper_class_init (MwDraftKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_draft_keeper_finalize;

  notice_signal = g_signal_new ("notice", MW_TYPE_DRAFT_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mw_draft_keeper_init (MwDraftKeeper *self)
{
  self->slot = mw_draft_slot_new ();
}

MwDraftKeeper *
mw_draft_keeper_new (MwMapFile *map_file)
{
  MwDraftKeeper *self = g_object_new (MW_TYPE_DRAFT_KEEPER, NULL);

  self->map_file = g_object_ref (map_file);
  g_signal_connect_object (mw_map_file_get_document (map_file), "changed", G_CALLBACK (on_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_map_file_get_document (map_file), "history-changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
  return self;
}

void
mw_draft_keeper_adopt (MwDraftKeeper *self, const char *path)
{
  mw_draft_slot_succeed (self->slot, path);
}

void
mw_draft_keeper_discard (MwDraftKeeper *self)
{
  self->discarded = TRUE;
  update (self);
}
