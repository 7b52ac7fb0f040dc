#include "mw-underlay.h"

#include "mw-file.h"
#include "mw-job.h"
#include "mw-lattice.h"
#include "mw-motion-history.h"
#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>
#include <math.h>

/* The image has about the picture's resolution, within these numbers of pixels a side. */
#define MIN_IMAGE_SIDE 512
#define MAX_IMAGE_SIDE 2048
#define BRIGHTNESS_SAMPLES 1000

struct _MwUnderlay
{
  GObject parent_instance;

  MwDocument *document;
  MwUnderlayState *state; /* or NULL */
  MwUnderlayImage image;
  MwJob *job;

  MwMotionHistory *history;
  const MwMapMotion *expected_motion; /* or NULL */
  MwState current_state, newest_state, saved_state;
};

G_DEFINE_FINAL_TYPE (MwUnderlay, mw_underlay, G_TYPE_OBJECT)

typedef struct
{
  MwUnderlayState *state;
  MwPicture *picture;
  GBytes *bytes; /* NULL if the picture was given */
  MwUnderlayImage image;
} Loading;

static void
emit_changed (MwUnderlay *self)
{
  g_signal_emit_by_name (self, "changed");
}

static int
choose_image_side (MwVector from, MwVector to)
{
  return (int) CLAMP (hypot (to.x - from.x, to.y - from.y), MIN_IMAGE_SIDE, MAX_IMAGE_SIDE);
}

static gboolean
is_mostly_dark (cairo_surface_t *image)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);
  gsize count = (gsize) cairo_image_surface_get_stride (image) / sizeof *pixels
                * cairo_image_surface_get_height (image);
  int dark = 0;

  /* A step of a prime number of pixels does not fall in with the columns of a maze. */
  for (gsize i = 0; i < BRIGHTNESS_SAMPLES; i++)
    dark += (pixels[i * 104729 % count] >> 8 & 0xff) < 0x50;

  return dark > BRIGHTNESS_SAMPLES * 2 / 3;
}

static gboolean
load (gpointer data, MwProgress *progress, GError **error)
{
  Loading *loading = data;
  MwTraceGrid grid = mw_underlay_state_get_grid (loading->state);

  if (loading->picture == NULL
      && ((loading->bytes = mw_underlay_state_read (loading->state, progress, error)) == NULL
          || (loading->picture = mw_picture_decode (loading->bytes, NULL, error)) == NULL))
    return FALSE;
  if (!mw_point_equal (mw_picture_get_size (loading->picture), loading->state->picture_size))
    return mw_fail (error, MW_ERROR_INPUT, _ ("The picture no longer has the same size"));

  loading->image.surface =
      mw_trace_straighten (loading->picture, &grid,
                           MW_POINT (choose_image_side (grid.corners[0], grid.corners[1]),
                                     choose_image_side (grid.corners[0], grid.corners[3])));
  loading->image.is_dark = is_mostly_dark (loading->image.surface);
  return TRUE;
}

static void
loading_clear (gpointer data)
{
  Loading *loading = data;

  mw_underlay_state_free (loading->state);
  g_clear_pointer (&loading->picture, mw_picture_unref);
  g_bytes_unref (loading->bytes);
  cairo_surface_destroy (loading->image.surface);
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  MwUnderlay *self = owner;
  MwUnderlayState *state = self->state;
  Loading *loading = data;

  if (error != NULL && !state->is_missing)
    {
      g_autofree char *name = state->file != NULL ? mw_file_get_display_name (state->file)
                                                  : g_strdup (_ ("Pasted picture"));

      mw_notify_user (_ ("The underlay “%s” cannot be shown: %s"), name, error->message);
    }

  if (error == NULL && state->file == NULL && state->pasted == NULL)
    state->pasted = g_steal_pointer (&loading->bytes);
  state->is_missing = error != NULL;
  self->image =
      (MwUnderlayImage){ g_steal_pointer (&loading->image.surface), loading->image.is_dark };
  emit_changed (self);
}

/* The map has its new size already. */
static MwMapMotion
get_motion (MwUnderlay *self, MwPoint shift)
{
  const MwMap *map = mw_document_get_map (self->document);
  MwMapMotion motion = self->expected_motion != NULL ? *self->expected_motion : (MwMapMotion){ 0 };
  gboolean rotates = motion.transform == MW_ROTATE_RIGHT || motion.transform == MW_ROTATE_LEFT;

  motion.old_size =
      rotates ? MW_POINT (map->height, map->width) : MW_POINT (map->width, map->height);
  motion.shift = shift;
  return motion;
}

static void
on_document_changed (MwUnderlay *self, const MwChange *change)
{
  MwState state = mw_document_get_state (self->document);
  MwPlacement **placement = self->state != NULL ? &self->state->placement : NULL;
  const MwPlacement *before = placement != NULL ? *placement : NULL;

  if (mw_document_is_editing (self->document))
    return;

  if (state > self->newest_state)
    {
      MwMapMotion motion = get_motion (self, change->shift);

      mw_motion_history_add_step (self->history, state, &motion);
      self->newest_state = state;
    }

  self->current_state = state;
  mw_motion_history_go_to (self->history, state, placement);
  if (placement != NULL && *placement != before)
    emit_changed (self);
}

/* A stroke has announced all its changes before it becomes a step. */
static void
on_history_changed (MwUnderlay *self)
{
  MwState saved_before = self->saved_state;

  on_document_changed (self, &(MwChange){ 0 });
  self->saved_state = mw_document_get_saved_state (self->document);
  if (self->state != NULL && self->saved_state != saved_before)
    emit_changed (self);
}

static void
mw_underlay_finalize (GObject *object)
{
  MwUnderlay *self = MW_UNDERLAY (object);

  g_object_unref (self->document);
  g_clear_pointer (&self->state, mw_underlay_state_free);
  cairo_surface_destroy (self->image.surface);
  mw_motion_history_free (self->history);

  G_OBJECT_CLASS (mw_underlay_parent_class)->finalize (object);
}

static void
mw_underlay_class_init (MwUnderlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_underlay_finalize;

  mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_underlay_init (MwUnderlay *self)
{
  self->history = mw_motion_history_new ();
}

MwUnderlay *
mw_underlay_new (MwDocument *document)
{
  MwUnderlay *self = g_object_new (MW_TYPE_UNDERLAY, NULL);

  self->document = g_object_ref (document);
  self->current_state = self->newest_state = self->saved_state = mw_document_get_state (document);
  mw_follow (document, "changed", on_document_changed, self);
  mw_follow (document, "history-changed", on_history_changed, self);
  return self;
}

const MwUnderlayState *
mw_underlay_get_state (MwUnderlay *self)
{
  return self->state;
}

void
mw_underlay_set_state (MwUnderlay *self, const MwUnderlayState *state, MwPicture *picture)
{
  g_autoptr (MwUnderlayState) old = self->state;

  if (old == NULL || state == NULL || state->placement != old->placement)
    mw_motion_history_forget_placements (self->history);
  self->state = state != NULL ? mw_underlay_state_copy (state) : NULL;
  g_clear_pointer (&self->image.surface, cairo_surface_destroy);
  g_clear_pointer (&self->job, mw_job_drop);

  if (state != NULL)
    {
      Loading loading = { mw_underlay_state_copy (state),
                          picture != NULL ? mw_picture_ref (picture) : NULL };

      mw_job_start (self, &(MwJobSpec){ load, on_loaded, loading_clear, &loading, sizeof loading,
                                        .slot = &self->job });
    }

  emit_changed (self);
}

void
mw_underlay_set_strength (MwUnderlay *self, double strength)
{
  if (self->state == NULL || self->state->strength == strength)
    return;

  self->state->strength = strength;
  emit_changed (self);
}

MwPlacement *
mw_underlay_dup_saved_placement (MwUnderlay *self)
{
  MwPlacement **placement = &self->state->placement;

  mw_motion_history_go_to (self->history, self->saved_state, placement);

  MwPlacement *saved = mw_placement_ref (*placement);

  mw_motion_history_go_to (self->history, self->current_state, placement);
  return saved;
}

const MwUnderlayImage *
mw_underlay_get_image (MwUnderlay *self)
{
  return self->image.surface != NULL ? &self->image : NULL;
}

GArray *
mw_underlay_list_doubts (MwUnderlay *self)
{
  const MwMap *map = mw_document_get_map (self->document);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (MwPoint));
  gsize size = 0;
  const MwDoubt *doubts = self->state != NULL && mw_map_get_info (map)->has_marks
                              ? g_bytes_get_data (self->state->doubts, &size)
                              : NULL;

  for (gsize i = 0; i < size / sizeof *doubts; i++)
    {
      MwPoint point = doubts[i].point, cell;
      MwSide side;

      if (mw_placement_locate (self->state->placement, &point)
          && mw_rect_contains (mw_lattice_bounds (map), point)
          && mw_lattice_to_wall (map, point, &cell, &side)
          && !mw_maze_shows_wall (map, cell, side) == !doubts[i].is_wall)
        g_array_append_val (points, point);
    }

  return points;
}

gboolean
mw_underlay_find_next_doubt (MwUnderlay *self, MwPoint *cell)
{
  const MwMap *map = mw_document_get_map (self->document);
  g_autoptr (GArray) doubts = mw_underlay_list_doubts (self);
  gsize area = mw_map_area (map), start = mw_map_index (map, *cell), nearest = area;

  for (guint i = 0; i < doubts->len; i++)
    {
      MwPoint point = g_array_index (doubts, MwPoint, i);
      MwPoint beside = mw_rect_clamp (mw_map_bounds (map), MW_POINT (point.x / 2, point.y / 2));
      gsize distance = (mw_map_index (map, beside) + area - start - 1) % area;

      if (distance < nearest)
        {
          nearest = distance;
          *cell = beside;
        }
    }

  return doubts->len > 0;
}

void
mw_underlay_expect_motion (MwUnderlay *self, const MwMapMotion *motion)
{
  self->expected_motion = motion;
}
