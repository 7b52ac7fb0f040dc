#include "gui-driver.h"

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(const char **) text =
      keep (gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL));
}

static GdkClipboard *
get_clipboard (void)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (gui_window ()));
}

static const char *
get_clipboard_text (void)
{
  const char *text = NULL;

  gdk_clipboard_read_text_async (get_clipboard (), NULL, on_clipboard_read, &text);
  WAIT_UNTIL (text != NULL);
  return text;
}

static void
test_move_copy_and_paste_between_tabs (void)
{
  gui_load (put_file ("to.dqm", "----\n----\n"));
  gui_load (put_file ("from.dqm", "kG--\n----\n"));

  gui_keys ("r");
  gui_drag (AT (0, 0), AT (1, 0), 1);
  gui_drag (AT (0, 0), AT (2, 1), 1);
  g_assert_cmpstr (rows_of (gui_map ()), ==, "----\n--kG");

  gui_keys ("ctrl+x");
  g_assert_cmpstr (get_clipboard_text (), ==, "kG\n");
  gui_keys ("ctrl+Page_Up");
  g_assert_cmpstr (gui_title (), ==, "to.dqm");

  gui_keys ("ctrl+v x");
  gui_tap (AT (2, 0));
  g_assert_cmpstr (rows_of (gui_map ()), ==, "-Gk-\n----");
  gui_keys ("Delete");
  g_assert_cmpstr (rows_of (gui_map ()), ==, "----\n----");
}

static void
test_text_from_elsewhere (void)
{
  gdk_clipboard_set_text (get_clipboard (), "#####\ni   #\n### #\nE   #\n#####");
  gui_keys ("ctrl+v");
  WAIT_UNTIL (gui_page () != NULL);
  g_assert_cmpstr (write_as (gui_map (), "json", NULL), ==, MAZE_M);
  g_assert_cmpstr (gui_title (), ==, "• Untitled Maze");

  gui_keys ("z ctrl+c");
  g_assert_cmpstr (get_clipboard_text (), ==, "#E#i#\n# # #\n# # #\n#   #\n#####\n");

  gdk_clipboard_set_text (get_clipboard (), "Hello!");
  gui_keys ("ctrl+v");
  gui_wait_for_dialog ("Could Not Paste");
  gui_keys ("Escape");
}

static void
test_undo_across_a_resize (void)
{
  const char *original = "########\r\n#s\n#\n#\n#\n#\n#     F#\n########";
  const char *path = put_file ("eight.dqm", original);

  gui_load (path);
  gui_keys ("ctrl+r");
  gui_wait_for_dialog ("Resize the Map");
  gui_keys ("4 Tab 4");
  g_assert_true (gui_shows ("The finish would be cut off"));
  gui_keys ("Return");
  gui_wait_for_window ();
  gui_tap (AT (2, 2));
  g_assert_cmpstr (rows_of (gui_map ()), ==, "####\n#s--\n#-#-\n#---");

  gui_save ();
  gui_keys ("ctrl+z ctrl+z");
  gui_save ();
  g_assert_cmpstr (get_file (path), ==, original);
}

static void
test_dragging_an_edge_and_the_menu (void)
{
  gui_load (put_file ("edge.dqm", "s##\n##f\n"));

  double gap = 14 / mw_canvas_get_view (mw_page_get_canvas (gui_page ()))->cell;

  gui_drag (MW_VECTOR (-gap, 1), MW_VECTOR (-2 - gap, 1), 1);
  g_assert_cmpstr (rows_of (gui_map ()), ==, "--s##\n--##f");

  gui_drag (MW_VECTOR (5 + gap, 1), MW_VECTOR (4 + gap, 1), 1);
  gui_wait_for_dialog ("The finish would be cut off");
  gui_click ("Cancel");
  gui_wait_for_window ();

  gui_click ("Edit");
  gui_click ("Crop to Content");
  WAIT_UNTIL (gui_map ()->width == 3);

  gui_keys ("ctrl+h");
  gui_click ("Replace All");
  WAIT_UNTIL (g_str_equal (rows_of (gui_map ()), "s  \n  f"));
}

static void
test_a_level_without_a_pointer (void)
{
  gui_keys ("ctrl+shift+l");
  gui_wait_for_dialog ("New Level");
  gui_keys ("5 Tab 4 Return");
  gui_wait_for_window ();

  gui_keys ("Down Right t");
  gui_type ("seF");
  gui_keys ("Escape Down Left Return");
  g_assert_cmpstr (rows_of (gui_map ()), ==, "#####\n#seF#\n#  ##\n#####");
  gtk_test_accessible_assert_property (mw_page_get_canvas (gui_page ()),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Map, column 3, row 2: Solid Wall “#”");
}

static void
test_keys_work_after_a_submenu (void)
{
  gui_load (put_file ("submenu.json", MAZE_M));
  gui_click ("Edit");
  gui_click ("Flip and Rotate");
  WAIT_UNTIL (gui_find ("Rotate Left") != NULL);
  gui_keys ("Escape");
  WAIT_UNTIL (gui_find ("Rotate Left") == NULL);

  gui_keys ("x");
  g_assert_true (mw_document_is_modified (mw_session_get_document (gui_session ())));
}

static void
test_the_menu_key_brings_the_cursor_back (void)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 200, 200);
  GdkRectangle anchor;

  gui_load (put_file ("far.dqm", write_as (level, "dqm", NULL)));
  gui_point_at (gui_find ("Main Menu"), 5, 5);
  gui_keys ("ctrl+1");

  MwCanvas *canvas = mw_page_get_canvas (gui_page ());
  MwPoint cell = mw_page_get_pointed_cell (gui_page ());

  mw_camera_center_on (mw_canvas_get_camera (canvas),
                       AT ((cell.x + 100) % 200, (cell.y + 100) % 200));
  gui_keys ("shift+F10");
  WAIT_UNTIL (gui_find_type (GTK_TYPE_POPOVER) != NULL);

  MwVector at = mw_viewport_to_pixel (mw_canvas_get_view (canvas), AT (cell.x, cell.y));

  gtk_popover_get_pointing_to (GTK_POPOVER (gui_find_type (GTK_TYPE_POPOVER)), &anchor);
  g_assert_true (gtk_widget_contains (GTK_WIDGET (gui_page ()), anchor.x, anchor.y));
  g_assert_true (gtk_widget_contains (GTK_WIDGET (canvas), at.x, at.y));
  gui_keys ("Escape");
}

static void
test_no_menu_opens_on_a_tab_without_a_size (void)
{
  MwSession *session = mw_workspace_add_untitled (gui_workspace (),
                                                  mw_map_new (MW_KIND_LEVEL, 200, 200), NULL, TRUE);

  mw_cursor_move_to (mw_toolbox_get_cursor (mw_session_get_toolbox (session)), MW_POINT (199, 199));
  g_action_group_activate_action (G_ACTION_GROUP (gui_window ()), "context-menu", NULL);
  g_assert_null (gui_find_type (GTK_TYPE_POPOVER));
}

static void
test_the_menu_stays_on_the_page_beside_a_wide_3d_view (void)
{
  g_autoptr (GSettings) settings = gui_settings ();
  GdkRectangle anchor;

  g_settings_set_boolean (settings, "show-palette", FALSE);
  gui_load (put_file ("covered.dqm", "s#\n#f\n"));
  gui_click ("3D");
  gtk_paned_set_position (GTK_PANED (gtk_widget_get_ancestor (
                              GTK_WIDGET (mw_page_get_canvas (gui_page ())), GTK_TYPE_PANED)),
                          0);
  gui_point_at (gui_find ("Main Menu"), 5, 5);
  g_action_group_activate_action (G_ACTION_GROUP (gui_window ()), "context-menu", NULL);

  gtk_popover_get_pointing_to (GTK_POPOVER (gui_find_type (GTK_TYPE_POPOVER)), &anchor);
  g_assert_true (gtk_widget_contains (GTK_WIDGET (gui_page ()), anchor.x, anchor.y));
  gui_keys ("Escape");
}

static void
test_the_minimap_and_scrolling_at_the_edge (void)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 100, 100);

  gui_load (put_file ("large.dqm", write_as (level, "dqm", NULL)));

  GtkWidget *canvas = GTK_WIDGET (mw_page_get_canvas (gui_page ())),
            *minimap = gui_find ("Minimap");
  const MwViewport *view = mw_canvas_get_view (MW_CANVAS (canvas));

  g_assert_cmpfloat (gtk_widget_get_opacity (minimap), ==, 0);
  gui_keys ("ctrl+1");
  g_assert_cmpfloat (gtk_widget_get_opacity (minimap), ==, 1);

  gui_point_at (minimap, 44, 23);
  gui_xdotool ("click 1");
  g_assert_cmpfloat_with_epsilon (
      mw_viewport_to_map (view, MW_VECTOR (gtk_widget_get_width (canvas) / 2.0, 0)).x, 15, 1.5);

  gui_hover (AT (15, 15));
  gui_xdotool ("mousedown 1");
  gui_point_at (canvas, gtk_widget_get_width (canvas) + 100,
                mw_viewport_to_pixel (view, AT (15, 15)).y);
  WAIT_UNTIL (mw_map_get (gui_map (), MW_POINT (45, 15)) == MW_TILE_WALL);
  gui_xdotool ("mouseup 1");
  g_assert_null (memchr (gui_map ()->cells + 15 * 100 + 15, ' ', 30));
}

static void
test_dropping_a_file_opens_or_raises_it (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (put_file ("dropped.dqm", "##\n##\n"));
  g_autoptr (GFile) link = g_file_new_for_path (scratch_path ("link.dqm"));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkWidget *handle = gui_find ("Examples");
  GtkDragSource *original = gtk_drag_source_new ();

  gtk_drag_source_set_content (original, content);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (original));

  gui_point_at (handle, 10, 8);
  gui_xdotool ("mousedown 1");
  for (int x = 30; gtk_drag_source_get_drag (original) == NULL
                   || gdk_drag_get_selected_action (gtk_drag_source_get_drag (original)) == 0;
       x += 3)
    {
      g_assert_cmpint (x, <, 600);
      gui_point_at (handle, x, 8);
    }
  gui_xdotool ("mouseup 1");
  WAIT_UNTIL (g_str_equal (gui_title (), "dropped.dqm"));

  MwPage *page = gui_page ();

  gui_load (put_file ("other.dqm", "##\n##\n"));
  g_assert_true (g_file_make_symbolic_link (link, "dropped.dqm", NULL, NULL));
  mw_workspace_open (gui_workspace (), link);
  WAIT_UNTIL (gui_page () == page);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/arranging/move-copy-and-paste-between-tabs",
                test_move_copy_and_paste_between_tabs);
  gui_add_test ("/gui/arranging/text-from-elsewhere", test_text_from_elsewhere);
  gui_add_test ("/gui/arranging/undo-across-a-resize", test_undo_across_a_resize);
  gui_add_test ("/gui/arranging/dragging-an-edge-and-the-menu", test_dragging_an_edge_and_the_menu);
  gui_add_test ("/gui/arranging/a-level-without-a-pointer", test_a_level_without_a_pointer);
  gui_add_test ("/gui/arranging/keys-work-after-a-submenu", test_keys_work_after_a_submenu);
  gui_add_test ("/gui/arranging/the-menu-key-brings-the-cursor-back",
                test_the_menu_key_brings_the_cursor_back);
  gui_add_test ("/gui/arranging/no-menu-opens-on-a-tab-without-a-size",
                test_no_menu_opens_on_a_tab_without_a_size);
  gui_add_test ("/gui/arranging/the-menu-stays-on-the-page-beside-a-wide-3d-view",
                test_the_menu_stays_on_the_page_beside_a_wide_3d_view);
  gui_add_test ("/gui/arranging/the-minimap-and-scrolling-at-the-edge",
                test_the_minimap_and_scrolling_at_the_edge);
  gui_add_test ("/gui/arranging/dropping-a-file-opens-or-raises-it",
                test_dropping_a_file_opens_or_raises_it);

  return gui_run ();
}
