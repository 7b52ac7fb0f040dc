#include "mw-motion-history.h"

typedef struct
{
  MwState state; /* after the step */
  MwMapMotion motion;
  /* This is the placement on the far side of the step, once it is known. It cannot always be
   * computed again, because a step may delete rows. */
  MwPlacement *other;
} Step;

struct _MwMotionHistory
{
  GArray *steps; /* oldest first, and so with rising states */
  guint done;
};

static void
clear_step (gpointer step)
{
  g_clear_pointer (&((Step *) step)->other, mw_placement_unref);
}

MwMotionHistory *
mw_motion_history_new (void)
{
  MwMotionHistory *self = g_new0 (MwMotionHistory, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  return self;
}

void
mw_motion_history_free (MwMotionHistory *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

void
mw_motion_history_add_step (MwMotionHistory *self, MwState state, const MwMapMotion *motion)
{
  const MwPoint zero = { 0, 0 };

  g_array_set_size (self->steps, self->done);
  if (motion->transforms || !mw_point_equal (motion->splice.added, zero)
      || !mw_point_equal (motion->shift, zero))
    g_array_append_vals (self->steps, &(Step){ state, *motion }, 1);
}

static Step *
get_step (MwMotionHistory *self, guint index)
{
  return &g_array_index (self->steps, Step, index);
}

static void
cross_step (Step *step, MwDirection direction, MwPlacement **placement)
{
  if (placement == NULL)
    return;

  MwPlacement *other = step->other != NULL    ? step->other
                       : direction == MW_REDO ? mw_placement_move (*placement, &step->motion)
                                              : mw_placement_move_back (*placement, &step->motion);

  step->other = *placement;
  *placement = other;
}

void
mw_motion_history_go_to (MwMotionHistory *self, MwState state, MwPlacement **placement)
{
  while (self->done > 0 && get_step (self, self->done - 1)->state > state)
    cross_step (get_step (self, --self->done), MW_UNDO, placement);
  while (self->done < self->steps->len && get_step (self, self->done)->state <= state)
    cross_step (get_step (self, self->done++), MW_REDO, placement);
}

void
mw_motion_history_forget_placements (MwMotionHistory *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    clear_step (get_step (self, i));
}
