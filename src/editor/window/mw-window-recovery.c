/* Offers back the documents that were unsaved when the application last ended. */

#include "mw-window-private.h"

#include "mw-alerts.h"
#include "mw-draft-folder.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_NAMED 8

typedef struct
{
  MwWindow *window;
  GPtrArray *paths, *drafts; /* in step */
  GPtrArray *failures;       /* notes */
} Recovery;

static void
recovery_free (gpointer data)
{
  Recovery *recovery = data;

  g_clear_pointer (&recovery->paths, g_ptr_array_unref);
  g_clear_pointer (&recovery->drafts, g_ptr_array_unref);
  g_clear_pointer (&recovery->failures, g_ptr_array_unref);
  g_free (recovery);
}

/* What cannot be read is left alone: a later version may have written it. */
static gboolean
read_drafts (gpointer data, MwProgress *progress, GError **unused)
{
  g_autoptr (GPtrArray) orphans = mw_draft_folder_list_orphans ();
  Recovery *recovery = data;

  recovery->paths = g_ptr_array_new_with_free_func (g_free);
  recovery->drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_draft_free);
  recovery->failures = mw_notes_new ();

  for (guint i = 0; i < orphans->len; i++)
    {
      GError *error = NULL;
      MwDraft *draft = mw_draft_folder_load (orphans->pdata[i], &error);

      if (draft == NULL)
        {
          g_ptr_array_add (recovery->failures, error);
          continue;
        }

      g_ptr_array_add (recovery->drafts, draft);
      g_ptr_array_add (recovery->paths, g_strdup (orphans->pdata[i]));
    }

  return TRUE;
}

static void
restore (MwWindow *self, MwDraft *draft, const char *path)
{
  g_autoptr (MwMapFile) map_file = mw_map_file_new_from_draft (draft);
  MwPage *twin = mw_map_file_get_file (map_file) != NULL
                     ? mw_window_find_file (self, mw_map_file_get_file (map_file))
                     : NULL;

  /* The same file, opened from the command line just now. */
  if (twin != NULL && !mw_document_is_modified (mw_page_get_document (twin)))
    adw_tab_view_close_page (self->tabs, adw_tab_view_get_page (self->tabs, GTK_WIDGET (twin)));

  mw_draft_keeper_adopt (mw_page_get_draft_keeper (mw_window_add_map_file (self, map_file)), path);
}

static void
on_answered (const char *answer, gpointer data)
{
  Recovery *recovery = data;

  for (guint i = 0; i < recovery->drafts->len; i++)
    if (g_str_equal (answer, "restore"))
      restore (recovery->window, recovery->drafts->pdata[i], recovery->paths->pdata[i]);
    else if (g_str_equal (answer, "discard"))
      mw_draft_folder_delete (recovery->paths->pdata[i]);

  recovery_free (recovery);
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  static const MwAnswer answers[] = {
    { "later", N_ ("_Not Now") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "restore", N_ ("_Restore"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GString) body = g_string_new (_ ("Mazewright ended before these were saved:\n"));
  Recovery *found = data;

  if (found->failures->len > 0)
    mw_window_show_notice (owner, ((GError *) found->failures->pdata[0])->message);
  if (found->drafts->len == 0)
    return;

  for (guint i = 0; i < MIN (found->drafts->len, MAX_NAMED + 1); i++)
    g_string_append_printf (body, "\n%s",
                            i < MAX_NAMED ? ((MwDraft *) found->drafts->pdata[i])->title : "…");

  Recovery *offered = g_new (Recovery, 1);

  *offered = (Recovery){ owner, g_steal_pointer (&found->paths), g_steal_pointer (&found->drafts) };
  mw_ask (owner, _ ("Restore Unsaved Work?"), body->str, answers, on_answered, offered);
}

void
mw_window_offer_drafts (MwWindow *self)
{
  static const MwJobKind read_job = { read_drafts, on_read, recovery_free };

  g_clear_pointer (&self->recovering, mw_job_drop);
  self->recovering = mw_job_start (&read_job, self, g_new0 (Recovery, 1));
}
