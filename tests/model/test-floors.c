#include "test-support.h"

static const char *
brush (MwFloorRule rule, MwFloor floor, const char *tiles)
{
  char *results = g_strdup (tiles);

  for (char *at = results; *at != '\0'; at++)
    *at = (char) rule (*at, floor);

  return keep (results);
}

static void
test_the_table_of_brushes (void)
{
  g_assert_cmpstr (brush (mw_floor_build_wall, MW_FLOOR_ONE, " wpc#"), ==, "www##");
  g_assert_cmpstr (brush (mw_floor_erase, MW_FLOOR_ONE, " wpc#"), ==, " ppcc");
  g_assert_cmpstr (brush (mw_floor_build_wall, MW_FLOOR_TWO, " wpc#"), ==, "c#cc#");
  g_assert_cmpstr (brush (mw_floor_lay_deck, MW_FLOOR_TWO, " wpc#"), ==, "pwppw");
  g_assert_cmpstr (brush (mw_floor_erase, MW_FLOOR_TWO, " wpc#"), ==, " w  w");
  g_assert_cmpstr (brush (mw_floor_erase, MW_FLOOR_BOTH, " wpc#-eJ"), ==, "        ");
}

static void
test_erasing_a_thing_leaves_its_ground (void)
{
  g_assert_cmpstr (brush (mw_floor_erase, MW_FLOOR_BOTH, "gG"), ==, " w");
  g_assert_cmpstr (brush (mw_floor_erase, MW_FLOOR_ONE, "gG"), ==, " G");
  g_assert_cmpstr (brush (mw_floor_erase, MW_FLOOR_TWO, "gG"), ==, "gw");
}

static void
test_a_lock_on_one_floor_leaves_the_other_free (void)
{
  const MwFloorRule rules[] = { mw_floor_build_wall, mw_floor_erase };

  for (MwFloor active = 0; active < MW_N_FLOORS; active++)
    for (int i = 0; i < 2; i++)
      for (const char *tile = " wpc#gG"; *tile != '\0'; tile++)
        {
          MwFloors other_locked = { active }, own_locked = { active };
          guint8 result = rules[i](*tile, active);

          other_locked.locked[!active] = own_locked.locked[active] = TRUE;
          g_assert_null (mw_floors_check_change (&other_locked, *tile, result));
          g_assert_cmpint (mw_floors_check_change (&own_locked, *tile, result) != NULL, ==,
                           result != (guint8) *tile);
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/floors/the-table-of-brushes", test_the_table_of_brushes);
  g_test_add_func ("/floors/erasing-a-thing-leaves-its-ground",
                   test_erasing_a_thing_leaves_its_ground);
  g_test_add_func ("/floors/a-lock-on-one-floor-leaves-the-other-free",
                   test_a_lock_on_one_floor_leaves_the_other_free);

  return g_test_run ();
}
