/* Kills a change to a campaign after each of its file operations in turn. The linker sends those
 * operations through the wrappers below. */

#include "mw-change-journal.h"
#include "test-campaign-support.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/wait.h>

/* The process is killed when this reaches 0. */
static int operations_left = -1;

static void
count_operation (void)
{
  if (operations_left > 0 && --operations_left == 0)
    raise (SIGKILL);
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses, cert-dcl*) */
#define WRAP(type, name, parameters, arguments) \
  type __real_##name parameters;                \
  type __wrap_##name parameters;                \
  type __wrap_##name parameters                 \
  {                                             \
    type result = __real_##name arguments;      \
    int saved_errno = errno;                    \
                                                \
    count_operation ();                         \
    errno = saved_errno;                        \
    return result;                              \
  }

WRAP (int, fsync, (int fd), (fd))
WRAP (int, rename, (const char *from, const char *to), (from, to))
WRAP (int, renameat2, (int a, const char *from, int b, const char *to, guint flags),
      (a, from, b, to, flags))
WRAP (gboolean, g_file_delete, (GFile * file, GCancellable *c, GError **e), (file, c, e))
WRAP (gboolean, g_file_trash, (GFile * file, GCancellable *c, GError **e), (file, c, e))
WRAP (gboolean, g_file_make_directory, (GFile * file, GCancellable *c, GError **e), (file, c, e))
WRAP (gboolean, g_file_make_symbolic_link,
      (GFile * file, const char *target, GCancellable *c, GError **e), (file, target, c, e))
WRAP (gpointer, g_file_create, (GFile * file, int flags, GCancellable *c, GError **e),
      (file, flags, c, e))
WRAP (gboolean, g_file_move,
      (GFile * from, GFile *to, int flags, GCancellable *c, gpointer f, gpointer d, GError **e),
      (from, to, flags, c, f, d, e))
/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses, cert-dcl*) */

typedef MwCampaignChange *(*Planner) (const MwCampaign *campaign);

static const char *
make_campaign (void)
{
  static int count;
  const char *name = keep (g_strdup_printf ("%d/maps", count++));
  static const char *const links[][2] = { { "a", "b.dqm" }, { "b", "c.dqm" }, { "c", "" } };

  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    put_file (keep (g_strdup_printf ("%s/%s.dqm", name, links[i][0])),
              keep (g_strdup_printf ("{\n\tnextMapName: \"%s\"\n}\nsf\n##\n", links[i][1])));

  g_chmod (scratch_path (keep (g_strconcat (name, "/b.dqm", NULL))), 0600);
  g_assert_cmpint (symlink ("b.dqm", scratch_path (keep (g_strconcat (name, "/_b.dqm", NULL)))), ==,
                   0);
  return scratch_path (name);
}

static MwCampaignChange *
prepare (const char *folder, Planner plan, gboolean undoes)
{
  g_autoptr (MwCampaign) campaign = load_campaign (folder);

  return undoes ? apply_change (plan (campaign)) : plan (campaign);
}

/* Applies @change, or rolls back if that is NULL, in a process that is killed after @operations.
 * Returns whether it was. */
static gboolean
run_until_killed (MwCampaignChange *change, int operations)
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      operations_left = operations;
      _exit (change != NULL ? mw_campaign_change_apply (change, NULL, NULL) == NULL
                            : mw_change_journal_roll_back () == NULL);
    }

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) ? WTERMSIG (status) == SIGKILL : WEXITSTATUS (status) == 0);
  return WIFSIGNALED (status);
}

static guint
start_again (void)
{
  g_autoptr (GPtrArray) interrupted = mw_change_journal_roll_back ();

  for (guint i = 0; i < interrupted->len; i++)
    g_assert_no_error (((MwInterruptedChange *) interrupted->pdata[i])->error);

  return interrupted->len;
}

static void
interrupt_at_each_operation (Planner plan, gboolean undoes)
{
  const char *model = make_campaign ();

  mw_campaign_change_free (apply_change (prepare (model, plan, undoes)));

  const char *after = describe_folder (model);
  int half_done = 0;

  for (int operations = 1;; operations++)
    {
      const char *folder = make_campaign ();
      g_autoptr (MwCampaignChange) change = prepare (folder, plan, undoes);
      const char *before = describe_folder (folder);
      gboolean was_killed = run_until_killed (change, operations);
      const char *left = describe_folder (folder);
      gboolean is_half_done = !g_str_equal (left, before) && !g_str_equal (left, after);
      guint rolled_back = start_again ();

      g_assert_cmpstr (describe_folder (folder), ==, rolled_back > 0 ? before : left);
      g_assert_true (rolled_back == 1 || !is_half_done);
      g_assert_cmpuint (start_again (), ==, 0);
      half_done += is_half_done;

      if (!was_killed)
        {
          g_assert_cmpstr (left, ==, after);
          break;
        }
    }

  g_assert_cmpint (half_done, >=, 3);
}

static MwCampaignChange *
plan_reorder (const MwCampaign *campaign)
{
  return mw_campaign_change_new_reorder (campaign, mw_campaign_find (campaign, "a.dqm"),
                                         mw_campaign_find (campaign, "b.dqm"), TRUE);
}

static MwCampaignChange *
plan_move (const MwCampaign *campaign)
{
  return mw_campaign_change_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"),
                                        "one/two/x.dqm");
}

static MwCampaignChange *
plan_removal (const MwCampaign *campaign)
{
  return mw_campaign_change_new_removal (campaign, mw_campaign_find (campaign, "b.dqm"));
}

static MwCampaignChange *
plan_addition (const MwCampaign *campaign)
{
  const MwCampaignLevel *first = mw_campaign_find (campaign, "a.dqm");

  return mw_campaign_change_new_addition (campaign, "new.dqm", first->bytes, first);
}

static void
test_a_killed_change_is_whole_or_not_at_all (void)
{
  static const Planner planners[] = { plan_reorder, plan_move, plan_removal, plan_addition };

  for (guint i = 0; i < G_N_ELEMENTS (planners); i++)
    {
      interrupt_at_each_operation (planners[i], FALSE);
      interrupt_at_each_operation (planners[i], TRUE);
    }
}

/* Leaves the change of @plan killed just after it has removed or moved b.dqm. */
static const char *
leave_half_done (Planner plan, const char **before)
{
  for (int operations = 1;; operations++)
    {
      const char *folder = make_campaign ();
      g_autoptr (MwCampaignChange) change = prepare (folder, plan, FALSE);

      *before = describe_folder (folder);
      g_assert_true (run_until_killed (change, operations));
      if (strstr (describe_folder (folder), "[/b.dqm") == NULL)
        return folder;

      start_again ();
    }
}

static void
test_a_killed_rollback_is_taken_up_again (void)
{
  static const Planner planners[] = { plan_move, plan_removal };

  for (guint i = 0; i < G_N_ELEMENTS (planners); i++)
    {
      const char *before, *folder = leave_half_done (planners[i], &before);
      int operations = 1;

      while (run_until_killed (NULL, operations))
        operations++;

      g_assert_cmpint (operations, >, 3);
      g_assert_cmpstr (describe_folder (folder), ==, before);
    }
}

static void
test_a_rollback_waits_for_its_folder (void)
{
  const char *before, *folder = leave_half_done (plan_move, &before);

  g_assert_cmpint (g_rename (folder, scratch_path ("unmounted")), ==, 0);
  g_assert_cmpuint (start_again (), ==, 0);
  g_assert_cmpint (g_rename (scratch_path ("unmounted"), folder), ==, 0);
  g_assert_cmpuint (start_again (), ==, 1);
  g_assert_cmpstr (describe_folder (folder), ==, before);
}

static void
test_a_rollback_keeps_what_was_edited_since (void)
{
  const char *before, *folder = leave_half_done (plan_move, &before);
  const char *edited_file = keep (g_build_filename (folder, "a.dqm", NULL));

  g_assert_true (g_file_set_contents (edited_file, "mine", -1, NULL));

  g_autoptr (GPtrArray) interrupted = mw_change_journal_roll_back ();

  g_assert_cmpuint (interrupted->len, ==, 1);
  assert_contains (((MwInterruptedChange *) interrupted->pdata[0])->error->message, "a.dqm");
  g_assert_cmpstr (get_file (edited_file), ==, "mine");
  g_assert_cmpstr (list_folder (folder), ==, "_b.dqm a.dqm b.dqm c.dqm");
}

int
main (int argc, char **argv)
{
  use_scratch_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/interruptions/a-killed-change-is-whole-or-not-at-all",
                   test_a_killed_change_is_whole_or_not_at_all);
  g_test_add_func ("/interruptions/a-killed-rollback-is-taken-up-again",
                   test_a_killed_rollback_is_taken_up_again);
  g_test_add_func ("/interruptions/a-rollback-waits-for-its-folder",
                   test_a_rollback_waits_for_its_folder);
  g_test_add_func ("/interruptions/a-rollback-keeps-what-was-edited-since",
                   test_a_rollback_keeps_what_was_edited_since);

  return g_test_run ();
}
