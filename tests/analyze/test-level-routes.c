#include "mw-level-route.h"
#include "test-support.h"

static MwLevelRoute *
route_of (const char *rows)
{
  g_autoptr (MwMap) level = level_from_rows (rows);

  return mw_level_route_new (level, NULL, NULL);
}

static MwVerdict
verdict (const char *rows)
{
  g_autoptr (MwLevelRoute) route = route_of (rows);

  return route->verdict;
}

static void
test_the_verdicts_of_the_games_levels (void)
{
  static const struct
  {
    const char *name;
    MwVerdict verdict;
  } table[] = {
    { "spec/simple", MW_VERDICT_WALK },
    { "game/dev/test", MW_VERDICT_WALK },
    { "game/dev/test0", MW_VERDICT_WALK },
    { "game/dev/test1", MW_VERDICT_WALK },
    { "game/dev/all_tiles", MW_VERDICT_WALK },
    { "game/test_bum", MW_VERDICT_JUMP },
    { "spec/complex", MW_VERDICT_BLAST },
    { "game/ARENA", MW_VERDICT_BLAST },
    { "game/bridge", MW_VERDICT_BLAST },
    { "game/example0", MW_VERDICT_BLAST },
    { "game/parkour0", MW_VERDICT_BLAST },
    { "game/tutorial", MW_VERDICT_BLAST },
    { "game/just a jump", MW_VERDICT_CHAINED_BLASTS },
    { "game/dev/empty", MW_VERDICT_NO_ROUTE },
    { "game/dev/test2", MW_VERDICT_NO_ROUTE },
  };
  const char *folder = corpus_path ("dqm");

  if (folder == NULL)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (table); i++)
    g_assert_cmpint (
        verdict (get_file (keep (g_strdup_printf ("%s/%s.dqm", folder, table[i].name)))), ==,
        table[i].verdict);

  g_assert_cmpint (verdict (keep (g_strdelimit (
                       g_strdup (get_file (corpus_path ("dqm/spec/simple.dqm"))), "e", 'w'))),
                   ==, MW_VERDICT_NO_ROUTE);
}

static void
test_walking (void)
{
  g_assert_cmpint (verdict ("scpPewF"), ==, MW_VERDICT_WALK);
  g_assert_cmpint (verdict ("Spw f"), ==, MW_VERDICT_WALK);
  g_assert_cmpint (verdict ("#####\n#Scf#\n#####"), ==, MW_VERDICT_SEALED);
  g_assert_cmpint (verdict ("#####\n#stf#\n#####"), ==, MW_VERDICT_SEALED);
  g_assert_cmpint (verdict ("####\n#s##\n##f#\n####"), ==, MW_VERDICT_SEALED);
  g_assert_cmpint (verdict ("s "), ==, MW_VERDICT_NO_FINISH);
  g_assert_cmpint (verdict ("f "), ==, MW_VERDICT_NO_START);
  g_assert_cmpint (verdict ("# "), ==, MW_VERDICT_INCOMPLETE);
}

static void
test_the_widest_gaps (void)
{
  g_assert_cmpint (verdict ("s-f"), ==, MW_VERDICT_JUMP);
  g_assert_cmpint (verdict ("sJ-f"), ==, MW_VERDICT_BLAST);
  g_assert_cmpint (verdict ("s---f"), ==, MW_VERDICT_BLAST);
  g_assert_cmpint (verdict ("s----------f"), ==, MW_VERDICT_CHAINED_BLASTS);
  g_assert_cmpint (verdict ("#####\n#s -#\n###-#\n###f#\n#####"), ==, MW_VERDICT_BLAST);
  g_assert_cmpint (verdict ("s-----------f"), ==, MW_VERDICT_NO_ROUTE);
  g_assert_cmpint (verdict ("S---f"), ==, MW_VERDICT_JUMP);
  g_assert_cmpint (verdict ("S--------f"), ==, MW_VERDICT_CHAINED_BLASTS);
  g_assert_cmpint (verdict ("sof"), ==, MW_VERDICT_BLAST);
  g_assert_cmpint (verdict ("sOF"), ==, MW_VERDICT_CHAINED_BLASTS);
  g_assert_cmpint (verdict ("sF"), ==, MW_VERDICT_NO_ROUTE);
}

static void
test_the_route_and_its_traps (void)
{
  g_autoptr (MwLevelRoute) route = route_of ("#########\n# S-wF#w#\n#########");
  const guint8 reached[] = { 0x01, 0x08, 0, 0x08, 0x08, 0, 0 },
               stuck[] = { 0x01, 0, 0, 0, 0, 0, 0 };

  g_assert_cmpuint (route->waypoints->len, ==, 3);
  g_assert_true (g_array_index (route->waypoints, MwWaypoint, 1).skill == MW_SKILL_JUMP);
  g_assert_cmpmem (route->reached + 10, 7, reached, 7);
  g_assert_cmpmem (route->stuck + 10, 7, stuck, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/level-routes/the-verdicts-of-the-games-levels",
                   test_the_verdicts_of_the_games_levels);
  g_test_add_func ("/level-routes/walking", test_walking);
  g_test_add_func ("/level-routes/the-widest-gaps", test_the_widest_gaps);
  g_test_add_func ("/level-routes/the-route-and-its-traps", test_the_route_and_its_traps);

  return g_test_run ();
}
