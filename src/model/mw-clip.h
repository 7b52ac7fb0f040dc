#pragma once

#include "mw-map.h"
#include "mw-region.h"

/* A clip is a copied piece of a map, with the start and end if their cells are in it. It never
 * changes, so threads can share it. */
typedef struct
{
  MwMap *map;
  MwRegion shape; /* the cells of that map which belong to the piece */
} MwClip;

/* Makes a clip of the whole @map, and takes ownership of it. */
MwClip *mw_clip_new (MwMap *map);
/* @area must lie inside @map, and not be empty. */
MwClip *mw_clip_copy (const MwMap *map, const MwRegion *area);
MwClip *mw_clip_transform (const MwClip *clip, MwTransform transform);
MwClip *mw_clip_ref (MwClip *clip);
void mw_clip_unref (MwClip *clip);

/* What falls off the map is left out. */
void mw_clip_paste (MwMap *map, const MwClip *clip, MwPoint corner);
/* Replaces @area with open ground. */
void mw_map_clear (MwMap *map, const MwRegion *area);
/* Fills @area with whatever surrounds it most. */
void mw_map_fill_gap (MwMap *map, const MwRegion *area);
MwMap *mw_map_transform (const MwMap *map, MwTransform transform);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwClip, mw_clip_unref)

/* Each kind of map supplies these, for the work that goes beyond moving bytes. */
struct _MwClipFuncs
{
  /* Each is called once the bytes are in place. */
  void (*copied) (MwMap *clip, const MwMap *map, const MwRegion *area);
  void (*transformed) (MwMap *transformed, const MwMap *clip, MwTransform transform);
  void (*reshaped) (MwMap *reshaped, const MwMap *map, const MwReshape *reshape);
  /* These move the bytes themselves. @area is the part of the map concerned. */
  void (*paste) (MwMap *map, const MwMap *clip, MwPoint corner, const MwRegion *area);
  void (*clear) (MwMap *map, const MwRegion *area);

  /* @counts says how often each byte occurs beside @area. */
  void (*fill_gap) (MwMap *map, const MwRegion *area, const int counts[256]);

  gboolean (*has_content) (const MwMap *map, MwPoint cell);
  gboolean (*find_mark) (const MwMap *map, MwRole role, MwPoint *cell);
};

extern const MwClipFuncs mw_maze_clip_funcs;
extern const MwClipFuncs mw_level_clip_funcs;

/* Returns where @cell ends up when a grid of @size is flipped or rotated. */
MwPoint mw_transform_cell (MwTransform transform, MwPoint size, MwPoint cell);
