#include "mw-replace-dialog.h"

#include "mw-alerts.h"
#include "mw-edits.h"

#include <glib/gi18n.h>

typedef struct
{
  MwSession *session;
  GPtrArray *inks;
  AdwComboRow *from, *to; /* owned */
} Request;

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Request *request = data;

  if (g_str_equal (answer, "replace"))
    mw_session_edit (
        request->session,
        mw_edit_new_replace (mw_session_get_toolbox (request->session),
                             request->inks->pdata[adw_combo_row_get_selected (request->from)],
                             request->inks->pdata[adw_combo_row_get_selected (request->to)]));

  g_object_unref (request->session);
  g_ptr_array_unref (request->inks);
  g_object_unref (request->from);
  g_object_unref (request->to);
}

static AdwComboRow *
add_row (GtkListBox *list, const char *title, GPtrArray *inks, const MwInk *chosen)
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
  return g_object_ref (row);
}

static void
add_unknown_tiles (GPtrArray *inks, const MwMap *map)
{
  gboolean occurs[256] = { FALSE };

  for (gsize i = 0; map->kind == MW_KIND_LEVEL && i < mw_map_area (map); i++)
    occurs[map->cells[i]] = TRUE;

  for (guint tile = 0; tile < G_N_ELEMENTS (occurs); tile++)
    if (occurs[tile] && !mw_tile_is_known (tile))
      g_ptr_array_add (inks, (gpointer) mw_ink_for_unknown (tile));
}

void
mw_replace_dialog_run (GtkWindow *window, MwSession *session)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "replace", N_ ("_Replace All"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  MwToolbox *toolbox = mw_session_get_toolbox (session);
  const MwKindTools *kind_tools = mw_toolbox_get_kind_tools (toolbox);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "width-request", 320, NULL);
  Request *request = g_new0 (Request, 1);

  request->session = g_object_ref (session);
  request->inks = g_ptr_array_new ();
  for (const MwInk *const *ink = kind_tools->get_inks (); *ink != NULL; ink++)
    if (!(*ink)->single && (*ink)->rule == NULL)
      g_ptr_array_add (request->inks, (gpointer) *ink);

  const MwInk *chosen = mw_toolbox_get_ink (toolbox);

  request->to = add_row (list, _ ("Becomes"), request->inks,
                         kind_tools->get_inks ()[chosen == kind_tools->get_inks ()[0]]);
  add_unknown_tiles (request->inks, mw_session_get_map (session));
  request->from = add_row (list, _ ("Every"), request->inks, chosen);
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");

  mw_ask_with_controls (window,
                        mw_selection_is_empty (mw_session_get_selection (session))
                            ? _ ("Replace in the Whole Map")
                            : _ ("Replace in the Selection"),
                        GTK_WIDGET (list), answers, on_answered, request);
}
