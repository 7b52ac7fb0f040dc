/* Opens exports to Tiled again, as they are, after edits to their text, and after Tiled's own. */

#include "test-command.h"

#define LEVEL                                                                             \
  "{\n\tfogStrength: 1.25\n\tnextMapName: \"12\"\n\tskyColor: 0.1 0.2 0.3\n\ttitle: \"a " \
  "b\"\n}\n\n"                                                                            \
  "#s-e\nwFO \n"
/* The tiles of MAZE_M are 2,2,2,2,2, 3,1,1,1,2, 2,2,2,1,2, 4,1,1,1,2 and 2,2,2,2,2. */
#define START_OBJECT "\"x\":48,\"y\":48"

static const char *
replace (const char *text, const char *old, const char *new)
{
  GString *changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, new, 1), ==, 1);
  return keep (g_string_free (changed, FALSE));
}

static const char *export(const char *map) { return cli ("convert - -f tiled", map).out; }

static void
assert_opens_as (const char *tiled, const char *expected)
{
  g_autoptr (MwSourceFile) read = read_text (tiled, "map.tmj"),
                           original = read_text (expected, NULL);

  g_assert_true (read->format == &mw_format_tiled);
  g_assert_true (mw_map_equal (read->map, original->map));
}

static void
assert_refused (const char *tiled, const char *cause)
{
  assert_contains (cli ("info -", tiled).err, cause);
  g_assert_cmpint (cli ("info -", tiled).status, ==, 1);
}

static void
test_any_maze_comes_back (void)
{
  for (int seed = 0; seed < 120; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (MwMap) maze = seed % 2 == 0 ? random_shaped_maze (random, 9, MW_CELL_TYPES)
                                             : generate ("branch", "width=5;height=3", seed);
      const char *corridor = keep (g_strdup_printf ("corridor=%d", 1 + seed / 2 % 4));
      g_autoptr (MwSourceFile) read = read_text (write_as (maze, "tiled", corridor), NULL);

      g_assert_cmpstr (write_as (read->map, "json", NULL), ==, write_as (maze, "json", NULL));
    }
}

static void
test_a_level_comes_back (void)
{
  assert_opens_as (export(LEVEL), LEVEL);
  g_assert_cmpstr (cli_output ("convert -", export(LEVEL)), ==, cli_output ("convert -", LEVEL));
  assert_contains (cli_output ("info -", export(LEVEL)), "In the game: 4 × 2");
}

static void
test_things_stand_on_their_ground (void)
{
  const char *tiled = export(LEVEL);

  assert_opens_as (replace (tiled, "\"x\":48,\"y\":16", "\"x\":3.5,\"y\":60"),
                   replace (LEVEL, "#s-e\nw", "# -e\nS"));
  assert_refused (replace (tiled, "\"x\":48,\"y\":16", "\"x\":3,\"y\":3"), "neither on ground");
  assert_refused (replace (tiled, "\"x\":48,\"y\":16", "\"x\":40,\"y\":40"), "two things");
  assert_contains (cli ("info -", replace (tiled, "\"type\":\"start\"", "\"type\":\"dragon\"")).err,
                   "its type “dragon” is not known");
}

static void
test_edited_mazes (void)
{
  const char *tiled = export(MAZE_M);

  assert_opens_as (replace (tiled, "\n2,2,2,1,2", "\n2147483650,1,1610612738,1,2"),
                   replace (MAZE_M, "20", "00"));
  assert_contains (cli ("info - --json", replace (tiled, START_OBJECT, "\"x\":101,\"y\":40")).out,
                   "\"start\":[1,0]");
  assert_contains (cli ("info - --json", replace (tiled, "\n2,2,2,1,2", "\n2,2,1,1,2")).out,
                   "\"width\":5,\"height\":5");
  assert_refused (replace (tiled, START_OBJECT, "\"x\":112,\"y\":48"), "but its tile is at 0, 1");
  assert_refused (replace (tiled, START_OBJECT, "\"x\":70,\"y\":70"), "is not on the floor");
  assert_refused (replace (tiled, "\n2,2,2,1,2", "\n2,2,2,3,2"), "more than one “start”");
  assert_refused (replace (tiled, "\n2,2,2,1,2", "\n2,2,2,9,2"), "tile at 3, 2 is not from");
  assert_refused (replace (tiled, "\n2,2,2,1,2", "\n2,2,2,1"), "data of 5 × 5 tiles");
  assert_refused (replace (tiled, "orthogonal", "isometric"), "orientation");
}

static void
test_an_external_tileset_goes_by_its_name (void)
{
  const char *tiled = replace (export(MAZE_M), "\"tilesets\":[",
                               "\"tilesets\":[{\"firstgid\":1,\"source\":\"a.tsx\"}],\"old\":[");

  assert_refused (tiled, "embed it in Tiled");
  assert_opens_as (replace (tiled, "a.tsx", "../maze.tsx"), MAZE_M);
}

/* Returns what Tiled writes when it has read @text. */
static const char *
save_in_tiled (const char *text)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  g_subprocess_launcher_setenv (launcher, "QT_QPA_PLATFORM", "offscreen", TRUE);
  g_subprocess_launcher_setenv (launcher, "HOME", scratch_path (""), TRUE);

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawn (launcher, NULL, "tiled", "--export-map", "json",
                                   put_file ("in.tmj", text), scratch_path ("out.tmj"), NULL);

  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  return get_file (scratch_path ("out.tmj"));
}

static void
test_what_tiled_saves (void)
{
  g_autofree char *program = g_find_program_in_path ("tiled");

  if (program == NULL)
    {
      g_test_skip ("Tiled is not installed");
      return;
    }

  /* Tiled keeps the layer format that it finds. These are the tiles of MAZE_M, packed by zlib. */
  const char *packed = replace (export(MAZE_M), "\"data\":[",
                                "\"encoding\":\"base64\",\"compression\":\"zlib\",\"data\":\""
                                "eJxjYmBgYELDzEDMiITR5WFiLATUwTAACcQALw==\",\"old\":[");

  cli_output ("convert - -o level.tmj", LEVEL);
  cli_output ("convert - -o maze.tmj", MAZE_M);
  assert_opens_as (save_in_tiled (export(LEVEL)), LEVEL);

  const char *infinite =
      save_in_tiled (replace (packed, "\"infinite\":false", "\"infinite\":true"));

  assert_contains (infinite, "\"chunks\"");
  assert_contains (infinite, "\"zlib\"");
  assert_opens_as (infinite, MAZE_M);
  assert_refused (replace (packed, "zlib", "zstd"), "Zstandard");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tiled/mazes", test_any_maze_comes_back);
  g_test_add_func ("/tiled/level", test_a_level_comes_back);
  g_test_add_func ("/tiled/things", test_things_stand_on_their_ground);
  g_test_add_func ("/tiled/edited-mazes", test_edited_mazes);
  g_test_add_func ("/tiled/external-tileset", test_an_external_tileset_goes_by_its_name);
  g_test_add_func ("/tiled/saved-by-tiled", test_what_tiled_saves);

  return g_test_run ();
}
