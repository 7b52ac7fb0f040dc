/* Builds the surface of a map's solids from few rectangles. X is the column, Y the height above
 * Floor 1 and Z the row; a tile is one unit. */

#pragma once

#include "mw-map.h"
#include "mw-materials.h"
#include "mw-progress.h"

enum
{
  MW_AXIS_X,
  MW_AXIS_Y,
  MW_AXIS_Z,
  MW_N_AXES
};

typedef struct
{
  float low[MW_N_AXES], high[MW_N_AXES]; /* Its corners are equal along its axis. */
  guint8 axis;
  gboolean faces_higher;
} MwFace;

typedef struct
{
  GArray *faces[MW_N_MATERIALS];
  float size[MW_N_AXES]; /* from 0 to the far corner */
} MwMesh;

/* A maze has a tile for each lattice point, and walls of @wall_height. Elevators are left out. */
MwMesh *mw_mesh_new (const MwMap *map, gboolean has_ceilings, double wall_height,
                     MwProgress *progress, GError **error);
/* Returns an elevator at rest, centred on the origin. */
MwMesh *mw_mesh_new_elevator (void);
void mw_mesh_free (MwMesh *mesh);
gsize mw_mesh_count_faces (const MwMesh *mesh);

/* Returns where @point lies in the texture, which repeats every unit and is upright on walls. */
MwVector mw_face_get_texel (const MwFace *face, const float point[MW_N_AXES]);

/* Returns an ARGB view from above the bottom right corner, whose longer side is @side. */
cairo_surface_t *mw_mesh_make_picture (const MwMesh *mesh, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMesh, mw_mesh_free)
