/* Renders a level by ray casting. The world consists of upright columns, so all rays in one compass
 * direction share a vertical slice, in which each pixel looks up the face that it hits. */

#include "mw-first-person.h"

#include "mw-level-moves.h"
#include "mw-slices.h"

#define FIELD_OF_VIEW (100 * G_PI / 180) /* from top to bottom */
#define SLICES_PER_PIXEL 2
#define SPRITE_RANGE 40
#define REACH 40
#define MARK_COLOR 0x3584e4
#define FOG_STEPS 4096
#define MAX_THREADS 8
#define BATCH 64

/* The light for each axis is out of 256. */
static const guint surface_lights[][3] = {
  [MW_LIGHT_FOR_EDITING] = { 100, 122, 136 }, [MW_LIGHT_OF_THE_GAME] = { 100, 122, 42 }
};

/* The coordinates are x and y as on the plan, and z upwards. */
typedef struct
{
  float at[3];
} Ray;

typedef struct
{
  const guint32 *texels;
  float depth, left, top, size; /* the last three in pixels */
} Sprite;

typedef struct
{
  const MwWorld *world;
  const MwBody *body;
  MwPosition eye;
  Ray within_tile;       /* the eye's position in its tile, for the textures */
  Ray look, right, down; /* The last two are one pixel long. */
  int width, height;
  float focal;    /* in pixels */
  int resolution; /* slices to each eighth of the compass */
  const guint *lights;
  MwColor sky;
  float fog_scale;
  guint16 fog[FOG_STEPS]; /* out of 256 */
  GArray *sprites;
  guint32 *pixels;
} Scene;

/* A strip is the columns of pixels that one thread renders. */
typedef struct
{
  const Scene *scene;
  int first, end;
  GArray *facets;
  guint *cursors; /* for each slice, one more than the facet last seen; 0 until it is cast */
} Strip;

/* A batch is some pixels of a row. Each step is taken for all of them before the next, so that the
 * compiler can vectorize it. */
typedef struct
{
  float rays[3][BATCH], lengths[BATCH], slopes[BATCH];
  int slices[BATCH];
  int u[BATCH], v[BATCH], densities[BATCH], fog_steps[BATCH];
} Batch;

static inline int
get_fog_step (const Scene *scene, float distance)
{
  return (int) MIN (distance * scene->fog_scale, FOG_STEPS - 1);
}

static inline guint32
apply_fog (const Scene *scene, guint32 texel, guint light, int fog_step)
{
  guint fog = scene->fog[fog_step];

  return 0xff000000 | mw_blend (texel, light * (256 - fog) >> 8, scene->sky, fog);
}

/* @u and @v are in texels. @density, in texels for each pixel, chooses the mipmap level. */
static inline guint32
sample (const MwTexture *texture, int u, int v, int density)
{
  int level = (int) g_bit_storage (2 * (gulong) density + 1) - 1, mask = MW_TEXTURE_SIZE - 1;

  return texture
      ->levels[level][((v & mask) >> level << (MW_TEXTURE_BITS - level)) + ((u & mask) >> level)];
}

static inline Ray
get_ray (const Scene *scene, int x, int y)
{
  float across = (float) x + 0.5F - (float) scene->width / 2,
        down = (float) y + 0.5F - (float) scene->height / 2;

  return (Ray){ { scene->look.at[0] + across * scene->right.at[0] + down * scene->down.at[0],
                  scene->look.at[1] + across * scene->right.at[1] + down * scene->down.at[1],
                  scene->look.at[2] + across * scene->right.at[2] + down * scene->down.at[2] } };
}

static void
cast (Strip *strip, int slice)
{
  int resolution = strip->scene->resolution, quarter = slice / (2 * resolution + 1);
  double major = quarter & 1 ? -1 : 1,
         minor = (slice % (2 * resolution + 1) + 0.5) / resolution - 1;

  strip->cursors[slice] = strip->facets->len + 1;
  mw_slice_cast (strip->scene->world, strip->scene->body,
                 quarter & 2 ? MW_VECTOR (minor, major) : MW_VECTOR (major, minor), strip->facets);
}

/* Slices are evenly spaced along the sides of a square round the eye. */
static inline int
find_slice (int resolution, Ray ray, float *slope)
{
  int is_steep = fabsf (ray.at[1]) > fabsf (ray.at[0]);
  float major = is_steep ? ray.at[1] : ray.at[0], minor = is_steep ? ray.at[0] : ray.at[1],
        scale = 1 / (fabsf (major) + 1e-12F);

  *slope = ray.at[2] * scale;
  return (2 * is_steep + (major < 0)) * (2 * resolution + 1)
         + (int) ((minor * scale + 1) * (float) resolution);
}

static inline const MwFacet *
find_facet (Strip *strip, int slice, float slope)
{
  guint *cursor = &strip->cursors[slice];

  if (G_UNLIKELY (*cursor == 0))
    cast (strip, slice);

  const MwFacet *facet = &g_array_index (strip->facets, MwFacet, *cursor - 1);

  for (; slope < facet->low; facet--)
    --*cursor;
  for (; slope > facet->high; facet++)
    ++*cursor;
  return facet;
}

static inline float
dot (Ray a, Ray b)
{
  return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

/* Returns the depth along the line of sight. @ray is the ray's component on the facet's axis. */
static inline float
get_depth (const MwFacet *facet, float ray)
{
  float depth = fabsf (facet->plane / ray);

  return depth < 1000 ? depth : 1000;
}

/* Shades the pixels from @first up to @end, which all show the same face. */
static void
shade (const Scene *scene, Batch *batch, MwFacet facet, int first, int end,
       guint32 *restrict pixels)
{
  int across = facet.axis == 0, down = facet.axis == 2 ? 1 : 2;
  float u = scene->within_tile.at[across], v = scene->within_tile.at[down],
        sign = facet.axis == 2 ? 1 : -1;
  float blur = facet.axis == 2 ? 0.4F / (fabsf (facet.plane) + 1e-12F) : 0,
        density = MW_TEXTURE_SIZE / scene->focal;
  guint light = facet.is_marked ? 256 : scene->lights[facet.axis];

  if (facet.texture == NULL)
    {
      for (int i = first; i < end; i++)
        pixels[i] = 0xff000000 | scene->sky;
      return;
    }

  for (int i = first; i < end; i++)
    {
      float depth = get_depth (&facet, batch->rays[facet.axis][i]);

      batch->u[i] = (int) ((u + depth * batch->rays[across][i]) * MW_TEXTURE_SIZE);
      batch->v[i] = (int) ((v + sign * depth * batch->rays[down][i]) * MW_TEXTURE_SIZE);
      batch->densities[i] =
          (int) MIN (depth * density * (1 + blur * depth), MW_TEXTURE_SIZE / 2.0F);
      batch->fog_steps[i] = get_fog_step (scene, depth * batch->lengths[i]);
    }

  for (int i = first; i < end; i++)
    {
      guint32 texel = sample (facet.texture, batch->u[i], batch->v[i], batch->densities[i]);

      pixels[i] =
          apply_fog (scene, facet.is_marked ? mw_blend (texel, 128, MARK_COLOR, 128) : texel, light,
                     batch->fog_steps[i]);
    }
}

static void
trace (Strip *strip, int x, int y, int count)
{
  const Scene *scene = strip->scene;
  guint32 *pixels = scene->pixels + y * scene->width + x;
  Batch batch;

  for (int i = 0; i < BATCH; i++)
    {
      Ray ray = get_ray (scene, x + i, y);

      for (int axis = 0; axis < 3; axis++)
        batch.rays[axis][i] = ray.at[axis];
      batch.lengths[i] = sqrtf (dot (ray, ray));
      batch.slices[i] = find_slice (scene->resolution, ray, &batch.slopes[i]);
    }

  for (int first = 0, end; first < count; first = end)
    {
      MwFacet face = *find_facet (strip, batch.slices[first], batch.slopes[first]);

      for (end = first + 1; end < count; end++)
        {
          const MwFacet *next = find_facet (strip, batch.slices[end], batch.slopes[end]);

          if (next->texture != face.texture || next->plane != face.plane || next->axis != face.axis
              || next->is_marked != face.is_marked)
            break;
        }
      shade (scene, &batch, face, first, end, pixels);
    }
}

static void
draw_sprite (Strip *strip, const Sprite *sprite)
{
  const Scene *scene = strip->scene;
  int side = (int) sprite->size;

  MW_FOR_EACH_CELL (
      at, mw_rect_intersect (MW_RECT (strip->first, 0, strip->end - strip->first, scene->height),
                             MW_RECT ((int) sprite->left, (int) sprite->top, side, side)))
    {
      guint32 texel =
          sprite->texels[(at.y - (int) sprite->top) * MW_TEXTURE_SIZE / side * MW_TEXTURE_SIZE
                         + (at.x - (int) sprite->left) * MW_TEXTURE_SIZE / side];
      Ray ray = get_ray (scene, at.x, at.y);

      float slope;

      if (texel >> 24 < 128)
        continue;

      int slice = find_slice (scene->resolution, ray, &slope);
      const MwFacet *facet = find_facet (strip, slice, slope);

      if (facet->texture == NULL || sprite->depth < get_depth (facet, ray.at[facet->axis]))
        scene->pixels[at.y * scene->width + at.x] = apply_fog (
            scene, texel, 256, get_fog_step (scene, sprite->depth * sqrtf (dot (ray, ray))));
    }
}

static gpointer
render_strip (gpointer data)
{
  Strip *strip = data;
  const Scene *scene = strip->scene;
  g_autoptr (GArray) facets = g_array_new (FALSE, FALSE, sizeof (MwFacet));
  g_autofree guint *cursors = g_new0 (guint, 4 * (2 * scene->resolution + 1));

  strip->facets = facets;
  strip->cursors = cursors;
  for (int y = 0; y < scene->height; y++)
    for (int x = strip->first; x < strip->end; x += BATCH)
      trace (strip, x, y, MIN (BATCH, strip->end - x));

  for (guint i = 0; i < scene->sprites->len; i++)
    draw_sprite (strip, &g_array_index (scene->sprites, Sprite, i));
  return NULL;
}

static gboolean
is_taken (const Scene *scene, MwPoint cell)
{
  for (int i = 0; i < scene->world->pickup_count; i++)
    if (mw_point_equal (scene->world->pickups[i], cell))
      return (scene->body->taken >> i & 1) != 0;

  return FALSE;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  return (((const Sprite *) a)->depth < ((const Sprite *) b)->depth)
         - (((const Sprite *) a)->depth > ((const Sprite *) b)->depth);
}

static void
add_sprite (Scene *scene, guint8 thing, MwPosition foot)
{
  float tall = thing == MW_THING_FINISH                              ? 0.6F
               : thing == MW_THING_GRUNT || thing == MW_THING_KNIGHT ? 0.45F
                                                                     : 0.28F;
  Ray offset = { { (float) (foot.x - scene->eye.x), (float) (foot.y - scene->eye.y),
                   (float) (foot.z - scene->eye.z) + tall / 2 } };
  float depth = dot (offset, scene->look), scale = scene->focal / depth;
  Sprite sprite = {
    mw_sprite_get (thing), depth,
    (float) scene->width / 2 + (dot (offset, scene->right) * scene->focal - tall / 2) * scale,
    (float) scene->height / 2 + (dot (offset, scene->down) * scene->focal - tall / 2) * scale,
    tall * scale
  };

  if (depth >= 0.08F)
    g_array_append_val (scene->sprites, sprite);
}

static void
find_sprites (Scene *scene, const MwRun *run, int frame)
{
  const MwMap *tiles = scene->world->tiles;
  MwPoint middle = mw_body_get_tile (scene->body);

  MW_FOR_EACH_CELL (
      cell, mw_rect_intersect (mw_map_bounds (tiles), mw_rect_around (middle, SPRITE_RANGE)))
    {
      const MwTile *thing = mw_thing_lookup (mw_map_get (tiles, cell));

      if (thing != NULL && thing->symbol != MW_THING_START && !is_taken (scene, cell))
        add_sprite (
            scene, thing->symbol,
            (MwPosition){ cell.x + 0.5, cell.y + 0.5, mw_thing_get_voxel (tiles, cell).height });
    }

  for (int i = 0; run != NULL && run->enemies != NULL && i < run->fight->n_enemies; i++)
    {
      const MwEnemy *enemy = &run->fight->enemies[i];
      const MwEnemyPlace *place = &mw_run_get_enemies (run, frame)[i];
      float foot = place->position.y - mw_enemy_get_size (enemy).y - MW_FLOOR_ONE_Y;

      if (mw_enemy_place_is_shown (place))
        add_sprite (scene, enemy->is_knight ? MW_THING_KNIGHT : MW_THING_GRUNT,
                    (MwPosition){ place->position.x / MW_TILE_UNITS,
                                  place->position.z / MW_TILE_UNITS, foot / MW_TILE_UNITS });
    }

  g_array_sort (scene->sprites, compare_depths);
}

/* The game blends towards the sky by clamp ((0.03 × distance × strength) ^ 0.6, 0, 1). */
static void
prepare_fog (Scene *scene)
{
  for (int i = 0; i < 3; i++)
    scene->sky = scene->sky << 8 | (MwColor) lround (255 * scene->world->sky[i]);

  scene->fog_scale = (float) (0.03 * scene->world->fog * (FOG_STEPS - 1));
  for (int i = 0; i < FOG_STEPS; i++)
    scene->fog[i] = (guint16) lroundf (256 * powf ((float) i / (FOG_STEPS - 1), 0.6F));
}

static Ray
to_ray (MwVec3 direction, float length)
{
  return (Ray){ { direction.x * length, direction.z * length, direction.y * length } };
}

static void
aim_camera (Scene *scene)
{
  /* The offset keeps all texture coordinates positive. */
  const double offset = 1024;
  MwViewAxes axes = mw_body_get_axes (scene->body);
  MwVec3 look = axes.look, left = axes.left;

  scene->eye = mw_body_get_eye (scene->body);
  scene->within_tile =
      (Ray){ { (float) (offset + fmod (scene->eye.x, 1)), (float) (offset + fmod (scene->eye.y, 1)),
               (float) (offset - fmod (scene->eye.z, 1)) } };
  scene->focal = (float) (scene->height / 2.0 / tan (FIELD_OF_VIEW / 2));
  scene->resolution = 1 + (int) (SLICES_PER_PIXEL * scene->focal);
  scene->look = to_ray (look, 1);
  scene->right = to_ray (left, -1 / scene->focal);
  scene->down =
      to_ray (MW_VEC3 (left.y * look.z - left.z * look.y, left.z * look.x - left.x * look.z,
                       left.x * look.y - left.y * look.x),
              1 / scene->focal);
}

/* @run may be NULL. */
static cairo_surface_t *
render (const MwWorld *world, const MwBody *body, const MwRun *run, int frame, MwLight light,
        int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (GArray) sprites = g_array_new (FALSE, FALSE, sizeof (Sprite));
  Scene scene = { world,
                  body,
                  .width = width,
                  .height = height,
                  .lights = surface_lights[light],
                  .sprites = sprites,
                  .pixels = (guint32 *) cairo_image_surface_get_data (image) };
  int count = CLAMP ((int) g_get_num_processors (), 1, MAX_THREADS);
  GThread *threads[MAX_THREADS];
  Strip strips[MAX_THREADS];

  aim_camera (&scene);
  prepare_fog (&scene);
  find_sprites (&scene, run, frame);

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

cairo_surface_t *
mw_first_person_render (const MwWorld *world, const MwBody *body, MwLight light, int width,
                        int height)
{
  return render (world, body, NULL, 0, light, width, height);
}

cairo_surface_t *
mw_first_person_render_run (const MwRun *run, int frame, MwLight light, int width, int height)
{
  return render (run->world, mw_run_get_body (run, frame), run, frame, light, width, height);
}

gboolean
mw_first_person_pick (const MwWorld *world, const MwBody *body, MwPoint *tile)
{
  MwPosition eye = mw_body_get_eye (body);
  MwVec3 look = mw_body_get_axes (body).look;

  for (int step = 1; step < 100 * REACH; step++)
    {
      double distance = step / 100.0, z = eye.z + look.y * distance;
      int cube = (int) floor (z) - MW_LOWEST_CUBE;

      *tile = mw_vector_to_cell (MW_VECTOR (eye.x + look.x * distance, eye.y + look.z * distance));
      if (z < 0 || (cube < MW_N_CUBES && (mw_world_get_cubes (world, *tile) >> cube & 1)))
        return mw_map_contains (world->tiles, *tile);
    }

  return FALSE;
}
