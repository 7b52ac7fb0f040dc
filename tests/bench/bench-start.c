/* From starting a program until a 1000 × 1000 maze is in the middle of the screen. */

#include "bench-support.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#define RUNS 9
#define PROBE 160
#define TILED_WALL 0x241f31

/* Here the maze is fitted, and so fine grain. Tiled shows it in tiles of 32 pixels. */
static gboolean
shows_maze (Display *display)
{
  XImage *image =
      XGetImage (display, DefaultRootWindow (display), (DisplayWidth (display, 0) - PROBE) / 2,
                 (DisplayHeight (display, 0) - PROBE) / 2, PROBE, PROBE, AllPlanes, ZPixmap);
  const guint32 *pixels = (const guint32 *) image->data;
  int count = 0;

  for (int i = 1; i < PROBE * PROBE; i++)
    count += pixels[i] != pixels[i - 1] || (pixels[i] & 0xffffff) == TILED_WALL;

  XDestroyImage (image);
  return count > PROBE * PROBE / 3;
}

static double
start (Display *display, const char *program, const char *file, double *memory)
{
  double begin = bench_now ();
  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                                                      program, scratch_path (file), NULL);

  for (; !shows_maze (display); g_usleep (4000))
    g_assert_cmpfloat (bench_now () - begin, <, 30000);

  double taken = bench_now () - begin;

  g_usleep (G_USEC_PER_SEC);
  *memory = bench_get_memory (g_subprocess_get_identifier (process), "VmHWM:");
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  while (shows_maze (display))
    g_usleep (4000);

  return taken;
}

int
main (void)
{
  Display *display = XOpenDisplay (NULL);
  double times[2][RUNS], memory[2] = { 0, 0 };

  bench_run (bench_cli ("gen -s 1000x1000 --seed 1", "maze.json"));
  bench_run (bench_cli ("gen -s 1000x1000 --seed 1", "maze.tmj"));

  /* Tiled is not to go online, and the editor picks its renderer as it would for anyone. */
  put_file ("config/mapeditor.org/tiled.conf",
            "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
  g_setenv ("XDG_CONFIG_HOME", scratch_path ("config"), TRUE);
  g_unsetenv ("GSK_RENDERER");

  for (int run = 0; run < RUNS; run++)
    {
      times[0][run] = start (display, g_getenv ("MW_EDITOR"), "maze.json", &memory[0]);
      times[1][run] = start (display, "tiled", "maze.tmj", &memory[1]);
    }

  double ours = bench_percentile (times[0], RUNS, 50),
         tiled = bench_percentile (times[1], RUNS, 50);

  bench_report ("start / Tiled", ours / tiled, 0.14, "x",
                keep (g_strdup_printf ("%.0f and %.0f ms", ours, tiled)));
  bench_report ("memory / Tiled", memory[0] / memory[1], 1, "x",
                keep (g_strdup_printf ("%.0f and %.0f MiB", memory[0], memory[1])));
  XCloseDisplay (display);
  return 0;
}
