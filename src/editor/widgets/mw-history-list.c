#include "mw-history-list.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>

/* More rows would take too long to make. The user reaches further steps by going to the last one
 * that is listed, and opening the list again. */
#define STEPS_EACH_WAY 25

static void
on_row_activated (MwSession *session, GtkWidget *row)
{
  guint done = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "done"));

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (row, GTK_TYPE_POPOVER)));
  if (mw_toolbox_finish_stroke (mw_session_get_toolbox (session)))
    mw_document_go_to_step (mw_session_get_document (session), done);
}

static void
add_row (GtkListBox *list, const char *name, guint position, guint done)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                                 mw_label_new (name, position > done ? "dim-label" : NULL), NULL);

  g_object_set_data (G_OBJECT (row), "done", GUINT_TO_POINTER (position));
  mw_widget_set_accessible_name (row, name);
  gtk_list_box_prepend (list, row);
  if (position == done)
    gtk_list_box_select_row (list, GTK_LIST_BOX_ROW (row));
}

static void
focus_current_step (GtkListBox *list)
{
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (list)));
}

GtkWidget *
mw_history_list_new (MwSession *session)
{
  guint done;
  g_autoptr (GPtrArray) names = mw_document_list_steps (mw_session_get_document (session), &done);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "css-classes",
                                   (const char *[]){ "navigation-sidebar", "history", NULL }, NULL);
  GtkWidget *popover = g_object_new (
      GTK_TYPE_POPOVER, "child",
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", 400, NULL),
      NULL);

  add_row (list, _ ("The Beginning"), 0, done);
  for (guint i = MAX (done, STEPS_EACH_WAY) - STEPS_EACH_WAY;
       i < MIN (names->len, done + STEPS_EACH_WAY); i++)
    add_row (list, names->pdata[i] != NULL ? names->pdata[i] : _ ("Edit"), i + 1, done);

  mw_follow (list, "row-activated", on_row_activated, session);
  g_signal_connect_object (popover, "show", G_CALLBACK (focus_current_step), list,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return popover;
}
