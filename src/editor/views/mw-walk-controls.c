#include "mw-walk-controls.h"

#include <gdk/gdk.h>

#define DEGREES_PER_FRAME 2.3
#define FRAME_TIME (G_USEC_PER_SEC / MW_FRAME_RATE)
/* After a longer stall than this, the missed frames are skipped. */
#define MAX_CATCH_UP (G_USEC_PER_SEC / 4)

/* Letters and digits go by their place on the keyboard, whatever its layout. X11 and Wayland use
 * the same keycodes. The comments name the keys of a US keyboard. */
static const struct
{
  MwWalkButtons button;
  guint code, key;
} bindings[] = {
  { MW_WALK_FORWARD, 25 },     /* W */
  { MW_WALK_LEFT, 38 },        /* A */
  { MW_WALK_BACK, 39 },        /* S */
  { MW_WALK_RIGHT, 40 },       /* D */
  { MW_WALK_FIRE, 53 },        /* X */
  { MW_WALK_SHOTGUN, 10 },     /* 1 */
  { MW_WALK_MACHINE_GUN, 11 }, /* 2 */
  { MW_WALK_LASER_RIFLE, 12 }, /* 3 */
  { MW_WALK_SINK, 54 },        /* C */
  { MW_WALK_FLY, 41 },         /* F */
  { MW_WALK_EDIT, 26 },        /* E */
  { MW_WALK_JUMP, .key = GDK_KEY_space },
  { MW_WALK_TURN_LEFT, .key = GDK_KEY_Left },
  { MW_WALK_TURN_RIGHT, .key = GDK_KEY_Right },
  { MW_WALK_TILT_UP, .key = GDK_KEY_Up },
  { MW_WALK_TILT_DOWN, .key = GDK_KEY_Down },
  { MW_WALK_USE_TOOL, .key = GDK_KEY_Return },
};

MwWalkButtons
mw_walk_button_from_key (guint key, guint code)
{
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].code != 0 ? code == bindings[i].code : key == bindings[i].key)
      return bindings[i].button;

  return 0;
}

static double
get_degrees (MwWalkButtons down, MwWalkButtons more, MwWalkButtons less)
{
  return DEGREES_PER_FRAME * (((down & more) != 0) - ((down & less) != 0));
}

gboolean
mw_walk_controls_advance (MwWalkControls *self, MwWalkthrough *walk)
{
  const MwWalkButtons game_keys = MW_WALK_MOVES | MW_WALK_JUMP | MW_WALK_FIRE | MW_WALK_GUNS;
  const MwWalkButtons turns =
      MW_WALK_TURN_LEFT | MW_WALK_TURN_RIGHT | MW_WALK_TILT_UP | MW_WALK_TILT_DOWN;
  gint64 now = g_get_monotonic_time ();
  gboolean moved = FALSE;

  self->is_at_rest = FALSE;
  self->simulated_until = MAX (self->simulated_until, now - MAX_CATCH_UP);
  for (; self->simulated_until + FRAME_TIME <= now; self->simulated_until += FRAME_TIME)
    {
      MwWalkButtons down = self->held | self->tapped;

      self->tapped = 0;
      mw_walkthrough_look (walk, get_degrees (down, MW_WALK_TURN_RIGHT, MW_WALK_TURN_LEFT),
                           get_degrees (down, MW_WALK_TILT_DOWN, MW_WALK_TILT_UP));
      moved |= mw_walkthrough_step (walk, (MwKeys) (down & game_keys), (down & MW_WALK_SINK) != 0)
               || (down & turns) != 0;
      self->is_at_rest = !moved;
    }

  return moved;
}
