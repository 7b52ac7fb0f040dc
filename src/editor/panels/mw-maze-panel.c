#include "mw-maze-panel.h"

#include "mw-job.h"
#include "mw-maze-stats.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

enum
{
  SIZE,
  SOLUTION,
  DEAD_ENDS,
  LOOPS,
  REGIONS,
  PERFECT,
  N_FIGURES
};

struct _MwMazePanel
{
  AdwBin parent_instance;

  GtkLabel *figures[N_FIGURES];
  GtkLabel *marks[MW_N_ROLES];

  MwDocument *document;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwMazePanel, mw_maze_panel, ADW_TYPE_BIN)

typedef struct
{
  MwMap *maze;
  MwMazeStats stats;
} Survey;

static void
survey_free (gpointer data)
{
  mw_map_free (((Survey *) data)->maze);
  g_free (data);
}

static gboolean
measure (gpointer data, MwProgress *progress, GError **error)
{
  Survey *survey = data;

  return mw_maze_measure (survey->maze, &survey->stats, progress, error);
}

static void
on_measured (gpointer owner, gpointer data, const GError *error)
{
  MwMazePanel *self = owner;
  const MwMazeStats *stats = &((Survey *) data)->stats;

  if (stats->solution_length == MW_NO_SOLUTION)
    gtk_label_set_text (self->figures[SOLUTION], _ ("None"));
  else
    mw_label_printf (self->figures[SOLUTION],
                     ngettext ("%d move", "%d moves", stats->solution_length),
                     stats->solution_length);

  mw_label_printf (self->figures[DEAD_ENDS], "%d", stats->dead_ends);
  mw_label_printf (self->figures[LOOPS], "%d", stats->loops);
  mw_label_printf (self->figures[REGIONS], "%d", stats->regions);
  gtk_label_set_text (self->figures[PERFECT], stats->perfect ? _ ("Yes") : _ ("No"));
}

static void
show_mark (GtkLabel *label, MwMark mark)
{
  static const char *const doors[MW_N_SIDES] = { N_ ("Top door"), N_ ("Right door"),
                                                 N_ ("Bottom door"), N_ ("Left door") };

  if (mark.type == MW_MARK_NONE)
    gtk_label_set_text (label, _ ("None"));
  else
    mw_label_printf (label, "%s %d, %d",
                     mark.type == MW_MARK_DOOR ? _ (doors[mark.side]) : _ ("Cell"), mark.cell.x,
                     mark.cell.y);
}

static void
refresh (MwMazePanel *self)
{
  static const MwJobKind measure_job = { measure, on_measured, survey_free };
  const MwMap *maze = mw_document_get_map (self->document);
  Survey *survey = g_new0 (Survey, 1);

  mw_label_printf (self->figures[SIZE], "%d × %d", maze->width, maze->height);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    show_mark (self->marks[role], mw_maze_get_mark (maze, role));

  survey->maze = mw_map_copy (maze);
  g_clear_pointer (&self->job, mw_job_drop);
  self->job = mw_job_start (&measure_job, self, survey);
}

static GtkLabel *
add_line (GtkGrid *grid, int row, const char *name, int span)
{
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (value, "numeric");
  gtk_grid_attach (grid, mw_label_new (name, "dim-label"), 0, row, 1, 1);
  gtk_grid_attach (grid, value, 1, row, span, 1);
  return GTK_LABEL (value);
}

static void
mw_maze_panel_dispose (GObject *object)
{
  MwMazePanel *self = MW_MAZE_PANEL (object);

  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (mw_maze_panel_parent_class)->dispose (object);
}

static void
mw_maze_panel_class_init (MwMazePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_maze_panel_dispose;
}

static void
mw_maze_panel_init (MwMazePanel *self)
{
  static const char *const figure_names[N_FIGURES] = { N_ ("Size"),      N_ ("Solution"),
                                                       N_ ("Dead ends"), N_ ("Loops"),
                                                       N_ ("Regions"),   N_ ("Perfect") };
  static const struct
  {
    const char *name, *remove, *action;
  } roles[MW_N_ROLES] = {
    { N_ ("Start"), N_ ("Remove the Start"), "win.remove-start" },
    { N_ ("End"), N_ ("Remove the End"), "win.remove-end" },
  };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, NULL);
  int row = 0;

  gtk_grid_attach (grid, mw_label_new (_ ("Maze"), "heading"), 0, row++, 3, 1);
  for (int i = 0; i < N_FIGURES; i++)
    self->figures[i] = add_line (grid, row++, _ (figure_names[i]), 2);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->figures[PERFECT]),
      _ ("A maze is perfect when there is exactly one way between any two cells"));

  gtk_grid_attach (grid, mw_label_new (_ ("Start and End"), "heading"), 0, row++, 3, 1);
  for (MwRole role = 0; role < MW_N_ROLES; role++, row++)
    {
      GtkWidget *remove =
          g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic", "has-frame", FALSE,
                        "focus-on-click", FALSE, "action-name", roles[role].action, NULL);

      self->marks[role] = add_line (grid, row, _ (roles[role].name), 1);
      mw_widget_set_name (remove, _ (roles[role].remove));
      gtk_grid_attach (grid, remove, 2, row, 1, 1);
    }

  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_BUTTON, "label", _ ("Swap"), "focus-on-click", FALSE,
                                 "action-name", "win.swap-start-and-end", NULL),
                   0, row, 3, 1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

GtkWidget *
mw_maze_panel_new (MwDocument *document)
{
  MwMazePanel *self = g_object_new (MW_TYPE_MAZE_PANEL, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "history-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
