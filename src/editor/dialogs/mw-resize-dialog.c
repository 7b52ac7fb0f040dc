#include "mw-resize-dialog.h"

#include "mw-alerts.h"
#include "mw-edits.h"
#include "mw-kind-dialogs.h"
#include "mw-notify.h"
#include "mw-option-rows.h"
#include "mw-preview.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* This is the data of the flow's task, whose source is the session. */
typedef struct
{
  MwState state; /* The answer holds only for this state of the map. */
  MwReshape reshape;

  /* Only the dialog with the preview uses these. */
  MwOptionRows *rows;
  MwPreview *preview;
  GtkLabel *warning;
  MwPoint anchor;
} Resizing;

/* Returns NULL if @reshape keeps both the start and the end. */
static const char *
describe_loss (const MwReshape *reshape, const MwMap *map)
{
  const MwKindDialogs *texts = &mw_kind_dialogs[map->kind];
  gboolean cuts_end = mw_reshape_cuts_off (reshape, map, MW_END);

  if (mw_reshape_cuts_off (reshape, map, MW_START))
    return _ (cuts_end ? texts->cuts_both : texts->cuts_start);
  return cuts_end ? _ (texts->cuts_end) : NULL;
}

static GTask *
new_flow (gpointer parent, MwSession *session, GAsyncReadyCallback callback, gpointer data)
{
  Resizing *resizing = g_new0 (Resizing, 1);

  resizing->state = mw_document_get_state (mw_session_get_document (session));
  return mw_flow_new (parent, session, resizing, g_free, callback, data);
}

static void
apply (GTask *task)
{
  MwSession *session = g_task_get_source_object (task);
  const Resizing *resizing = g_task_get_task_data (task);
  gboolean is_current =
      resizing->state == mw_document_get_state (mw_session_get_document (session));

  if (is_current)
    mw_session_edit (session,
                     mw_edit_new_reshape (mw_session_get_map (session), &resizing->reshape));
  else
    mw_notify_user (_ ("The map changed meanwhile, so the edit was left out"));
  mw_flow_return (task, is_current);
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  if (mw_ask_finish (result) == MW_ANSWER_CANCEL)
    {
      mw_flow_return (task, FALSE);
      return;
    }

  mw_toolbox_release (mw_session_get_toolbox (g_task_get_source_object (task)));
  apply (task);
}

void
mw_confirm_reshape_async (gpointer parent, MwSession *session, MwReshape reshape,
                          GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = new_flow (parent, session, callback, data);
  Resizing *resizing = g_task_get_task_data (task);
  const MwMap *map = mw_session_get_map (session);
  const MwQuestion question = { _ ("Make the Map Smaller?"), describe_loss (&reshape, map),
                                .destructive = _ ("Cut _Off"), .help_page = "arranging" };
  g_autoptr (GError) error = NULL;

  resizing->reshape = reshape;
  if (!mw_kind_check_size (map->kind, reshape.bounds.width, reshape.bounds.height, &error))
    mw_flow_complete (task, _ ("Could Not Change the Size"), NULL, error);
  else if (question.body == NULL)
    apply (task);
  else
    mw_session_hold_reloads (session, mw_ask_async (parent, &question, on_answered, task));
}

static void
update (GTask *task)
{
  Resizing *resizing = g_task_get_task_data (task);
  const MwOptions *options = mw_option_rows_get_options (resizing->rows);
  const MwMap *map = mw_session_get_map (g_task_get_source_object (task));

  resizing->reshape =
      mw_reshape_to_size (map, mw_options_get_integer (options, "width"),
                          mw_options_get_integer (options, "height"), resizing->anchor);

  const char *loss = describe_loss (&resizing->reshape, map);

  mw_preview_set_new_bounds (resizing->preview, resizing->reshape.bounds);
  gtk_label_set_text (resizing->warning, loss != NULL ? loss : "");
  mw_ask_set_valid (resizing->rows, mw_option_rows_are_valid (resizing->rows));
}

static void
on_anchor_toggled (GtkWidget *button, GTask *task)
{
  Resizing *resizing = g_task_get_task_data (task);

  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return;

  gtk_grid_query_child (GTK_GRID (gtk_widget_get_parent (button)), button, &resizing->anchor.x,
                        &resizing->anchor.y, NULL, NULL);
  update (task);
}

static GtkWidget *
new_anchor_grid (GTask *task)
{
  static const char *const arrows[] = { "↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘" };
  static const char *const names[] = {
    N_ ("Keep at the Top Left"),    N_ ("Keep at the Top"),    N_ ("Keep at the Top Right"),
    N_ ("Keep on the Left"),        N_ ("Keep in the Middle"), N_ ("Keep on the Right"),
    N_ ("Keep at the Bottom Left"), N_ ("Keep at the Bottom"), N_ ("Keep at the Bottom Right"),
  };
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "valign",
                                  GTK_ALIGN_START, "column-homogeneous", TRUE, NULL);

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (grid, "anchors");

  for (int i = 0; i < 9; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", arrows[i], "group",
                                        gtk_widget_get_first_child (grid), "active", i == 0, NULL);

      mw_widget_set_name_and_tooltip (button, _ (names[i]));
      g_signal_connect_object (button, "toggled", G_CALLBACK (on_anchor_toggled), task, 0);
      gtk_grid_attach (GTK_GRID (grid), button, i % 3, i / 3, 1, 1);
    }

  return grid;
}

void
mw_resize_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = new_flow (window, session, callback, data);
  Resizing *resizing = g_task_get_task_data (task);
  const MwMap *map = mw_session_get_map (session);
  g_autoptr (MwOptions) options = mw_options_new (mw_kind_dialogs[map->kind].resize_options);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 12, NULL);
  const MwQuestion question = { _ ("Resize the Map"), .controls = grid,
                                .suggested = C_ ("button", "_Resize"), .help_page = "arranging" };

  mw_options_set_integer (options, "width", map->width);
  mw_options_set_integer (options, "height", map->height);
  resizing->rows = mw_option_rows_new (options, 300);
  resizing->preview = g_object_new (MW_TYPE_PREVIEW, "height-request", 150, NULL);
  resizing->warning = GTK_LABEL (mw_label_new (NULL, "warning"));
  gtk_widget_set_hexpand (GTK_WIDGET (resizing->rows), TRUE);
  mw_preview_set_map (resizing->preview, mw_map_copy (map));

  gtk_grid_attach (grid, GTK_WIDGET (resizing->rows), 0, 0, 1, 1);
  gtk_grid_attach (grid, new_anchor_grid (task), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (resizing->preview), 0, 1, 2, 1);
  gtk_grid_attach (grid, GTK_WIDGET (resizing->warning), 0, 2, 2, 1);

  mw_follow (resizing->rows, "changed", update, task);
  update (task);
  mw_session_hold_reloads (session, mw_ask_async (window, &question, on_answered, task));
}
