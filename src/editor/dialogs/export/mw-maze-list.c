#include "mw-maze-list.h"

#include "mw-alerts.h"
#include "mw-file-chooser.h"
#include "mw-job.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* Each row keeps its maze and its name, since the row's title has been escaped as markup. */
#define MAZE_KEY "mw-maze"
#define NAME_KEY "mw-name"

struct _MwMazeList
{
  GtkBox parent_instance;

  GtkListBox *list;
  GPtrArray *files;
};

G_DEFINE_FINAL_TYPE (MwMazeList, mw_maze_list, GTK_TYPE_BOX)

static guint changed_signal;

static void
emit_changed (MwMazeList *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static AdwActionRow *
add_row (MwMazeList *self, const char *name)
{
  AdwActionRow *row = ADW_ACTION_ROW (mw_text_row_new (name, _ ("Opening")));
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "sensitive", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (row), NAME_KEY, g_strdup (name), g_free);
  mw_widget_set_accessible_name (check, name);
  mw_follow (check, "toggled", emit_changed, self);
  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self->list), TRUE);
  return row;
}

static void
fill_row (AdwActionRow *row, const MwMap *maze)
{
  g_autofree char *size = mw_map_describe_size (maze);

  adw_action_row_set_subtitle (row, size);
  g_object_set_data_full (G_OBJECT (row), MAZE_KEY, mw_map_copy (maze),
                          (GDestroyNotify) mw_map_free);
  g_object_set (adw_action_row_get_activatable_widget (row), "sensitive", TRUE, "active", TRUE,
                NULL);
}

static gboolean
check_kind (const MwMap *map, GError **error)
{
  return mw_kind_is_in (map->kind, MW_ANY_MAZE)
         || mw_fail (error, MW_ERROR_INPUT, _ ("This is %s, not a maze"),
                     _ (mw_map_get_info (map)->noun));
}

gboolean
mw_maze_list_add (MwMazeList *self, const MwMap *map, const char *name)
{
  if (!check_kind (map, NULL))
    return FALSE;

  fill_row (add_row (self, name), map);
  return TRUE;
}

int
mw_maze_list_fill_book (MwMazeList *self, MwPages *book)
{
  int count = 0;
  gpointer row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (gtk_check_button_get_active (
            GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (row))))
      {
        mw_book_add_maze (book, mw_map_copy (g_object_get_data (row, MAZE_KEY)),
                          g_object_get_data (row, NAME_KEY));
        count++;
      }

  return count;
}

const GPtrArray *
mw_maze_list_get_files (MwMazeList *self)
{
  return self->files;
}

typedef struct
{
  GFile *file;
  MwSourceFile *source;
} Loading;

static void
loading_clear (gpointer data)
{
  Loading *loading = data;

  g_object_unref (loading->file);
  g_clear_pointer (&loading->source, mw_source_file_unref);
}

static gboolean
read_maze (gpointer data, MwProgress *progress, GError **error)
{
  Loading *loading = data;
  g_autofree char *name = g_file_get_basename (loading->file);
  g_autoptr (GBytes) bytes = mw_file_read (loading->file, progress, error);

  return bytes != NULL
         && (loading->source = mw_source_file_read (bytes, name, progress, error)) != NULL
         && check_kind (loading->source->map, error);
}

static void
on_maze_read (gpointer row, gpointer data, const GError *error)
{
  g_autofree char *cause = error != NULL ? mw_describe_error (NULL, error) : NULL;

  if (error == NULL)
    fill_row (row, ((Loading *) data)->source->map);
  else
    mw_text_row_set_subtitle (row, cause);
  mw_widget_set_css_class (row, "error", error != NULL);
}

static void
add_file (MwMazeList *self, GFile *file)
{
  g_autofree char *name = mw_file_get_display_name (file);

  g_ptr_array_add (self->files, g_object_ref (file));
  mw_job_start (add_row (self, name),
                &(MwJobSpec){ read_maze, on_maze_read, loading_clear,
                              &(Loading){ g_object_ref (file) }, sizeof (Loading) });
}

static void
on_files_chosen (GObject *unused, GAsyncResult *result, gpointer self)
{
  g_autoptr (GPtrArray) files = mw_choose_maps_finish (result);

  for (guint i = 0; i < files->len; i++)
    add_file (self, files->pdata[i]);
}

static void
choose_files (MwMazeList *self)
{
  mw_choose_maps_async (self, NULL, on_files_chosen, self);
}

static void
mw_maze_list_finalize (GObject *object)
{
  g_ptr_array_unref (MW_MAZE_LIST (object)->files);
  G_OBJECT_CLASS (mw_maze_list_parent_class)->finalize (object);
}

static void
mw_maze_list_class_init (MwMazeListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_maze_list_finalize;
  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_maze_list_init (MwMazeList *self)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Add Files…"));

  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  self->list = mw_boxed_list_new ();
  gtk_widget_set_visible (GTK_WIDGET (self->list), FALSE);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
  gtk_box_append (GTK_BOX (self), button);
  mw_follow (button, "clicked", choose_files, self);
}
