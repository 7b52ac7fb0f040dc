#pragma once

#include "mw-cairo-helpers.h"

/* What the surfaces of the 3D views are made of. Their textures come from the plan's own art. */

typedef enum
{
  MW_GROUND,
  MW_BRICK,
  MW_PAVING,
  MW_SANDSTONE,
  MW_WOOD,
  MW_STEEL,
  MW_STONE,
  MW_THORNS,
  MW_CEILING,
  MW_N_MATERIALS
} MwMaterial;

#define MW_TEXTURE_BITS 6
#define MW_TEXTURE_SIZE (1 << MW_TEXTURE_BITS)

/* Each level is half as wide as the one before; the last is one texel. */
typedef struct
{
  guint32 *levels[MW_TEXTURE_BITS + 1];
} MwTexture;

/* Of the top, or else of the side or underside, of @tile's cube that reaches up to @height. */
MwMaterial mw_material_at (guint8 tile, int height, gboolean top);
const MwTexture *mw_material_get_texture (MwMaterial material);
MwColor mw_material_get_color (MwMaterial material);

/* MW_TEXTURE_SIZE squared, premultiplied ARGB. */
const guint32 *mw_sprite_get (guint8 thing);
