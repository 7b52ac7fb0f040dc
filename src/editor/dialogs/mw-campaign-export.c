#include "mw-campaign-export.h"

#include "mw-alerts.h"
#include "mw-campaign-pack.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-flow.h"
#include "mw-job.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define MAX_NUMBERED_FOLDERS 1000

typedef struct
{
  GPtrArray *levels;
  GFile *source, *folder;
  gboolean linked;
  GArray *packed;
} Export;

static void
export_clear (gpointer data)
{
  Export *export = data;

  g_clear_pointer (&export->levels, g_ptr_array_unref);
  g_clear_object (&export->source);
  g_clear_object (&export->folder);
  g_clear_pointer (&export->packed, g_array_unref);
}

static void
export_free (gpointer export)
{
  export_clear (export);
  g_free (export);
}

/* A chosen folder that holds other things gets a new folder inside it. */
static gboolean
write_levels (gpointer data, MwProgress *progress, GError **error)
{
  Export *export = data;
  g_autoptr (GFile) chosen = g_object_ref (export->folder);
  g_autoptr (GError) failure = NULL;

  if (!mw_pack_check_folder (chosen, export->source, error)
      || (export->packed = mw_campaign_pack (export->levels, export->linked, progress, error))
             == NULL)
    return FALSE;

  for (int number = 1; !mw_pack_write (export->packed, export->folder, &failure); number++)
    {
      if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_EMPTY)
          || number > MAX_NUMBERED_FOLDERS)
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }

      /* Translators: the name of a new folder. */
      g_autofree char *name = g_strdup_printf (_ ("Campaign %d"), number);

      g_clear_error (&failure);
      g_object_unref (export->folder);
      export->folder = g_file_get_child (chosen, name);
    }

  return TRUE;
}

static GtkWidget *
new_paragraph (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                       "max-width-chars", 40, NULL);
}

static GtkWidget *
new_report (const Export *export)
{
  g_autofree char *folder = mw_file_get_display_name (export->folder);
  g_autofree char *advice = g_strdup_printf (_ ("Players copy the files in “%s” into the game’s "
                                                "folder “maps”. The ratings are an estimate."),
                                             folder);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  for (guint i = 0; i < export->packed->len; i++)
    {
      const MwPackedLevel *level = &g_array_index (export->packed, MwPackedLevel, i);
      g_autofree char *shown = mw_excerpt (level->name, -1);

      g_string_append_printf (text, "%s%s\n%s", i > 0 ? "\n\n" : "", shown, level->summary);
    }

  gtk_box_append (GTK_BOX (box), new_paragraph (advice));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", mw_label_new (text->str, NULL),
                                "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
                                TRUE, "max-content-height", 260, NULL));
  return box;
}

static void
on_written (gpointer window, gpointer data, const GError *error)
{
  const Export *export = data;

  if (error != NULL)
    mw_show_error (window, _ ("Could Not Export the Campaign"), NULL, error);
  else
    mw_ask_async (window,
                  &(MwQuestion){ _ ("The Campaign Is Exported"), .controls = new_report (export),
                                 .cancel = _ ("_Close"), .help_page = "campaigns" },
                  NULL, NULL);
}

static void
on_folder_chosen (GObject *unused, GAsyncResult *result, gpointer task)
{
  Export *asked = g_task_get_task_data (task);
  gboolean is_chosen = (asked->folder = mw_choose_file_finish (result)) != NULL;

  if (is_chosen && mw_flow_get_window (task) != NULL)
    {
      mw_job_start (mw_flow_get_window (task),
                    &(MwJobSpec){ write_levels, on_written, export_clear, asked, sizeof *asked,
                                  .label = _ ("Exporting"), .writes_files = TRUE });
      /* The job has taken over the references. */
      *asked = (Export){ NULL };
    }

  mw_flow_return (task, is_chosen);
}

static void
on_answered (GObject *box, GAsyncResult *result, gpointer task)
{
  if (mw_ask_finish (result) == MW_ANSWER_CANCEL)
    {
      mw_flow_return (task, FALSE);
      return;
    }

  ((Export *) g_task_get_task_data (task))->linked =
      gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_widget_get_last_child (GTK_WIDGET (box))));
  mw_choose_folder_async (mw_flow_get_window (task), _ ("Choose a Folder for the Players’ Copy"),
                          on_folder_chosen, task);
}

void
mw_export_campaign (GtkWindow *window, const MwCampaign *campaign)
{
  const Export export = { g_ptr_array_ref (campaign->levels), g_object_ref (campaign->folder) };
  GTask *task =
      mw_flow_new (window, NULL, g_memdup2 (&export, sizeof export), export_free, NULL, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  gtk_box_append (
      box, new_paragraph (_ (
               "Players get a numbered copy of each level, without notes. The released game often "
               "crashes after a level that leads to another, so each leads back to the menu.")));
  gtk_box_append (box, gtk_check_button_new_with_mnemonic (_ ("_Keep the links anyway")));
  GtkWidget *dialog =
      mw_ask_async (window,
                    &(MwQuestion){ _ ("Export Campaign"), .controls = box,
                                   .suggested = _ ("_Export…"), .help_page = "campaigns" },
                    on_answered, task);

  /* With the focus on the check box, Enter would choose the unsafe links. */
  if (dialog != NULL)
    gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
}
