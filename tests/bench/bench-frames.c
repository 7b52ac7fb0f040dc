/* Whole frames of the window, from the input to the end of painting. */

#include "bench-support.h"
#include "gui-driver.h"
#include "mw-config.h"
#include "mw-site.h"
#include "mw-widgets.h"
#include "test-grid-support.h"

#include <math.h>

#define FRAMES 21

static double frame_start, frame_time, longest_frame;

static void
on_frame_begin (void)
{
  frame_start = bench_now ();
}

static void
on_frame_end (void)
{
  frame_time = bench_now () - frame_start;
  longest_frame = fmax (longest_frame, frame_time);
}

static void
fill_the_screen (int width)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (gui_window ()));

  gtk_window_fullscreen (GTK_WINDOW (gui_window ()));
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (gui_window ())) >= width);
  g_signal_connect (clock, "before-paint", on_frame_begin, NULL);
  g_signal_connect_after (clock, "after-paint", on_frame_end, NULL);
}

static double
wait_for_frame (void)
{
  for (frame_time = 0; frame_time == 0;)
    g_main_context_iteration (NULL, TRUE);

  return frame_time;
}

/* The median, in milliseconds, of the input's work and the frame after it. */
static double
measure (MwSession *session, double cell, gboolean painting)
{
  mw_workspace_raise (gui_workspace (), session);

  MwCanvas *canvas = mw_page_get_canvas (gui_page ());
  MwVector middle = mw_vector_mix (MW_VECTOR (0, 0), mw_map_get_extent (gui_map ()), 0.5);

  /* A stroke in the very middle of a round maze would drag its end. */
  middle.y += 3 * mw_map_get_grid (gui_map ())->has_rings;
  double times[FRAMES];

  WAIT_UNTIL (mw_analysis_get_state (mw_session_get_analysis (session)) == MW_ANALYSIS_CURRENT
              && gtk_widget_get_width (GTK_WIDGET (canvas)) > 0);
  mw_canvas_zoom_to (canvas, cell);
  mw_camera_center_on (mw_canvas_get_camera (canvas), middle);
  wait_for_frame ();
  if (painting)
    mw_toolbox_press (toolbox_of (session), middle, 0);

  for (int i = 0; i < FRAMES; i++)
    {
      MwVector at = { middle.x + 8 * (i + 1) / cell, middle.y + 5 * (i + 1) / cell };
      double start = bench_now ();

      if (painting)
        mw_toolbox_drag (toolbox_of (session), at, 0);
      else
        mw_camera_center_on (mw_canvas_get_camera (canvas), at);
      gtk_widget_queue_draw (GTK_WIDGET (canvas));
      times[i] = bench_now () - start;
      times[i] += wait_for_frame ();
    }

  if (painting)
    mw_toolbox_cancel (toolbox_of (session));
  WAIT_UNTIL (mw_analysis_get_state (mw_session_get_analysis (session)) == MW_ANALYSIS_CURRENT);
  return bench_percentile (times, FRAMES, 50);
}

static MwMap *
make_maze (int width, int height)
{
  return generate ("backtracker",
                   keep (g_strdup_printf ("width=%d;height=%d;start=0,0;end=%d,%d", width, height,
                                          width - 1, height - 1)),
                   1);
}

/* Winding corridors give a long route, and bridges and terraces much that is out of reach. */
static MwMap *
make_level (int width, int height)
{
  g_autoptr (MwMap) maze = make_maze (MAX (2, (width - 1) / 2), MAX (2, (height - 1) / 2));
  MwMap *level = level_from_rows (write_as (maze, "dqm", NULL));

  for (gsize i = 0; i < mw_map_area (level); i += 7)
    level->cells[i] = level->cells[i] == ' ' ? 'p' : level->cells[i] == '#' ? 'w' : level->cells[i];

  return level;
}

static void
show_overlays (void)
{
  static const char *const overlays[] = { "show-solution", "show-cut-off", "show-distances",
                                          "show-route", "show-grid" };
  g_autoptr (GSettings) settings = g_settings_new (MW_APP_ID);

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    g_settings_set_boolean (settings, overlays[i], TRUE);
}

static void
measure_other_grids (void)
{
  show_overlays ();
  fill_the_screen (1590);
  FOR_EACH_OTHER_GRID (grid)
    {
      MwMap *maze =
          generate_on (*grid, "backtracker", MW_MAX_GRID_MAZE_SIDE,
                       (*grid)->has_rings ? MW_MAX_RINGS : MW_MAX_GRID_MAZE_SIDE, NULL, 1);
      MwSession *session = mw_workspace_add_untitled (gui_workspace (), maze, NULL, FALSE);
      double slowest = 0, slowest_cell = 0;

      for (double cell = 0; mw_viewport_step_cell (&(MwViewport){ cell }, TRUE) > cell;)
        {
          cell = mw_viewport_step_cell (&(MwViewport){ cell }, TRUE);

          double pan = measure (session, cell, FALSE), paint = measure (session, cell, TRUE);
          double time = fmax (pan, paint);

          g_print ("%s at %6.2f pixels a cell:  pan %5.1f ms  paint %5.1f ms\n", (*grid)->name,
                   cell, pan, paint);

          slowest_cell = time > slowest ? cell : slowest_cell;
          slowest = fmax (slowest, time);
        }

      bench_report (keep (g_strconcat ((*grid)->name, " frame", NULL)), slowest, 8, "ms",
                    keep (g_strdup_printf ("at %g pixels a cell", slowest_cell)));
    }
}

static void
compare (const char *name, MwMap *(*make) (int, int), int side)
{
  MwSession *largest = mw_workspace_add_untitled (gui_workspace (), make (side, side), NULL, FALSE);
  double slowest = 0, worst_ratio = 0;

  show_overlays ();
  fill_the_screen (1590);

  for (double cell = 0; mw_viewport_step_cell (&(MwViewport){ cell }, TRUE) > cell;)
    {
      cell = mw_viewport_step_cell (&(MwViewport){ cell }, TRUE);
      MwPoint size = { MIN (side, (int) ceil (1600 / cell)), MIN (side, (int) ceil (1000 / cell)) };
      MwSession *filling = mw_workspace_add_untitled (
          gui_workspace (),
          size.y == side ? mw_map_copy (mw_session_get_map (largest)) : make (size.x, size.y), NULL,
          FALSE);

      g_print ("%s at %6.2f pixels a cell:", name, cell);
      for (int painting = FALSE; painting <= TRUE; painting++)
        {
          double small = measure (filling, cell, painting),
                 large = measure (largest, cell, painting);

          g_print ("  %s %5.1f and %5.1f ms", painting ? "paint" : "pan", large, small);
          slowest = fmax (slowest, large);
          worst_ratio = fmax (worst_ratio, large / small);
        }
      g_print ("\n");
      mw_workspace_close (gui_workspace (), filling);
    }

  bench_report (keep (g_strconcat (name, " frame", NULL)), slowest, 16, "ms", "at the worst zoom");
  bench_report (keep (g_strconcat (name, " frame / window-sized map", NULL)), worst_ratio, 1.5, "x",
                "at the worst zoom");
}

static void
measure_mazes (void)
{
  compare ("maze", make_maze, MW_MAX_MAZE_SIDE);
}

static void
measure_levels (void)
{
  compare ("level", make_level, MW_MAX_LEVEL_SIDE);
}

/* The median of the longest frame after each move of the pointer. */
static double
measure_moves (int button)
{
  double times[FRAMES];

  gui_hover (AT (30, 20));
  if (button != 0)
    gui_xdotool ("mousedown %d", button);

  for (int i = 0; i < FRAMES; i++)
    {
      longest_frame = 0;
      gui_xdotool ("mousemove_relative 30 14");
      times[i] = longest_frame;
    }

  if (button != 0)
    gui_xdotool ("mouseup %d", button);
  return bench_percentile (times, FRAMES, 50);
}

/* With the canvas there or, as the least that the toolkit takes, without it. */
static double
measure_repaints (gboolean shows_map)
{
  GtkWidget *canvas = GTK_WIDGET (mw_page_get_canvas (gui_page ()));
  double times[FRAMES];

  gtk_widget_set_opacity (canvas, shows_map);

  for (int i = 0; i < FRAMES; i++)
    {

      mw_widget_set_css_class (gtk_widget_get_parent (canvas), "view", i % 2 == 0);
      times[i] = wait_for_frame ();
    }

  return bench_percentile (times, FRAMES, 50);
}

static void
test_dense_screen (void)
{
  mw_workspace_add_untitled (gui_workspace (), generate ("halls", "width=100;height=70", 1), NULL,
                             FALSE);
  fill_the_screen (1910);

  double hover = measure_moves (0), paint = measure_moves (1), pan = measure_moves (2),
         full = measure_repaints (TRUE);

  bench_report ("moving the pointer", hover, 8, "ms", "");
  bench_report ("that / a full repaint", hover / full, 0.2, "x",
                keep (g_strdup_printf ("%.1f ms", full)));
  bench_report ("painting", paint, 16, "ms", "");
  bench_report (
      "panning", pan, 16, "ms",
      keep (g_strdup_printf ("the window without a map: %.1f ms", measure_repaints (FALSE))));
}

/* Returns the frame times of dragging @room two tiles each way around its place. */
static void
drag_room (const MwSite *site, guint room, GArray *times)
{
  MwToolbox *toolbox = toolbox_of (gui_session ());
  MwPoint middle = mw_rect_middle (mw_layout_get_room (site->layout, room)->bounds);
  MwPoint grip = mw_point_add (middle, site->corner);

  if (mw_labels_get_room (&site->layout->labels, middle) != room
      || mw_thing_lookup (mw_map_get (site->map, middle)) != NULL)
    return;

  /* The last drag's analysis and the first picture of the tab are not part of this drag. */
  WAIT_UNTIL (mw_analysis_get_state (mw_session_get_analysis (gui_session ()))
              == MW_ANALYSIS_CURRENT);
  gui_settle ();

  mw_toolbox_press (toolbox, AT (grip.x, grip.y), 0);
  MW_FOR_EACH_CELL (step, MW_RECT (-1, -1, 3, 3))
    {
      double start = bench_now ();

      mw_toolbox_drag (toolbox, AT (grip.x + 2 * step.x, grip.y + 2 * step.y), 0);
      gtk_widget_queue_draw (GTK_WIDGET (mw_page_get_canvas (gui_page ())));

      double time = bench_now () - start;

      time += wait_for_frame ();
      g_array_append_val (times, time);
    }
  mw_toolbox_cancel (toolbox);
}

static void
measure_room_drags (void)
{
  static const char *const styles[] = { "halls", "dungeon", "caves", "islands" };

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

      mw_workspace_add_untitled (gui_workspace (), generate (styles[i], "width=128;height=128", 1),
                                 NULL, FALSE);
      if (i == 0)
        fill_the_screen (1590);
      mw_toolbox_set_tool (toolbox_of (gui_session ()), &mw_tool_move);

      g_autoptr (MwSite) site = mw_site_new (gui_map (), MW_POINT (0, 0), NULL);

      for (guint room = 1; room <= site->layout->rooms->len;
           room += 1 + site->layout->rooms->len / 16)
        drag_room (site, room, times);

      double *values = &g_array_index (times, double, 0);
      double median = bench_percentile (values, (int) times->len, 50);

      bench_report (keep (g_strconcat ("dragging a room in ", styles[i], NULL)),
                    values[times->len - 1], 16, "ms",
                    keep (g_strdup_printf ("at worst; the median is %.1f ms", median)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/frames/maze", measure_mazes);
  gui_add_test ("/frames/grids", measure_other_grids);
  gui_add_test ("/frames/level", measure_levels);
  gui_add_test ("/frames/rooms", measure_room_drags);
  gui_add_test ("/dense/level", test_dense_screen);

  return gui_run ();
}
