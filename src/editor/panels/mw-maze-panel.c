#include "mw-maze-panel.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwMazePanel
{
  AdwBin parent_instance;

  /* Template. */
  GtkLabel *size, *solution, *difficulty, *decisions, *dead_ends, *loops, *regions, *perfect;
  GtkLabel *start, *end;
};

G_DEFINE_FINAL_TYPE (MwMazePanel, mw_maze_panel, ADW_TYPE_BIN)

static void
show_stats (MwMazePanel *self, GParamSpec *unused, MwAnalysis *analysis)
{
  const MwFindings *findings = mw_analysis_get_findings (analysis);
  GtkLabel *figures[] = { self->solution, self->difficulty, self->decisions, self->dead_ends,
                          self->loops,    self->regions,    self->perfect };

  if (findings == NULL)
    {
      for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
        gtk_label_set_text (figures[i], "–");
      return;
    }

  const MwMazeStats *stats = &findings->solution->stats;

  if (stats->solution_length == MW_NO_SOLUTION)
    {
      gtk_label_set_text (self->solution, _ ("None"));
      gtk_label_set_text (self->difficulty, "–");
      gtk_label_set_text (self->decisions, "–");
    }
  else
    {
      mw_label_printf (self->solution, ngettext ("%d move", "%d moves", stats->solution_length),
                       stats->solution_length);
      mw_label_printf (self->difficulty, "%.1f", findings->solution->difficulty);
      mw_label_printf (self->decisions, "%d", findings->solution->decisions);
    }

  mw_label_printf (self->dead_ends, "%d", stats->dead_ends);
  mw_label_printf (self->loops, "%d", stats->loops);
  mw_label_printf (self->regions, "%d", stats->regions);
  gtk_label_set_text (self->perfect, stats->perfect ? _ ("Yes") : _ ("No"));
}

static void
show_mark (GtkLabel *label, MwMark mark)
{
  static const char *const doors[MW_N_SIDES] = { N_ ("Top door"), N_ ("Right door"),
                                                 N_ ("Bottom door"), N_ ("Left door") };

  if (mark.type == MW_MARK_NONE)
    gtk_label_set_text (label, _ ("None"));
  else if (mark.type == MW_MARK_DOOR)
    mw_label_printf (label, "%s %d", _ (doors[mark.side]), mw_door_get_offset (mark));
  else
    mw_label_printf (label, _ ("Cell %d, %d"), mark.cell.x, mark.cell.y);
}

static void
show_map (MwMazePanel *self, const MwChange *unused, MwDocument *document)
{
  const MwMap *maze = mw_document_get_map (document);

  mw_label_printf (self->size, "%d × %d", maze->width, maze->height);
  show_mark (self->start, mw_maze_get_mark (maze, MW_START));
  show_mark (self->end, mw_maze_get_mark (maze, MW_END));
}

static void
mw_maze_panel_class_init (MwMazePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("panels/mw-maze-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, size);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, solution);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, difficulty);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, decisions);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, dead_ends);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, loops);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, regions);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, perfect);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, start);
  gtk_widget_class_bind_template_child (widget_class, MwMazePanel, end);
}

static void
mw_maze_panel_init (MwMazePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_maze_panel_new (MwSession *session)
{
  MwMazePanel *self = g_object_new (MW_TYPE_MAZE_PANEL, NULL);

  mw_follow (mw_session_get_document (session), "changed", show_map, self);
  mw_follow (mw_session_get_analysis (session), "notify::findings", show_stats, self);
  show_map (self, NULL, mw_session_get_document (session));
  show_stats (self, NULL, mw_session_get_analysis (session));
  return GTK_WIDGET (self);
}
