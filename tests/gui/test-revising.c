/* Revises a level through the window, with real pointer and key events. */

#include "gui-driver.h"
#include "mw-notes.h"

#define LEVEL               \
  "---------------------\n" \
  "-#######-------------\n" \
  "-#     #-----#######-\n" \
  "-# s   #######     #-\n" \
  "-#               f #-\n" \
  "-#     #######     #-\n" \
  "-#######-----#######-\n" \
  "---------------------\n" \
  "---------------------\n" \
  "---------------------"

static guint8
tile_at (int x, int y)
{
  return mw_map_get (gui_map (), MW_POINT (x, y));
}

static const char *
note_at (int x, int y)
{
  return keep (mw_level_dup_note (gui_map (), MW_POINT (x, y)));
}

static void
test_pointer_and_keyboard (void)
{
  gui_load (put_file ("level.dqm", LEVEL "\n"));
  gui_keys ("v");
  gui_drag (AT (15, 3), AT (15, 5), 1);
  WAIT_UNTIL (tile_at (17, 6) == 'f');

  /* The drag has left the cursor on 15,3, and the room's top wall is now right below it. */
  gui_keys ("Down Return Up Up Return");
  WAIT_UNTIL (tile_at (15, 3) == ' ' && tile_at (15, 2) == '#');
  gui_keys ("Down Down alt+Up");
  WAIT_UNTIL (tile_at (17, 6) == 'F');
  gui_keys ("alt+Down");
  WAIT_UNTIL (tile_at (17, 6) == 'f');

  gui_keys ("Return Left Escape ctrl+z ctrl+z ctrl+z ctrl+z");
  WAIT_UNTIL (g_str_equal (rows_of (gui_map ()), LEVEL));
}

static void
test_notes (void)
{
  const char *path = put_file ("level.dqm", LEVEL "\n");

  gui_load (path);
  gui_keys ("shift+n");
  gui_tap (AT (15, 5));
  gui_wait_for_dialog ("Note on Tile 15, 5");
  gui_type ("An ambush }");
  gui_keys ("Return");
  gui_wait_for_window ();
  WAIT_UNTIL (g_strcmp0 (note_at (15, 5), "An ambush }") == 0);

  gui_tap (AT (2, 2));
  gui_wait_for_dialog ("Note on Tile 2, 2");
  gui_click ("Cancel");
  gui_wait_for_window ();
  gui_save ();
  gui_restart_with (path);
  WAIT_UNTIL (gui_page () != NULL && note_at (15, 5) != NULL);

  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.search-commands", NULL);
  gui_wait_for_dialog ("Brush");
  gui_type ("ambush");
  WAIT_UNTIL (gui_shows ("An ambush }"));
  gui_keys ("Return");
  WAIT_UNTIL (mw_point_equal (mw_cursor_get_cell (cursor_of (gui_session ())), MW_POINT (15, 5)));
}

static void
test_show_changes (void)
{
  gui_load (put_file ("level.dqm", LEVEL "\n"));
  gui_tap (AT (3, 8));
  gui_tap (AT (12, 8));
  gui_hover (AT (20, 0));
  gui_keys ("shift+d");
  WAIT_UNTIL (gui_shows ("Change 2 of 2"));
  gui_click ("Previous Change");
  WAIT_UNTIL (gui_shows ("Change 1 of 2"));
  gui_click ("Revert");
  WAIT_UNTIL (gui_shows ("1 change since saving"));
  g_assert_cmpint (tile_at (3, 8), ==, '-');
  g_assert_cmpint (tile_at (12, 8), ==, '#');

  gui_save ();
  WAIT_UNTIL (gui_shows ("Nothing on the map differs"));
  gui_keys ("ctrl+z");
  WAIT_UNTIL (gui_shows ("Change 1 of 1") || gui_shows ("1 change since saving"));
  gui_click ("Hide the Changes");
  WAIT_UNTIL (gui_find ("Revert") == NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/revising/pointer-and-keyboard", test_pointer_and_keyboard);
  gui_add_test ("/gui/revising/notes", test_notes);
  gui_add_test ("/gui/revising/show-changes", test_show_changes);

  return gui_run ();
}
