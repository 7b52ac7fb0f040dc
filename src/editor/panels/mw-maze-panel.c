/* Shows a maze's size, solution and stars, and what can be done with it. Its further statistics
 * and overlays are in an expander. */

#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

enum
{
  SIZE,
  SOLUTION, /* the rows from here to PERFECT come from the analysis */
  STARS,
  LOOPS,  /* shown only if there are any */
  EFFORT, /* the first row in the expander */
  DIFFICULTY,
  DECISIONS,
  DEAD_ENDS,
  REGIONS,
  PERFECT,
  START,
  END,
  N_ROWS
};

/* The tooltip belongs to the row's button if it has one, and otherwise to the row. */
static const struct
{
  const char *title, *tooltip, *remove_action;
} rows[N_ROWS] = {
  [SIZE] = { N_ ("Size") },
  [SOLUTION] = { N_ ("Solution") },
  [STARS] = { N_ ("Difficulty"), N_ ("An estimate, from one star to five") },
  [EFFORT] = { N_ ("Effort"),
               N_ ("About how many cells a solver visits; the stars come from this") },
  [DIFFICULTY] = { N_ ("Difficulty score"),
                   N_ ("An estimate from the turns and branches along the solution") },
  [DECISIONS] = { N_ ("Decisions"), N_ ("Places on the solution where the way forks") },
  [DEAD_ENDS] = { N_ ("Dead ends") },
  [LOOPS] = { N_ ("Loops") },
  [REGIONS] = { N_ ("Regions") },
  [PERFECT] = { N_ ("Perfect"), N_ ("There is exactly one way between any two cells") },
  [START] = { N_ ("Start"), N_ ("Remove the Start"), "win.remove-start" },
  [END] = { N_ ("End"), N_ ("Remove the End"), "win.remove-end" },
};

G_DECLARE_FINAL_TYPE (MwMazePanel, mw_maze_panel, MW, MAZE_PANEL, GtkBox)

struct _MwMazePanel
{
  GtkBox parent_instance;

  GtkLabel *values[N_ROWS];
  GtkWidget *sketch_button, *convert_button;
};

G_DEFINE_FINAL_TYPE (MwMazePanel, mw_maze_panel, GTK_TYPE_BOX)

static void
show_stats (MwMazePanel *self, GParamSpec *unused, MwAnalysis *analysis)
{
  const MwAnalysisResult *analysis_result = mw_analysis_get_result (analysis);
  GtkLabel **values = self->values;

  for (int row = SOLUTION; row <= PERFECT; row++)
    gtk_label_set_text (values[row], "–");
  gtk_widget_set_visible (self->sketch_button,
                          analysis_result != NULL
                              && analysis_result->solution->stage == MW_MAZE_SKETCH);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (values[LOOPS])),
                          analysis_result != NULL && analysis_result->solution->stats.loops > 0
                              && analysis_result->solution->stage == MW_MAZE_DRAWN);
  if (analysis_result == NULL)
    return;

  const MwMazeStats *stats = &analysis_result->solution->stats;

  if (stats->solution_length == MW_NO_SOLUTION)
    gtk_label_set_text (values[SOLUTION], _ ("None"));
  else
    {
      mw_label_printf (values[SOLUTION], ngettext ("%d move", "%d moves", stats->solution_length),
                       stats->solution_length);
      gtk_label_set_text (values[STARS],
                          mw_effort_get_star_text (analysis_result->solution->effort));
      mw_label_printf (values[EFFORT], "%.0f", analysis_result->solution->effort);
      mw_label_printf (values[DIFFICULTY], "%.1f", analysis_result->solution->difficulty);
      mw_label_printf (values[DECISIONS], "%d", analysis_result->solution->decisions);
    }

  mw_label_printf (values[DEAD_ENDS], "%d", stats->dead_ends);
  mw_label_printf (values[LOOPS], "%d", stats->loops);
  mw_label_printf (values[REGIONS], "%d", stats->regions);
  gtk_label_set_text (values[PERFECT], stats->perfect ? _ ("Yes") : _ ("No"));
}

static void
show_mark (GtkLabel *label, const MwMap *maze, MwRole role)
{
  static const char *const doors[MW_N_SIDES] = { N_ ("Top door"), N_ ("Right door"),
                                                 N_ ("Bottom door"), N_ ("Left door") };
  MwMark mark = mw_maze_get_mark (maze, role);
  g_autofree char *cell = mw_left_to_right_printf ("%d, %d", mark.cell.x, mark.cell.y);

  if (mark.type == MW_MARK_NONE)
    gtk_label_set_text (label, _ ("None"));
  else if (mark.type == MW_MARK_DOOR && mw_map_get_grid (maze) != &mw_grid_square)
    mw_label_printf (label, _ ("Door at %s"), cell);
  else if (mark.type == MW_MARK_DOOR)
    mw_label_printf (label, "%s %d", _ (doors[mark.side]), mw_door_get_offset (mark));
  else
    mw_label_printf (label, _ ("Cell %s"), cell);
}

static void
show_map (MwMazePanel *self, const MwChange *unused, MwDocument *document)
{
  const MwMap *maze = mw_document_get_map (document);
  g_autofree char *plain_size = mw_map_describe_size (maze);
  g_autofree char *size = mw_left_to_right_printf ("%s", plain_size);

  gtk_label_set_text (self->values[SIZE], size);
  show_mark (self->values[START], maze, MW_START);
  show_mark (self->values[END], maze, MW_END);
}

static void
add_row (MwMazePanel *self, GtkBox *parent, int row)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *value = mw_label_new (NULL, "numeric");
  const char *tooltip = rows[row].tooltip != NULL ? _ (rows[row].tooltip) : NULL;

  g_object_set (value, "hexpand", TRUE, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (box, mw_label_new (_ (rows[row].title), "dim-label"));
  gtk_box_append (box, value);
  if (rows[row].remove_action != NULL)
    gtk_box_append (box,
                    g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic",
                                  "tooltip-text", tooltip, "action-name", rows[row].remove_action,
                                  "focus-on-click", FALSE, "has-frame", FALSE, NULL));
  else if (tooltip != NULL)
    mw_widget_set_tooltip (GTK_WIDGET (box), tooltip);

  gtk_box_append (parent, GTK_WIDGET (box));
  self->values[row] = GTK_LABEL (value);
}

static void
add_overlay_check (GtkBox *box, const char *action, const char *label)
{
  gtk_box_append (box, mw_action_button_new (GTK_TYPE_CHECK_BUTTON, action, label, NULL));
}

static GtkWidget *
new_buttons (MwMazePanel *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "margin-top", 6, "margin-bottom", 6, NULL);
  g_autoptr (GMenu) conversions = g_menu_new ();

  self->sketch_button =
      mw_action_button_new (GTK_TYPE_BUTTON, "win.complete-sketch", _ ("Complete the Sketch…"),
                            _ ("Grow a Maze Around What You Have Drawn"));
  g_menu_append (conversions, _ ("Convert With _Options…"), "win.convert-to-level-with-options");

  gtk_box_append (box, self->sketch_button);
  gtk_box_append (box, g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Design and Repair"), "name",
                                     "design-menu", "focus-on-click", FALSE, NULL));
  self->convert_button = g_object_new (
      ADW_TYPE_SPLIT_BUTTON, "label", _ ("Convert to Level"), "action-name", "win.convert-to-level",
      "menu-model", conversions, "dropdown-tooltip", _ ("More Ways to Convert"), NULL);
  gtk_box_append (box, self->convert_button);
  return GTK_WIDGET (box);
}

static GtkBox *
new_details (MwMazePanel *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));

  for (int row = EFFORT; row < N_ROWS; row++)
    add_row (self, box, row);
  add_overlay_check (box, "win.show-cut-off", _ ("Show cut-off cells"));
  add_overlay_check (box, "win.show-distances", _ ("Show distances"));
  return box;
}

static void
mw_maze_panel_class_init (MwMazePanelClass *klass)
{
}

static void
mw_maze_panel_init (MwMazePanel *self)
{
  GtkBox *box = GTK_BOX (self);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  gtk_box_append (box, mw_label_new (_ ("Maze"), "heading"));
  for (int row = 0; row < EFFORT; row++)
    add_row (self, box, row);
  add_overlay_check (box, "win.show-solution", _ ("Show the solution"));
  gtk_box_append (box, new_buttons (self));
}

GtkWidget *
mw_maze_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  MwMazePanel *self = g_object_new (mw_maze_panel_get_type (), NULL);
  gboolean is_square = mw_map_get_grid (mw_session_get_map (session)) == &mw_grid_square;

  gtk_box_append (GTK_BOX (self),
                  mw_details_expander_new (_ ("Details"), new_details (self), settings));
  gtk_widget_set_visible (self->convert_button, is_square);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->values[DIFFICULTY])), is_square);
  mw_follow (mw_session_get_document (session), "changed", show_map, self);
  mw_follow (mw_session_get_analysis (session), "notify::result", show_stats, self);
  show_map (self, NULL, mw_session_get_document (session));
  show_stats (self, NULL, mw_session_get_analysis (session));
  return GTK_WIDGET (self);
}
