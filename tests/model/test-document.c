#include "test-support.h"

static void
paint (MwDocument *document, int x, guint8 tile)
{
  mw_map_set (mw_document_begin (document), MW_POINT (x, 0), tile);
  mw_document_commit (document);
}

static const char *
rows (MwDocument *document)
{
  return rows_of (mw_document_get_map (document));
}

static void
test_undo_and_redo (void)
{
  g_autoptr (MwDocument) document = mw_document_new (level_from_rows ("###"));

  paint (document, 0, 'w');
  paint (document, 0, 'p');
  mw_document_undo (document);
  g_assert_cmpstr (rows (document), ==, "w##");
  mw_document_redo (document);
  g_assert_cmpstr (rows (document), ==, "p##");

  mw_document_undo (document);
  paint (document, 2, 'c');
  g_assert_false (document_can_redo (document));
}

static void
test_changes_that_cancel_out_are_no_step (void)
{
  g_autoptr (MwDocument) document = mw_document_new (level_from_rows ("###"));
  MwMap *map = mw_document_begin (document);

  mw_map_set (map, MW_POINT (1, 0), 'w');
  mw_map_set (map, MW_POINT (1, 0), '#');
  g_assert_false (mw_document_commit (document));

  map = mw_document_begin (document);
  mw_map_replace (map, level_from_rows ("ww\nww"), MW_POINT (0, 0));
  mw_map_replace (map, level_from_rows ("###"), MW_POINT (0, 0));
  g_assert_false (mw_document_commit (document));

  g_assert_false (document_can_undo (document));
  g_assert_false (mw_document_is_modified (document));
}

static void
test_modified_follows_the_history (void)
{
  g_autoptr (MwDocument) document = mw_document_new (level_from_rows ("###"));

  paint (document, 0, 'w');
  mw_document_set_saved_state (document, mw_document_get_state (document));
  mw_document_undo (document);
  g_assert_true (mw_document_is_modified (document));
  mw_document_redo (document);
  g_assert_false (mw_document_is_modified (document));

  /* As many steps as when it was saved, but other ones. */
  mw_document_undo (document);
  paint (document, 1, 'w');
  g_assert_true (mw_document_is_modified (document));
}

static void
remember_change (MwChange *last, const MwChange *change)
{
  *last = *change;
}

static void
test_a_change_names_its_rectangle (void)
{
  g_autoptr (MwDocument) document = mw_document_new (mw_map_new (MW_KIND_LEVEL, 9, 9));
  MwMap *map = mw_document_begin (document);
  const MwRect expected = { 2, 3, 4, 2 };
  MwChange last = { 0 };

  g_signal_connect_swapped (document, "changed", G_CALLBACK (remember_change), &last);
  mw_map_set (map, MW_POINT (2, 3), 'w');
  mw_map_set (map, MW_POINT (5, 4), 'w');
  mw_document_commit (document);
  g_assert_cmpmem (&last.area, sizeof (MwRect), &expected, sizeof (MwRect));
  g_assert_false (last.properties);

  mw_level_unset (mw_document_begin (document), MW_SKY_COLOR);
  mw_document_commit (document);
  g_assert_true (last.properties && mw_rect_is_empty (last.area));
}

static void
test_one_gesture_is_one_step (void)
{
  g_autoptr (MwDocument) document = mw_document_new (mw_map_new (MW_KIND_LEVEL, 3, 3));
  guint gesture = mw_document_new_gesture (document);

  for (int fog = 2; fog < 5; fog++)
    {
      mw_level_set_numbers (mw_document_continue (document, gesture), MW_FOG_STRENGTH,
                            (const double[]){ fog }, 1);
      mw_document_commit (document);
    }

  mw_document_undo (document);
  g_assert_false (document_can_undo (document));
  assert_contains (write_as (mw_document_get_map (document), "dqm", NULL), "fogStrength: 1.0\n");
}

static void
test_history_keeps_to_its_budget (void)
{
  g_autoptr (MwDocument) document = mw_document_new (level_from_rows ("###"));

  mw_document_set_history_budget (document, 1);
  paint (document, 0, 'w');
  paint (document, 1, 'w');
  mw_document_undo (document);

  g_assert_false (document_can_undo (document));
  g_assert_cmpstr (rows (document), ==, "w##");
  g_assert_true (mw_document_is_modified (document));
}

static void
test_history_costs_what_changed (void)
{
  g_autoptr (MwDocument) document = mw_document_new (mw_map_new (MW_KIND_LEVEL, 1024, 1024));
  int steps = 0;

  mw_document_set_history_budget (document, 100000);
  for (int x = 0; x < 100; x++)
    paint (document, x, 'w');

  for (; document_can_undo (document); steps++)
    mw_document_undo (document);
  g_assert_cmpint (steps, ==, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/document/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/document/changes-that-cancel-out-are-no-step",
                   test_changes_that_cancel_out_are_no_step);
  g_test_add_func ("/document/modified-follows-the-history", test_modified_follows_the_history);
  g_test_add_func ("/document/a-change-names-its-rectangle", test_a_change_names_its_rectangle);
  g_test_add_func ("/document/one-gesture-is-one-step", test_one_gesture_is_one_step);
  g_test_add_func ("/document/history-keeps-to-its-budget", test_history_keeps_to_its_budget);
  g_test_add_func ("/document/history-costs-what-changed", test_history_costs_what_changed);

  return g_test_run ();
}
