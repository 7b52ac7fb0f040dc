#include "test-support.h"

static const char *
rows_read (const char *text)
{
  g_autoptr (MwMap) level = level_from_rows (text);

  return rows_of (level);
}

/* Edits through a document, as the editor does, and checks that the file holds the result. */
static const char *
edited_level (const char *text, void (*edit) (MwMap *level))
{
  g_autoptr (MwSourceFile) original = read_text (text, "a.dqm");
  g_autoptr (MwDocument) document = mw_document_new (mw_map_copy (original->map));

  edit (mw_document_begin (document));
  mw_document_commit (document);

  const char *written = write_like (mw_document_get_map (document), original);
  g_autoptr (MwMap) reread = level_from_rows (written);

  g_assert_true (mw_map_equal (reread, mw_document_get_map (document)));
  return written;
}

static void
set_fog (MwMap *level)
{
  mw_level_set_numbers (level, MW_FOG_STRENGTH, (const double[]){ 2.5 }, 1);
}

static void
unset_fog (MwMap *level)
{
  mw_level_unset (level, MW_FOG_STRENGTH);
}

static void
set_green (MwMap *level)
{
  mw_level_set_numbers (level, MW_SKY_COLOR, (const double[]){ 0.5, 0.25, 0.001 }, 3);
}

static void
paint_second_row (MwMap *level)
{
  mw_map_set (level, MW_POINT (3, 1), 'e');
}

static void
open_corner (MwMap *level)
{
  mw_map_set (level, MW_POINT (0, 0), ' ');
}

static void
test_rows_as_typed (void)
{
  g_assert_cmpstr (rows_read ("####\n# \n\n##\n\n\n"), ==, "####\n# --\n----\n##--");
  g_assert_cmpstr (rows_read ("{\n}\n\n  \n s\r\n##"), ==, " s\n##");
  g_assert_cmpstr (rows_read ("\xef\xbb\xbf##\r\n#s\r\n"), ==, "##\n#s");
  g_assert_cmpstr (rows_read ("##\n#s\n{\n\tfogStrength: 1\n}\n"), ==, "##\n#s");
}

static void
test_a_new_level (void)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 3, 3);

  g_assert_cmpstr (write_as (level, "dqm", NULL), ==,
                   "{\n\tstartPlayerDir: 0.0 -1.0\n\tskyColor: 0.36 0.3 0.48\n\tfogStrength: "
                   "1.0\n}\n\n###\n# #\n###\n");
}

static void
test_a_short_row_grows_only_as_needed (void)
{
  g_assert_cmpstr (edited_level ("######\r\n#\n##", paint_second_row), ==, "######\r\n#--e\n##");
}

static void
test_numbers_keep_their_spelling (void)
{
  g_assert_cmpstr (edited_level ("{ skyColor:  .5\t0.900 1E-3 }\n#\n#", set_green), ==,
                   "{ skyColor:  .5\t0.25 1E-3 }\n#\n#");
}

static void
test_the_last_of_two_attributes_counts (void)
{
  const char *twice = "{\r\n\tfogStrength: 1\r\n\tx: 1\r\n\tfogStrength: 2\r\n}\r\n#\r\n#";

  g_assert_cmpstr (edited_level (twice, set_fog), ==,
                   "{\r\n\tfogStrength: 1\r\n\tx: 1\r\n\tfogStrength: 2.5\r\n}\r\n#\r\n#");
  g_assert_cmpstr (edited_level (twice, unset_fog), ==, "{\r\n\tx: 1\r\n}\r\n#\r\n#");
}

static void
test_new_attributes_are_written_as_the_game_needs (void)
{
  g_assert_cmpstr (edited_level ("##\r\n##", set_fog), ==,
                   "{\r\n\tfogStrength: 2.5\r\n}\r\n\r\n##\r\n##");
  g_assert_cmpstr (edited_level ("{ x: 1 }\n#\n#", set_fog), ==,
                   "{ x: 1\n\tfogStrength: 2.5\n }\n#\n#");
  g_assert_cmpstr (edited_level ("{ fogStrength: 1,2}\n#\n#", set_fog), ==,
                   "{ fogStrength: 2.5 }\n#\n#");
  g_assert_cmpstr (edited_level ("{ skyColor: 0.5 }\n#\n#", set_green), ==,
                   "{ skyColor: 0.5 0.25 0.001 }\n#\n#");
}

static void
test_a_first_row_of_ground_gets_void_above_it (void)
{
  g_assert_cmpstr (edited_level ("{\n}\n##\n##\n", open_corner), ==, "{\n}\n--\n #\n##\n");
  g_assert_cmpstr (edited_level (" #\n##\n", set_fog), ==,
                   "{\n\tfogStrength: 2.5\n}\n\n--\n #\n##\n");

  /* Without a block nothing shifts, and a fault that was there before is not the edit's. */
  g_assert_cmpstr (edited_level ("##\n##\n", open_corner), ==, " #\n##\n");
  g_assert_cmpstr (edited_level ("{\n}\n ###\n####\n", paint_second_row), ==, "{\n}\n ###\n###e\n");
}

static void
test_the_unknown_is_kept_and_named (void)
{
  const char *text = "{\n\tmapName: \"x\"\n}\n#sJWf#\n######\n";
  g_autoptr (MwSourceFile) original = read_text (text, "a.dqm");

  assert_contains (join_notes (original->warnings), "“mapName”, “J”, “W”");
  g_assert_cmpstr (edited_level (text, paint_second_row), ==,
                   "{\n\tmapName: \"x\"\n}\n#sJWf#\n###e##\n");
}

static guint
count_losses_after_painting (const char *text, guint8 tile)
{
  g_autoptr (MwSourceFile) original = read_text (text, "a.dqm");
  g_autoptr (MwMap) level = mw_map_copy (original->map);
  g_autoptr (GPtrArray) losses = mw_warnings_new ();
  const MwTarget target = { .format = original->format, .source_file = original };

  mw_map_set (level, MW_POINT (0, 0), tile);

  g_autoptr (GBytes) bytes = mw_encode (level, &target, losses, NULL, NULL);

  g_assert_nonnull (bytes);
  return losses->len;
}

static void
test_rows_that_change_their_meaning_are_reported (void)
{
  const char *text = "#\xbb\xbf#\n####\n";

  g_assert_cmpuint (count_losses_after_painting (text, 'e'), ==, 0);
  /* This tile completes a byte order mark. */
  g_assert_cmpuint (count_losses_after_painting (text, 0xef), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dqm/rows-as-typed", test_rows_as_typed);
  g_test_add_func ("/dqm/a-new-level", test_a_new_level);
  g_test_add_func ("/dqm/a-short-row-grows-only-as-needed", test_a_short_row_grows_only_as_needed);
  g_test_add_func ("/dqm/numbers-keep-their-spelling", test_numbers_keep_their_spelling);
  g_test_add_func ("/dqm/the-last-of-two-attributes-counts",
                   test_the_last_of_two_attributes_counts);
  g_test_add_func ("/dqm/new-attributes-are-written-as-the-game-needs",
                   test_new_attributes_are_written_as_the_game_needs);
  g_test_add_func ("/dqm/a-first-row-of-ground-gets-void-above-it",
                   test_a_first_row_of_ground_gets_void_above_it);
  g_test_add_func ("/dqm/the-unknown-is-kept-and-named", test_the_unknown_is_kept_and_named);
  g_test_add_func ("/dqm/rows-that-change-their-meaning-are-reported",
                   test_rows_that_change_their_meaning_are_reported);

  return g_test_run ();
}
