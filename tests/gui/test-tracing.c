/* Tests pictures in the window: opening, pasting and dropping them, tracing, and the underlay. */

#include "gui-driver.h"
#include "mw-corner-editor.h"
#include "mw-lattice.h"

#include <glib/gstdio.h>

#define SKETCH                                                                                   \
  "<svg xmlns='http://www.w3.org/2000/svg' width='80' height='40'><rect width='40' height='40' " \
  "fill='red'/><rect x='40' width='40' height='40' fill='blue'/></svg>"
#define HALL "########\n#s    f#\n#      #\n########\n"

static const MwTraceGrid skewed = { { { 90, 70 }, { 700, 40 }, { 760, 640 }, { 50, 600 } },
                                    { 30, 30 } };

static void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (gui_window ()), action, NULL));
}

static MwUnderlay *
get_underlay (void)
{
  return mw_session_get_underlay (gui_session ());
}

static void
wait_for_underlay (void)
{
  gui_wait_for_window ();
  WAIT_UNTIL (gui_page () != NULL && mw_underlay_get_image (get_underlay ()) != NULL);
  gui_settle ();
}

static gboolean
shows_wall (const MwMap *maze, MwPoint point)
{
  MwPoint cell;
  MwSide side;

  return mw_lattice_to_wall (maze, point, &cell, &side) && mw_maze_shows_wall (maze, cell, side);
}

static int
count_wrong_walls (const MwMap *truth)
{
  int count = 0;

  g_assert_cmpint (gui_map ()->width, ==, truth->width);
  g_assert_cmpint (gui_map ()->height, ==, truth->height);
  MW_FOR_EACH_CELL (point, mw_lattice_bounds (truth))
    count += shows_wall (truth, point) != shows_wall (gui_map (), point);
  return count;
}

/* Draws @maze as a noisy photograph with a frame around it, which misleads the first guess. The
 * wall at the lattice point @faint is half as dark as the others. Returns the path of the file. */
static const char *
photograph (const MwMap *maze, MwPoint faint)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 820, 700);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  mw_cairo_box (cr, 0, 0, 820, 700, 0xd8d0c0, 1);
  cairo_rectangle (cr, 15, 15, 790, 670);
  mw_cairo_stroke (cr, MW_BLACK, 1, 8);
  MW_FOR_EACH_CELL (at, mw_lattice_bounds (maze))
    if (shows_wall (maze, at))
      {
        MwVector from = mw_trace_grid_to_pixel (
            &skewed, MW_VECTOR ((at.x - at.x % 2) / 2.0, (at.y - at.y % 2) / 2.0));
        MwVector to = mw_trace_grid_to_pixel (
            &skewed, MW_VECTOR ((at.x + at.x % 2) / 2.0, (at.y + at.y % 2) / 2.0));

        mw_cairo_line (cr, from.x, from.y, to.x, to.y);
        mw_cairo_stroke (cr, 0x303030, mw_point_equal (at, faint) ? 0.55 : 1, 4);
      }

  for (int i = 0; i < 20000; i++)
    {
      int x = g_rand_int_range (random, 0, 820), y = g_rand_int_range (random, 0, 700);

      mw_cairo_box (cr, x, y, x + 1, y + 1, i % 2 == 0 ? MW_BLACK : MW_WHITE, 0.4);
    }

  cairo_surface_write_to_png (image, scratch_path ("photo.png"));
  return scratch_path ("photo.png");
}

static MwPoint
find_inner_wall (const MwMap *maze)
{
  MwPoint point = { 20, 21 };

  while (!shows_wall (maze, point))
    point.x += 2;
  return point;
}

static GdkContentProvider *
offer_picture (const char *path, const char *type)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);

  return gdk_content_provider_new_for_bytes (type, bytes);
}

static void
paste_picture (const char *path, const char *type)
{
  g_autoptr (GdkContentProvider) content = offer_picture (path, type);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (gui_window ())), content);
  gui_keys ("ctrl+v");
}

static MwCornerEditor *
get_editor (void)
{
  return MW_CORNER_EDITOR (gui_find_type (MW_TYPE_CORNER_EDITOR));
}

static MwVector
get_corner (int index)
{
  return mw_corner_editor_get_grid (get_editor ()).corners[index];
}

static void
point_at_pixel (MwVector pixel)
{
  MwVector at = mw_corner_editor_locate (get_editor (), pixel);

  gui_point_at (GTK_WIDGET (get_editor ()), at.x, at.y);
}

static void
drag_corners (void)
{
  gui_wait_for_dialog ("A maze of");
  for (int i = 0; i < 4; i++)
    {
      point_at_pixel (get_corner (i));
      gui_xdotool ("mousedown 1");
      point_at_pixel (skewed.corners[i]);
      gui_xdotool ("mouseup 1");
    }
}

/* Returns the colour that the canvas shows at a position on the map. */
static MwColor
get_color (MwVector position)
{
  GtkWidget *canvas = GTK_WIDGET (mw_page_get_canvas (gui_page ()));
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gui_settle ();
  GTK_WIDGET_GET_CLASS (canvas)->snapshot (canvas, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  MwVector at = mw_viewport_to_pixel (mw_canvas_get_view (MW_CANVAS (canvas)), position);

  cairo_translate (cr, -(int) at.x, -(int) at.y);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (image);
  return *(guint32 *) cairo_image_surface_get_data (image) & 0xffffff;
}

static void
test_a_photograph_is_traced_and_corrected (void)
{
  g_autoptr (MwMap) maze = generate ("backtracker", "width=30;height=30", 5);
  MwPoint faint = find_inner_wall (maze);
  g_autoptr (GFile) file = g_file_new_for_path (photograph (maze, faint));
  g_autofree char *browsed = g_build_filename (g_get_home_dir (), "browsed", NULL);

  activate ("win.import");
  gui_click ("Choose File…");
  gui_choose_file (g_file_peek_path (file));
  drag_corners ();
  WAIT_UNTIL (gui_shows ("A maze of 30 × 30 cells · 1 doubtful wall"));
  gui_keys ("F1");
  WAIT_UNTIL (g_file_test (browsed, G_FILE_TEST_IS_SYMLINK));
  assert_contains (keep (g_file_read_link (browsed, NULL)), "tracing.html");
  gui_click ("Open");
  wait_for_underlay ();

  g_assert_cmpint (count_wrong_walls (maze), ==, !shows_wall (gui_map (), faint));
  g_assert_true (mw_session_is_modified (gui_session ()));
  g_assert_true (g_file_equal (mw_underlay_get_state (get_underlay ())->file, file));

  gui_click ("1 Doubtful Wall");
  g_assert_true (mw_point_equal (mw_cursor_get_cell (cursor_of (gui_session ())),
                                 MW_POINT (faint.x / 2, faint.y / 2)));

  MwVector wall = { faint.x / 2.0, faint.y / 2.0 };

  gui_drag (wall, wall, shows_wall (gui_map (), faint) ? 3 : 1);
  g_assert_false (gui_shows ("Doubtful Wall"));
  gui_keys ("ctrl+z");
  g_assert_true (gui_shows ("1 Doubtful Wall"));
}

static void
test_the_keyboard_moves_corners_and_corrects_the_count (void)
{
  g_autoptr (MwMap) maze = generate ("backtracker", "width=30;height=30", 6);

  activate ("win.import");
  gui_wait_for_dialog ("Paste a Text or a Picture");
  paste_picture (photograph (maze, MW_POINT (0, 0)), "image/png");
  drag_corners ();
  WAIT_UNTIL (gui_shows ("30 × 30"));

  MwVector before = get_corner (2);

  gui_keys ("shift+Tab Right shift+Up");
  g_assert_cmpfloat (get_corner (2).x, >, before.x);
  g_assert_cmpfloat (get_corner (2).y, <, before.y - 5);
  gui_keys ("Left shift+Down");
  g_assert_cmpfloat_with_epsilon (get_corner (2).y, before.y, 0.01);

  /* The number is still being typed when the maze is opened. */
  gui_keys ("alt+c ctrl+a");
  gui_type ("15");
  gui_click ("Open");
  wait_for_underlay ();
  g_assert_cmpint (gui_map ()->width, ==, 15);
  g_assert_cmpint (gui_map ()->height, ==, 30);
}

static void
test_a_pasted_tracing_survives_saving_and_a_restart (void)
{
  g_autoptr (MwMap) maze = generate ("backtracker", "width=30;height=30", 7);
  g_autofree char *copies =
      g_build_filename (g_get_user_state_dir (), "mazewright", "underlays", NULL);

  activate ("win.import");
  gui_wait_for_dialog ("Paste a Text or a Picture");
  paste_picture (photograph (maze, MW_POINT (0, 0)), "image/png");
  drag_corners ();
  gui_click ("Open");
  wait_for_underlay ();
  g_assert_cmpint (count_wrong_walls (maze), ==, 0);

  gui_keys ("ctrl+shift+s");
  gui_choose_file (scratch_path ("traced.json"));
  WAIT_UNTIL (g_str_equal (gui_title (), "traced.json"));
  g_assert_cmpstr (get_file (scratch_path ("traced.json")), ==,
                   write_as (gui_map (), "json", NULL));

  gui_load (put_file ("other.json", MAZE_M));
  g_assert_null (gui_find ("Strength of the Underlay"));
  gui_click ("traced.json");
  gui_stop ();
  mw_job_wait_for_files ();
  gui_restart ();
  WAIT_UNTIL (g_str_equal (gui_title (), "traced.json"));
  wait_for_underlay ();
  g_assert_nonnull (gui_find ("Strength of the Underlay"));
  g_assert_cmpstr (list_folder (copies), ==, mw_underlay_get_state (get_underlay ())->copy_name);

  activate ("win.remove-underlay");
  g_assert_null (gui_find ("Strength of the Underlay"));
  gui_stop ();
  mw_job_wait_for_files ();
  g_assert_cmpstr (list_folder (copies), ==, "");
}

static void
test_a_sketch_follows_its_level (void)
{
  gui_load (put_file ("hall.dqm", HALL));

  MwColor plain = get_color (AT (2, 2));

  activate ("win.underlay");
  gui_wait_for_dialog ("Choose or Paste a Picture");
  gui_click ("Choose File…");
  gui_choose_file (put_file ("sketch.svg", SKETCH));
  gui_wait_for_dialog ("Put each circle");
  gui_click ("Apply");
  wait_for_underlay ();
  g_assert_false (mw_session_is_modified (gui_session ()));

  gtk_range_set_value (GTK_RANGE (gui_find ("Strength of the Underlay")), 1);
  g_assert_cmphex (get_color (AT (2, 2)), ==, 0xff0000);
  g_assert_cmphex (get_color (AT (5, 2)), ==, 0x0000ff);
  activate ("win.rotate-left");
  g_assert_cmphex (get_color (AT (2, 2)), ==, 0x0000ff);
  g_assert_cmphex (get_color (AT (2, 5)), ==, 0xff0000);
  gui_keys ("ctrl+z");
  g_assert_cmphex (get_color (AT (2, 2)), ==, 0xff0000);

  /* With the left corners in the blue half, the whole level is blue. */
  activate ("win.underlay");
  gui_wait_for_dialog ("Put each circle");
  for (int i = 0; i < 4; i += 3)
    {
      MwVector corner = get_corner (i);

      point_at_pixel (corner);
      gui_xdotool ("mousedown 1");
      point_at_pixel (MW_VECTOR (get_corner (1).x * 0.6, corner.y));
      gui_xdotool ("mouseup 1");
    }
  gui_click ("Apply");
  wait_for_underlay ();
  g_assert_cmphex (get_color (AT (2, 2)), ==, 0x0000ff);

  activate ("win.remove-underlay");
  g_assert_cmphex (get_color (AT (2, 2)), ==, plain);
}

static void
test_a_maze_that_was_copied_as_an_image_can_be_pasted (void)
{
  g_autoptr (MwMap) maze = generate ("backtracker", "width=7;height=5", 1);

  gui_load (put_file ("copied.json", write_as (maze, "json", NULL)));
  activate ("win.copy-as-image");
  WAIT_UNTIL (gui_shows ("Copied as an image"));
  activate ("win.paste-as-new");
  WAIT_UNTIL (mw_session_get_file (gui_session ()) == NULL);
  g_assert_cmpstr (write_as (gui_map (), "json", NULL), ==, write_as (maze, "json", NULL));
}

static void
test_a_picture_without_a_maze_leads_to_tracing (void)
{
  paste_picture (put_file ("sketch.svg", SKETCH), "image/svg+xml");
  gui_wait_for_dialog ("Put each circle");
  WAIT_UNTIL (gui_shows ("Pasted picture"));

  paste_picture (put_file ("broken.gif", "GIF89a"), "image/gif");
  WAIT_UNTIL (!gtk_widget_is_sensitive (gui_find ("Open")));
  gui_keys ("Escape");
  gui_wait_for_window ();
  g_assert_null (gui_page ());
}

static void
test_dropped_image_data_opens (void)
{
  g_autoptr (MwMap) maze = generate ("backtracker", "width=7;height=5", 2);
  g_autoptr (GBytes) bytes = mw_encode (maze, &(MwTarget){ &mw_format_png }, NULL, NULL, NULL);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", bytes);
  GtkWidget *handle = gui_find ("Examples");
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));
  gui_point_at (handle, 10, 8);
  gui_xdotool ("mousedown 1");
  for (int x = 30; gtk_drag_source_get_drag (source) == NULL
                   || gdk_drag_get_selected_action (gtk_drag_source_get_drag (source)) == 0;
       x += 3)
    {
      g_assert_cmpint (x, <, 600);
      gui_point_at (handle, x, 8);
    }
  gui_xdotool ("mouseup 1");

  WAIT_UNTIL (gui_page () != NULL);
  g_assert_cmpint (count_wrong_walls (maze), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/tracing/a-photograph-is-traced-and-corrected",
                test_a_photograph_is_traced_and_corrected);
  gui_add_test ("/gui/tracing/the-keyboard-moves-corners-and-corrects-the-count",
                test_the_keyboard_moves_corners_and_corrects_the_count);
  gui_add_test ("/gui/tracing/a-pasted-tracing-survives-saving-and-a-restart",
                test_a_pasted_tracing_survives_saving_and_a_restart);
  gui_add_test ("/gui/tracing/a-sketch-follows-its-level", test_a_sketch_follows_its_level);
  gui_add_test ("/gui/tracing/a-maze-that-was-copied-as-an-image-can-be-pasted",
                test_a_maze_that_was_copied_as_an_image_can_be_pasted);
  gui_add_test ("/gui/tracing/a-picture-without-a-maze-leads-to-tracing",
                test_a_picture_without_a_maze_leads_to_tracing);
  gui_add_test ("/gui/tracing/dropped-image-data-opens", test_dropped_image_data_opens);

  return gui_run ();
}
