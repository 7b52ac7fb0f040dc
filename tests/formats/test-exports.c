#include "test-command.h"

#include <locale.h>

#define LEVEL "{\n\tnextMapName: \"<a>&\\.dqm\"\n\tfogStrength: 1.25\n}\n#s-\nwFO\n"

static cairo_surface_t *
export_png (const char *map, const char *options)
{
  cli_output (keep (g_strconcat ("convert - -o picture.png ", options, NULL)), map);
  return cairo_image_surface_create_from_png (scratch_path ("picture.png"));
}

static guint32
pixel (cairo_surface_t *image, int x, int y)
{
  guint32 value = ((guint32 *) (cairo_image_surface_get_data (image)
                                + y * cairo_image_surface_get_stride (image)))[x];

  return cairo_image_surface_get_format (image) == CAIRO_FORMAT_RGB24 ? value | 0xff000000 : value;
}

static int
count (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return (int) g_strv_length (pieces) - 1;
}

static void
test_every_pixel_of_a_maze (void)
{
  static const int sizes[][2] = { { 2, 30 }, { 1, 1 }, { 3, 4 }, { 6, 300 } };
  g_auto (GStrv) blocks = g_strsplit ("#####\n i  #\n### #\n E  #\n#####", "\n", -1);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      int line = sizes[i][0], space = sizes[i][1], side = 3 * line + 2 * space;
      g_autoptr (cairo_surface_t) image = export_png (
          MAZE_M,
          keep (g_strdup_printf (
              "-c line-width=%d -c space=%d -c 'end-color=rgb(1, 2,3)' -c background=transparent",
              line, space)));

      g_assert_true (cairo_image_surface_get_width (image) == side
                     && cairo_image_surface_get_height (image) == side);
      MW_FOR_EACH_CELL (at, MW_RECT (0, 0, side, side))
        {
          char block = blocks[at.y / (line + space) * 2 + (at.y % (line + space) >= line)]
                             [at.x / (line + space) * 2 + (at.x % (line + space) >= line)];

          g_assert_cmphex (pixel (image, at.x, at.y), ==,
                           block == '#'   ? 0xff000000
                           : block == 'i' ? 0xffff7f00
                           : block == 'E' ? 0xff010203
                                          : 0);
        }
    }
}

/* One is painted as pixels and the other as paths, each in several bands. */
static void
test_the_background_changes_nothing_else (void)
{
  static const char *const sizes[] = { "-c space=30", "-c space=1 -c line-width=1",
                                       "-c space=8 -c line-width=5" };
  const char *maze = cli_output ("-s 19x17 --seed 1 -f json", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      const char *options =
          keep (g_strconcat (i != 1 ? "-c solution " : "", sizes[i], " -c background=", NULL));
      g_autoptr (cairo_surface_t) opaque =
          export_png (maze, keep (g_strconcat (options, "'#123456'", NULL)));
      g_autoptr (cairo_surface_t) clear =
          export_png (maze, keep (g_strconcat (options, "transparent", NULL)));

      MW_FOR_EACH_CELL (at, MW_RECT (0, 0, cairo_image_surface_get_width (clear),
                                     cairo_image_surface_get_height (clear)))
        g_assert_cmphex (pixel (opaque, at.x, at.y), ==,
                         pixel (clear, at.x, at.y) != 0 ? pixel (clear, at.x, at.y) : 0xff123456);
    }
}

static void
test_the_default_image_and_its_solution (void)
{
  g_autoptr (cairo_surface_t) standard = export_png (cli_output ("-a odds -f json", NULL), "");
  g_autoptr (cairo_surface_t) plain = export_png (MAZE_M, "");
  g_autoptr (cairo_surface_t) solved = export_png (MAZE_M, "-c solution");

  g_assert_cmpint (cairo_image_surface_get_width (standard), ==, 642);
  g_assert_cmphex (pixel (plain, 49, 33), ==, 0xffffffff);
  g_assert_cmphex (pixel (solved, 49, 33), ==, 0xffe01b24);
}

static void
test_a_level_has_floors_and_a_legend (void)
{
  g_autoptr (cairo_surface_t) both = export_png (LEVEL, "");
  g_autoptr (cairo_surface_t) first = export_png (LEVEL, "-c floor=1 -c legend");

  g_assert_true (cairo_image_surface_get_width (both) == 90
                 && cairo_image_surface_get_height (both) == 60);
  g_assert_cmpint (cairo_image_surface_get_height (first), ==, 60 + 20 + 7 * 32);
  g_assert_cmpint (pixel (both, 15, 45) >> 16 & 0xff, >, 200);
  g_assert_cmpint (pixel (first, 15, 45) >> 16 & 0xff, <, 130);
}

static void
test_vector_walls_are_merged_runs (void)
{
  g_autoptr (MwMap) room = mw_map_new (MW_KIND_MAZE, 50, 50);
  const char *svg = write_as (room, "svg", "background=transparent");

  g_assert_cmpint (count (svg, " Z"), ==, 4);
  assert_contains (svg, "viewBox=\"0 0 1602 1602\"");
  g_assert_true (g_str_has_prefix (write_as (room, "pdf", NULL), "%PDF-"));
}

static void
test_exports_ignore_the_locale (void)
{
  g_autoptr (MwMap) level = level_from_rows (LEVEL);

  if (!use_decimal_comma ())
    return;

  assert_contains (write_as (level, "tiled", NULL), "\"value\":1.25");
  g_autoptr (MwMap) maze = maze_from_text (MAZE_M);
  const char *svg = write_as (maze, "svg", "solution;space=15");

  g_assert_false (g_regex_match_simple (" d=\"[^\"]*,", svg, 0, 0));
  g_assert_true (g_regex_match_simple (" d=\"[^\"]*\\.5", svg, 0, 0));
  setlocale (LC_NUMERIC, "C");
}

/* What Tiled itself makes of the export, as TMX; NULL if it is not installed. */
static const char *
through_tiled (const char *map)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  if (tiled == NULL)
    {
      g_test_skip ("Tiled is not installed");
      return NULL;
    }

  cli_output ("convert - -o map.tmj", map);
  g_subprocess_launcher_set_environ (launcher, (char *[]){ NULL });
  g_subprocess_launcher_setenv (launcher, "QT_QPA_PLATFORM", "offscreen", TRUE);
  g_subprocess_launcher_setenv (launcher, "HOME", scratch_path (""), TRUE);

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawn (launcher, NULL, tiled, "--export-map", "tmx",
                                   scratch_path ("map.tmj"), scratch_path ("map.tmx"), NULL);

  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  return get_file (scratch_path ("map.tmx"));
}

static void
test_tiled_reads_a_maze (void)
{
  const char *tmx = through_tiled (MAZE_M);

  if (tmx == NULL)
    return;

  assert_contains (tmx, "\n2,2,2,2,2,\n3,1,1,1,2,\n2,2,2,1,2,\n4,1,1,1,2,\n2,2,2,2,2\n");
  assert_contains (tmx, "<layer id=\"1\" name=\"maze\" width=\"5\" height=\"5\">");

  g_autoptr (cairo_surface_t) tileset =
      cairo_image_surface_create_from_png (scratch_path ("mazewright-maze-tiles.png"));

  g_assert_cmphex (pixel (tileset, 2 * 32 + 5, 5), ==, 0xffff7f00);
}

static void
test_tiled_reads_a_level (void)
{
  const char *tmx = through_tiled (LEVEL);

  if (tmx == NULL)
    return;

  assert_contains (tmx, "\n1,2,3,\n4,4,11\n");
  assert_contains (tmx,
                   "<image source=\"mazewright-level-tiles.png\" width=\"352\" height=\"32\"/>");
  assert_contains (tmx, "type=\"finish\" x=\"48\" y=\"48\">\n   <properties>\n    <property "
                        "name=\"floor\" type=\"int\" value=\"2\"/>\n   </properties>\n   <point/>");
  assert_contains (tmx, "<property name=\"fogStrength\" type=\"float\" value=\"1.25\"/>");
  assert_contains (tmx, "value=\"&lt;a&gt;&amp;\\.dqm\"");
  g_assert_null (strstr (tmx, "visible=\"0\""));
}

/* @names are separated by spaces. */
static void
assert_has_members (JsonObject *object, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (GStrv name = list; *name != NULL; name++)
    if (!json_object_has_member (object, *name))
      g_error ("The field “%s” is missing", *name);
}

static JsonObject *
get_listed (JsonObject *object, const char *list, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (object, list), index);
}

/* These are the fields to which Tiled's JSON reference gives no default, and those that Tiled
 * always writes. Strict readers such as pytiled_parser fail without them. */
static void
test_tiled_has_the_fields_of_its_reference (void)
{
  static const char *const maps[] = { MAZE_M, LEVEL };

  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autoptr (JsonNode) root =
          json_from_string (cli_output ("convert - -f tiled", maps[i]), NULL);
      JsonObject *map = json_node_get_object (root), *things = get_listed (map, "layers", 1);
      guint count = json_array_get_length (json_object_get_array_member (things, "objects"));

      assert_has_members (map, "compressionlevel height infinite layers nextlayerid nextobjectid "
                               "orientation renderorder tiledversion tileheight tilesets tilewidth "
                               "type version width");
      assert_has_members (get_listed (map, "tilesets", 0),
                          "columns firstgid image imageheight imagewidth margin name spacing "
                          "tilecount tileheight tilewidth");
      assert_has_members (get_listed (map, "layers", 0),
                          "data height id name opacity type visible width x y");
      assert_has_members (things, "draworder id name objects opacity type visible x y");

      g_assert_cmpuint (count, >, 0);
      for (guint k = 0; k < count; k++)
        assert_has_members (get_listed (things, "objects", k),
                            "height id name point rotation type visible width x y");
    }
}

static void
test_refusals_name_the_cause (void)
{
  assert_cli_fails ("-o a.png -c start-color=reddish", 2, "start-color: “reddish” is not a colour");
  assert_cli_fails ("-o a.png -c 'background=rgb(1,2,256)'", 2, "not a colour");
  assert_cli_fails ("-o a.png -c floor=3", 2, "one of: both, 1, 2");
  assert_cli_fails ("-s 1100x1 -o a.png", 1, "SVG or PDF");
  assert_cli_fails ("-s 600x600 -o a.png", 1, "256 million");
}

static void
test_tiled_gets_corridors_and_open_rooms (void)
{
  const char *room =
      "{\"width\":2,\"height\":2,\"start\":[0,0],\"end\":[1,1],\"cells\":[\"00\",\"00\"]}";
  const char *wide = cli_output ("convert - -f tiled -c corridor=3", room);

  assert_contains (cli_output ("convert - -f tiled", room), "2,1,1,1,2");
  assert_contains (wide, "\"width\":9");
  assert_contains (wide, "\"name\":\"start\",\"type\":\"start\",\"id\":1,\"x\":80,\"y\":80");
  assert_contains (wide, "\"name\":\"end\",\"type\":\"end\",\"id\":2,\"x\":208,\"y\":208");
  g_assert_cmpint (count (wide, "\"name\":\"solid\",\"type\":\"bool\",\"value\":true"), ==, 1);
}

static void
test_pictures_for_print_open_again (void)
{
  static const char *const options[] = { "-c marks=arrows", "-c marks=letters -c solution",
                                         "-c wall-color=#204a87 -c marks=arrows -c solution" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (options); i++)
    {
      const char *maze = cli_output (i % 2 ? "-s 9x9 --shape diamond --seed 4 -f json"
                                           : "-s 7x5 --end 3,2 --seed 4 -f json",
                                     NULL);
      g_autoptr (cairo_surface_t) image = export_png (maze, options[i / 2]);

      g_assert_cmpint (cairo_image_surface_get_width (image), ==, (i % 2 ? 11 : 9) * 32 + 2);
      if (i % 2 == 0)
        g_assert_cmphex (pixel (image, 32, 32), ==, i == 4 ? 0xff204a87 : 0xff000000);
      g_assert_cmpstr (cli_output ("convert picture.png -f json", NULL), ==, maze);
    }
}

#define TWO_CELLS(wall)                                                                         \
  "{\"width\":2,\"height\":1,\"start\":[0,0],\"end\":[1,0],\"maze\":[[{\"N\":true,\"E\":false," \
  "\"S\":true,\"W\":true,\"touched\":true}],"                                                   \
  "[{\"N\":true,\"E\":true,\"S\":true,\"W\":" wall ",\"touched\":true}]]}\n"

static void
test_nesw_opens_again (void)
{
  g_assert_cmpstr (cli_output ("-s 2x1 --start 0,0 --end 1,0 -f nesw", NULL), ==,
                   TWO_CELLS ("false"));

  for (guint64 seed = 0; seed < 20; seed++)
    {
      g_autoptr (MwMap) maze = generate ("odds", "width=7;height=4", seed);
      g_autoptr (MwSourceFile) read =
          read_text (write_as (maze, "nesw", seed % 2 ? "pretty" : NULL), "maze.json");

      g_assert_true (read->format == &mw_format_nesw);
      g_assert_cmpstr (write_as (read->map, "json", NULL), ==, write_as (maze, "json", NULL));
    }

  cli_output ("-s 250x200 -f nesw -o large.json", NULL);
  assert_contains (cli_output ("info large.json", NULL), "Open cells: 50000");
  assert_contains (cli ("info -", TWO_CELLS ("true")).err,
                   ":1:114: error: This cell and its neighbour disagree");
  assert_contains (cli ("info -", TWO_CELLS ("2")).err, ":1:114: error: A cell needs");
}

static void
test_counted_files_get_a_folder_and_padded_seeds (void)
{
  cli_output ("-s 2x2 --count 2 --seed 9 -o 'new/set/{:3}.csv'", NULL);
  g_assert_cmpstr (list_folder (scratch_path ("new/set")), ==, "009.csv 010.csv");
  g_assert_true (g_str_has_prefix (get_file (scratch_path ("new/set/009.csv")), "1,1,1,1,1\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/exports/every-pixel-of-a-maze", test_every_pixel_of_a_maze);
  g_test_add_func ("/exports/the-background-changes-nothing-else",
                   test_the_background_changes_nothing_else);
  g_test_add_func ("/exports/the-default-image-and-its-solution",
                   test_the_default_image_and_its_solution);
  g_test_add_func ("/exports/a-level-has-floors-and-a-legend",
                   test_a_level_has_floors_and_a_legend);
  g_test_add_func ("/exports/vector-walls-are-merged-runs", test_vector_walls_are_merged_runs);
  g_test_add_func ("/exports/exports-ignore-the-locale", test_exports_ignore_the_locale);
  g_test_add_func ("/exports/tiled-reads-a-maze", test_tiled_reads_a_maze);
  g_test_add_func ("/exports/tiled-reads-a-level", test_tiled_reads_a_level);
  g_test_add_func ("/exports/tiled-has-the-fields-of-its-reference",
                   test_tiled_has_the_fields_of_its_reference);
  g_test_add_func ("/exports/refusals-name-the-cause", test_refusals_name_the_cause);
  g_test_add_func ("/exports/tiled-gets-corridors-and-open-rooms",
                   test_tiled_gets_corridors_and_open_rooms);
  g_test_add_func ("/exports/pictures-for-print-open-again", test_pictures_for_print_open_again);
  g_test_add_func ("/exports/nesw-opens-again", test_nesw_opens_again);
  g_test_add_func ("/exports/counted-files-get-a-folder-and-padded-seeds",
                   test_counted_files_get_a_folder_and_padded_seeds);

  return g_test_run ();
}
