/* Makes the textures of the 3D views from the art of the plan view. */

#pragma once

#include "mw-cairo-helpers.h"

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

/* A texture is a mipmap: each level is half as wide as the one before, down to one texel. */
typedef struct
{
  guint32 *levels[MW_TEXTURE_BITS + 1];
} MwTexture;

/* Returns the material of the @top, or else the sides, of @tile's cube that ends at @height. */
MwMaterial mw_material_at (guint8 tile, int height, gboolean top);
const MwTexture *mw_material_get_texture (MwMaterial material);
MwColor mw_material_get_color (MwMaterial material);

/* Returns a square of MW_TEXTURE_SIZE pixels in premultiplied ARGB. */
const guint32 *mw_sprite_get (guint8 thing);
