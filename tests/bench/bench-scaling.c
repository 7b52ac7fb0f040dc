/* Every generator, reader and writer, and the solver, at ten times the cells; and the generators on
 * other grids, beside a square maze of as many cells. */

#include "bench-support.h"
#include "mw-maze-route.h"
#include "test-grid-support.h"

#include <math.h>

typedef struct
{
  const char *name;
  int side;
  MwMap *map;
  MwTarget target;
  GBytes *bytes;
  const MwGridInfo *grid;
} Work;

static const char *only;

/* Several seeds, because the time of a random walk varies widely. */
static void
run_generator (gconstpointer data)
{
  const Work *work = data;

  for (guint64 seed = 1; seed <= 3; seed++)
    mw_map_free (generate (
        work->name,
        keep (g_strdup_printf (g_str_equal (work->name, "random") ? "min-size=%d;max-size=%d"
                                                                  : "width=%d;height=%d",
                               work->side, work->side)),
        seed));
}

static void
run_solver (gconstpointer data)
{
  g_autofree char *moves = mw_maze_solve (((const Work *) data)->map);

  g_assert_nonnull (moves);
}

static void
run_writer (gconstpointer data)
{
  const Work *work = data;
  g_autoptr (GBytes) bytes = mw_encode (work->map, &work->target, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
}

static void
run_reader (gconstpointer data)
{
  g_autoptr (MwSourceFile) original =
      mw_source_file_read (((const Work *) data)->bytes, NULL, NULL, NULL);

  g_assert_nonnull (original);
}

static void
compare (const char *verb, void (*run) (gconstpointer), const Work *works)
{
  const char *name =
      keep (g_strdup_printf ("%s %s, %d to %d", verb, works->name, works[0].side, works[1].side));
  double times[2] = { G_MAXDOUBLE, G_MAXDOUBLE }, start = bench_now ();

  if (only != NULL && strstr (name, only) == NULL)
    return;

  for (int round = 0; round < 9 && (round < 2 || bench_now () - start < 1500); round++)
    for (int i = 0; i < 2; i++)
      times[i] = fmin (times[i], bench_best (1, run, &works[i]));

  bench_report (name, times[1] / times[0], 13, "x",
                keep (g_strdup_printf ("%.1f and %.1f ms", times[0], times[1])));
}

static void
measure_format (const MwFormat *format, MwMap **maps)
{
  g_autoptr (MwOptions) options = parse_options (
      format->options, format->options == mw_format_png.options ? "space=3;line-width=1"
                       : format == &mw_format_tiles             ? "separator=,"
                                                                : NULL);
  Work works[2];

  for (int i = 0; i < 2; i++)
    {
      works[i] = (Work){ format->name, maps[i]->width, maps[i], { format, options } };
      works[i].bytes =
          format->read != NULL ? mw_encode (maps[i], &works[i].target, NULL, NULL, NULL) : NULL;
    }

  compare ("write", run_writer, works);
  if (format->kinds != 0 && format != &mw_format_nesw)
    compare ("read", run_reader, works);

  for (int i = 0; i < 2; i++)
    g_clear_pointer (&works[i].bytes, g_bytes_unref);
}

static void
measure_mazes (int small, int large)
{
  MwMap *mazes[2];

  for (const MwGenerator *const *generator = mw_generators; *generator != NULL; generator++)
    if ((*generator)->kind == MW_KIND_MAZE)
      compare ("generate", run_generator,
               (Work[]){ { (*generator)->name, small }, { (*generator)->name, large } });

  for (int i = 0; i < 2; i++)
    mazes[i] = generate (
        "branch",
        keep (g_strdup_printf ("width=%d;height=%d", i ? large : small, i ? large : small)), 1);

  compare ("solve", run_solver,
           (Work[]){ { "maze", small, mazes[0] }, { "maze", large, mazes[1] } });

  /* Ten million cells as paths or objects would take minutes, and no viewer would open them. A
   * scene of a million has too many faces. */
  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    if (mw_format_writes (*format, MW_KIND_MAZE) && *format != &mw_format_dqm
        && *format != &mw_format_glb && *format != &mw_format_graph
        && (large <= 1000
            || (*format != &mw_format_svg && *format != &mw_format_pdf
                && *format != &mw_format_nesw)))
      measure_format (*format, mazes);

  for (int i = 0; i < 2; i++)
    mw_map_free (mazes[i]);
}

static void
run_on_grid (gconstpointer data)
{
  const Work *work = data;

  for (guint64 seed = 1; seed <= 3; seed++)
    mw_map_free (generate_on (work->grid, work->name, work->side,
                              work->grid->has_rings ? MW_MAX_RINGS : work->side, NULL, seed));
}

static void
compare_grid (const MwGenerator *generator, const MwGridInfo *grid)
{
  const char *name =
      keep (g_strdup_printf ("generate %s, %s / square", generator->name, grid->name));
  int cells = 0;

  if (only != NULL && strstr (name, only) == NULL)
    return;

  for (int ring = 0; ring <= MW_MAX_RINGS; ring++)
    cells += mw_ring_count_cells (ring);

  const Work other = { generator->name, MW_MAX_GRID_MAZE_SIDE, .grid = grid };
  const Work square = { generator->name, grid->has_rings ? (int) sqrt (cells) : other.side,
                        .grid = &mw_grid_square };
  double time = bench_best (5, run_on_grid, &other),
         reference = bench_best (5, run_on_grid, &square);

  bench_report (name, time / reference, 2, "x",
                keep (g_strdup_printf ("%.1f and %.1f ms", time / 3, reference / 3)));
}

static void
measure_grids (void)
{
  for (const MwGenerator *const *generator = mw_generators; *generator != NULL; generator++)
    FOR_EACH_OTHER_GRID (grid)
      if ((*generator)->grow != NULL && *generator != &mw_generator_random)
        compare_grid (*generator, *grid);
}

static void
measure_levels (void)
{
  g_autoptr (MwMap) small = generate ("dungeon", "width=40;height=40", 1);
  g_autoptr (MwMap) large = generate ("dungeon", "width=126;height=126", 1);
  g_autoptr (MwMap) hall = mw_map_new (MW_KIND_LEVEL, 324, 324);
  g_autoptr (MwMap) largest = mw_map_new (MW_KIND_LEVEL, 1024, 1024);

  compare ("generate", run_generator,
           (Work[]){ { "dungeon", small->width }, { "dungeon", large->width } });
  measure_format (&mw_format_dqm, (MwMap *[]){ hall, largest });
}

/* An argument picks the figures whose name holds it. */
int
main (int argc, char **argv)
{
  only = argv[1];
  measure_levels ();
  measure_grids ();
  measure_mazes (316, 1000);
  measure_mazes (1000, 3162);
  return 0;
}
