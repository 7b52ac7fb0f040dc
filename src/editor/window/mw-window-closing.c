/* No tab closes with unsaved work unasked, and the window closes by closing its tabs. */

#include "mw-window-private.h"

#include "mw-alerts.h"
#include "mw-saving.h"

#include <glib/gi18n.h>

static gboolean
needs_attention (MwPage *page)
{
  return mw_page_is_saving (page) || mw_document_is_modified (mw_page_get_document (page));
}

static gboolean
close_window_later (gpointer window)
{
  if (gtk_widget_get_visible (window))
    gtk_window_close (window);

  return G_SOURCE_REMOVE;
}

static void
finish_closing (MwWindow *self, MwPage *page, gboolean close)
{
  if (close)
    mw_draft_keeper_discard (mw_page_get_draft_keeper (page));
  adw_tab_view_close_page_finish (self->tabs, adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)),
                                  close);

  if (self->closing && close)
    g_idle_add_full (G_PRIORITY_DEFAULT, close_window_later, g_object_ref (self), g_object_unref);
  self->closing = FALSE;
}

/* An edit made during the save keeps the tab open. */
static void
on_saved (MwWindow *self, MwPage *page, gboolean saved)
{
  finish_closing (self, page, saved && !needs_attention (page));
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autoptr (MwPage) page = data;
  MwWindow *self = MW_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));

  if (g_str_equal (answer, "save"))
    mw_save (self, page, on_saved);
  else
    finish_closing (self, page, g_str_equal (answer, "discard"));
}

static void
decide (MwWindow *self, MwPage *page)
{
  static const MwAnswer answers[] = {
    { "cancel", N_ ("_Cancel") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that are lost unless you save them."),
                       mw_map_file_get_title (mw_page_get_map_file (page)));

  if (mw_page_is_saving (page))
    g_set_weak_pointer (&self->closes_after_save, page);
  else if (!needs_attention (page))
    finish_closing (self, page, TRUE);
  else
    {
      adw_tab_view_set_selected_page (self->tabs,
                                      adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)));
      mw_ask (self, _ ("Save Changes?"), body, answers, on_answered, g_object_ref (page));
    }
}

void
mw_window_resume_closing (MwWindow *self)
{
  MwPage *page = self->closes_after_save;

  if (page == NULL || mw_page_is_saving (page))
    return;

  g_clear_weak_pointer (&self->closes_after_save);
  decide (self, page);
}

static gboolean
on_close_page (MwWindow *self, AdwTabPage *tab)
{
  MwPage *page = MW_PAGE (adw_tab_page_get_child (tab));

  mw_workbench_release (mw_page_get_workbench (page));
  if (mw_page_is_saving (page) && self->closes_after_save != NULL)
    finish_closing (self, page, FALSE);
  else
    decide (self, page);

  return GDK_EVENT_STOP;
}

static gboolean
on_close_request (MwWindow *self)
{
  if (self->exports > 0)
    {
      mw_window_show_notice (self, _ ("An export is still running; wait for it, or cancel it"));
      return GDK_EVENT_STOP;
    }
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    {
      MwPage *page = mw_window_get_nth_page (self, i);

      mw_workbench_release (mw_page_get_workbench (page));
      if (needs_attention (page))
        {
          self->closing = TRUE;
          adw_tab_view_close_page (self->tabs, adw_tab_view_get_nth_page (self->tabs, i));
          return GDK_EVENT_STOP;
        }
    }

  mw_window_stop_opening (self);
  return GDK_EVENT_PROPAGATE;
}

void
mw_window_init_closing (MwWindow *self)
{
  g_signal_connect_swapped (self->tabs, "close-page", G_CALLBACK (on_close_page), self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
