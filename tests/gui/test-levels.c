#include "gui-driver.h"

#define BLOCK(fog) "{\r\n\tfogStrength: " fog "\r\n\tmapName: \"x\"\r\n}\r\n"
#define HALL BLOCK ("1.20") "#######\r\n#s   J#\r\n#wwwww#\r\n#######"

static const char *
attribute (const char *name)
{
  const MwAttribute *found = mw_level_get_attribute (gui_map (), name);

  return found != NULL ? keep (mw_attribute_describe (found)) : "unset";
}

static void
test_paint_both_floors_change_fog_undo_and_save (void)
{
  const char *path = put_file ("hall.dqm", HALL);

  gui_open (path);
  WAIT_UNTIL (gui_shows ("“mapName”, “J”"));

  gui_keys ("1 e");
  gui_drag (AT (2, 2), AT (2, 3), 1);
  gui_keys ("2");
  gui_click ("Deck");
  gui_drag (AT (2, 1), AT (4, 1), 1);
  gui_click ("Finish");
  gui_tap (AT (5, 2));
  gui_show_details ();
  gui_fill ("Fog Strength", "2,5");
  g_assert_cmpstr (gui_title (), ==, "• hall.dqm");

  gui_save ();
  g_assert_cmpstr (get_file (path), ==, BLOCK ("2.5") "#######\r\n#spppJ#\r\n#wpwwF#\r\n##c####");

  gui_keys ("ctrl+z");
  gui_save ();
  g_assert_cmpstr (get_file (path), ==, BLOCK ("1.20") "#######\r\n#spppJ#\r\n#wpwwF#\r\n##c####");

  gui_keys ("ctrl+z ctrl+z ctrl+z");
  gui_save ();
  g_assert_cmpstr (get_file (path), ==, HALL);
}

static void
test_a_new_level_is_saved_beside_the_last (void)
{
  gui_open (put_file ("sequel/first.dqm", HALL));
  gui_keys ("ctrl+n");
  gui_wait_for_dialog ("New Level");
  gui_keys ("Return");
  gui_wait_for_window ();

  gui_keys ("ctrl+s");
  gui_choose_file ("second.dqm");
  WAIT_UNTIL (g_str_equal (gui_title (), "second.dqm") && !mw_session_is_saving (gui_session ()));

  g_assert_true (g_file_test (scratch_path ("sequel/second.dqm"), G_FILE_TEST_EXISTS));
}

static void
test_the_attribute_panel (void)
{
  put_file ("maps/more/next.dqm", HALL);
  gui_load (put_file ("maps/more/first.dqm", HALL));

  gui_show_details ();
  gui_fill ("Fog Strength", "0,5");
  g_assert_cmpstr (attribute (MW_FOG_STRENGTH), ==, "0.5");
  gui_fill ("Fog Strength", "x");
  g_assert_cmpstr (attribute (MW_FOG_STRENGTH), ==, "0.5");
  g_assert_true (gui_shows ("Type a number"));

  gui_fill ("Next Map", "bel\"");
  g_assert_cmpstr (attribute (MW_NEXT_MAP), ==, "\"bel\"");
  g_assert_true (gui_shows ("double quote"));
  gui_click ("Choose the Next Map");
  WAIT_UNTIL (gui_find ("more/next.dqm") != NULL);
  g_assert_null (gui_find ("more/first.dqm"));
  gui_click ("more/next.dqm");
  g_assert_cmpstr (attribute (MW_NEXT_MAP), ==, "\"more/next.dqm\"");

  gui_fill ("Sky Green", ".25");
  g_assert_cmpstr (attribute (MW_SKY_COLOR), ==, "0.0 0.25 0.0");
  gui_click ("Unset Sky Colour");
  g_assert_cmpstr (attribute (MW_SKY_COLOR), ==, "unset");

  gui_point_at (gui_find ("Start Direction"), 4, 31);
  gui_xdotool ("click 1");
  g_assert_cmpstr (attribute (MW_START_DIRECTION), ==, "1.0 0.001");
}

static void
test_one_drag_of_the_slider_is_one_step (void)
{
  gui_load (put_file ("slider.dqm", HALL));

  for (int x = 60; x <= 120; x += 20)
    {
      gui_point_at (gui_find ("Fog Slider"), x, 8);
      if (x == 60)
        gui_xdotool ("mousedown 1");
    }
  gui_xdotool ("mouseup 1");
  g_assert_cmpfloat (g_ascii_strtod (attribute (MW_FOG_STRENGTH), NULL), >, 2.5);

  gui_keys ("ctrl+z");
  g_assert_cmpstr (gui_title (), ==, "slider.dqm");
}

static void
test_locks_picking_and_cancelling (void)
{
  gui_load (put_file ("locks.dqm", HALL));

  gui_click ("Lock Floor 2");
  gui_tap (AT (2, 2));
  WAIT_UNTIL (gui_shows ("Floor 2 is locked"));
  gui_click ("Lock Floor 2");

  gui_hover (AT (2, 2));
  gui_xdotool ("keydown ctrl click 1 keyup ctrl");
  g_assert_true (gui_shows ("2, 2    Terrace “w”"));
  gui_tap (AT (3, 1));

  gui_hover (AT (4, 1));
  gui_xdotool ("mousedown 1");
  gui_keys ("Escape");
  gui_xdotool ("mouseup 1");
  gui_drag (AT (0, 3), AT (1, 3), 3);

  g_assert_cmpstr (rows_of (gui_map ()), ==, "#######\n#s w J#\n#wwwww#\n  #####");
}

static void
paint_runs (const MwMap *goal, guint8 symbol)
{
  for (MwPoint cell = { 0, 0 }; cell.y < goal->height; cell.y++)
    for (cell.x = 0; cell.x < goal->width; cell.x++)
      if (mw_map_get (goal, cell) == symbol && mw_map_get (gui_map (), cell) != symbol)
        {
          MwPoint last = cell;

          while (last.x + 1 < goal->width
                 && mw_map_get (goal, MW_POINT (last.x + 1, last.y)) == symbol)
            last.x++;
          gui_drag (AT (cell.x, cell.y), AT (last.x, last.y), 1);
        }
}

static void
test_rebuild_the_specification_level (void)
{
  const char *path = corpus_path ("dqm/spec/complex.dqm");

  if (path == NULL)
    return;

  g_autoptr (MwMap) goal = level_from_rows (get_file (path));

  g_autoptr (MwMap) ground = mw_map_copy (goal);

  for (gsize i = 0; i < mw_map_area (ground); i++)
    ground->cells[i] = mw_tile_get_ground (ground->cells[i]);

  gui_click ("Design a Level");
  gui_wait_for_dialog ("New Level");
  gui_keys ("2 1 Tab 1 2 Return");
  gui_wait_for_window ();

  for (const MwTile *tile = mw_terrain; tile->symbol != 0; tile++)
    {
      gui_click (tile->name);
      paint_runs (ground, tile->symbol);
    }

  for (const MwTile *thing = mw_things; thing->symbol != 0; thing++)
    for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
      {
        gui_keys (floor == MW_FLOOR_ONE ? "1" : "2");
        gui_click (thing->name);
        paint_runs (goal, mw_thing_on_floor (thing->symbol, floor));
      }

  g_assert_cmpstr (rows_of (gui_map ()), ==, rows_of (goal));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/levels/paint-both-floors-change-fog-undo-and-save",
                test_paint_both_floors_change_fog_undo_and_save);
  gui_add_test ("/gui/levels/a-new-level-is-saved-beside-the-last",
                test_a_new_level_is_saved_beside_the_last);
  gui_add_test ("/gui/levels/the-attribute-panel", test_the_attribute_panel);
  gui_add_test ("/gui/levels/one-drag-of-the-slider-is-one-step",
                test_one_drag_of_the_slider_is_one_step);
  gui_add_test ("/gui/levels/locks-picking-and-cancelling", test_locks_picking_and_cancelling);
  gui_add_test ("/gui/levels/rebuild-the-specification-level",
                test_rebuild_the_specification_level);

  return gui_run ();
}
