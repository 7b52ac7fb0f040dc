#include "mw-materials.h"

#include "mw-glyphs.h"
#include "mw-random.h"
#include "mw-terrain-art.h"

static const struct
{
  guint8 tile;
  MwColor tint;
  double share;
} material_styles[MW_N_MATERIALS] = {
  [MW_GROUND] = { MW_TILE_EMPTY },
  [MW_BRICK] = { MW_TILE_WALL, 0xb9b0cc, 0.22 },
  [MW_PAVING] = { MW_TILE_TERRACE },
  [MW_SANDSTONE] = { MW_TILE_WALL, 0xf0cf8a, 0.6 },
  [MW_WOOD] = { MW_TILE_BRIDGE },
  [MW_STEEL] = { MW_TILE_ELEVATOR },
  [MW_STONE] = { MW_TILE_WALL, 0xb08f72, 0.55 },
  [MW_THORNS] = { MW_TILE_THORNS, 0x1d4a22, 0.5 },
  [MW_CEILING] = { MW_TILE_EMPTY, 0x575163, 0.45 },
};

MwMaterial
mw_material_at (guint8 tile, int height, gboolean top)
{
  guint8 ground = mw_tile_get_ground (tile);

  if (ground == MW_TILE_WALL)
    return MW_BRICK;
  if (height <= 0)
    return !top ? MW_STONE : ground == MW_TILE_ELEVATOR ? MW_STEEL : MW_GROUND;
  if (ground == MW_TILE_TUNNEL)
    return MW_BRICK;
  if (height > 5)
    return MW_CEILING;
  if (ground == MW_TILE_TERRACE)
    return top ? MW_PAVING : MW_SANDSTONE;
  if (ground == MW_TILE_BRIDGE || ground == MW_TILE_PLATFORM)
    return MW_WOOD;

  return ground == MW_TILE_ELEVATOR ? MW_STEEL : ground == MW_TILE_THORNS ? MW_THORNS : MW_STONE;
}

/* Draws @look, or else the glyph of @thing. */
static guint32 *
draw_texels (const MwTileLook *look, guint8 thing)
{
  guint32 *texels = g_new0 (guint32, MW_TEXTURE_SIZE * MW_TEXTURE_SIZE);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create_for_data ((guchar *) texels, CAIRO_FORMAT_ARGB32, MW_TEXTURE_SIZE,
                                           MW_TEXTURE_SIZE, 4 * MW_TEXTURE_SIZE);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, MW_TEXTURE_SIZE, MW_TEXTURE_SIZE);
  if (look != NULL)
    mw_tile_draw (cr, look);
  else
    mw_glyph_draw (cr, thing, 0);

  cairo_surface_finish (surface);
  return texels;
}

static guint32 *
halve (const guint32 *texels, int size)
{
  guint32 *half = g_new0 (guint32, size * size / 4);

  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, size / 2, size / 2))
    {
      const guint32 *four = texels + 2 * at.y * size + 2 * at.x;

      half[at.y * size / 2 + at.x] =
          mw_color_mix (mw_color_mix (four[0], four[1], 0.5),
                        mw_color_mix (four[size], four[size + 1], 0.5), 0.5);
    }

  return half;
}

static void
make_texture (MwTexture *texture, MwMaterial material)
{
  const MwTileLook look = { .terrain = material_styles[material].tile,
                            .grid = TRUE,
                            .links = 0x0f };
  guint32 *texels = texture->levels[0] = draw_texels (&look, 0);
  MwRandom grain = { material };

  /* The camera is so close to the ground that without grain one could not see it move. */
  for (int i = 0; i < MW_TEXTURE_SIZE * MW_TEXTURE_SIZE; i++)
    texels[i] = mw_color_mix (
        mw_color_mix (texels[i], material_styles[material].tint, material_styles[material].share),
        MW_BLACK, mw_random_below (&grain, 100) / 1100.0);

  for (int level = 1; level <= MW_TEXTURE_BITS; level++)
    texture->levels[level] = halve (texture->levels[level - 1], MW_TEXTURE_SIZE >> (level - 1));
}

const MwTexture *
mw_material_get_texture (MwMaterial material)
{
  static MwTexture textures[MW_N_MATERIALS];
  static gsize made;

  if (g_once_init_enter (&made))
    {
      for (MwMaterial each = 0; each < MW_N_MATERIALS; each++)
        make_texture (&textures[each], each);
      g_once_init_leave (&made, TRUE);
    }

  return &textures[material];
}

MwColor
mw_material_get_color (MwMaterial material)
{
  return *mw_material_get_texture (material)->levels[MW_TEXTURE_BITS];
}

const guint32 *
mw_sprite_get (guint8 thing)
{
  static guint32 *sprites[256];
  guint32 **sprite = &sprites[mw_thing_on_floor (thing, MW_FLOOR_ONE)];

  if (g_once_init_enter (sprite))
    g_once_init_leave (sprite, draw_texels (NULL, thing));

  return *sprite;
}
