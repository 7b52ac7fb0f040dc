/* The level chooser lists the other levels in the maps folder of a session's file. */

#include "mw-job.h"
#include "mw-level.h"
#include "mw-maps-folder.h"
#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *level;
  GPtrArray *paths;
} Listing;

static void
listing_clear (gpointer data)
{
  Listing *listing = data;

  g_object_unref (listing->level);
  g_clear_pointer (&listing->paths, g_ptr_array_unref);
}

static gboolean
list_levels (gpointer data, MwProgress *progress, GError **error)
{
  Listing *listing = data;
  g_autoptr (GFile) root = mw_maps_folder_find (listing->level);
  g_autofree char *own_path = g_file_get_relative_path (root, listing->level);

  listing->paths = mw_maps_folder_list (root, NULL, progress->cancellable, error);
  if (listing->paths == NULL)
    return FALSE;

  /* Leave out the level itself, and any name that the attribute cannot hold. */
  for (guint i = listing->paths->len; i-- > 0;)
    {
      const char *path = listing->paths->pdata[i];

      if (g_strcmp0 (path, own_path) == 0 || !g_utf8_validate (path, -1, NULL)
          || !mw_level_check_text (path, NULL))
        g_ptr_array_remove_index (listing->paths, i);
    }

  return TRUE;
}

static void
show_message (GtkScrolledWindow *scroller, const char *text)
{
  gtk_scrolled_window_set_child (scroller,
                                 g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                               "width-chars", 24, "max-width-chars", 24, NULL));
}

static void
on_listed (gpointer scroller, gpointer data, const GError *error)
{
  const GPtrArray *paths = ((Listing *) data)->paths;

  if (error != NULL || paths->len == 0)
    {
      show_message (scroller, _ ("There are no levels beside this one."));
      return;
    }

  GtkListBox *rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (guint i = 0; i < paths->len; i++)
    gtk_list_box_append (rows, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                                             mw_label_new (paths->pdata[i], NULL), "action-target",
                                             g_variant_new_string (paths->pdata[i]), "action-name",
                                             "attribute.set-next-map", NULL));

  gtk_widget_add_css_class (GTK_WIDGET (rows), "navigation-sidebar");
  gtk_scrolled_window_set_child (scroller, GTK_WIDGET (rows));
}

/* Each click makes a new popover. That destroys the last one, and so drops its job. */
static void
create_popover (GtkMenuButton *button, gpointer session)
{
  GFile *file = mw_session_get_file (session);
  GtkScrolledWindow *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", 300, NULL);

  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
  show_message (scroller, file != NULL
                              ? _ ("Looking for levels…")
                              : _ ("Save this level first, to choose from those beside it."));
  if (file != NULL)
    mw_job_start (scroller, &(MwJobSpec){ list_levels, on_listed, listing_clear,
                                          &(Listing){ g_object_ref (file) }, sizeof (Listing) });
}

void
mw_level_chooser_attach (GtkMenuButton *button, MwSession *session)
{
  gtk_menu_button_set_create_popup_func (button, create_popover, session, NULL);
}
