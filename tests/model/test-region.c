#include "test-support.h"

static MwRegion
region_of (const char *rows)
{
  g_autoptr (MwMap) level = level_from_rows (rows);

  for (gsize i = 0; i < mw_map_area (level); i++)
    level->cells[i] = level->cells[i] == '#';

  return mw_region_from_mask (mw_map_bounds (level), level->cells);
}

static void
test_bounds_are_tight_and_a_rectangle_has_no_mask (void)
{
  g_auto (MwRegion) corner = region_of ("----\n-##-\n-#--");
  g_auto (MwRegion) top = mw_region_crop (&corner, MW_RECT (0, 0, 9, 2));
  g_auto (MwRegion) hole = mw_region_crop (&corner, MW_RECT (2, 2, 9, 9));

  g_assert_true (mw_rect_equal (corner.bounds, MW_RECT (1, 1, 2, 2)));
  g_assert_false (mw_region_contains (&corner, MW_POINT (2, 2)));
  g_assert_true (mw_region_equal (&top, &MW_REGION (MW_RECT (1, 1, 2, 1))));
  g_assert_true (mw_region_is_empty (&hole));
}

static void
test_a_clip_keeps_its_shape (void)
{
  g_autoptr (MwMap) level = level_from_rows ("wp---\ncs---");
  g_auto (MwRegion) corner = region_of ("##\n#-");
  g_autoptr (MwClip) clip = mw_clip_copy (level, &corner);
  g_autoptr (MwClip) turned = mw_clip_transform (clip, MW_ROTATE_RIGHT);

  mw_map_clear (level, &corner);
  mw_clip_paste (level, turned, MW_POINT (3, 0));
  g_assert_cmpstr (rows_of (level), ==, "  -cw\n s--p");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/region/bounds-are-tight-and-a-rectangle-has-no-mask",
                   test_bounds_are_tight_and_a_rectangle_has_no_mask);
  g_test_add_func ("/region/a-clip-keeps-its-shape", test_a_clip_keeps_its_shape);

  return g_test_run ();
}
