/* Makes random edits, selections, changes to a campaign, saves, undos and redos in several tabs.
 * Then it undoes everything, and expects every map, selection and file to be as it was. For a
 * longer run, set MW_HISTORY_SEEDS to the first and the last seed, as in "100-300". */

#include "mw-strings.h"
#include "test-editor-stand-in.h"

#include <glib/gstdio.h>

#define ACTIONS 150
#define DEFAULT_SEEDS 4
#define ROWS "#######\n#s kg #\n# wK f#\n#######\n"

typedef struct
{
  Editor *editor;
  GRand *random;
  int names; /* how many have been made up */
  /* For each session: its selection, axis and cursor before its oldest step. */
  GHashTable *first_contexts;
} Run;

static int
pick (Run *run, guint count)
{
  return g_rand_int_range (run->random, 0, (int) count);
}

static const GPtrArray *
get_sessions (Run *run)
{
  return mw_workspace_get_sessions (run->editor->workspace);
}

static const MwCampaignLevel *
pick_level (Run *run)
{
  const GPtrArray *levels = editor_get_campaign (run->editor)->levels;

  return levels->pdata[pick (run, levels->len)];
}

static MwPoint
pick_cell (Run *run)
{
  const MwMap *map = mw_session_get_map (run->editor->front);
  int x = pick (run, map->width);

  return MW_POINT (x, pick (run, map->height));
}

static const char *
describe_context (MwSession *session)
{
  MwRect area = mw_selection_get (mw_session_get_selection (session))->bounds;
  MwPoint axis = mw_toolbox_get_axis (toolbox_of (session)),
          cursor = mw_cursor_get_cell (cursor_of (session));

  return keep (g_strdup_printf ("%d,%d %dx%d; axis %d,%d; cursor %d,%d", area.x, area.y, area.width,
                                area.height, axis.x, axis.y, cursor.x, cursor.y));
}

static void
edit (Run *run)
{
  MwSession *session = run->editor->front;
  MwDocument *document = mw_session_get_document (session);
  const char *context = describe_context (session);
  gboolean had_steps = document_can_undo (document);
  MwPoint from = pick_cell (run), to = pick_cell (run);
  MwReshape wider = mw_reshape_splice (mw_session_get_map (session), from, MW_POINT (1, 0));
  int choice = pick (run, 6);

  if (choice == 0)
    mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), pick (run, 4)));
  else if (choice == 1)
    mw_session_edit (session, mw_edit_new_reshape (mw_session_get_map (session), &wider));
  /* An untitled copy is not part of the campaign, so nothing would keep a new link of it true. */
  else if (choice == 2 && mw_campaign_monitor_find (run->editor->monitor, session) != NULL)
    editor_set_link (session, pick_level (run)->path);
  else
    {
      mw_toolbox_set_tool (toolbox_of (session), choice == 3 ? &mw_tool_select : &mw_tool_brush);
      drag (session, AT (from.x, from.y), AT (to.x, to.y), 0);
    }

  if (!had_steps && document_can_undo (document))
    g_hash_table_insert (run->first_contexts, g_object_ref (session), (gpointer) context);
}

static void
select_something (Run *run)
{
  MwPoint from = pick_cell (run), to = pick_cell (run);

  mw_selection_set (mw_session_get_selection (run->editor->front),
                    &MW_REGION (mw_rect_between (from, to)));
  mw_toolbox_set_axis (toolbox_of (run->editor->front), MW_POINT (2 * from.x, 2 * to.y + 1));
}

static int
count_links (Run *run)
{
  int count = 0;

  for (const char *at = describe_links (run->editor->folder); *at != '\0'; at++)
    count += *at == '>';

  return count;
}

static void
change_the_campaign (Run *run)
{
  const MwCampaignLevel *level = pick_level (run), *other = pick_level (run);
  const MwCampaign *campaign = editor_get_campaign (run->editor);
  const char *name =
      keep (g_strdup_printf (pick (run, 3) == 0 ? "deep/%d.dqm" : "%d.dqm", run->names++));
  int choice = pick (run, 5), links = count_links (run);
  MwCampaignChange *change;

  if (choice == 0)
    change = mw_campaign_change_new_rename (campaign, level, name);
  else if (choice == 1 && campaign->levels->len > 3)
    change = mw_campaign_change_new_removal (campaign, level);
  else if (choice == 2)
    change = mw_campaign_change_new_addition (campaign, name, level->bytes,
                                              pick (run, 2) ? other : NULL);
  else
    change = mw_campaign_change_new_reorder (campaign, level, other, pick (run, 2));

  editor_revise (run->editor, change);
  if (choice == 0)
    g_assert_cmpint (count_links (run), ==, links);
}

static void
save (Run *run)
{
  const GError *error = mw_session_get_file (run->editor->front) != NULL
                            ? save_session (run->editor->front, NULL, MW_SAVE_DESPITE_LOSS)
                            : NULL;

  g_assert_no_error (error);
}

static void
undo (Run *run)
{
  editor_travel (run->editor, MW_UNDO);
}

static void
redo (Run *run)
{
  editor_travel (run->editor, MW_REDO);
}

static void
switch_tabs (Run *run)
{
  if (pick (run, 2) == 0)
    editor_open (run->editor, pick_level (run)->path);
  else
    mw_workspace_raise (run->editor->workspace,
                        get_sessions (run)->pdata[pick (run, get_sessions (run)->len)]);
}

/* The list of steps goes back and forth past the changes to the campaign. */
static void
use_the_list_of_steps (Run *run)
{
  MwDocument *document = mw_session_get_document (run->editor->front);
  guint done;
  g_autoptr (GPtrArray) steps = mw_document_list_steps (document, &done);

  mw_document_go_to_step (document, pick (run, steps->len + 1));
}

static void
assert_links_and_files_agree (Run *run)
{
  g_assert_cmpint (run->editor->failures, ==, 0);
  g_assert_null (strchr (describe_links (run->editor->folder), '?'));

  for (guint i = 0; i < get_sessions (run)->len; i++)
    {
      MwSession *session = get_sessions (run)->pdata[i];
      const MwMap *map = mw_session_get_map (session);
      GFile *file = mw_session_get_file (session);
      g_autofree char *link = mw_level_dup_next_map (map);

      if (file == NULL || map->kind != MW_KIND_LEVEL)
        continue;

      g_autoptr (MwSourceFile) saved = read_text (get_file (g_file_peek_path (file)), "level.dqm");

      g_assert_true (g_bytes_equal (saved->bytes, mw_session_get_map_file (session)->on_disk));
      g_assert_true (mw_session_is_modified (session) || mw_map_equal (saved->map, map));
      if (link != NULL)
        g_assert_cmpstr (editor_read (run->editor, link), !=, "(no such file)");
    }
}

/* Undoing a change can bring a tab back, or take one away. */
static void
undo_everything (Run *run)
{
  for (guint i = 0; i < get_sessions (run)->len;)
    {
      mw_workspace_raise (run->editor->workspace, get_sessions (run)->pdata[i]);
      if (!mw_undo_manager_can_undo_or_redo (run->editor->undo, MW_UNDO))
        {
          i++;
          continue;
        }

      MwSession *session = run->editor->front;
      MwDocument *document = mw_session_get_document (session);
      gboolean had_steps = document_can_undo (document);

      undo (run);
      assert_links_and_files_agree (run);
      if (had_steps && mw_workspace_contains (run->editor->workspace, session)
          && !document_can_undo (document))
        g_assert_cmpstr (describe_context (session), ==,
                         g_hash_table_lookup (run->first_contexts, session));
      i = 0;
    }
}

static const char *
make_folder (guint32 seed)
{
  static const char *const files[][2] = {
    { "a.dqm", "{\r\n  nextMapName:  \"b.dqm\" own: 1\r\n}\r\n" ROWS },
    { "b.dqm", "{ nextMapName: \"./c.dqm\" }\n" ROWS },
    { "c.dqm", "{\n\tfogStrength: .50\n}\n" ROWS },
    { "plain.dqm", ROWS },
    { "side.dqm", ROWS "{\n\tnextMapName: \"b.dqm\"\n}\n" },
    { "../maze.json", MAZE_M },
  };
  const char *folder = scratch_path (keep (g_strdup_printf ("%u/maps", seed)));

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    put_file (keep (g_strdup_printf ("%u/maps/%s", seed, files[i][0])), files[i][1]);

  g_chmod (keep (g_build_filename (folder, "b.dqm", NULL)), 0600);
  g_assert_cmpint (symlink ("a.dqm", keep (g_build_filename (folder, "_quickload.dqm", NULL))), ==,
                   0);
  return folder;
}

static void
run_seed (guint32 seed)
{
  static void (*const actions[]) (Run *) = {
    edit, edit, edit, select_something, change_the_campaign, change_the_campaign,  save, undo,
    undo, redo, redo, switch_tabs,      switch_tabs,         use_the_list_of_steps
  };
  static const char *const names[] = { "../maze.json", "a.dqm", "b.dqm", "c.dqm", "plain.dqm" };
  g_autoptr (Editor) editor = editor_new (make_folder (seed));
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) first_contexts = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  Run run = { editor, random, 0, first_contexts };
  const char *root = keep (g_path_get_dirname (editor->folder)), *before = describe_folder (root);
  MwSession *sessions[G_N_ELEMENTS (names)];

  g_test_message ("Seed %u", seed);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    sessions[i] = editor_open (editor, names[i]);

  for (int i = 0; i < ACTIONS; i++)
    {
      actions[pick (&run, G_N_ELEMENTS (actions))](&run);
      assert_links_and_files_agree (&run);
    }

  g_assert_cmpstr (describe_folder (root), !=, before);
  undo_everything (&run);

  /* Undo does not save, so a tab that was saved on the way now differs from its file. */
  for (guint i = 0; i < get_sessions (&run)->len; i++)
    {
      mw_workspace_raise (editor->workspace, get_sessions (&run)->pdata[i]);
      if (mw_session_is_modified (editor->front))
        save (&run);
    }

  g_assert_cmpstr (describe_folder (root), ==, before);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (MwSourceFile) original = read_text (editor_read (editor, names[i]), names[i]);

      g_assert_true (editor_open (editor, names[i]) == sessions[i]);
      g_assert_true (mw_map_equal (mw_session_get_map (sessions[i]), original->map));
    }
}

static void
test_everything_is_as_it_was (void)
{
  const char *asked = g_getenv ("MW_HISTORY_SEEDS");
  int first = 0, last = DEFAULT_SEEDS - 1;

  g_assert_true (asked == NULL || mw_pair_parse (asked, "-", &first, &last));
  for (int seed = first; seed <= last; seed++)
    run_seed (seed);
}

int
main (int argc, char **argv)
{
  use_scratch_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/random-history/everything-is-as-it-was", test_everything_is_as_it_was);

  return g_test_run ();
}
