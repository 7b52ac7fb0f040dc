/* Files open one after the other, so that their tabs come in the order given. */

#include "mw-window-private.h"

#include "mw-alerts.h"
#include "mw-campaign-dialog.h"
#include "mw-file.h"
#include "mw-recent.h"
#include "mw-welcome.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define PATIENCE_MILLISECONDS 200

typedef struct
{
  GFile *file;
  MwOriginal *original;
  MwMap
      *map; /* a copy of the original's; without an original, a level made from an ASCII drawing */
} Opening;

typedef struct
{
  MwWindow *window;
  MwMap *level;
} Offer;

static void open_next (MwWindow *self);

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->file);
  g_clear_pointer (&opening->original, mw_original_unref);
  g_clear_pointer (&opening->map, mw_map_free);
  g_free (opening);
}

static gboolean
load (gpointer data, MwProgress *progress, GError **error)
{
  Opening *opening = data;

  g_autoptr (GBytes) bytes = mw_file_read (opening->file, progress, error);
  g_autofree char *name = g_file_get_basename (opening->file);

  if (bytes == NULL)
    return FALSE;

  opening->original = mw_original_read_or_offer (bytes, name, &opening->map, progress, error);
  if (opening->original != NULL)
    opening->map = mw_map_copy (opening->original->map);
  return opening->original != NULL;
}

static void
on_offer_answered (const char *answer, gpointer data)
{
  g_autofree Offer *offer = data;

  if (g_str_equal (answer, "open"))
    mw_document_set_saved_state (
        mw_page_get_document (mw_window_add_untitled (offer->window, offer->level, NULL)),
        MW_NO_STATE);
  else
    mw_map_free (offer->level);
}

void
mw_window_offer_ascii (MwWindow *self, MwMap *level, GFile *file, const GError *error)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "open", N_ ("_Open as Level"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  g_autofree char *cause = mw_describe_error (file, error);
  g_autofree char *body = g_strconcat (
      _ ("This picture is no maze, but it can be a new level with a tile for each block."), "\n\n",
      cause, NULL);

  mw_ask (self, _ ("Open as a Level?"), body, answers, on_offer_answered,
          g_memdup2 (&(Offer){ self, level }, sizeof (Offer)));
}

MwPage *
mw_window_find_file (MwWindow *self, GFile *file)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    {
      GFile *open = mw_map_file_get_file (mw_page_get_map_file (mw_window_get_nth_page (self, i)));

      if (open != NULL && mw_file_is_same (open, file))
        return mw_window_get_nth_page (self, i);
    }

  return NULL;
}

static gboolean
raise_file (MwWindow *self, GFile *file)
{
  MwPage *page = mw_window_find_file (self, file);

  if (page != NULL)
    adw_tab_view_set_selected_page (self->tabs,
                                    adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)));

  return page != NULL;
}

static gboolean
present_now (gpointer data)
{
  MwWindow *self = data;

  g_clear_handle_id (&self->presenting, g_source_remove);
  gtk_window_present (GTK_WINDOW (self));
  return G_SOURCE_REMOVE;
}

void
mw_window_present (MwWindow *self)
{
  if (self->opening == NULL || gtk_widget_get_visible (GTK_WIDGET (self)))
    present_now (self);
  else if (self->presenting == 0)
    self->presenting = g_timeout_add (PATIENCE_MILLISECONDS, present_now, self);
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  MwWindow *self = owner;
  Opening *opening = data;

  g_clear_object (&self->opening);

  if (error == NULL)
    {
      g_autoptr (MwMapFile) map_file = mw_map_file_new_for_file (
          opening->file, g_steal_pointer (&opening->map), opening->original);

      mw_page_show_notes (mw_window_add_map_file (self, map_file), opening->original->notes);
      mw_recent_add (opening->file);
    }

  if (self->presenting != 0)
    present_now (self);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    mw_campaign_dialog_run (self, opening->file);
  else if (opening->map != NULL && !mw_is_cancelled (error))
    mw_window_offer_ascii (self, g_steal_pointer (&opening->map), opening->file, error);
  else if (error != NULL && !mw_is_cancelled (error))
    {
      g_autofree char *name = mw_file_get_display_name (opening->file);
      g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

      mw_show_error (self, heading, opening->file, error);
    }

  open_next (self);
}

static void
open_next (MwWindow *self)
{
  static const MwJobKind load_job = { load, on_loaded, opening_free };

  while (self->opening == NULL && self->files_to_open.length > 0)
    {
      g_autoptr (GFile) file = g_queue_pop_head (&self->files_to_open);
      g_autofree char *name = mw_file_get_display_name (file);
      g_autofree char *text = g_strdup_printf (_ ("Opening “%s”"), name);

      if (raise_file (self, file))
        continue;

      Opening *opening = g_new0 (Opening, 1);

      opening->file = g_steal_pointer (&file);
      self->opening = mw_job_start (&load_job, self, opening);
      mw_window_watch_job (self, self->opening, text);
    }
}

void
mw_window_open (MwWindow *self, GFile *file)
{
  g_queue_push_tail (&self->files_to_open, g_object_ref (file));
  open_next (self);
}

static gboolean
on_drop (MwWindow *self, const GValue *value)
{
  for (const GSList *at = g_value_get_boxed (value); at != NULL; at = at->next)
    mw_window_open (self, at->data);

  return TRUE;
}

void
mw_window_accept_drops (MwWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

void
mw_window_open_example (MwWindow *self, const char *name)
{
  g_autoptr (MwOriginal) original = mw_example_read (name);

  if (original == NULL)
    return;

  g_autoptr (MwMapFile) map_file =
      mw_map_file_new_untitled (mw_map_copy (original->map), name, original);

  mw_window_add_map_file (self, map_file);
}

void
mw_window_stop_opening (MwWindow *self)
{
  g_queue_clear_full (&self->files_to_open, g_object_unref);
  g_clear_pointer (&self->opening, mw_job_drop);
  g_clear_handle_id (&self->presenting, g_source_remove);
}
