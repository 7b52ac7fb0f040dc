#include "mw-resize-dialog.h"

#include "mw-alerts.h"
#include "mw-edits.h"
#include "mw-notify.h"
#include "mw-option-rows.h"
#include "mw-preview.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  MwSession *session;
  MwState state;
  MwReshape reshape;

  /* Of the dialog with the preview. */
  GtkWidget *dialog;
  MwOptionRows *rows;
  MwPreview *preview;
  GtkLabel *warning;
  MwPoint anchor;
} Request;

static const char *
describe_loss (const MwReshape *reshape, const MwMap *map)
{
  static const char *const losses[MW_N_KINDS][3] = {
    { N_ ("The start would be cut off."), N_ ("The end would be cut off."),
      N_ ("The start and the end would be cut off.") },
    { N_ ("The start would be cut off."), N_ ("The finish would be cut off."),
      N_ ("The start and the finish would be cut off.") },
  };
  int lost =
      mw_reshape_cuts_off (reshape, map, MW_START) + 2 * mw_reshape_cuts_off (reshape, map, MW_END);

  return lost > 0 ? _ (losses[map->kind][lost - 1]) : NULL;
}

static Request *
request_new (MwSession *session)
{
  Request *request = g_new0 (Request, 1);

  request->session = g_object_ref (session);
  request->state = mw_document_get_state (mw_session_get_document (session));
  return request;
}

static void
apply (MwSession *session, const MwReshape *reshape)
{
  mw_session_edit (session, mw_edit_new_reshape (mw_session_get_map (session), reshape));
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (MwSession) session = request->session;
  g_autoptr (MwOptionRows) rows = request->rows;

  if (rows != NULL)
    g_signal_handlers_disconnect_by_data (rows, request);
  if (!g_str_equal (answer, "resize"))
    return;

  mw_toolbox_release (mw_session_get_toolbox (session));
  if (request->state == mw_document_get_state (mw_session_get_document (session)))
    apply (session, &request->reshape);
  else
    mw_notify_user (_ ("The map changed meanwhile, so the edit was left out"));
}

void
mw_reshape_with_consent (gpointer parent, MwSession *session, MwReshape reshape)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "resize", N_ ("Cut _Off"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  const MwMap *map = mw_session_get_map (session);
  const char *loss = describe_loss (&reshape, map);
  g_autoptr (GError) error = NULL;

  if (!mw_kind_check_size (map->kind, reshape.frame.width, reshape.frame.height, &error))
    mw_show_error (parent, _ ("Could Not Change the Size"), NULL, error);
  else if (loss == NULL)
    apply (session, &reshape);
  else
    {
      Request *request = request_new (session);

      request->reshape = reshape;
      mw_session_hold_reloads (session, mw_ask (parent, _ ("Make the Map Smaller?"), loss, answers,
                                                on_answered, request));
    }
}

static void
update (Request *request)
{
  const MwOptions *options = mw_option_rows_get_options (request->rows);
  const MwMap *map = mw_preview_get_map (request->preview);

  request->reshape =
      mw_reshape_to_size (map, mw_options_get_integer (options, "width"),
                          mw_options_get_integer (options, "height"), request->anchor);

  const char *loss = describe_loss (&request->reshape, map);

  mw_preview_set_frame (request->preview, request->reshape.frame);
  gtk_label_set_text (request->warning, loss != NULL ? loss : "");
  mw_ask_enable_answer (request->dialog, "resize", mw_option_rows_are_valid (request->rows));
}

static void
on_anchor_toggled (GtkWidget *button, Request *request)
{
  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return;

  gtk_grid_query_child (GTK_GRID (gtk_widget_get_parent (button)), button, &request->anchor.x,
                        &request->anchor.y, NULL, NULL);
  update (request);
}

static GtkWidget *
new_anchor_grid (Request *request)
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

      mw_widget_set_name (button, _ (names[i]));
      g_signal_connect (button, "toggled", G_CALLBACK (on_anchor_toggled), request);
      gtk_grid_attach (GTK_GRID (grid), button, i % 3, i / 3, 1, 1);
    }

  return grid;
}

static MwOptions *
new_size_options (const MwMap *map)
{
  static const MwOptionSpec specs[MW_N_KINDS][2] = {
    { { "width", N_ ("Width"), N_ ("Cells across"), MW_OPTION_INTEGER, "1", 1, MW_MAX_MAZE_SIDE },
      { "height", N_ ("Height"), N_ ("Cells down"), MW_OPTION_INTEGER, "1", 1, MW_MAX_MAZE_SIDE } },
    { { "width", N_ ("Width"), N_ ("Tiles across"), MW_OPTION_INTEGER, "1", 1, MW_MAX_LEVEL_SIDE },
      { "height", N_ ("Height"), N_ ("Tiles down"), MW_OPTION_INTEGER, "1", 1,
        MW_MAX_LEVEL_SIDE } },
  };
  static const MwOptionSpec *const lists[MW_N_KINDS][3] = { { &specs[0][0], &specs[0][1] },
                                                            { &specs[1][0], &specs[1][1] } };
  MwOptions *options = mw_options_new (lists[map->kind]);

  mw_options_set_integer (options, "width", map->width);
  mw_options_set_integer (options, "height", map->height);
  return options;
}

void
mw_resize_dialog_run (GtkWindow *window, MwSession *session)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "resize", N_ ("_Resize"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  Request *request = request_new (session);
  g_autoptr (MwOptions) options = new_size_options (mw_session_get_map (session));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 12, NULL);

  /* With no width of their own, the rows are measured as if wrapped at every letter. */
  request->rows = g_object_new (MW_TYPE_OPTION_ROWS, "hexpand", TRUE, "width-request", 300, NULL);
  g_object_ref (request->rows);
  request->preview = g_object_new (MW_TYPE_PREVIEW, "height-request", 210, NULL);
  request->warning = GTK_LABEL (mw_label_new (NULL, "warning"));
  mw_option_rows_set_options (request->rows, options);
  mw_preview_set_map (request->preview, mw_map_copy (mw_session_get_map (session)));

  gtk_grid_attach (grid, GTK_WIDGET (request->rows), 0, 0, 1, 1);
  gtk_grid_attach (grid, new_anchor_grid (request), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (request->preview), 0, 1, 2, 1);
  gtk_grid_attach (grid, GTK_WIDGET (request->warning), 0, 2, 2, 1);

  request->dialog = mw_ask_with_controls (window, _ ("Resize the Map"), GTK_WIDGET (grid), answers,
                                          on_answered, request);
  mw_session_hold_reloads (session, request->dialog);
  g_signal_connect_swapped (request->rows, "changed", G_CALLBACK (update), request);
  update (request);
}
