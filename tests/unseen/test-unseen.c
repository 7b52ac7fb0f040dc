/* Opens made-up files of other people. Each must be read right or be asked about.
 *
 * MW_UNSEEN_SEED and MW_UNSEEN_COUNT choose the files. If MW_UNSEEN_FOLDER is set, each file is
 * kept there, beside a text with its truth and its outcome. */

#include "mw-maze.h"
#include "mw-source-file.h"
#include "unseen-judge.h"

#include <locale.h>

typedef struct
{
  int mazes; /* the files that hold a whole maze */
  int right; /* those of them that were read right */
  int others, misread;
} Tally;

static guint32
get_setting (const char *name, guint32 otherwise)
{
  return g_getenv (name) != NULL ? g_ascii_strtoull (g_getenv (name), NULL, 10) : otherwise;
}

static void
keep_file (const Sample *sample, const char *name, const char *outcome)
{
  const char *folder = g_getenv ("MW_UNSEEN_FOLDER");

  if (folder == NULL)
    return;

  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *truth_path = g_strconcat (path, ".truth", NULL);
  g_autofree char *description = sample_describe (sample);
  g_autofree char *truth = g_strconcat (outcome, "\n", description, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  g_assert_true (
      g_file_set_contents (path, sample->content->str, (gssize) sample->content->len, NULL));
  g_assert_true (g_file_set_contents (truth_path, truth, -1, NULL));
}

static void
open_sample (guint32 seed, guint32 number, Tally tallies[N_FAMILIES])
{
  g_autoptr (Sample) sample = sample_new (seed, number);
  g_autofree char *name = g_strdup_printf ("%u-%04u.%s", seed, number, sample->extension);
  Tally *tally = &tallies[sample->family];
  g_autoptr (GBytes) bytes = g_bytes_new (sample->content->str, sample->content->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwSourceFile) source = mw_source_file_read (bytes, name, NULL, &error);
  g_autofree char *said =
      source != NULL ? mw_warnings_join (source->warnings) : g_strdup (error->message);
  const char *fault = source != NULL ? find_misreading (sample, source->map, said) : NULL;
  gboolean is_whole = sample->plan.walls != NULL && !sample->is_cut_off;
  g_autofree char *outcome =
      fault != NULL ? g_strdup_printf ("misread: %s (%d x %d): %s", fault, source->map->width,
                                       source->map->height, said)
                    : g_strdup_printf ("%s: %s", source != NULL ? "right" : "asked", said);

  tally->mazes += is_whole;
  tally->others += !is_whole;
  tally->right += is_whole && source != NULL && fault == NULL;
  tally->misread += fault != NULL;

  g_strdelimit (outcome, "\n", ' ');
  if (fault != NULL)
    g_test_message ("%s (%s) is %s", name, sample->traits->str, outcome);
  keep_file (sample, name, outcome);
}

static void
test_files_are_read_right_or_asked_about (void)
{
  static const char *const names[] = { "drawings", "tables", "JSON", "pictures" };
  guint32 seed = get_setting ("MW_UNSEEN_SEED", 1), count = get_setting ("MW_UNSEEN_COUNT", 280);
  Tally tallies[N_FAMILIES] = { 0 }, texts = { 0 };
  const Tally *pictures = &tallies[FAMILY_PICTURE];

  for (guint32 number = 0; number < count; number++)
    open_sample (seed, number, tallies);

  for (const Tally *tally = tallies; tally < tallies + N_FAMILIES; tally++)
    {
      g_test_message ("%s: %d of %d mazes are read right; %d other files; %d misread in all",
                      names[tally - tallies], tally->right, tally->mazes, tally->others,
                      tally->misread);
      if (tally != pictures)
        {
          texts.mazes += tally->mazes;
          texts.right += tally->right;
          texts.misread += tally->misread;
        }
    }

  g_assert_cmpint (texts.misread + pictures->misread, ==, 0);
  g_assert_cmpint (5 * texts.right, >=, 4 * texts.mazes);
  g_assert_cmpint (4 * pictures->right, >=, 3 * pictures->mazes);
}

/* Each of these pictures invites a misreading of its own. */
static void
test_hard_pictures (void)
{
  static const guint32 files[][2] = {
    { 11, 1215 },    /* Letters spoil the right grid, and one twice as fine fits. */
    { 11, 1315 },    /* Light walls look like a margin. */
    { 11, 3887 },    /* A margin looks like a wall. */
    { 12, 2839 },    /* A corner of the maze is a maze too. */
    { 12, 3775 },    /* No colour says which mark is the start. */
    { 12, 3903 },    /* Compression suggests finer tiles. */
    { 13, 1379 },    /* A title looks like a row of cells. */
    { 13, 2555 },    /* The frame of a window closes the doors. */
    { 22, 3287 },    /* Tiles of one pixel nearly fit a lattice. */
    { 23, 1567 },    /* Trimming cuts off columns. */
    { 23, 3711 },    /* The edge of a mark looks like a wall. */
    { 23, 3739 },    /* A thin wall fades beside a mark. */
    { 25, 1635 },    /* A skewed outer wall seems to have gaps. */
    { 26, 303 },     /* The corner of a solution looks like a mark. */
    { 73019, 2443 }, /* The passages are a maze too. */
  };
  Tally tallies[N_FAMILIES] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    open_sample (files[i][0], files[i][1], tallies);

  g_assert_cmpint (tallies[FAMILY_PICTURE].misread, ==, 0);
}

/* The estimate is only worth something if a wrong map is noticed. */
static void
test_the_judge_notices_a_change (void)
{
  g_autoptr (MwMap) map = mw_map_new (MW_KIND_MAZE, 2, 1);
  guint8 walls[] = { 1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1 };
  Sample sample = { .plan = { 5, 3, walls, TRUE, TRUE, ENDS_INSIDE, { 1, 1 }, { 3, 1 } },
                    .even_width = 1,
                    .odd_width = 1 };

  mw_maze_set_mark (map, MW_START, MW_CELL_MARK (MW_POINT (0, 0)));
  mw_maze_set_mark (map, MW_END, MW_CELL_MARK (MW_POINT (1, 0)));
  g_assert_cmpstr (find_misreading (&sample, map, ""), ==, NULL);

  mw_maze_swap_marks (map);
  g_assert_cmpstr (find_misreading (&sample, map, "start"), ==, "the ends are swapped");
  mw_maze_set_mark (map, MW_END, MW_NO_MARK);
  g_assert_cmpstr (find_misreading (&sample, map, ""), ==, "an end is dropped");
  mw_maze_set_wall (map, MW_POINT (0, 0), MW_SIDE_RIGHT, TRUE);
  g_assert_cmpstr (find_misreading (&sample, map, ""), ==, "the walls differ");
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/unseen/judge", test_the_judge_notices_a_change);
  g_test_add_func ("/unseen/files", test_files_are_read_right_or_asked_about);
  g_test_add_func ("/unseen/hard-pictures", test_hard_pictures);

  return g_test_run ();
}
