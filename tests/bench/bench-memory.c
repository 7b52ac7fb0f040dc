/* The memory that stays in use after a dialog or a tab was opened and closed thirty times. */

#include "bench-support.h"
#include "gui-driver.h"

#include <malloc.h>

#define WARM_UPS 4
#define ROUNDS 30
#define MAX_GROWTH 1.5

static double
get_used_memory (void)
{
  gui_xdotool ("sleep 0.5");

  struct mallinfo2 usage = mallinfo2 ();

  return (double) (usage.uordblks + usage.hblkhd) / (1 << 20);
}

static void
measure (void (*open_and_close) (const char *name), const char *name)
{
  double before = 0;

  for (int round = -WARM_UPS; round < ROUNDS; round++)
    {
      before = round == 0 ? get_used_memory () : before;
      open_and_close (name);
    }

  bench_report (name, get_used_memory () - before, MAX_GROWTH, "MiB", "more");
}

static void
open_and_close_dialog (const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), action, NULL);
  WAIT_UNTIL (gui_front () != GTK_WINDOW (gui_window ()));
  gui_settle ();
  if (g_str_equal (action, "win.show-help-overlay"))
    WAIT_UNTIL (gui_shows ("Sort Each Section"));
  gtk_window_close (gui_front ());
  gui_wait_for_window ();
}

static void
open_and_close_tab (const char *name)
{
  gui_load (scratch_path (name));
  if (gui_page () == NULL)
    gui_keys ("Return");
  gui_settle ();
  gui_keys ("ctrl+w");
}

static void
measure_dialogs (void)
{
  static const char *const actions[] = { "win.new-level",   "win.generate",
                                         "win.import",      "win.export",
                                         "win.save-as",     "win.resize",
                                         "win.replace",     "win.search-commands",
                                         "win.preferences", "win.show-help-overlay" };

  gui_load (put_file ("maze.json", MAZE_M));
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    measure (open_and_close_dialog, actions[i]);

  gui_load (put_file ("empty.mazebook", "{\"mazebook\":1,\"sections\":[]}"));
  measure (open_and_close_dialog, "win.add-section");
}

static void
measure_tabs (void)
{
  static const char *const files[][2] = { { "-s 40x30", "square.json" },
                                          { "--rings 9", "round.json" },
                                          { "--level", "level.dqm" },
                                          { "book", "book.mazebook" } };

  gui_load (put_file ("stays.json", MAZE_M));
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      bench_run (bench_cli (files[i][0], files[i][1]));
      measure (open_and_close_tab, files[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/memory/dialogs", measure_dialogs);
  gui_add_test ("/memory/tabs", measure_tabs);

  return gui_run ();
}
