#include "mw-replace-dialog.h"

#include "mw-alerts.h"
#include "mw-edits.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static const MwInk *
get_ink (GtkWidget *row, const GPtrArray *inks)
{
  return inks->pdata[adw_combo_row_get_selected (ADW_COMBO_ROW (row))];
}

static void
on_answered (GObject *list, GAsyncResult *result, gpointer task)
{
  MwSession *session = g_task_get_source_object (task);
  const GPtrArray *inks = g_task_get_task_data (task);
  const MwInk *from = get_ink (gtk_widget_get_first_child (GTK_WIDGET (list)), inks);
  const MwInk *to = get_ink (gtk_widget_get_last_child (GTK_WIDGET (list)), inks);
  gboolean replaces = mw_ask_finish (result) == MW_ANSWER_SUGGESTED;

  if (replaces)
    mw_session_edit (session, mw_edit_new_replace (mw_session_get_toolbox (session), from, to));
  mw_flow_return (task, replaces);
}

static void
prepend_row (GtkListBox *list, const char *title, GPtrArray *inks, const MwInk *chosen)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint position = 0;

  for (guint i = 0; i < inks->len; i++)
    {
      const MwInk *ink = inks->pdata[i];

      gtk_string_list_take (names, ink->name != NULL ? g_strdup (_ (ink->name))
                                                     : mw_tile_describe (ink->symbol));
    }

  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", names, NULL);

  g_ptr_array_find (inks, chosen, &position);
  adw_combo_row_set_selected (row, position);
  gtk_list_box_prepend (list, GTK_WIDGET (row));
}

static void
add_unknown_tiles (GPtrArray *inks, const MwMap *map)
{
  gboolean occurs[256] = { FALSE };

  for (gsize i = 0; i < mw_map_area (map); i++)
    occurs[map->cells[i]] = TRUE;

  for (guint tile = 0; tile < G_N_ELEMENTS (occurs); tile++)
    if (occurs[tile] && !mw_tile_is_known (tile))
      g_ptr_array_add (inks, (gpointer) mw_ink_for_unknown (tile));
}

void
mw_replace_ink_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                      gpointer data)
{
  MwToolbox *toolbox = mw_session_get_toolbox (session);
  const MwInk *const *all = mw_toolbox_get_kind_tools (toolbox)->get_inks ();
  const MwInk *current = mw_toolbox_get_ink (toolbox);
  const MwMap *map = mw_session_get_map (session);
  GtkListBox *list = mw_boxed_list_new ();
  GPtrArray *inks = g_ptr_array_new ();
  const MwQuestion question = { mw_selection_is_empty (mw_session_get_selection (session))
                                    ? _ ("Replace in the Whole Map")
                                    : _ ("Replace in the Selection"),
                                .controls = list, .suggested = _ ("_Replace All") };

  for (const MwInk *const *ink = all; *ink != NULL; ink++)
    if (!(*ink)->single && (*ink)->rule == NULL)
      g_ptr_array_add (inks, (gpointer) *ink);

  /* Unknown tiles can be replaced but not drawn, so only the upper row lists them. */
  prepend_row (list, _ ("Becomes"), inks, current == all[0] ? all[1] : all[0]);
  if (mw_map_get_info (map)->has_floors)
    add_unknown_tiles (inks, map);
  prepend_row (list, _ ("Every"), inks, current);
  gtk_widget_set_size_request (GTK_WIDGET (list), 320, -1);

  mw_ask_async (
      window, &question, on_answered,
      mw_flow_new (window, session, inks, (GDestroyNotify) g_ptr_array_unref, callback, data));
}
