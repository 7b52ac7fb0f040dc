#include "mw-level-chooser.h"

#include "mw-job.h"
#include "mw-level.h"
#include "mw-maps-folder.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwLevelChooser
{
  AdwBin parent_instance;

  GtkPopover *popover;
  GtkScrolledWindow *scroller;

  MwSession *session;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwLevelChooser, mw_level_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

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
on_row_activated (MwLevelChooser *self, GtkListBoxRow *row)
{
  gtk_popover_popdown (self->popover);
  g_signal_emit (self, chosen_signal, 0,
                 gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))));
}

static void
show_message (MwLevelChooser *self, const char *text)
{
  gtk_scrolled_window_set_child (self->scroller,
                                 g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                               "width-chars", 24, "max-width-chars", 24, NULL));
}

static void
on_listed (gpointer owner, gpointer data, const GError *error)
{
  MwLevelChooser *self = owner;
  const GPtrArray *paths = ((Listing *) data)->paths;

  if (error != NULL || paths->len == 0)
    {
      show_message (self, _ ("There are no levels beside this one."));
      return;
    }

  GtkListBox *rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (guint i = 0; i < paths->len; i++)
    gtk_list_box_append (rows, mw_label_new (paths->pdata[i], NULL));

  gtk_widget_add_css_class (GTK_WIDGET (rows), "navigation-sidebar");
  g_signal_connect_swapped (rows, "row-activated", G_CALLBACK (on_row_activated), self);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (rows));
}

static void
on_shown (MwLevelChooser *self)
{
  GFile *file = mw_session_get_file (self->session);

  show_message (self, file != NULL ? _ ("Looking for levels…")
                                   : _ ("Save this level first, to choose from those beside it."));
  if (file == NULL)
    return;

  Listing listing = { .level = g_object_ref (file) };

  mw_job_start (self, &(MwJobSpec){ list_levels, on_listed, listing_clear, &listing, sizeof listing,
                                    .slot = &self->job });
}

static void
mw_level_chooser_dispose (GObject *object)
{
  g_clear_object (&MW_LEVEL_CHOOSER (object)->session);

  G_OBJECT_CLASS (mw_level_chooser_parent_class)->dispose (object);
}

static void
mw_level_chooser_class_init (MwLevelChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_level_chooser_dispose;

  chosen_signal = mw_class_add_signal (klass, "chosen", G_TYPE_STRING);
}

static void
mw_level_chooser_init (MwLevelChooser *self)
{
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "propagate-natural-height", TRUE, "max-content-height", 300, NULL);
  self->popover = g_object_new (GTK_TYPE_POPOVER, "child", self->scroller, NULL);

  g_signal_connect_swapped (self->popover, "show", G_CALLBACK (on_shown), self);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_MENU_BUTTON, "popover", self->popover, "tooltip-text",
                                   _ ("Choose the Next Map"), NULL));
}

void
mw_level_chooser_set_session (MwLevelChooser *self, MwSession *session)
{
  self->session = g_object_ref (session);
}
