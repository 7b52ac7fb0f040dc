/* What each release in tests/promises did must still hold. */

#include "mw-draft-folder.h"
#include "test-command.h"

#include <json-glib/json-glib.h>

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
test_commands_print_the_same (void)
{
  g_auto (GStrv) inputs = g_strsplit (list_folder (promise_path ("inputs")), " ", -1);
  g_auto (GStrv) records =
      g_strsplit (get_file (promise_path ("0.1.0/commands")) + strlen ("$ "), "\n$ ", -1);

  for (int i = 0; inputs[i] != NULL; i++)
    put_file (inputs[i], get_file (promise_path (keep (g_strconcat ("inputs/", inputs[i], NULL)))));

  g_assert_cmpuint (g_strv_length (records), >, 40);
  for (int i = 0; records[i] != NULL; i++)
    replay (records[i]);
}

/* Each input was flipped before the editor was killed. */
static void
test_drafts_open_whole (void)
{
  static const char *const names[] = { "level.dqm", "maze.txt" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *text = get_file (promise_path (keep (g_strconcat ("inputs/", names[i], NULL))));
      g_autoptr (MwOriginal) original = read_text (text, names[i]);
      g_autoptr (MwMap) flipped = mw_map_turn (original->map, MW_FLIP_ACROSS);
      g_autoptr (MwDraft) draft = mw_draft_folder_load (
          promise_path (keep (g_strdup_printf ("0.1.0/%s.draft", names[i]))), NULL);

      g_assert_cmpstr (draft->title, ==, names[i]);
      g_assert_true (g_str_has_suffix (draft->uri, names[i]));
      g_assert_true (g_bytes_equal (draft->on_disk, original->bytes));
      g_assert_cmpstr (write_like (draft->map, draft->original), ==,
                       write_like (flipped, original));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/promises/commands-print-the-same", test_commands_print_the_same);
  g_test_add_func ("/promises/drafts-open-whole", test_drafts_open_whole);

  return g_test_run ();
}
