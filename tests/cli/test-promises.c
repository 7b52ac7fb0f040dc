/* What each release in tests/promises did must still hold. */

#include "mw-draft-folder.h"
#include "mw-stamp-file.h"
#include "test-command.h"

#include <json-glib/json-glib.h>

#define FIRST_RELEASE "0.1.0"
#define SECOND_RELEASE "0.1.0-5d902bd"

static const char *
path_in (const char *folder, const char *name)
{
  return promise_path (keep (g_build_filename (folder, name, NULL)));
}

/* Later releases may add keys and problems, and reword messages. Recursion is as deep as the JSON.
 */
static gboolean
includes (JsonNode *now, JsonNode *then) // NOLINT(misc-no-recursion)
{
  if (now == NULL || json_node_get_node_type (now) != json_node_get_node_type (then))
    return FALSE;

  if (JSON_NODE_HOLDS_OBJECT (then))
    {
      g_autoptr (GList) keys = json_object_get_members (json_node_get_object (then));

      for (const GList *at = keys; at != NULL; at = at->next)
        if (!g_str_equal (at->data, "message")
            && !includes (json_object_get_member (json_node_get_object (now), at->data),
                          json_object_get_member (json_node_get_object (then), at->data)))
          return FALSE;

      return TRUE;
    }

  if (!JSON_NODE_HOLDS_ARRAY (then))
    return json_node_equal (now, then);

  JsonArray *present = json_node_get_array (now), *past = json_node_get_array (then);
  guint found = 0;

  for (guint i = 0; i < json_array_get_length (present) && found < json_array_get_length (past);
       i++)
    found += includes (json_array_get_element (present, i), json_array_get_element (past, found));

  return found == json_array_get_length (past);
}

/* @record is the arguments, "exit" and the status, and the output with ">" before each line. */
static void
replay (const char *record)
{
  g_auto (GStrv) lines = g_strsplit (record, "\n", -1);
  g_autoptr (GString) expected = g_string_new (NULL);
  Outcome outcome = cli (lines[0], "");

  for (int i = 2; lines[i] != NULL && *lines[i] == '>'; i++)
    g_string_append_printf (expected, "%s\n", lines[i] + 1);

  g_test_message ("%s", lines[0]);
  g_assert_cmpstr (keep (g_strdup_printf ("exit %d", outcome.status)), ==, lines[1]);

  if (expected->len > 0
      && (strstr (lines[0], "--json") != NULL || strstr (lines[0], "tiled") != NULL))
    {
      g_autoptr (JsonNode) then = json_from_string (expected->str, NULL);
      g_autoptr (JsonNode) now = json_from_string (outcome.out, NULL);

      if (!includes (now, then))
        g_assert_cmpstr (outcome.out, ==, expected->str);
    }
  else if (!g_str_has_prefix (lines[0], "check"))
    g_assert_cmpstr (outcome.out, ==, expected->str);
}

static void
test_commands_print_the_same (gconstpointer release)
{
  g_auto (GStrv) inputs = g_strsplit (list_folder (promise_path ("inputs")), " ", -1);
  g_auto (GStrv) records =
      g_strsplit (get_file (path_in (release, "commands")) + strlen ("$ "), "\n$ ", -1);

  for (int i = 0; inputs[i] != NULL; i++)
    put_file (inputs[i], get_file (path_in ("inputs", inputs[i])));

  g_assert_cmpuint (g_strv_length (records), >, 40);
  for (int i = 0; records[i] != NULL; i++)
    replay (records[i]);
}

/* Each map was flipped before the editor was killed. */
static void
assert_draft_is_flipped (const MwDraft *draft, const char *name, MwSourceFile *original)
{
  g_autoptr (MwMap) flipped = mw_map_transform (original->map, MW_FLIP_HORIZONTAL);

  g_assert_cmpstr (draft->title, ==, name);
  g_assert_true (g_bytes_equal (draft->source_file->bytes, original->bytes));
  g_assert_true (mw_map_equal (draft->source_file->map, original->map));
  g_assert_cmpstr (write_like (draft->map, draft->source_file), ==, write_like (flipped, original));
}

static void
test_drafts_open_whole (gconstpointer release)
{
  static const char *const names[] = { "level.dqm", "maze.txt" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (MwSourceFile) original =
          read_text (get_file (path_in ("inputs", names[i])), names[i]);
      g_autoptr (MwDraft) draft = mw_draft_folder_load (
          path_in (release, keep (g_strconcat (names[i], ".draft", NULL))), NULL);

      assert_draft_is_flipped (draft, names[i], original);
      g_assert_true (g_str_has_suffix (draft->uri, names[i]));
      g_assert_true (g_bytes_equal (draft->on_disk, original->bytes));
    }
}

static void
test_an_untitled_draft_opens_whole (void)
{
  g_autoptr (MwSourceFile) original =
      read_text (get_file (example_path ("old-aqueduct.dqm")), NULL);
  g_autoptr (MwDraft) draft =
      mw_draft_folder_load (path_in (SECOND_RELEASE, "untitled.draft"), NULL);

  assert_draft_is_flipped (draft, "old-aqueduct.dqm", original);
  g_assert_null (draft->uri);
}

static void
test_a_draft_keeps_its_import_choices (void)
{
  const char *text = get_file (path_in ("inputs", "doubtful.txt"));
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (MwOptions) choices = parse_options (mw_format_tiles.read_options, "wall=o");
  g_autoptr (MwSourceFile) original =
      mw_source_file_import (bytes, &(MwReading){ NULL, &mw_format_tiles, choices }, NULL, NULL);
  g_autoptr (MwDraft) draft =
      mw_draft_folder_load (path_in (SECOND_RELEASE, "doubtful.txt.draft"), NULL);

  assert_draft_is_flipped (draft, "doubtful.txt", original);
  g_assert_true (mw_options_equal (draft->source_file->import_options, choices));
}

/* Copies a file of the second release into the scratch folder. @converter may be NULL. */
static void
unpack (const char *name, const char *new_name, GConverter *converter)
{
  g_autoptr (GFile) from = g_file_new_for_path (path_in (SECOND_RELEASE, name));
  g_autoptr (GFile) to = g_file_new_for_path (scratch_path (new_name));
  g_autoptr (GInputStream) stored = G_INPUT_STREAM (g_file_read (from, NULL, NULL));
  g_autoptr (GInputStream) input =
      converter != NULL ? g_converter_input_stream_new (stored, converter) : g_object_ref (stored);
  g_autoptr (GFileOutputStream) output = g_file_create (to, G_FILE_CREATE_NONE, NULL, NULL);

  g_assert_cmpint (g_output_stream_splice (G_OUTPUT_STREAM (output), input,
                                           G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL),
                   >, 0);
}

static void
test_a_draft_with_a_part_opens_whole (void)
{
  g_autoptr (GZlibDecompressor) gunzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (MwSourceFile) original = read_text (
      keep (g_strdup_printf ("%s%262144s\n", get_file (path_in ("inputs", "maze.json")), "")),
      "padded.json");

  unpack ("padded.json.draft", "padded.draft", NULL);
  unpack ("padded.json.draft.1.gz", "padded.draft.1", G_CONVERTER (gunzip));
  g_assert_true (g_str_has_prefix (get_file (scratch_path ("padded.draft")), "Mazewright draft 2"));

  g_autoptr (MwDraft) draft = mw_draft_folder_load (scratch_path ("padded.draft"), NULL);

  assert_draft_is_flipped (draft, "padded.json", original);
  g_assert_true (g_bytes_equal (draft->on_disk, original->bytes));
}

static MwMap *
paste_into_blank_map (const MwClip *clip)
{
  MwMap *map = mw_map_new (clip->map->kind, 12, 8);

  mw_clip_paste (map, clip, MW_POINT (2, 2));
  return map;
}

/* Each stamp was made of the whole of an input. */
static void
test_stamps_open_whole (void)
{
  static const char *const stamps[][2] = { { "Hall.dqm", "level.dqm" },
                                           { "Hedge.json", "maze.txt" } };

  for (guint i = 0; i < G_N_ELEMENTS (stamps); i++)
    {
      const char *text = get_file (path_in (SECOND_RELEASE "/stamps", stamps[i][0]));
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (MwClip) stamp = mw_stamp_decode (bytes, stamps[i][0], NULL, NULL);
      g_autoptr (MwSourceFile) input =
          read_text (get_file (path_in ("inputs", stamps[i][1])), NULL);
      g_autoptr (MwClip) whole = mw_clip_copy (input->map, &MW_REGION (mw_map_bounds (input->map)));
      g_autoptr (MwMap) stamped = paste_into_blank_map (stamp);
      g_autoptr (MwMap) pasted = paste_into_blank_map (whole);

      g_assert_true (mw_region_equal (&stamp->shape, &whole->shape));
      g_assert_true (mw_map_equal (stamped, pasted));
    }
}

int
main (int argc, char **argv)
{
  static const char *const releases[] = { FIRST_RELEASE, SECOND_RELEASE };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (releases); i++)
    {
      g_test_add_data_func (
          keep (g_strdup_printf ("/promises/%s/commands-print-the-same", releases[i])), releases[i],
          test_commands_print_the_same);
      g_test_add_data_func (keep (g_strdup_printf ("/promises/%s/drafts-open-whole", releases[i])),
                            releases[i], test_drafts_open_whole);
    }
  g_test_add_func ("/promises/an-untitled-draft-opens-whole", test_an_untitled_draft_opens_whole);
  g_test_add_func ("/promises/a-draft-keeps-its-import-choices",
                   test_a_draft_keeps_its_import_choices);
  g_test_add_func ("/promises/a-draft-with-a-part-opens-whole",
                   test_a_draft_with_a_part_opens_whole);
  g_test_add_func ("/promises/stamps-open-whole", test_stamps_open_whole);

  return g_test_run ();
}
