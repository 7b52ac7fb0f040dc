#include "mw-run.h"

#include "mw-level-caps.h"

#include <glib/gi18n.h>

MwRun *
mw_run_new (const MwMap *level)
{
  MwRun *run = g_atomic_rc_box_new0 (MwRun);

  run->world = mw_world_new (level);
  run->world->solid_area = mw_rect_intersect (run->world->solid_area,
                                              MW_RECT (0, 0, MW_GAME_MAX_SIDE, MW_GAME_MAX_SIDE));
  run->bodies = g_array_new (FALSE, FALSE, sizeof (MwBody));

  MwBody body = mw_body_at_start (run->world);

  g_array_append_val (run->bodies, body);
  return run;
}

MwRun *
mw_run_ref (MwRun *run)
{
  return g_atomic_rc_box_acquire (run);
}

static void
clear (gpointer data)
{
  mw_world_free (((MwRun *) data)->world);
  g_array_unref (((MwRun *) data)->bodies);
}

void
mw_run_unref (gpointer run)
{
  g_atomic_rc_box_release_full (run, clear);
}

void
mw_run_play (MwRun *run, MwControls controls)
{
  MwBody body = *mw_run_get_last (run);

  if (body.has_finished)
    return;

  mw_body_step (&body, run->world, controls);
  g_array_append_val (run->bodies, body);
}

char *
mw_run_describe (const MwRun *run)
{
  const MwBody *last = mw_run_get_last (run);

  return g_strdup_printf (
      last->has_finished
          ? ngettext ("Finished in %.1f s, with %d shot and %.0f damage",
                      "Finished in %.1f s, with %d shots and %.0f damage", last->shots)
          : ngettext ("Not finished after %.1f s, with %d shot and %.0f damage",
                      "Not finished after %.1f s, with %d shots and %.0f damage", last->shots),
      (double) mw_run_count_frames (run) / MW_FRAME_RATE, last->shots, last->damage);
}
