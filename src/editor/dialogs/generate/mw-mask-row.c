#include "mw-mask-row.h"

#include "mw-alerts.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-job.h"
#include "mw-mask.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwMaskRow
{
  AdwActionRow parent_instance;

  GSettings *settings;
  const char *key;
  MwMap *mask, *open_maze; /* each may be NULL */
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwMaskRow, mw_mask_row, ADW_TYPE_ACTION_ROW)

typedef struct
{
  GFile *file;
  MwMaskSource source;
  MwMap *mask;
} Loading;

/* Takes @mask. */
static void
set_mask (MwMaskRow *self, MwMap *mask, const char *name, MwMaskSource source)
{
  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_pointer (&self->mask, mw_map_free);
  self->mask = mask;
  mw_text_row_set_subtitle (GTK_WIDGET (self), name);
  g_signal_emit_by_name (self, "changed", source);
}

static void
loading_clear (gpointer data)
{
  Loading *loading = data;

  g_object_unref (loading->file);
  g_clear_pointer (&loading->mask, mw_map_free);
}

static gboolean
read_mask (gpointer data, MwProgress *progress, GError **error)
{
  Loading *loading = data;
  g_autoptr (GBytes) bytes = mw_file_read (loading->file, progress, error);

  return bytes != NULL && (loading->mask = mw_mask_read (bytes, error)) != NULL;
}

/* If the mask from the settings can no longer be read, the row simply goes on asking for one. */
static void
on_mask_read (gpointer owner, gpointer data, const GError *error)
{
  MwMaskRow *self = owner;
  Loading *loading = data;
  g_autofree char *name = mw_file_get_display_name (loading->file);
  g_autofree char *uri = g_file_get_uri (loading->file);

  if (error != NULL && loading->source != MW_MASK_RECALLED)
    mw_show_error (self, _ ("Could Not Use the Mask"), loading->file, error);
  if (error != NULL)
    return;

  g_settings_set_string (self->settings, self->key, uri);
  set_mask (self, g_steal_pointer (&loading->mask), name, loading->source);
}

static void
load_mask (MwMaskRow *self, GFile *file, MwMaskSource source)
{
  Loading loading = { g_object_ref (file), source };

  mw_job_start (self, &(MwJobSpec){ read_mask, on_mask_read, loading_clear, &loading,
                                    sizeof loading, .slot = &self->job });
}

static void
on_mask_chosen (GObject *unused, GAsyncResult *result, gpointer self)
{
  g_autoptr (GFile) file = mw_choose_file_finish (result);

  if (file != NULL)
    load_mask (self, file, MW_MASK_CHOSEN);
}

static void
choose_mask (MwMaskRow *self)
{
  mw_choose_file_async (self, _ ("Choose a Mask"), on_mask_chosen, self);
}

static void
use_open_maze (MwMaskRow *self)
{
  set_mask (self, mw_map_copy (self->open_maze), _ ("The cells of the open maze"),
            MW_MASK_OF_OPEN_MAZE);
}

static void
mw_mask_row_finalize (GObject *object)
{
  g_clear_pointer (&MW_MASK_ROW (object)->mask, mw_map_free);
  g_clear_pointer (&MW_MASK_ROW (object)->open_maze, mw_map_free);

  G_OBJECT_CLASS (mw_mask_row_parent_class)->finalize (object);
}

static void
mw_mask_row_class_init (MwMaskRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_mask_row_finalize;
  mw_class_add_signal (klass, "changed", G_TYPE_INT);
}

static void
mw_mask_row_init (MwMaskRow *self)
{
}

static void
add_button (MwMaskRow *self, const char *icon, const char *name, void (*callback) (MwMaskRow *self))
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER, NULL);

  mw_widget_set_name_and_tooltip (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (callback), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), button);
}

MwMaskRow *
mw_mask_row_new (const char *title, GSettings *settings, const char *key, const MwMap *mask,
                 const MwMap *open_maze)
{
  MwMaskRow *self = g_object_new (MW_TYPE_MASK_ROW, "title", title, "focusable", FALSE, NULL);
  g_autofree char *uri = g_settings_get_string (settings, key);
  g_autoptr (GFile) file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  self->settings = settings;
  self->key = key;
  mw_text_row_set_subtitle (GTK_WIDGET (self), _ ("A shape in a picture, or a text file"));
  if (open_maze != NULL)
    {
      self->open_maze = mw_map_copy (open_maze);
      add_button (self, "mw-select-symbolic", _ ("Use the Outline of the Open Maze"),
                  use_open_maze);
    }
  add_button (self, "document-open-symbolic", _ ("Choose a Mask"), choose_mask);

  if (mask != NULL)
    set_mask (self, mw_map_copy (mask), _ ("The one that the open maze was made with"),
              MW_MASK_RECALLED);
  else if (file != NULL)
    load_mask (self, file, MW_MASK_RECALLED);
  else if (open_maze != NULL)
    use_open_maze (self);
  return self;
}

const MwMap *
mw_mask_row_get_mask (MwMaskRow *self)
{
  return self->mask;
}
