#include "mw-mesh.h"
#include "test-command.h"

#include <json-glib/json-glib.h>

#define LEVEL "{\n\tnextMapName: \"<a>&.dqm\"\n\tfogStrength: 1.25\n}\n#s  e\n-- wF\n"

/* As the file has it, before any reader has changed it. */
static JsonParser *
parse_glb (const char *map, const char *options)
{
  JsonParser *parser = json_parser_new ();

  cli_output (keep (g_strconcat ("convert - -o scene.glb ", options, NULL)), map);

  const char *glb = get_file (scratch_path ("scene.glb"));
  guint32 length;

  memcpy (&length, glb + 12, sizeof length);
  g_assert_true (json_parser_load_from_data (parser, glb + 20, GUINT32_FROM_LE (length), NULL));
  return parser;
}

static const char *
query (JsonParser *parser, const char *path)
{
  g_autoptr (JsonNode) found = json_path_query (path, json_parser_get_root (parser), NULL);

  return keep (json_to_string (found, FALSE));
}

static void
test_things_and_attributes_are_named (void)
{
  g_autoptr (JsonParser) glb = parse_glb (LEVEL, "");

  g_assert_cmpstr (query (glb, "$.nodes[*].name"), ==,
                   "[\"terrain-col\",\"elevator_1\",\"start\",\"finish\"]");
  g_assert_cmpstr (query (glb, "$.nodes[*].translation"), ==,
                   "[[4.5,0.0,0.5],[1.5,0.0,0.5],[4.5,3.0,1.5]]");
  g_assert_cmpstr (query (glb, "$.nodes[*].mesh"), ==, "[0,1]");
  g_assert_cmpstr (query (glb, "$.scenes[0].extras"), ==,
                   "[{\"nextMapName\":\"<a>&.dqm\",\"fogStrength\":1.25}]");
  g_assert_cmpstr (query (glb, "$.materials[*].name"), ==,
                   "[\"ground\",\"wall\",\"terrace-top\",\"terrace-side\",\"stone\",\"steel\"]");
  assert_cli_fails (
      keep (g_strdup_printf ("convert %s -o void.glb", put_file ("void.dqm", "--\n--\n"))), 1,
      "all void");
}

static void
test_names_with_invalid_bytes_share_one_key (void)
{
  const char *level = "{\n\tfogStrength: 1\n\tx\xfe: 2\n\ty: 3\n\tx\xff: 4\n}\n#s#\n###\n";
  const char *object = "{\"fogStrength\":1.0,\"x\xef\xbf\xbd\":4.0,\"y\":3.0}";
  const char *path = put_file ("names.dqm", level);

  assert_contains (cli (keep (g_strconcat ("info --json ", path, NULL)), NULL).out, object);
  g_assert_cmpint (cli (keep (g_strconcat ("convert -o names.glb ", path, NULL)), NULL).status, ==,
                   0);
  /* The JSON follows a header of 20 bytes. */
  assert_contains (get_file (scratch_path ("names.glb")) + 20, object);
}

/* The heights of the corners that assimp finds at a column and a row, lowest first. */
static const char *
heights_at (int x, int z)
{
  return shell (keep (g_strdup_printf ("awk '$1 == \"v\" && $2 == %d && $4 == %d { print $3 + 0 }' "
                                       "scene.obj | sort -nu | xargs",
                                       x, z)))
      .out;
}

static void
read_with_assimp (const char *map, const char *options)
{
  g_object_unref (parse_glb (map, options));
  g_assert_cmpint (shell ("assimp export scene.glb scene.obj").status, ==, 0);
}

static void
test_another_program_finds_true_heights (void)
{
  if (!has_program ("assimp"))
    return;

  read_with_assimp (LEVEL, "");
  g_assert_true (g_str_has_suffix (heights_at (0, 0), " 5\n"));
  g_assert_true (g_str_has_suffix (heights_at (5, 2), " 3\n"));
  g_assert_true (g_str_has_suffix (heights_at (2, 2), " 0\n"));
  g_assert_cmpstr (heights_at (0, 2), ==, "\n");
  assert_contains (get_file (scratch_path ("scene.obj")), "\nvt ");
  assert_contains (shell ("assimp info scene.glb").out, "finish");

  read_with_assimp (MAZE_M, "-c wall-height=1.5");
  g_assert_true (g_str_has_suffix (heights_at (5, 5), " 1.5\n"));
}

static void
test_flat_runs_are_merged (void)
{
  g_autoptr (MwMap) block = level_from_rows ("####\n####\n####");
  g_autoptr (MwMesh) mesh = mw_mesh_new (block, FALSE, 0, NULL, NULL);

  g_assert_cmpint (mw_mesh_count_faces (mesh), ==, 6);
}

/* How many faces a ray from @point along @axis leaves by, less those that it enters by. */
static int
count_exits (const MwMesh *mesh, const float *point, int axis)
{
  int exits = 0;

  for (MwMaterial material = 0; material < MW_N_MATERIALS; material++)
    for (guint i = 0; i < mesh->faces[material]->len; i++)
      {
        const MwFace *face = &g_array_index (mesh->faces[material], MwFace, i);
        gboolean is_hit = face->axis == axis && face->low[axis] > point[axis];

        for (int other = 0; other < MW_N_AXES; other++)
          is_hit &= other == axis
                    || (face->low[other] < point[other] && point[other] < face->high[other]);
        exits += is_hit * (face->faces_higher ? 1 : -1);
      }

  return exits;
}

/* A hole, a face that is turned round or one that is there twice would make the rays disagree. */
static void
test_the_surface_is_closed (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (MwMap) map =
          round % 4 ? random_level (random, 8) : random_shaped_maze (random, 6, MW_CELL_OUTSIDE);
      g_autoptr (MwMesh) mesh = mw_mesh_new (map, round % 3 == 0, 2, NULL, NULL);

      for (int trial = 0; trial < 100; trial++)
        {
          float point[MW_N_AXES];

          for (int axis = 0; axis < MW_N_AXES; axis++)
            point[axis] = (float) g_rand_double_range (random, -1.5, mesh->size[axis] + 1);

          int inside = count_exits (mesh, point, MW_AXIS_Y);

          g_assert_true (inside == 0 || inside == 1);
          g_assert_cmpint (count_exits (mesh, point, MW_AXIS_X), ==, inside);
          g_assert_cmpint (count_exits (mesh, point, MW_AXIS_Z), ==, inside);
        }
    }
}

static void
test_too_many_nodes_are_refused (void)
{
  g_autoptr (MwMap) level = mw_map_new_filled (MW_KIND_LEVEL, 250, 200, 'g');
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_encode (level, &(MwTarget){ &mw_format_glb }, NULL, NULL, &error));
  assert_contains (error->message, "50001 nodes");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/scenes/things-and-attributes-are-named", test_things_and_attributes_are_named);
  g_test_add_func ("/scenes/names-with-invalid-bytes-share-one-key",
                   test_names_with_invalid_bytes_share_one_key);
  g_test_add_func ("/scenes/another-program-finds-true-heights",
                   test_another_program_finds_true_heights);
  g_test_add_func ("/scenes/flat-runs-are-merged", test_flat_runs_are_merged);
  g_test_add_func ("/scenes/the-surface-is-closed", test_the_surface_is_closed);

  g_test_add_func ("/scenes/too-many-nodes-are-refused", test_too_many_nodes_are_refused);
  return g_test_run ();
}
