#include "mw-file-chooser.h"

#include "mw-flow.h"
#include "mw-format.h"
#include "mw-object.h"

#include <glib/gi18n.h>

/* This is the data of the flow that chooses a file to save. */
typedef struct
{
  GPtrArray *extensions, *filters; /* one of each for every type; a single type has no filter */
  guint chosen;
} Types;

/* This maps each window to the GFile that was last chosen in it. */
static GHashTable *last_files;

static void
forget_window (GtkWindow *window)
{
  g_hash_table_remove (last_files, window);
}

static void
types_free (gpointer data)
{
  g_ptr_array_unref (((Types *) data)->extensions);
  g_ptr_array_unref (((Types *) data)->filters);
  g_free (data);
}

/* Returns @name with the chosen type's extension if it has none, or still has the suggested one. A
 * native chooser does not say when the type changes, so the name cannot follow it any earlier. */
static char *
dup_name_for_type (const Types *types, const char *name)
{
  const char *suggested = types->extensions->pdata[0];
  gboolean is_suggested = g_str_has_suffix (name, suggested);

  if (!is_suggested && strchr (name, '.') != NULL)
    return g_strdup (name);

  return g_strdup_printf ("%.*s%s", (int) (strlen (name) - is_suggested * strlen (suggested)), name,
                          (const char *) types->extensions->pdata[types->chosen]);
}

static void
on_response (GtkFileChooser *chooser, int response, GTask *task)
{
  g_autoptr (GListModel) chosen =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  GtkWindow *window = mw_flow_get_window (task);
  Types *types = g_task_get_task_data (task);

  if (types != NULL)
    g_ptr_array_find (types->filters, gtk_file_chooser_get_filter (chooser), &types->chosen);
  for (guint i = 0; chosen != NULL && i < g_list_model_get_n_items (chosen); i++)
    g_ptr_array_add (files, g_list_model_get_item (chosen, i));

  if (files->len > 0 && g_hash_table_insert (last_files, window, g_object_ref (files->pdata[0])))
    g_signal_connect (window, "destroy", G_CALLBACK (forget_window), NULL);

  /* The chooser may outlive this reference, and would respond again when its window goes. */
  g_signal_handlers_disconnect_by_data (chooser, task);
  g_object_unref (chooser);
  g_task_return_pointer (task, files, (GDestroyNotify) g_ptr_array_unref);
  g_object_unref (task);
}

static void
cancel (GtkNativeDialog *chooser)
{
  gtk_native_dialog_hide (chooser);
  g_signal_emit_by_name (chooser, "response", GTK_RESPONSE_CANCEL);
}

static GtkFileChooser *
new_chooser (const char *title, GtkFileChooserAction action)
{
  return GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, NULL, action, NULL, NULL));
}

/* Takes @chooser, and @types, which is NULL unless the file is to be saved. */
static void
show (GtkFileChooser *chooser, gpointer parent, GFile *beside, Types *types,
      GAsyncReadyCallback callback, gpointer data)
{
  GTask *task =
      mw_flow_new (parent, NULL, types, types != NULL ? types_free : NULL, callback, data);
  GtkWindow *window = mw_flow_get_window (task);

  if (last_files == NULL)
    last_files = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);

  /* A new level most likely belongs in the folder of the last one. */
  GFile *nearby = beside != NULL ? beside : g_hash_table_lookup (last_files, window);
  g_autoptr (GFile) folder = nearby != NULL ? g_file_get_parent (nearby) : NULL;

  if (window == NULL)
    {
      on_response (chooser, GTK_RESPONSE_CANCEL, task);
      return;
    }

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  g_object_set (chooser, "transient-for", window, "modal", TRUE, NULL);
  mw_follow (window, "destroy", cancel, chooser);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), task);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
add_picture_suffixes (GtkFileFilter *filter)
{
  static const char *const suffixes[] = { "png", "jpg", "jpeg", "gif", "bmp", "svg" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
}

/* Adds @filter under @name, and then one for all files. */
static void
offer_filter (GtkFileChooser *chooser, GtkFileFilter *filter, const char *name)
{
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, filter);
  gtk_file_chooser_add_filter (chooser, all);
}

void
mw_choose_picture_async (gpointer parent, GAsyncReadyCallback callback, gpointer data)
{
  GtkFileChooser *chooser = new_chooser (_ ("Choose a Picture"), GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autoptr (GtkFileFilter) pictures = gtk_file_filter_new ();

  add_picture_suffixes (pictures);
  offer_filter (chooser, pictures, _ ("Pictures"));
  show (chooser, parent, NULL, NULL, callback, data);
}

void
mw_choose_maps_async (gpointer parent, GFile *beside, GAsyncReadyCallback callback, gpointer data)
{
  GtkFileChooser *chooser = new_chooser (_ ("Open"), GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autoptr (GtkFileFilter) maps = gtk_file_filter_new ();

  add_picture_suffixes (maps);
  for (int i = 0; mw_formats[i] != NULL; i++)
    {
      if (mw_formats[i]->read != NULL)
        gtk_file_filter_add_suffix (maps, mw_formats[i]->extension + 1);
      for (const MwVariant *variant = mw_formats[i]->variants;
           variant != NULL && variant->extension != NULL; variant++)
        gtk_file_filter_add_suffix (maps, variant->extension + 1);
    }

  offer_filter (chooser, maps, _ ("Mazes, Levels and Books"));
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  show (chooser, parent, beside, NULL, callback, data);
}

GPtrArray *
mw_choose_maps_finish (GAsyncResult *result)
{
  GPtrArray *files = g_task_propagate_pointer (G_TASK (result), NULL);

  return files != NULL ? files : g_ptr_array_new ();
}

void
mw_choose_file_async (gpointer parent, const char *title, GAsyncReadyCallback callback,
                      gpointer data)
{
  show (new_chooser (title, GTK_FILE_CHOOSER_ACTION_OPEN), parent, NULL, NULL, callback, data);
}

void
mw_choose_folder_async (gpointer parent, const char *title, GAsyncReadyCallback callback,
                        gpointer data)
{
  show (new_chooser (title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER), parent, NULL, NULL, callback,
        data);
}

GFile *
mw_choose_file_finish (GAsyncResult *result)
{
  g_autoptr (GPtrArray) files = mw_choose_maps_finish (result);

  return files->len > 0 ? g_object_ref (files->pdata[0]) : NULL;
}

static GtkFileFilter *
add_filter (GtkFileChooser *chooser, const MwFileType *type)
{
  GtkFileFilter *filter = gtk_file_filter_new ();
  g_autofree char *name = g_strdup_printf ("%s (%s)", type->label, type->extension);

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_suffix (filter, type->extension + 1);
  gtk_file_chooser_add_filter (chooser, filter);
  return filter;
}

void
mw_choose_file_and_type_async (gpointer parent, const char *title, GFile *beside, const char *name,
                               const MwFileType *types, guint count, GAsyncReadyCallback callback,
                               gpointer data)
{
  GtkFileChooser *chooser = new_chooser (title, GTK_FILE_CHOOSER_ACTION_SAVE);
  const MwFormat *named = mw_format_for_filename (name);
  g_autofree char *stem =
      g_strndup (name, named != NULL ? (gsize) (strrchr (name, '.') - name) : strlen (name));
  g_autofree char *suggestion = g_strconcat (stem, types[0].extension, NULL);
  Types *offered = g_new (Types, 1);

  *offered = (Types){ g_ptr_array_new_with_free_func (g_free),
                      g_ptr_array_new_with_free_func (g_object_unref) };
  for (guint i = 0; i < count; i++)
    {
      g_ptr_array_add (offered->extensions, g_strdup (types[i].extension));
      if (count > 1)
        g_ptr_array_add (offered->filters, add_filter (chooser, &types[i]));
    }

  gtk_file_chooser_set_current_name (chooser, suggestion);
  show (chooser, parent, beside, offered, callback, data);
}

void
mw_choose_file_to_save_async (gpointer parent, const char *title, GFile *beside, const char *name,
                              const char *extension, GAsyncReadyCallback callback, gpointer data)
{
  mw_choose_file_and_type_async (parent, title, beside, name, &(MwFileType){ NULL, extension }, 1,
                                 callback, data);
}

guint
mw_choose_file_get_type_index (GAsyncResult *result)
{
  return ((const Types *) g_task_get_task_data (G_TASK (result)))->chosen;
}

GFile *
mw_choose_file_to_save_finish (GAsyncResult *result, MwOverwriteRight *right)
{
  g_autoptr (GFile) typed = mw_choose_file_finish (result);
  g_autoptr (GFile) folder = typed != NULL ? g_file_get_parent (typed) : NULL;

  *right = MW_RIGHT_NAMED;
  if (folder == NULL)
    return g_steal_pointer (&typed);

  g_autofree char *typed_name = g_file_get_basename (typed);
  g_autofree char *name = dup_name_for_type (g_task_get_task_data (G_TASK (result)), typed_name);

  if (!g_str_equal (name, typed_name))
    *right = MW_RIGHT_NONE;
  return g_file_get_child (folder, name);
}
