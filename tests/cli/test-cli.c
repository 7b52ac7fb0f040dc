#include "test-command.h"

static void
test_gen_is_the_default_command (void)
{
  g_autoptr (MwMap) expected = generate ("branch", NULL, 5);

  g_assert_cmpstr (cli_output ("--seed 5", NULL), ==, write_as (expected, "art", NULL));
  assert_contains (cli_output ("info - --json", cli_output ("", NULL)),
                   "\"format\":\"art\",\"width\":30,\"height\":10");
}

static void
test_gen_flags (void)
{
  g_autoptr (MwMap) odds = generate ("odds", "odds=1/2;width=6;height=4;start=top,2;end=1,1", 9);
  g_autoptr (MwMap) branch = generate ("branch", "width=3;height=2;branch-length=max", 9);

  g_assert_cmpstr (
      cli_output ("gen --odds 1/2 -s 6x4 --in top,2 --end 1,1 --seed 9 -f json -c pretty", NULL),
      ==, write_as (odds, "json", "pretty"));
  g_assert_cmpstr (cli_output ("-W 3 -H 2 -B max --seed 9 -f text -c wall=██", NULL), ==,
                   write_as (branch, "text", "wall=██"));
  assert_contains (cli_output ("--random --min-size 7 --max-size 7 -f json", NULL),
                   "\"width\":7,\"height\":7");
  assert_contains (cli_output ("gen --list", NULL), "\nodds ");
}

static void
test_wrong_usage_names_the_cause (void)
{
  assert_cli_fails ("-s 100000x100000", 2, "from 1 to 4096");
  assert_cli_fails ("-B 0", 2, "branch-length");
  assert_cli_fails ("--odds 3/2", 2, "odds: “3/2”");
  assert_cli_fails ("-a branch --odds 1/2", 2, "--odds does not go with");
  assert_cli_fails ("--start 30,0", 2, "start: 30,0 is outside");
  assert_cli_fails ("--in top,1 --out top,1", 2, "share");
  assert_cli_fails ("--random --min-dist 99", 2, "min-dist");
  assert_cli_fails ("-f text -c wall=", 2, "wall");
  assert_cli_fails ("-c pretty", 2, "no option “pretty”");
  assert_cli_fails ("-o a.xyz", 2, "-f");
  assert_cli_fails ("--nonsense", 2, "--nonsense");
  assert_cli_fails ("frobnicate", 2, "no command");
  assert_cli_fails ("convert", 2, "missing");
}

static void
test_convert_keeps_bytes_unless_asked (void)
{
  const char *spaced = "{ \"width\":2, \"height\":2, \"in\":[\"left\",0], \"out\":[\"left\",1], "
                       "\"cells\":[\"20\",\"00\"] } // M";

  put_file ("m.json", spaced);
  g_assert_cmpstr (cli_output ("convert m.json", NULL), ==, spaced);
  cli_output ("convert m.json -o copy.json", NULL);
  g_assert_cmpstr (get_file (scratch_path ("copy.json")), ==, spaced);

  g_assert_cmpstr (cli_output ("convert m.json -f json", NULL), ==, MAZE_M);
  assert_contains (cli ("convert m.json -f json", NULL).err, "warning: The comments are dropped");
  cli_output ("convert m.json -o M.TXT", NULL);
  g_assert_cmpstr (get_file (scratch_path ("M.TXT")), ==, "#####\ni   #\n### #\nE   #\n#####\n");
  assert_contains (cli_output ("convert - -f dqm", MAZE_M), "}\n\n#####\n#s  #\n");
  g_assert_cmpstr (cli_output ("convert - -f dqm", "#sf\r\n#w"), ==, "#sf\r\n#w");
}

static void
test_a_failure_leaves_the_output_alone (void)
{
  const char *out = put_file ("out.txt", "precious");

  put_file ("bad.json", "{\"width\":2,\n\"height\":x}");
  put_file ("a.dqm", "#sf#\n####\n");
  assert_cli_fails ("convert bad.json -o out.txt", 1, "bad.json:2:10: error: “x” is not JSON\n");
  assert_cli_fails ("convert a.dqm -o out.txt", 1, "cannot hold a level");
  assert_cli_fails ("convert 'no\033[2Jsuch' -o out.txt", 1,
                    "no\\x1b[2Jsuch: error: No such file or directory");
  assert_cli_fails ("-s 600x600 -f dqm -o out.txt", 1, "1024 × 1024");
  g_assert_cmpstr (get_file (out), ==, "precious");
}

static void
test_info (void)
{
  g_assert_cmpstr (
      cli_output ("info --json -", MAZE_M), ==,
      "{\"kind\":\"maze\",\"format\":\"json\",\"width\":2,\"height\":2,\"in\":[\"left\",0],\"out\":"
      "[\"left\",1],\"start\":[0,0],\"end\":[0,1],"
      "\"perfect\":true,\"open_cells\":4,\"regions\":1,\"loops\":0,\"dead_ends\":2,\"solution_"
      "length\":3,\"decisions\":0,\"difficulty\":0.48,\"grid\":\"square\",\"effort\":3.0,\"stars\":"
      "1}\n");
  assert_contains (
      cli_output (
          "info --json -",
          "{\n\tnextMapName: \"b\033.dqm\"\n\tskyColor: 1 .5 0\n\tfogStrength: 1,2\n}\n#S#\n###"),
      "\"start\":[1,0,2],\"finish\":null,\"attributes\":{\"nextMapName\":\"b\\u001b.dqm\","
      "\"skyColor\":[1.0,0.5,0.0],\"fogStrength\":\"1,2\"}");
  assert_contains (cli_output ("info -", MAZE_M), "Solution length: 3\n");
}

static void
test_help_and_version (void)
{
  assert_contains (cli_output ("--help", NULL), "convert");
  assert_contains (cli_output ("gen --help", NULL), "--branch-length");
  assert_contains (cli_output ("convert --help", NULL), "-c wall=#");
  assert_contains (cli_output ("--version", NULL), "mazewright-cli 0.");
}

static void
test_solve_and_walk (void)
{
  put_file ("walk.json", MAZE_M);
  put_file ("split.txt", "#####\ni # E\n#####\n");

  g_assert_cmpstr (cli_output ("solve walk.json", NULL), ==, "ESW\n");
  g_assert_cmpstr (cli_output ("walk walk.json ESW", NULL), ==, "0,1\n");
  g_assert_cmpstr (cli_output ("walk walk.json WES", NULL), ==, "0,0\n");
  g_assert_cmpstr (cli_output ("walk walk.json N --from 1,1", NULL), ==, "1,0\n");
  assert_cli_fails ("solve split.txt", 1, "no way");
  assert_cli_fails ("walk walk.json WX", 2, "“X” is not a move");
  assert_cli_fails ("walk walk.json E --from 2,0", 2, "from");
}

static void
test_check_mazes (void)
{
  const char *room = "#####\ni   #\n# # #\n#   E\n#####\n";
  Outcome split = cli ("check -", "#####\ni # E\n#####\n");

  g_assert_cmpstr (cli_output ("check - --json", MAZE_M), ==, "[]\n");
  g_assert_cmpstr (cli_output ("check - --json", room), ==,
                   "[{\"file\":\"-\",\"code\":\"loops\",\"severity\":\"warning\",\"message\":\"The "
                   "maze has 1 loop\",\"x\":null,\"y\":null}]\n");
  g_assert_cmpint (cli ("check - --strict", room).status, ==, 1);
  g_assert_cmpint (split.status, ==, 1);
  assert_contains (split.out,
                   "-: 1,0: error: There is no way from the start to the end [no-route]\n");
}

static void
test_count (void)
{
  cli_output ("-a eller --braid 0.5 --seed 8 --count 2 -o many-{}.json", NULL);
  g_assert_cmpstr (get_file (scratch_path ("many-9.json")), ==,
                   cli_output ("-a eller --braid 0.5 --seed 9 -f json", NULL));
  g_autoptr (GString) one_by_one = g_string_new (NULL);

  for (int seed = 1; seed <= 20; seed++)
    g_string_append (
        one_by_one, cli_output (keep (g_strdup_printf ("--random -f json --seed %d", seed)), NULL));
  g_assert_cmpstr (cli_output ("--random -f json --seed 1 --count 20", NULL), ==, one_by_one->str);
  assert_cli_fails ("--count 2 -o one.json", 2, "{}");
  assert_cli_fails ("--braid 2", 2, "braid");
}

static void
test_the_largest_maze_is_generated_and_solved (void)
{
  cli_output ("-a backtracker -s 4096x4096 --seed 1 --start 0,0 --end 4095,4095 -o largest.json",
              NULL);

  const char *moves = cli_output ("solve largest.json", NULL);
  g_autoptr (MwSourceFile) original =
      read_text (get_file (scratch_path ("largest.json")), "largest.json");
  MwPoint cell = { 0, 0 };

  for (; *moves != '\n'; moves++)
    {
      MwSide side = strcspn ("NESW", (const char[]){ *moves, '\0' });

      g_assert_true (mw_maze_can_step (original->map, cell, side));
      cell = mw_point_step (cell, side);
    }
  g_assert_true (mw_point_equal (cell, MW_POINT (4095, 4095)));
}

static void
test_json_numbers_are_short (void)
{
  assert_contains (cli_output ("info --json -",
                               "{\n\tskyColor: 0.2 -0.7 1e-7\n\tfogStrength: 0.30000000000000004\n"
                               "\tnextMapName: \"0.20000000000000001\\\"\n\tx: 100\n}\n#s#\n###"),
                   "{\"skyColor\":[0.2,-0.7,1e-07],\"fogStrength\":0.30000000000000004,"
                   "\"nextMapName\":\"0.20000000000000001\\\\\",\"x\":100.0}");
}

static void
test_help_sets_format_names_apart (void)
{
  const char *help = cli_output ("convert --help", NULL);

  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      assert_contains (help, keep (g_strdup_printf ("  %s ", (*format)->name)));
}

static void
test_attached_values (void)
{
  g_assert_cmpstr (cli_output ("-s19x7 -ftext -cwall=X -B1 -abranch --seed 2", NULL), ==,
                   cli_output ("-s 19x7 -f text -c wall=X -B 0.001 --seed 2", NULL));
  cli_output ("-ahalls -o -first.dqm", NULL);
  cli_output ("gen --level --output -second.dqm", NULL);
  assert_contains (cli_output ("info -- -first.dqm -second.dqm", NULL), "File: -second.dqm");
}

static void
test_what_does_not_apply_is_reported (void)
{
  assert_contains (cli ("--level -c corridor=2", NULL).err, "“corridor” does not apply to a level");
  assert_contains (cli ("-f svg -c floor=1", NULL).err, "“floor” does not apply to a maze");
  assert_contains (cli ("-s 64x3 -f dqm", NULL).err, "129 × 7 tiles is too large for the game");
  g_assert_cmpstr (cli ("-s 63x3 -f dqm", NULL).err, ==, "");
}

static void
test_a_terminal_gets_text_where_art_would_lose (void)
{
  if (!has_program ("script"))
    return;

  const char *text = shell ("script -qec '\"$MW_CLI\" -a odds -s 3x3' /dev/null </dev/null").out;

  assert_contains (text, "#i");
  g_assert_null (strstr (text, "warning"));
  assert_contains (shell ("script -qec '\"$MW_CLI\" -s 3x3' /dev/null </dev/null").out, "─");
  assert_contains (cli_output ("-a odds -s 3x3", NULL), "#i");
  assert_contains (cli ("-a odds -s 3x3 -f art", NULL).out, "─");
}

static void
test_info_on_several_files (void)
{
  put_file ("one.json", MAZE_M);

  Outcome outcome = cli ("info --json one.json absent.json one.json", NULL);

  g_assert_cmpint (outcome.status, ==, 1);
  g_assert_true (g_str_has_prefix (outcome.out, "[{\"file\":\"one.json\",\"kind\""));
  assert_contains (outcome.out, "},{\"file\":\"one.json\"");
  assert_contains (outcome.err, "absent.json");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/gen-is-the-default-command", test_gen_is_the_default_command);
  g_test_add_func ("/cli/gen-flags", test_gen_flags);
  g_test_add_func ("/cli/wrong-usage-names-the-cause", test_wrong_usage_names_the_cause);
  g_test_add_func ("/cli/convert-keeps-bytes-unless-asked", test_convert_keeps_bytes_unless_asked);
  g_test_add_func ("/cli/a-failure-leaves-the-output-alone",
                   test_a_failure_leaves_the_output_alone);
  g_test_add_func ("/cli/info", test_info);
  g_test_add_func ("/cli/help-and-version", test_help_and_version);
  g_test_add_func ("/cli/solve-and-walk", test_solve_and_walk);
  g_test_add_func ("/cli/check-mazes", test_check_mazes);
  g_test_add_func ("/cli/count", test_count);
  g_test_add_func ("/cli/the-largest-maze-is-generated-and-solved",
                   test_the_largest_maze_is_generated_and_solved);
  g_test_add_func ("/cli/json-numbers-are-short", test_json_numbers_are_short);
  g_test_add_func ("/cli/help-sets-format-names-apart", test_help_sets_format_names_apart);
  g_test_add_func ("/cli/attached-values", test_attached_values);
  g_test_add_func ("/cli/what-does-not-apply-is-reported", test_what_does_not_apply_is_reported);
  g_test_add_func ("/cli/a-terminal-gets-text-where-art-would-lose",
                   test_a_terminal_gets_text_where_art_would_lose);
  g_test_add_func ("/cli/info-on-several-files", test_info_on_several_files);

  return g_test_run ();
}
