/* One ray for each column of pixels, which goes from tile to tile and draws the faces that it
 * passes. Looking up and down shifts the image, so upright edges stay upright. */

#include "mw-first-person.h"

#include "mw-level-moves.h"
#include "mw-materials.h"

#include <math.h>

#define FIELD_OF_VIEW (100 * G_PI / 180) /* from top to bottom */
#define MAX_SHOWN_PITCH 1.05
#define NEAREST 0.002F
#define FARTHEST 400.0F
#define SPRITE_RANGE 40
#define REACH 40
#define PIT_DEPTH 4
#define MARK_COLOR 0x3584e4
#define FOG_STEPS 4096
#define MAX_THREADS 8

/* Out of 256. */
enum
{
  LIGHT_TOP = 256,
  LIGHT_NORTH_SOUTH = 232,
  LIGHT_EAST_WEST = 196,
  LIGHT_UNDERSIDE = 180
};

typedef struct
{
  const guint32 *texels;
  float depth, left, top, size; /* the last three in pixels */
} Sprite;

typedef struct
{
  const MwWorld *world;
  MwPosition eye;
  MwVector forward;
  int width, height;
  float focal, horizon; /* in pixels */
  MwColor sky;
  float fog_scale;
  guint16 fog[FOG_STEPS]; /* out of 256 */
  GArray *sprites;
  guint32 *pixels;
} Scene;

typedef struct
{
  const Scene *scene;
  float dx, dy;  /* for each unit of depth */
  float stretch; /* dx² + dy² */
  guint32 *colors;
  float *depths;
  int uncovered;
  gboolean is_marked; /* the tile that is being drawn */
} Column;

static guint32
blend (guint32 color, guint share, guint32 other, guint other_share)
{
  return (((color & 0xff00ff) * share + (other & 0xff00ff) * other_share) >> 8 & 0xff00ff)
         | (((color & 0xff00) * share + (other & 0xff00) * other_share) >> 8 & 0xff00);
}

static inline void
put (Column *column, int y, float depth, guint32 texel, guint light)
{
  const Scene *scene = column->scene;
  float slope = (scene->horizon - (float) y - 0.5F) / scene->focal;
  float step = depth * sqrtf (column->stretch + slope * slope) * scene->fog_scale;
  guint fog = scene->fog[step < FOG_STEPS - 1 ? (int) step : FOG_STEPS - 1];

  if (column->is_marked)
    texel = blend (texel, 128, MARK_COLOR, 128);

  column->uncovered -= column->depths[y] == FARTHEST;
  column->depths[y] = depth;
  column->colors[y] = blend (texel, light * (256 - fog) >> 8, scene->sky, fog);
}

/* @density is texels to a pixel. */
static inline guint32
sample (const MwTexture *texture, float u, float v, float density)
{
  int level = density < 1                         ? 0
              : density >= MW_TEXTURE_SIZE / 2.0F ? MW_TEXTURE_BITS
                                                  : (int) g_bit_storage ((gulong) density);
  int mask = MW_TEXTURE_SIZE - 1;

  return texture
      ->levels[level][(((int) (v * MW_TEXTURE_SIZE) & mask) >> level << (MW_TEXTURE_BITS - level))
                      + (((int) (u * MW_TEXTURE_SIZE) & mask) >> level)];
}

/* The first pixel at or below where @z is seen at @depth. */
static int
project (const Scene *scene, float z, float depth)
{
  float y = ceilf (scene->horizon - (z - (float) scene->eye.z) * scene->focal / depth - 0.5F);

  return y < 0 ? 0 : y > (float) scene->height ? scene->height : (int) y;
}

static void
draw_side (Column *column, MwMaterial material, float bottom, float top, float depth,
           gboolean east_west)
{
  const Scene *scene = column->scene;
  const MwTexture *texture = mw_material_get_texture (material);
  float u = east_west ? (float) scene->eye.y + column->dy * depth
                      : (float) scene->eye.x + column->dx * depth;
  float step = depth / scene->focal;

  for (int y = project (scene, top, depth), end = project (scene, bottom, depth); y < end; y++)
    if (depth < column->depths[y])
      put (column, y, depth,
           sample (texture, u,
                   top - (float) scene->eye.z + ((float) y + 0.5F - scene->horizon) * step,
                   MW_TEXTURE_SIZE * step),
           east_west ? LIGHT_EAST_WEST : LIGHT_NORTH_SOUTH);
}

static void
draw_flat (Column *column, MwMaterial material, float z, float near, float far)
{
  const Scene *scene = column->scene;
  const MwTexture *texture = mw_material_get_texture (material);
  float drop = (float) scene->eye.z - z;
  float coarseness = MW_TEXTURE_SIZE / scene->focal, grazing = 0.4F / fabsf (drop);
  int first = project (scene, z, drop > 0 ? far : near),
      end = project (scene, z, drop > 0 ? near : far);

  for (int y = first; y < end; y++)
    {
      float depth = drop * scene->focal / ((float) y + 0.5F - scene->horizon);

      if (depth > 0 && depth < column->depths[y])
        put (column, y, depth,
             sample (texture, (float) scene->eye.x + column->dx * depth,
                     (float) scene->eye.y + column->dy * depth,
                     coarseness * depth * (1 + depth * grazing)),
             drop > 0 ? LIGHT_TOP : LIGHT_UNDERSIDE);
    }
}

/* @hidden are the cubes that the tile before had too, whose sides therefore cannot be seen. */
static void
draw_tile (Column *column, MwPoint cell, guint hidden, float near, float far, gboolean east_west)
{
  const Scene *scene = column->scene;
  guint8 tile = mw_level_get (scene->world->tiles, cell);
  guint cubes = scene->world->cubes[tile];
  float eye = (float) scene->eye.z,
        lift =
            tile == MW_TILE_ELEVATOR ? (float) mw_world_get_elevator_top (scene->world, cell) : 0;

  column->is_marked = mw_rect_contains (scene->world->marked, cell);

  /* The side of a pit. */
  if (cubes & ~hidden & 1)
    draw_side (column, mw_material_at (tile, 0, FALSE), -PIT_DEPTH, MW_LOWEST_CUBE, near,
               east_west);

  for (int cube = 0; cubes >> cube != 0; cube++)
    {
      int top = MW_LOWEST_CUBE + cube + 1;

      if (!(cubes >> cube & 1))
        continue;

      if (!(hidden >> cube & 1))
        draw_side (column, mw_material_at (tile, top, FALSE), (float) top - 1, (float) top, near,
                   east_west);
      if (!(cubes >> cube & 2) && eye > (float) top)
        draw_flat (column, mw_material_at (tile, top, TRUE), (float) top, near, far);
      if (!(cubes << 1 >> cube & 1) && eye < (float) top - 1)
        draw_flat (column, mw_material_at (tile, top, FALSE), (float) top - 1, near, far);
    }

  if (lift > 0 && hidden != G_MAXUINT)
    draw_side (column, MW_STEEL, 0, lift, near, east_west);
  if (lift > 0 && eye > lift)
    draw_flat (column, MW_STEEL, lift, near, far);
}

static gboolean
has_left_for_good (const MwMap *tiles, MwPoint cell, const Column *column)
{
  return (cell.x < 0 && column->dx <= 0) || (cell.y < 0 && column->dy <= 0)
         || (cell.x >= tiles->width && column->dx >= 0)
         || (cell.y >= tiles->height && column->dy >= 0);
}

static void
cast (Column *column)
{
  const Scene *scene = column->scene;
  MwPoint cell = mw_vector_to_cell (MW_VECTOR (scene->eye.x, scene->eye.y));
  float step_x = 1 / fmaxf (fabsf (column->dx), 1e-9F),
        step_y = 1 / fmaxf (fabsf (column->dy), 1e-9F);
  float next_x =
      step_x * (float) (column->dx > 0 ? cell.x + 1 - scene->eye.x : scene->eye.x - cell.x);
  float next_y =
      step_y * (float) (column->dy > 0 ? cell.y + 1 - scene->eye.y : scene->eye.y - cell.y);
  float near = NEAREST;
  guint hidden = G_MAXUINT;
  gboolean east_west = FALSE;

  while (column->uncovered > 0 && near < FARTHEST
         && !has_left_for_good (scene->world->tiles, cell, column))
    {
      float far = fmaxf (fminf (next_x, next_y), near);

      draw_tile (column, cell, hidden, near, far, east_west);
      hidden = mw_world_get_cubes (scene->world, cell);
      near = far;
      east_west = next_x < next_y;
      *(east_west ? &next_x : &next_y) += east_west ? step_x : step_y;
      *(east_west ? &cell.x : &cell.y) += (east_west ? column->dx : column->dy) > 0 ? 1 : -1;
    }
}

static void
draw_sprites (Column *column, int x)
{
  const Scene *scene = column->scene;

  for (guint i = 0; i < scene->sprites->len; i++)
    {
      const Sprite *sprite = &g_array_index (scene->sprites, Sprite, i);
      float u = ((float) x + 0.5F - sprite->left) / sprite->size;

      if (u < 0 || u >= 1)
        continue;

      for (int y = (int) fmaxf (0, ceilf (sprite->top));
           (float) y < fminf ((float) scene->height, sprite->top + sprite->size - 1); y++)
        {
          guint32 texel =
              sprite->texels[(int) (((float) y - sprite->top) / sprite->size * MW_TEXTURE_SIZE)
                                 * MW_TEXTURE_SIZE
                             + (int) (u * MW_TEXTURE_SIZE)];

          if (texel >> 24 >= 128 && sprite->depth < column->depths[y])
            put (column, y, sprite->depth, texel, LIGHT_TOP);
        }
    }
}

typedef struct
{
  const Scene *scene;
  int first, end;
} Strip;

static gpointer
render_strip (gpointer data)
{
  const Strip *strip = data;
  const Scene *scene = strip->scene;
  g_autofree guint32 *colors = g_new0 (guint32, scene->height);
  g_autofree float *depths = g_new0 (float, scene->height);

  for (int x = strip->first; x < strip->end; x++)
    {
      float side = ((float) x + 0.5F - (float) scene->width / 2) / scene->focal;
      Column column = { scene,
                        (float) (scene->forward.x - scene->forward.y * side),
                        (float) (scene->forward.y + scene->forward.x * side),
                        1 + side * side,
                        colors,
                        depths,
                        scene->height };

      for (int y = 0; y < scene->height; y++)
        {
          colors[y] = scene->sky;
          depths[y] = FARTHEST;
        }

      cast (&column);
      column.is_marked = FALSE;
      draw_sprites (&column, x);
      for (int y = 0; y < scene->height; y++)
        scene->pixels[y * scene->width + x] = 0xff000000 | colors[y];
    }

  return NULL;
}

static void
find_sprites (Scene *scene)
{
  const MwMap *tiles = scene->world->tiles;
  MwPoint middle = mw_vector_to_cell (MW_VECTOR (scene->eye.x, scene->eye.y));

  MW_FOR_EACH_CELL (cell,
                    mw_rect_intersect (mw_map_bounds (tiles),
                                       MW_RECT (middle.x - SPRITE_RANGE, middle.y - SPRITE_RANGE,
                                                2 * SPRITE_RANGE + 1, 2 * SPRITE_RANGE + 1)))
    {
      const MwTile *thing = mw_thing_lookup (mw_map_get (tiles, cell));
      MwVector offset = { cell.x + 0.5 - scene->eye.x, cell.y + 0.5 - scene->eye.y };
      double depth = offset.x * scene->forward.x + offset.y * scene->forward.y;

      if (thing == NULL || thing->symbol == MW_THING_START || depth < 0.08)
        continue;

      double tall = thing->symbol == MW_THING_FINISH                                      ? 0.6
                    : thing->symbol == MW_THING_GRUNT || thing->symbol == MW_THING_KNIGHT ? 0.45
                                                                                          : 0.28;
      double scale = scene->focal / depth,
             across = offset.y * scene->forward.x - offset.x * scene->forward.y;
      Sprite sprite = { mw_sprite_get (thing->symbol), (float) depth,
                        (float) (scene->width / 2.0 + (across - tall / 2) * scale),
                        (float) (scene->horizon
                                 - (mw_footing_of_thing (tiles, cell).height + tall - scene->eye.z)
                                       * scale),
                        (float) (tall * scale) };

      if (sprite.left < (float) scene->width && sprite.left + sprite.size > 0)
        g_array_append_val (scene->sprites, sprite);
    }
}

/* The game blends towards the sky by clamp ((0.03 × distance × strength) ^ 0.6, 0, 1). */
static void
prepare_air (Scene *scene)
{
  for (int i = 0; i < 3; i++)
    scene->sky = scene->sky << 8 | (MwColor) lround (255 * scene->world->sky[i]);

  scene->fog_scale = (float) (0.03 * scene->world->fog * (FOG_STEPS - 1));
  for (int i = 0; i < FOG_STEPS; i++)
    scene->fog[i] = (guint16) lroundf (256 * powf ((float) i / (FOG_STEPS - 1), 0.6F));
}

cairo_surface_t *
mw_first_person_render (const MwWorld *world, const MwBody *body, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (GArray) sprites = g_array_new (FALSE, FALSE, sizeof (Sprite));
  double focal = height / 2.0 / tan (FIELD_OF_VIEW / 2);
  Scene scene = {
    .world = world,
    .eye = { body->feet.x, body->feet.y, body->feet.z + MW_EYE_HEIGHT },
    .forward = { sin (body->heading), -cos (body->heading) },
    .width = width,
    .height = height,
    .focal = (float) focal,
    .horizon = (float) (height / 2.0
                        + focal * tan (CLAMP (body->pitch, -MAX_SHOWN_PITCH, MAX_SHOWN_PITCH))),
    .sprites = sprites,
    .pixels = (guint32 *) cairo_image_surface_get_data (image),
  };
  int count = CLAMP ((int) g_get_num_processors (), 1, MAX_THREADS);
  GThread *threads[MAX_THREADS];
  Strip strips[MAX_THREADS];

  prepare_air (&scene);
  find_sprites (&scene);

  for (int i = 0; i < count; i++)
    {
      strips[i] = (Strip){ &scene, width * i / count, width * (i + 1) / count };
      threads[i] = g_thread_new ("eye", render_strip, &strips[i]);
    }
  for (int i = 0; i < count; i++)
    g_thread_join (threads[i]);

  cairo_surface_mark_dirty (image);
  return image;
}

gboolean
mw_first_person_pick (const MwWorld *world, const MwBody *body, MwPoint *tile)
{
  double slope = tan (CLAMP (body->pitch, -MAX_SHOWN_PITCH, MAX_SHOWN_PITCH));

  for (int step = 1; step < 100 * REACH; step++)
    {
      double depth = step / 100.0, z = body->feet.z + MW_EYE_HEIGHT + slope * depth;
      int cube = (int) floor (z) - MW_LOWEST_CUBE;

      *tile = mw_vector_to_cell (MW_VECTOR (body->feet.x + sin (body->heading) * depth,
                                            body->feet.y - cos (body->heading) * depth));
      if (z < 0 || (cube < MW_N_CUBES && (mw_world_get_cubes (world, *tile) >> cube & 1)))
        return mw_map_contains (world->tiles, *tile);
    }

  return FALSE;
}
