/* Casts a slice by going from tile to tile. Each face on the way covers those slopes that no nearer
 * face has covered; the slopes that remain are gaps, and show the sky. */

#include "mw-slices.h"

#define NEAREST 0.0002F
#define FARTHEST 400.0F
#define PIT_DEPTH 4

typedef struct
{
  const MwWorld *world;
  const MwBody *body;
  MwPosition eye;
  GArray *facets;
  guint first;
  int gaps;

  /* These describe the tile that is being passed. */
  float near, far;
  MwFacet side;
} Slice;

static MwFacet *
get_facet (const Slice *slice, guint index)
{
  return &g_array_index (slice->facets, MwFacet, index);
}

static void
split (Slice *slice, guint index, float slope)
{
  MwFacet lower = *get_facet (slice, index);

  lower.high = get_facet (slice, index)->low = slope;
  g_array_insert_val (slice->facets, index, lower);
  slice->gaps++;
}

static void
cover (Slice *slice, MwFacet face, MwMaterial material)
{
  for (guint i = slice->first; i < slice->facets->len && get_facet (slice, i)->low < face.high; i++)
    {
      MwFacet gap = *get_facet (slice, i), part = face;

      part.low = MAX (face.low, gap.low);
      part.high = MIN (face.high, gap.high);
      if (gap.texture != NULL || part.low >= part.high)
        continue;

      part.texture = mw_material_get_texture (material);
      if (gap.low < part.low)
        split (slice, i++, part.low);
      if (part.high < gap.high)
        split (slice, i, part.high);
      *get_facet (slice, i) = part;
      slice->gaps--;

      /* A floor of many tiles is one facet. */
      MwFacet *other = i + 1 < slice->facets->len && part.plane > 0 ? get_facet (slice, i + 1)
                       : i > slice->first                           ? get_facet (slice, i - 1)
                                                                    : NULL;

      if (other != NULL && other->texture == part.texture && other->plane == part.plane
          && other->axis == part.axis && other->is_marked == part.is_marked)
        {
          other->low = MIN (other->low, part.low);
          other->high = MAX (other->high, part.high);
          g_array_remove_index (slice->facets, i--);
        }
    }
}

static void
cover_side (Slice *slice, MwMaterial material, float bottom, float top)
{
  MwFacet face = slice->side;

  face.low = (bottom - (float) slice->eye.z) / slice->near;
  face.high = (top - (float) slice->eye.z) / slice->near;
  cover (slice, face, material);
}

static void
cover_flat (Slice *slice, MwMaterial material, float height)
{
  float rise = height - (float) slice->eye.z;
  float steep = slice->near > NEAREST ? rise / slice->near : copysignf (G_MAXFLOAT, rise),
        shallow = rise / slice->far;

  cover (
      slice,
      (MwFacet){ MIN (steep, shallow), MAX (steep, shallow), NULL, rise, 2, slice->side.is_marked },
      material);
}

/* @hidden has the cubes that the previous tile had too, whose sides therefore cannot be seen. */
static void
pass_tile (Slice *slice, MwPoint cell, guint hidden)
{
  guint8 tile = mw_level_get (slice->world->tiles, cell);
  guint cubes = slice->world->cubes[tile];
  float eye = (float) slice->eye.z;

  slice->side.is_marked = mw_rect_contains (slice->world->marked, cell);

  if (tile == MW_TILE_ELEVATOR)
    {
      float top = (mw_elevator_get_top (mw_elevators_get_rise (&slice->body->elevators, cell))
                   - MW_FLOOR_ONE_Y)
                  / MW_TILE_UNITS;

      if (hidden != G_MAXUINT)
        cover_side (slice, MW_STEEL, 0, top);
      if (eye > top)
        cover_flat (slice, MW_STEEL, top);
    }

  if (cubes & ~hidden & 1)
    cover_side (slice, mw_material_at (tile, 0, FALSE), -PIT_DEPTH, MW_LOWEST_CUBE);

  for (int cube = 0; (cubes & ~hidden) >> cube != 0; cube++)
    if ((cubes & ~hidden) >> cube & 1)
      cover_side (slice, mw_material_at (tile, MW_LOWEST_CUBE + cube + 1, FALSE),
                  (float) (MW_LOWEST_CUBE + cube), (float) (MW_LOWEST_CUBE + cube + 1));

  /* Surfaces nearer to the eye's height hide the others, so they go first. */
  for (int top = MIN ((int) floorf (eye), MW_LOWEST_CUBE + MW_N_CUBES); top > MW_LOWEST_CUBE; top--)
    if ((cubes >> (top - 1 - MW_LOWEST_CUBE) & 3) == 1)
      cover_flat (slice, mw_material_at (tile, top, TRUE), (float) top);
  for (int bottom = MAX ((int) ceilf (eye), MW_LOWEST_CUBE); bottom < MW_LOWEST_CUBE + MW_N_CUBES;
       bottom++)
    if ((cubes << 1 >> (bottom - MW_LOWEST_CUBE) & 3) == 2)
      cover_flat (slice, mw_material_at (tile, bottom + 1, FALSE), (float) bottom);
}

static gboolean
has_left_for_good (const MwMap *tiles, MwPoint cell, MwVector direction)
{
  return (cell.x < 0 && direction.x <= 0) || (cell.y < 0 && direction.y <= 0)
         || (cell.x >= tiles->width && direction.x >= 0)
         || (cell.y >= tiles->height && direction.y >= 0);
}

void
mw_slice_cast (const MwWorld *world, const MwBody *body, MwVector direction, GArray *facets)
{
  Slice slice = { world, body, mw_body_get_eye (body), facets, facets->len, 1, NEAREST };
  MwPoint cell = mw_body_get_tile (body);
  const double along[2] = { direction.x, direction.y };
  int *const place[2] = { &cell.x, &cell.y };
  float planes[2] = { (float) (cell.x + (direction.x > 0) - slice.eye.x),
                      (float) (cell.y + (direction.y > 0) - slice.eye.y) };
  float strides[2] = { (float) (1 / MAX (fabs (direction.x), 1e-9)),
                       (float) (1 / MAX (fabs (direction.y), 1e-9)) };
  guint hidden = G_MAXUINT;

  g_array_append_vals (facets, &(MwFacet){ -G_MAXFLOAT, G_MAXFLOAT }, 1);

  while (slice.gaps > 0 && slice.near < FARTHEST
         && !has_left_for_good (world->tiles, cell, direction))
    {
      guint8 tile = mw_level_get (world->tiles, cell);
      MwPoint first = cell;
      MwFacet next;

      /* A run of like tiles is passed as one. */
      do
        {
          int axis = fabsf (planes[1]) * strides[1] < fabsf (planes[0]) * strides[0];
          int step = along[axis] > 0 ? 1 : -1;

          slice.far = MAX (fabsf (planes[axis]) * strides[axis], slice.near + NEAREST);
          next = (MwFacet){ .plane = planes[axis], .axis = axis };
          planes[axis] += (float) step;
          *place[axis] += step;
        }
      while (mw_map_contains (world->tiles, cell) && mw_map_get (world->tiles, cell) == tile
             && tile != MW_TILE_ELEVATOR && slice.far < FARTHEST
             && !mw_rect_contains (world->marked, cell)
             && !mw_rect_contains (world->marked, first));

      pass_tile (&slice, first, hidden);
      hidden = world->cubes[tile];
      slice.near = slice.far;
      slice.side = next;
    }
}
