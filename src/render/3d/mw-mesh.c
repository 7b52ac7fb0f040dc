#include "mw-mesh.h"

#include "mw-error.h"
#include "mw-lattice.h"
#include "mw-world.h"

#include <glib/gi18n.h>

#define MAX_FACES 2000000
#define MAZE_SLAB 0.25F
#define ELEVATOR_AT_REST (2 / 30.0F)

/* The solids are columns of cubes, in layers that may differ in height. */
typedef struct
{
  int count[MW_N_AXES];
  const guint8 *tiles;
  guint8 cubes[256];             /* for each tile, a bit for each layer */
  float heights[MW_N_CUBES + 1]; /* where each layer begins */
  int roof;                      /* the layer of the ceiling */
} Solids;

static guint8
get_tile (const Solids *solids, const int at[MW_N_AXES])
{
  return solids->tiles[(gsize) at[MW_AXIS_Z] * solids->count[MW_AXIS_X] + at[MW_AXIS_X]];
}

static gboolean
is_solid (const Solids *solids, const int at[MW_N_AXES], int axis)
{
  return at[axis] >= 0 && at[axis] < solids->count[axis]
         && solids->cubes[get_tile (solids, at)] >> at[MW_AXIS_Y] & 1;
}

/* Returns 1 plus the material of that side of the cube, or 0 if it is hidden or absent. */
static guint8
get_visible_material (const Solids *solids, const int at[MW_N_AXES], const MwFace *side)
{
  int next[MW_N_AXES] = { at[0], at[1], at[2] }, layer = at[MW_AXIS_Y];
  guint8 tile = get_tile (solids, at);

  next[side->axis] += side->faces_higher ? 1 : -1;
  if (!is_solid (solids, at, side->axis) || is_solid (solids, next, side->axis))
    return 0;

  return 1
         + mw_material_at (tile == MW_TILE_ELEVATOR ? MW_TILE_EMPTY : tile,
                           layer == solids->roof ? MW_N_CUBES : layer,
                           side->axis == MW_AXIS_Y && side->faces_higher);
}

static void
place (const Solids *solids, const int at[MW_N_AXES], float point[MW_N_AXES])
{
  for (int axis = 0; axis < MW_N_AXES; axis++)
    point[axis] = axis == MW_AXIS_Y ? solids->heights[at[axis]] : (float) at[axis];
}

/* Clears and returns the widest, then tallest rectangle of one material that starts at @corner. */
static MwRect
take_rectangle (guint8 *materials, MwRect bounds, MwPoint corner)
{
  guint8 *first = materials + (gsize) corner.y * bounds.width + corner.x;
  MwRect taken = { corner.x, corner.y, 1, 1 };

  while (corner.x + taken.width < bounds.width && first[taken.width] == *first)
    taken.width++;
  for (; corner.y + taken.height < bounds.height
         && memcmp (first + (gsize) taken.height * bounds.width, first, taken.width) == 0;
       taken.height++)
    memset (first + (gsize) taken.height * bounds.width, 0, taken.width);

  memset (first, 0, taken.width);
  return taken;
}

/* Adds the sides that point as @face does, of all cubes at @depth along its axis. */
static void
add_slice (MwMesh *mesh, const Solids *solids, MwFace face, int depth)
{
  int across = face.axis == MW_AXIS_X ? MW_AXIS_Z : MW_AXIS_X, up = MW_N_AXES - face.axis - across;
  MwRect bounds = { 0, 0, solids->count[across], solids->count[up] };
  g_autofree guint8 *materials = g_malloc0 (mw_rect_area (bounds));
  int at[MW_N_AXES] = { depth, depth, depth };
  guint8 *material = materials;

  for (at[up] = 0; at[up] < bounds.height; at[up]++)
    for (at[across] = 0; at[across] < bounds.width; at[across]++)
      *material++ = get_visible_material (solids, at, &face);

  at[face.axis] += face.faces_higher;
  material = materials;
  MW_FOR_EACH_CELL (corner, bounds)
    if (*material++ != 0)
      {
        GArray *faces = mesh->faces[material[-1] - 1];
        MwRect taken = take_rectangle (materials, bounds, corner);

        at[across] = taken.x;
        at[up] = taken.y;
        place (solids, at, face.low);
        at[across] += taken.width;
        at[up] += taken.height;
        place (solids, at, face.high);
        g_array_append_val (faces, face);
      }
}

static MwMesh *
new_empty (void)
{
  MwMesh *mesh = g_new0 (MwMesh, 1);

  for (MwMaterial material = 0; material < MW_N_MATERIALS; material++)
    mesh->faces[material] = g_array_new (FALSE, FALSE, sizeof (MwFace));
  return mesh;
}

static MwMesh *
new_from_solids (const Solids *solids, MwProgress *progress, GError **error)
{
  g_autoptr (MwMesh) mesh = new_empty ();

  place (solids, solids->count, mesh->size);
  for (int side = 0; side < 2 * MW_N_AXES; side++)
    for (int depth = 0; depth < solids->count[side / 2]; depth++)
      {
        add_slice (mesh, solids, (MwFace){ .axis = side / 2, side % 2 }, depth);
        if (!mw_progress_report (progress, side, 2 * MW_N_AXES, error)
            || (mw_mesh_count_faces (mesh) > MAX_FACES
                && !mw_fail (error, MW_ERROR_LIMIT,
                             _ ("The scene would be past the limit of %d million faces"),
                             MAX_FACES / 1000000)))
          return NULL;
      }

  return g_steal_pointer (&mesh);
}

static MwMesh *
new_from_level (const MwMap *level, gboolean has_ceilings, double wall_height, MwProgress *progress,
                GError **error)
{
  g_autoptr (MwWorld) world = mw_world_new (level);
  Solids solids = { { level->width, MW_N_CUBES - !has_ceilings, level->height },
                    level->cells,
                    .roof = MW_N_CUBES - 1 };

  memcpy (solids.cubes, world->cubes, sizeof solids.cubes);
  for (int layer = 0; layer <= MW_N_CUBES; layer++)
    solids.heights[layer] = (float) (MW_LOWEST_CUBE + layer);

  return new_from_solids (&solids, progress, error);
}

static MwMesh *
new_from_maze (const MwMap *map, gboolean has_ceilings, double wall_height, MwProgress *progress,
               GError **error)
{
  static const guint8 point_tiles[MW_N_LATTICE_VALUES] = { MW_TILE_EMPTY, MW_TILE_WALL,
                                                           MW_TILE_VOID };
  MwRect lattice = mw_lattice_bounds (map);
  g_autofree guint8 *tiles = g_malloc0 (mw_rect_area (lattice));
  const Solids solids = { { lattice.width, 2 + has_ceilings, lattice.height },
                          tiles,
                          { [MW_TILE_EMPTY] = 1 | 4, [MW_TILE_WALL] = 1 | 2 | 4 },
                          { -MAZE_SLAB, 0, (float) wall_height, (float) wall_height + MAZE_SLAB },
                          2 };

  for (int y = 0; y < lattice.height; y++)
    {
      guint8 *row = tiles + (gsize) y * lattice.width;

      mw_lattice_get_row (map, y, row);
      mw_lattice_open_rooms (map, y, row);
      for (int x = 0; x < lattice.width; x++)
        row[x] = point_tiles[row[x]];
    }

  return new_from_solids (&solids, progress, error);
}

MwMesh *
mw_mesh_new (const MwMap *map, gboolean has_ceilings, double wall_height, MwProgress *progress,
             GError **error)
{
  static MwMesh *(*const builders[MW_N_KINDS]) (
      const MwMap *, gboolean, double, MwProgress *,
      GError **) = { [MW_KIND_MAZE] = new_from_maze, [MW_KIND_LEVEL] = new_from_level };

  if (builders[map->kind] != NULL)
    return builders[map->kind](map, has_ceilings, wall_height, progress, error);

  mw_fail (error, MW_ERROR_INPUT, _ ("Mazewright cannot make a 3D scene of %s"),
           _ (mw_map_get_info (map)->noun));
  return NULL;
}

MwMesh *
mw_mesh_new_elevator (void)
{
  MwMesh *mesh = new_empty ();

  for (int side = 0; side < 2 * MW_N_AXES; side++)
    {
      MwFace face = { { -0.5F, 0, -0.5F }, { 0.5F, ELEVATOR_AT_REST, 0.5F }, side / 2, side % 2 };

      face.low[face.axis] = face.high[face.axis] =
          (face.faces_higher ? face.high : face.low)[face.axis];
      g_array_append_val (mesh->faces[MW_STEEL], face);
    }

  return mesh;
}

void
mw_mesh_free (MwMesh *mesh)
{
  for (MwMaterial material = 0; material < MW_N_MATERIALS; material++)
    g_array_unref (mesh->faces[material]);
  g_free (mesh);
}

gsize
mw_mesh_count_faces (const MwMesh *mesh)
{
  gsize count = 0;

  for (MwMaterial material = 0; material < MW_N_MATERIALS; material++)
    count += mesh->faces[material]->len;

  return count;
}

MwVector
mw_face_get_texel (const MwFace *face, const float point[MW_N_AXES])
{
  return MW_VECTOR (point[face->axis == MW_AXIS_X ? MW_AXIS_Z : MW_AXIS_X],
                    face->axis == MW_AXIS_Y ? point[MW_AXIS_Z] : -point[MW_AXIS_Y]);
}
