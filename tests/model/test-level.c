#include "mw-strings.h"
#include "test-support.h"

#include <locale.h>

static const char *
direction_for (double x, double y)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 3, 3);

  mw_level_set_facing (level, MW_VECTOR (x, y));
  return keep (mw_attribute_describe (mw_level_get_attribute (level, MW_START_DIRECTION)));
}

static void
test_the_dial_avoids_zeros_that_matter (void)
{
  g_assert_cmpstr (direction_for (0, 1), ==, "0.0 -1.0");
  g_assert_cmpstr (direction_for (0, -1), ==, "0.001 1.0");
  g_assert_cmpstr (direction_for (-1, 0), ==, "1.0 0.001");
}

static void
test_the_game_mirrors_a_facing_to_the_right (void)
{
  g_autoptr (MwMap) right = level_from_rows ("{\n\tstartPlayerDir: -3 4\n}\ns#\n##");
  g_autoptr (MwMap) zero = level_from_rows ("{\n\tstartPlayerDir: 1 0\n}\ns#\n##");

  g_assert_cmpfloat_with_epsilon (mw_level_get_facing (right).x, -0.6, 1e-9);
  g_assert_cmpfloat_with_epsilon (mw_level_get_facing (right).y, -0.8, 1e-9);
  g_assert_cmpfloat (mw_level_get_facing (zero).y, ==, 1);
  g_assert_true (mw_level_facing_is_ignored (right) && mw_level_facing_is_ignored (zero));
}

static void
test_the_rightmost_then_lowest_start_counts (void)
{
  g_autoptr (MwMap) level = level_from_rows ("#s#\n#S#\ns##");
  MwPoint start;

  g_assert_true (mw_level_find_last (level, MW_THING_START, &start));
  g_assert_true (mw_point_equal (start, MW_POINT (1, 1)));
  g_assert_false (mw_level_find_last (level, MW_THING_FINISH, &start));
}

static void
test_numbers_ignore_the_locale (void)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 3, 3);
  double fog = 0;

  if (!use_decimal_comma ())
    return;

  mw_level_set_numbers (level, MW_FOG_STRENGTH, (const double[]){ 1.25 }, 1);
  assert_contains (write_as (level, "dqm", NULL), "fogStrength: 1.25\n");

  g_autoptr (MwMap) reread = level_from_rows (write_as (level, "dqm", NULL));

  g_assert_true (
      mw_attribute_get_numbers (mw_level_get_attribute (reread, MW_FOG_STRENGTH), &fog, 1));
  g_assert_cmpfloat (fog, ==, 1.25);
  setlocale (LC_NUMERIC, "C");
}

static void
test_only_people_may_use_a_comma (void)
{
  double number = 0;

  g_assert_true (mw_number_parse_typed (" 0,5", &number) && number == 0.5);
  g_assert_false (mw_number_parse ("0,5", &number));
  g_assert_false (mw_number_parse ("0x10", &number));
  g_assert_false (mw_number_parse ("1e999", &number));
  g_assert_true (mw_attribute_parse_number ("+NaN", &number) && number == 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/level/the-dial-avoids-zeros-that-matter",
                   test_the_dial_avoids_zeros_that_matter);
  g_test_add_func ("/level/the-game-mirrors-a-facing-to-the-right",
                   test_the_game_mirrors_a_facing_to_the_right);
  g_test_add_func ("/level/the-rightmost-then-lowest-start-counts",
                   test_the_rightmost_then_lowest_start_counts);
  g_test_add_func ("/level/numbers-ignore-the-locale", test_numbers_ignore_the_locale);
  g_test_add_func ("/level/only-people-may-use-a-comma", test_only_people_may_use_a_comma);

  return g_test_run ();
}
