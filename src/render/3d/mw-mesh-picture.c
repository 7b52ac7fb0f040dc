/* Renders the preview of a mesh in a parallel projection. Each pixel is a line along (1, STEEPNESS,
 * 1), and shows the highest face that it meets. */

#include "mw-mesh.h"

#include <math.h>

#define STEEPNESS 2.0
#define TILT 0.8 /* how much the floor is foreshortened */

typedef struct
{
  guint32 *pixels;
  float *heights;
  MwRect bounds;
  MwVector origin;
  double scale;
  int texture_level;
} Picture;

static MwVector
project (const Picture *picture, double x, double y, double z)
{
  return MW_VECTOR (picture->origin.x + picture->scale * (x - z),
                    picture->origin.y + picture->scale * TILT * (x + z - 2 * y / STEEPNESS));
}

static gboolean
find_point (const Picture *picture, const MwFace *face, MwPoint pixel, float point[MW_N_AXES])
{
  static const double line[MW_N_AXES] = { 1, STEEPNESS, 1 };
  double across = (pixel.x + 0.5 - picture->origin.x) / picture->scale,
         down = (pixel.y + 0.5 - picture->origin.y) / picture->scale / TILT;
  const double on_floor[MW_N_AXES] = { (down + across) / 2, 0, (down - across) / 2 };
  double along = (face->low[face->axis] - on_floor[face->axis]) / line[face->axis];

  for (int axis = 0; axis < MW_N_AXES; axis++)
    {
      point[axis] = (float) (on_floor[axis] + along * line[axis]);
      if (axis != face->axis && (point[axis] < face->low[axis] || point[axis] > face->high[axis]))
        return FALSE;
    }

  return TRUE;
}

static void
paint_face (const Picture *picture, const MwFace *face, MwMaterial material)
{
  static const double shades[MW_N_AXES] = { 0.45, 0, 0.25 };
  const float *low = face->low, *high = face->high;
  const guint32 *texels = mw_material_get_texture (material)->levels[picture->texture_level];
  int size = MW_TEXTURE_SIZE >> picture->texture_level;
  MwVector first = { project (picture, low[0], 0, high[2]).x,
                     project (picture, low[0], high[1], low[2]).y },
           last = { project (picture, high[0], 0, low[2]).x,
                    project (picture, high[0], low[1], high[2]).y };

  MW_FOR_EACH_CELL (pixel,
                    mw_rect_intersect (picture->bounds, mw_rect_between (mw_vector_to_cell (first),
                                                                         mw_vector_to_cell (last))))
    {
      int index = pixel.y * picture->bounds.width + pixel.x;
      float point[MW_N_AXES];

      if (!find_point (picture, face, pixel, point)
          || (picture->pixels[index] != 0 && point[MW_AXIS_Y] <= picture->heights[index]))
        continue;

      MwVector texel = mw_face_get_texel (face, point);
      MwColor color = texels[((int) floor (texel.y * size) & (size - 1)) * size
                             + ((int) floor (texel.x * size) & (size - 1))];

      picture->heights[index] = point[MW_AXIS_Y];
      picture->pixels[index] =
          0xff000000 | mw_color_mix (color & 0xffffff, MW_BLACK, shades[face->axis]);
    }
}

cairo_surface_t *
mw_mesh_make_picture (const MwMesh *mesh, int side)
{
  double span = mesh->size[MW_AXIS_X] + mesh->size[MW_AXIS_Z],
         rise = 2 * mesh->size[MW_AXIS_Y] / STEEPNESS;
  double scale = side / fmax (span, TILT * (span + rise + 1));
  MwRect bounds = { 0, 0, (int) ceil (scale * span),
                    (int) ceil (scale * TILT * (span + rise + 1)) };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, bounds.width, bounds.height);
  g_autofree float *heights = g_new0 (float, mw_rect_area (bounds));
  const Picture picture = { (guint32 *) cairo_image_surface_get_data (image),
                            heights,
                            bounds,
                            { scale * mesh->size[MW_AXIS_Z], scale * TILT * rise },
                            scale,
                            CLAMP (MW_TEXTURE_BITS - (int) log2 (scale + 1), 0, MW_TEXTURE_BITS) };

  for (MwMaterial material = 0; material < MW_N_MATERIALS; material++)
    for (guint i = 0; i < mesh->faces[material]->len; i++)
      if (g_array_index (mesh->faces[material], MwFace, i).faces_higher)
        paint_face (&picture, &g_array_index (mesh->faces[material], MwFace, i), material);

  cairo_surface_mark_dirty (image);
  return image;
}
