#include "mw-maze-panel.h"

#include "mw-application.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwMazePanel
{
  AdwBin parent_instance;

  /* Template. */
  GtkLabel *size, *solution, *dead_ends, *loops, *regions, *perfect;
  GtkLabel *start, *end;

  MwDocument *document;
  MwAnalysis *analysis;
};

G_DEFINE_FINAL_TYPE (MwMazePanel, mw_maze_panel, ADW_TYPE_BIN)

static void
show_stats (MwMazePanel *self)
{
  const MwMazeStats *stats = &mw_analysis_get_findings (self->analysis)->solution->stats;

  if (stats->solution_length == MW_NO_SOLUTION)
    gtk_label_set_text (self->solution, _ ("None"));
  else
    mw_label_printf (self->solution, ngettext ("%d move", "%d moves", stats->solution_length),
                     stats->solution_length);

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
show_map (MwMazePanel *self)
{
  const MwMap *maze = mw_document_get_map (self->document);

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
  mw_widget_name_icon_buttons (self);
}

GtkWidget *
mw_maze_panel_new (MwDocument *document, MwAnalysis *analysis)
{
  MwMazePanel *self = g_object_new (MW_TYPE_MAZE_PANEL, NULL);

  self->document = document;
  self->analysis = analysis;
  g_signal_connect_object (document, "changed", G_CALLBACK (show_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "changed", G_CALLBACK (show_stats), self, G_CONNECT_SWAPPED);
  show_map (self);
  return GTK_WIDGET (self);
}
