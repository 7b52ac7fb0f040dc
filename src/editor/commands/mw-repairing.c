#include "mw-repairing.h"

#include <glib/gi18n.h>

typedef struct
{
  MwPage *page; /* weak */
  MwState state;
  MwRepair repair;
  MwMap *map;
} Repairing;

static void
repairing_free (gpointer data)
{
  Repairing *repairing = data;

  g_clear_weak_pointer (&repairing->page);
  g_clear_pointer (&repairing->map, mw_map_free);
  g_free (repairing);
}

static gboolean
work (gpointer data, MwProgress *progress, GError **error)
{
  Repairing *repairing = data;

  return repairing->repair (repairing->map, progress, error);
}

static void
on_repaired (gpointer owner, gpointer data, const GError *error)
{
  Repairing *repairing = data;
  GtkRoot *window =
      repairing->page != NULL ? gtk_widget_get_root (GTK_WIDGET (repairing->page)) : NULL;

  if (window == NULL || error != NULL)
    return;

  MwDocument *document = mw_page_get_document (repairing->page);

  if (mw_document_is_editing (document) || mw_document_get_state (document) != repairing->state)
    mw_window_show_notice (MW_WINDOW (window),
                           _ ("The map changed meanwhile, so it was not repaired"));
  else if (mw_map_equal (repairing->map, mw_document_get_map (document)))
    mw_window_show_notice (MW_WINDOW (window), _ ("There was nothing to change"));
  else
    mw_document_replace (document, g_steal_pointer (&repairing->map));
}

void
mw_repair_page (MwWindow *window, MwPage *page, MwRepair repair)
{
  static const MwJobKind repair_job = { work, on_repaired, repairing_free };
  Repairing *repairing = g_new (Repairing, 1);

  mw_workbench_release (mw_page_get_workbench (page));
  *repairing = (Repairing){ NULL, mw_document_get_state (mw_page_get_document (page)), repair,
                            mw_map_copy (mw_page_get_map (page)) };
  g_set_weak_pointer (&repairing->page, page);

  g_autoptr (MwJob) job = mw_job_start (&repair_job, repairing, repairing);

  mw_window_watch_job (window, job, _ ("Repairing"));
}
