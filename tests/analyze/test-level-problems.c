#include "mw-check-file.h"
#include "mw-clip.h"
#include "test-command.h"

#define ROWS "#sf#\n####\n"
#define WITH(attribute) "{\n\t" attribute "\n}\n" ROWS

static const char *
codes_of (const MwAnalysisResult *findings)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < findings->problems->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            ((MwProblem *) findings->problems->pdata[i])->kind->code);

  return keep (g_string_free (text, FALSE));
}

static const char *
codes (const char *text)
{
  g_autoptr (MwSourceFile) original = read_text (text, "a.dqm");
  g_autoptr (MwAnalysisResult) findings =
      mw_analysis_result_new_for_file (original->map, &(MwLevelLocation){ original }, NULL, NULL);

  return codes_of (findings);
}

/* Fixes the first problem; checks that none is left, and that undoing gives the bytes back. */
static const char *
fixed_bytes (GBytes *bytes, const char *code)
{
  g_autoptr (MwSourceFile) original = mw_source_file_read_as (bytes, &mw_format_dqm, NULL, NULL);
  g_autoptr (MwAnalysisResult) findings =
      mw_analysis_result_new_for_file (original->map, &(MwLevelLocation){ original }, NULL, NULL);
  g_autoptr (MwDocument) document = mw_document_new (mw_map_copy (original->map));

  g_assert_cmpstr (codes_of (findings), ==, code);

  const MwProblem *problem = findings->problems->pdata[0];

  problem->kind->fix (mw_document_begin (document), problem);
  g_assert_true (mw_document_commit (document));

  const char *result = write_like (mw_document_get_map (document), original);

  g_assert_cmpstr (codes (result), ==, "");
  mw_document_undo (document);
  g_assert_true (mw_map_equal (mw_document_get_map (document), original->map));
  return result;
}

static const char *
fixed (const char *text, const char *code)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return fixed_bytes (bytes, code);
}

static void
test_problems_without_a_fix (void)
{
  g_assert_cmpstr (codes (ROWS), ==, "");
  g_assert_cmpstr (codes ("##\n##\n"), ==, "no-start no-finish");
  g_assert_cmpstr (codes ("#####\n#s#f#\n#####\n"), ==, "no-route");
  g_assert_cmpstr (codes ("#######\n#sf#hg#\n#######\n"), ==, "unreachable");
  g_assert_cmpstr (codes (keep (g_strconcat ("sf", keep (g_strnfill (127, '#')), "\n#\n", NULL))),
                   ==, "too-large");
}

static void
test_fixing_things_and_tiles (void)
{
  const char *health = keep (g_strnfill (31, 'h'));

  g_assert_cmpstr (fixed ("Ssf\n###\n", "extra-start"), ==, "wsf\n###\n");
  g_assert_cmpstr (fixed ("fsf\n###\n", "extra-finish"), ==, " sf\n###\n");
  g_assert_cmpstr (fixed ("sfJJ\n####\n", "unknown-tile"), ==, "sf--\n####\n");
  g_assert_cmpstr (fixed (keep (g_strconcat ("sf", health, "hh\n#\n", NULL)), "too-many"), ==,
                   keep (g_strconcat ("sf", health, "  \n#\n", NULL)));
  g_assert_cmpstr (
      fixed (keep (g_strconcat ("sf", keep (g_strnfill (127, '-')), "\n##\n", NULL)), "too-large"),
      ==, "sf\n##\n");
}

static void
test_fixing_attributes (void)
{
  g_assert_cmpstr (fixed (WITH ("mapName: \"x\""), "unknown-attribute"), ==, "{\n}\n" ROWS);
  g_assert_cmpstr (fixed (WITH ("fogStrength: 1,2"), "bad-attribute game-misreads"), ==,
                   WITH ("fogStrength: 1.2"));
  g_assert_cmpstr (fixed (WITH ("skyColor: 1, 0.5, 0"), "bad-attribute game-misreads"), ==,
                   WITH ("skyColor: 1.0 0.5 0"));
  g_assert_cmpstr (fixed (WITH ("fogStrength: thick"), "bad-attribute"), ==, "{\n}\n" ROWS);
  g_assert_cmpstr (fixed (WITH ("nextMapName: b.dqm"), "bad-attribute"), ==,
                   WITH ("nextMapName: \"b.dqm\""));
  g_assert_cmpstr (fixed (WITH ("nextMapName: \"b\""), "next-map-missing"), ==,
                   WITH ("nextMapName: \"b.dqm\""));
  g_assert_cmpstr (fixed (WITH ("startPlayerDir: 0 1"), "direction-ignored"), ==,
                   WITH ("startPlayerDir: 0.001 1"));
  g_assert_cmpstr (fixed (WITH ("startPlayerDir: -0.6 0.8"), "direction-ignored"), ==,
                   WITH ("startPlayerDir: 0.001 1.0"));
}

static void
test_fixing_what_the_game_misreads (void)
{
  static const char *const cases[][2] = {
    { "{\n}\n sf\n###\n", "{\n}\n---\n sf\n###\n" },
    { "sf\n", "sf\n--\n" },
    { "sf\n###\n", "sf-\n###\n" },
    { "sf\n#", "sf\n#\n" },
    { ("\xef\xbb\xbf" ROWS), ROWS },
    { "#sf#\r####\r", ROWS },
    { ("{fogStrength: 1 }\n" ROWS), (WITH ("fogStrength: 1")) },

    { "sf\n{ }\n #\n##\n", "sf\n #\n##\n" },
  };
  g_autoptr (GBytes) with_nul = g_bytes_new_static ("sf\0\n###\n", 8);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (fixed (cases[i][0], "game-misreads"), ==, cases[i][1]);

  g_assert_cmpstr (fixed_bytes (with_nul, "unknown-tile game-misreads"), ==, "sf-\n###\n");
  g_assert_cmpstr (fixed ("{ fogStrength: 1}\n" ROWS, "game-crashes"), ==, WITH ("fogStrength: 1"));
  g_assert_cmpstr (fixed (WITH ("skyColor: 1 1"), "game-crashes bad-attribute"), ==,
                   WITH ("skyColor: 1 1 0.0"));
  g_assert_cmpstr (codes ("{\r\nfogStrength: 1\r\n}\r\n" ROWS), ==, "");
}

static void
test_the_list_stays_short (void)
{
  g_autoptr (MwMap) level = mw_map_new_filled (MW_KIND_LEVEL, 1000, 1000, 'J');

  memset (level->cells, 's', 1000);

  g_autoptr (MwAnalysisResult) findings = mw_analysis_result_new (level, NULL, NULL);

  g_assert_cmpuint (findings->problems->len, ==, 24);
}

static void
test_checking_a_folder (void)
{
  put_file ("game/maps/a.dqm", WITH ("nextMapName: \"sub/b.dqm\""));
  put_file ("game/maps/sub/b.dqm", WITH ("nextMapName: \"b.dqm\""));
  put_file ("game/maps/v1.2.dqm", ROWS);
  put_file ("game/maps/_v1.2.dqm", ROWS);

  g_auto (GStrv) lines = g_strsplit (cli_output ("check game", NULL), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 3);
  g_assert_true (g_str_has_prefix (lines[0], "game/maps/v1.2.dqm: warning")
                 && g_str_has_suffix (lines[0], "[not-listed]"));
  g_assert_true (g_str_has_prefix (lines[1], "game/maps/sub/b.dqm: warning")
                 && g_str_has_suffix (lines[1], "[next-map-missing]"));
  g_assert_cmpint (cli ("check game/maps --strict", NULL).status, ==, 1);
  assert_contains (cli_output ("info --json -", "s-f\n###"), "\"route\":\"jump\"");
  assert_contains (cli_output ("info --json game/maps/a.dqm", NULL), "\"route\":\"walk\"");
}

static void
test_the_games_own_levels (void)
{
  const char *folder = corpus_path ("dqm/game");

  if (folder == NULL)
    return;

  const char *report =
      cli (keep (g_strconcat ("check ", keep (g_shell_quote (folder)), NULL)), NULL).out;
  g_autoptr (GRegex) line =
      g_regex_new ("^.*/(\\w+)(?:\\.dqm)?: .*\\[(.*)\\]\n", G_REGEX_MULTILINE, 0, NULL);

  g_assert_cmpstr (keep (g_regex_replace (line, report, -1, 0, "\\1:\\2 ", 0, NULL)), ==,
                   "game:game-crashes example0:game-misreads test_bum:unknown-attribute "
                   "all_tiles:unknown-tile all_tiles:unknown-tile "
                   "empty:no-route test2:no-route test2:unknown-tile test2:unknown-tile "
                   "test3:no-finish test4:no-finish ");
}

static void
test_no_edit_introduces_a_misreading (void)
{
  static const char *const originals[] = { (WITH ("fogStrength: 1")), "####\r\n#s\r\n##\r\n",
                                           "####\n#sf#", "{ fogStrength: 1 }\n##\n#\n" };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int run = 0; run < 400; run++)
    {
      g_autoptr (MwSourceFile) original =
          read_text (originals[run % G_N_ELEMENTS (originals)], "a.dqm");
      g_autoptr (MwDocument) document = mw_document_new (mw_map_copy (original->map));
      g_autoptr (MwMap) layout = random_level (random, 4);
      g_autoptr (MwProblems) problems = mw_problems_new ();
      MwMap *level = mw_document_begin (document);

      layout->cells[0] = " #"[run / 4 % 2];

      int cut = run / 8 % 2;
      g_autoptr (MwClip) clip = mw_clip_copy (
          layout, &MW_REGION (MW_RECT (0, 0, layout->width - cut, layout->height - cut)));

      if (cut)
        mw_map_replace (level, mw_map_copy (clip->map), MW_POINT (0, 0));
      else
        mw_clip_paste (level, clip, MW_POINT (0, 0));
      mw_level_set_numbers (level, MW_SKY_COLOR, (const double[]){ 1, 1, 1 }, 3);
      mw_document_commit (document);

      mw_check_misreadings (level, original, problems);
      if (problems->len > 0)
        g_error ("%s:\n%s", ((MwProblem *) problems->pdata[0])->message,
                 write_like (level, original));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/level-problems/problems-without-a-fix", test_problems_without_a_fix);
  g_test_add_func ("/level-problems/fixing-things-and-tiles", test_fixing_things_and_tiles);
  g_test_add_func ("/level-problems/fixing-attributes", test_fixing_attributes);
  g_test_add_func ("/level-problems/fixing-what-the-game-misreads",
                   test_fixing_what_the_game_misreads);
  g_test_add_func ("/level-problems/the-list-stays-short", test_the_list_stays_short);
  g_test_add_func ("/level-problems/checking-a-folder", test_checking_a_folder);
  g_test_add_func ("/level-problems/the-games-own-levels", test_the_games_own_levels);
  g_test_add_func ("/level-problems/no-edit-introduces-a-misreading",
                   test_no_edit_introduces_a_misreading);

  return g_test_run ();
}
