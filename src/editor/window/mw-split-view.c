#include "mw-split-view.h"

#include "mw-object.h"

/* A hidden plan keeps this many pixels, and with them the keyboard focus. */
#define HIDDEN_PLAN_SIZE 1

static void
record_division (MwSession *session, GParamSpec *unused, GtkPaned *paned)
{
  MwTabView record = mw_session_get_view (session);

  /* The divider still moves while the page is disposed. */
  if (gtk_widget_get_root (GTK_WIDGET (paned)) == NULL)
    return;

  record.shows_3d = mw_split_view_is_split (paned);
  record.plan_is_above =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)) == GTK_ORIENTATION_VERTICAL;
  record.plan_size = gtk_paned_get_position (paned);
  mw_session_set_view (session, record);
}

static void
divide (GtkPaned *paned, gboolean is_split, gboolean plan_is_above, int plan_size)
{
  gtk_widget_set_visible (gtk_paned_get_end_child (paned), is_split);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (paned), plan_is_above
                                                              ? GTK_ORIENTATION_VERTICAL
                                                              : GTK_ORIENTATION_HORIZONTAL);
  gtk_paned_set_position (paned, plan_size);
}

void
mw_split_view_attach (GtkPaned *paned, GtkWidget *view_3d, MwSession *session)
{
  MwTabView record = mw_session_get_view (session);

  gtk_paned_set_end_child (paned, view_3d);
  divide (paned, record.shows_3d, record.plan_is_above, record.plan_size);
  mw_follow (paned, "notify::position", record_division, session);
}

gboolean
mw_split_view_is_split (GtkPaned *paned)
{
  GtkWidget *view_3d = gtk_paned_get_end_child (paned);

  return view_3d != NULL && gtk_widget_get_visible (view_3d);
}

void
mw_split_view_set_split (GtkPaned *paned, MwSession *session, gboolean is_split)
{
  const MwMap *map = mw_session_get_map (session);
  int width = gtk_widget_get_width (GTK_WIDGET (paned)),
      height = gtk_widget_get_height (GTK_WIDGET (paned));
  gboolean plan_is_above = map->width * height > map->height * width;

  divide (paned, is_split, plan_is_above, (plan_is_above ? height : width) / 2);
  record_division (session, NULL, paned);
}

gboolean
mw_split_view_hides_plan (GtkPaned *paned)
{
  return mw_split_view_is_split (paned) && gtk_paned_get_position (paned) <= HIDDEN_PLAN_SIZE;
}

void
mw_split_view_hide_plan (GtkPaned *paned)
{
  gtk_paned_set_position (paned, HIDDEN_PLAN_SIZE);
}
