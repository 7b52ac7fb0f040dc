#include "mw-terrain-art.h"

#include "mw-glyphs.h"

#define VOID_COLOR 0x0b0d1c
#define GROUND_COLOR 0xa3adb3
#define WALL_COLOR 0x575163
#define TERRACE_COLOR 0xf0dfb2
#define WOOD_COLOR 0xd29a55
#define STEEL_COLOR 0x3d6f9e
#define THORN_COLOR 0x2f6b34
#define STONE_COLOR 0x8a7566
#define UNKNOWN_COLOR 0xd6308f
#define VEIL_COLOR 0x2a3040

#define GHOST_ALPHA 0.3
#define THIN_VEIL_ALPHA 0.68
#define FRONT 0.76 /* where a raised tile's top ends and its front begins */

static gboolean
has_side (guint8 mask, MwSide side)
{
  return (mask & MW_SIDE_BIT (side)) != 0;
}

static MwColor
darker (MwColor color, double share)
{
  return mw_color_mix (color, VOID_COLOR, share);
}

static MwColor
lighter (MwColor color, double share)
{
  return mw_color_mix (color, MW_WHITE, share);
}

static void
cast_shadows (cairo_t *cr, const MwTileLook *look)
{
  if (has_side (look->higher, MW_SIDE_TOP))
    cairo_rectangle (cr, 0, 0, 1, 0.14);
  if (has_side (look->higher, MW_SIDE_LEFT))
    cairo_rectangle (cr, 0, 0, 0.2, 1);
  if (look->corner_is_higher)
    cairo_rectangle (cr, 0, 0, 0.2, 0.14);
  mw_cairo_fill (cr, VOID_COLOR, 0.26);
}

static void
draw_edges (cairo_t *cr, const MwTileLook *look, MwColor color, double front_shade)
{
  if (has_side (look->lower, MW_SIDE_TOP))
    mw_cairo_box (cr, 0, 0, 1, 0.07, lighter (color, 0.3), 1);
  if (has_side (look->lower, MW_SIDE_BOTTOM))
    {
      mw_cairo_box (cr, 0, FRONT, 1, 1, darker (color, front_shade), 1);
      mw_cairo_box (cr, 0, FRONT - 0.04, 1, FRONT, lighter (color, 0.3), 1);
      for (int i = 0; i < 4; i++)
        mw_cairo_line (cr, 0.125 + i * 0.25, FRONT, 0.125 + i * 0.25, 1);
      mw_cairo_stroke (cr, VOID_COLOR, 0.25, 0.03);
    }

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (has_side (look->lower, side))
      {
        mw_cairo_enter_side (cr, side);
        mw_cairo_box (cr, 0, 0, 1, 0.04, darker (color, 0.6), 1);
        cairo_restore (cr);
      }
}

static void
draw_void (cairo_t *cr, const MwTileLook *look)
{
  mw_cairo_box (cr, 0, 0, 1, 1, VOID_COLOR, 1);
  mw_cairo_circle (cr, 0.28, 0.72, 0.024);
  mw_cairo_circle (cr, 0.76, 0.5, 0.016);
  mw_cairo_fill (cr, 0x9fb0ff, 0.5);

  if (!has_side (look->higher, MW_SIDE_TOP))
    return;

  /* The rock under the far edge fades into the depth. */
  MW_CAIRO_POLYGON (cr, 0, 0, 1, 0, 1, 0.26, 0.82, 0.4, 0.66, 0.24, 0.45, 0.44, 0.3, 0.25, 0.14,
                    0.36, 0, 0.26);
  mw_cairo_fill (cr, 0x232538, 1);
  MW_CAIRO_POLYGON (cr, 0, 0, 1, 0, 1, 0.1, 0.8, 0.2, 0.64, 0.1, 0.44, 0.22, 0.28, 0.1, 0.14, 0.17,
                    0, 0.1);
  mw_cairo_fill (cr, 0x3b3c52, 1);
}

static void
draw_ground (cairo_t *cr, const MwTileLook *look)
{
  mw_cairo_box (cr, 0, 0, 1, 1, GROUND_COLOR, 1);
  cast_shadows (cr, look);
}

static void
draw_masonry (cairo_t *cr, double alpha)
{
  for (int course = 0; course < 4; course++)
    {
      double y = course * 0.25;

      cairo_rectangle (cr, 0, y + 0.215, 1, 0.035);
      for (int joint = 0; joint < 2; joint++)
        cairo_rectangle (cr, joint * 0.5 + (course % 2 ? 0.11 : 0.36), y, 0.035, 0.215);
    }
  mw_cairo_fill (cr, darker (WALL_COLOR, 0.5), alpha);
}

static void
draw_wall (cairo_t *cr, const MwTileLook *look)
{
  mw_cairo_box (cr, 0, 0, 1, 1, WALL_COLOR, 1);
  draw_masonry (cr, 0.75);
  draw_edges (cr, look, WALL_COLOR, 0.42);
}

static void
draw_terrace (cairo_t *cr, const MwTileLook *look)
{
  mw_cairo_box (cr, 0, 0, 1, 1, TERRACE_COLOR, 1);
  cairo_rectangle (cr, 0, 0, 0.5, 0.5);
  cairo_rectangle (cr, 0.5, 0.5, 0.5, 0.5);
  mw_cairo_fill (cr, WOOD_COLOR, 0.13);
  cast_shadows (cr, look);
  draw_edges (cr, look, mw_color_mix (TERRACE_COLOR, WOOD_COLOR, 0.35), 0.36);
}

/* Adds the path of a bridge or a tunnel: a square in the middle, extended towards each link. */
static void
add_way (cairo_t *cr, guint8 links, double inset)
{
  double left = has_side (links, MW_SIDE_LEFT) ? 0 : inset,
         right = has_side (links, MW_SIDE_RIGHT) ? 1 : 1 - inset;
  double top = has_side (links, MW_SIDE_TOP) ? 0 : inset,
         bottom = has_side (links, MW_SIDE_BOTTOM) ? 1 : 1 - inset;

  cairo_rectangle (cr, left, top, right - left, bottom - top);
}

/* Adds the sides of that path on which it has no link. */
static void
add_way_sides (cairo_t *cr, guint8 links, double inset)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (!has_side (links, side))
      {
        mw_cairo_enter_side (cr, side);
        mw_cairo_line (cr, has_side (links, (side + 3) % MW_N_SIDES) ? 0 : inset, inset,
                       has_side (links, (side + 1) % MW_N_SIDES) ? 1 : 1 - inset, inset);
        cairo_restore (cr);
      }
}

static void
draw_deck (cairo_t *cr, const MwTileLook *look)
{
  const double inset = 0.17;
  gboolean upright = has_side (look->links, MW_SIDE_TOP) + has_side (look->links, MW_SIDE_BOTTOM)
                     > has_side (look->links, MW_SIDE_LEFT) + has_side (look->links, MW_SIDE_RIGHT);

  cairo_save (cr);
  add_way (cr, look->links, inset);
  cairo_clip (cr);
  mw_cairo_box (cr, 0, 0, 1, 1, WOOD_COLOR, 1);
  for (int plank = 0; plank < 4; plank++)
    {
      double at = 0.125 + plank * 0.25;

      mw_cairo_line (cr, upright ? 0 : at, upright ? at : 0, upright ? 1 : at, upright ? at : 1);
    }
  mw_cairo_stroke (cr, darker (WOOD_COLOR, 0.45), 1, 0.04);
  cairo_restore (cr);

  add_way_sides (cr, look->links, inset);
  mw_cairo_stroke (cr, darker (WOOD_COLOR, 0.62), 1, 0.08);
}

static void
draw_bridge (cairo_t *cr, const MwTileLook *look)
{
  draw_ground (cr, look);
  add_way (cr, look->links | MW_SIDE_BIT (MW_SIDE_RIGHT) | MW_SIDE_BIT (MW_SIDE_BOTTOM), 0.3);
  mw_cairo_fill (cr, VOID_COLOR, 0.3);
  draw_deck (cr, look);
}

/* As on any map, what runs underground has a dashed outline. A lintel marks each mouth. */
static void
draw_tunnel (cairo_t *cr, const MwTileLook *look)
{
  const double inset = 0.22;

  draw_wall (cr, look);
  add_way (cr, look->links, inset);
  mw_cairo_fill (cr, GROUND_COLOR, 0.68);

  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0.2, 0.1333 }, 2, 0.1);
  add_way_sides (cr, look->links, inset);
  mw_cairo_stroke (cr, MW_WHITE, 0.9, 0.055);
  cairo_restore (cr);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (has_side (look->links & look->lower, side))
      {
        mw_cairo_enter_side (cr, side);
        mw_cairo_box (cr, inset, 0.12, 1 - inset, 0.24, VOID_COLOR, 0.3);
        mw_cairo_rounded (cr, 0.1, 0.01, 0.9, 0.14, 0.04);
        mw_cairo_fill_preserve (cr, lighter (WALL_COLOR, 0.25), 1);
        mw_cairo_stroke (cr, darker (WALL_COLOR, 0.6), 1, 0.03);
        cairo_restore (cr);
      }
}

static void
draw_slab (cairo_t *cr, const MwTileLook *look)
{
  MwColor color = darker (WOOD_COLOR, 0.22);

  mw_cairo_box (cr, 0.06, 0.04, 0.92, 0.88, darker (color, 0.55), 1);
  mw_cairo_box (cr, 0.11, 0.09, 0.87, 0.68, color, 1);
  mw_cairo_line (cr, 0.14, 0.12, 0.84, 0.65);
  mw_cairo_line (cr, 0.84, 0.12, 0.14, 0.65);
  mw_cairo_stroke (cr, lighter (WOOD_COLOR, 0.25), 1, 0.08);
}

static void
draw_platform (cairo_t *cr, const MwTileLook *look)
{
  draw_ground (cr, look);
  mw_cairo_box (cr, 0.16, 0.16, 1, 1, VOID_COLOR, 0.3);
  draw_slab (cr, look);
}

static void
draw_elevator (cairo_t *cr, const MwTileLook *look)
{
  draw_ground (cr, look);
  mw_cairo_rounded (cr, 0.08, 0.08, 0.92, 0.92, 0.08);
  mw_cairo_fill_preserve (cr, STEEL_COLOR, 1);
  mw_cairo_stroke (cr, 0xf6d32d, 1, 0.07);
  MW_CAIRO_POLYGON (cr, 0.5, 0.2, 0.72, 0.45, 0.28, 0.45);
  MW_CAIRO_POLYGON (cr, 0.5, 0.8, 0.72, 0.55, 0.28, 0.55);
  mw_cairo_fill (cr, MW_WHITE, 1);
}

/* An obstacle has one course of stone for each tile of its height. */
static void
draw_obstacle (cairo_t *cr, const MwTileLook *look)
{
  int courses = look->terrain == MW_TILE_TALL_OBSTACLE ? 2 : 1;
  double left = 0.26 - 0.08 * courses, right = 1 - left, top = 0.36 - 0.15 * courses,
         bottom = 0.76 + 0.06 * courses;
  double front = bottom - 0.17 * courses;

  draw_ground (cr, look);
  mw_cairo_box (cr, left + 0.08, top + 0.15, right + 0.08, bottom + 0.07, VOID_COLOR, 0.28);
  mw_cairo_box (cr, left, top, right, bottom, darker (STONE_COLOR, 0.25), 1);
  mw_cairo_box (cr, left, top, right, front, lighter (STONE_COLOR, 0.2 * courses), 1);
  cairo_rectangle (cr, left, top, right - left, bottom - top);
  for (int course = 1; course <= courses; course++)
    mw_cairo_line (cr, left, bottom - 0.17 * course, right, bottom - 0.17 * course);
  mw_cairo_stroke (cr, darker (STONE_COLOR, 0.65), 1, 0.04);

  /* Each terrace beside it darkens it, so that an obstacle amid them looks like the shaft it is. */
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (has_side (look->links & look->higher, side))
      {
        mw_cairo_enter_side (cr, side);
        mw_cairo_box (cr, 0, 0, 1, 1, VOID_COLOR, 0.16);
        mw_cairo_box (cr, 0, 0, 1, 0.16, VOID_COLOR, 0.7);
        cairo_restore (cr);
      }
}

static void
draw_thorns (cairo_t *cr, const MwTileLook *look)
{
  draw_ground (cr, look);
  mw_cairo_enter_square (cr, MW_VECTOR (0.5, 0.5), 1);
  for (int spike = 0; spike < 10; spike++)
    {
      MW_CAIRO_POLYGON (cr, -0.1, -0.12, 0, -0.48, 0.1, -0.12);
      mw_cairo_fill (cr, darker (THORN_COLOR, spike % 2 ? 0.45 : 0), 1);
      MW_CAIRO_POLYGON (cr, -0.04, -0.34, 0, -0.48, 0.04, -0.34);
      mw_cairo_fill (cr, 0xe01b24, 1);
      cairo_rotate (cr, G_PI / 5);
    }
  mw_cairo_circle (cr, 0, 0, 0.17);
  mw_cairo_fill (cr, darker (THORN_COLOR, 0.55), 1);
  cairo_restore (cr);
}

/* The game has a hole here. */
static void
draw_unknown (cairo_t *cr, const MwTileLook *look)
{
  mw_cairo_box (cr, 0, 0, 1, 1, VOID_COLOR, 1);
  mw_cairo_rounded (cr, 0.1, 0.1, 0.9, 0.9, 0.1);
  mw_cairo_fill_preserve (cr, UNKNOWN_COLOR, 0.45);
  mw_cairo_stroke (cr, UNKNOWN_COLOR, 1, 0.07);
}

typedef struct
{
  guint8 terrain;
  MwColor color;
  void (*draw) (cairo_t *cr, const MwTileLook *look);
  void (*draw_as_ghost) (cairo_t *cr, const MwTileLook *look);
} Art;

static const Art arts[] = {
  { MW_TILE_VOID, VOID_COLOR, draw_void },
  { MW_TILE_EMPTY, GROUND_COLOR, draw_ground },
  { MW_TILE_WALL, WALL_COLOR, draw_wall, draw_wall },
  { MW_TILE_TERRACE, TERRACE_COLOR, draw_terrace, draw_terrace },
  { MW_TILE_BRIDGE, WOOD_COLOR, draw_bridge, draw_deck },
  { MW_TILE_TUNNEL, 0x7f8290, draw_tunnel },
  { MW_TILE_PLATFORM, 0xa67b48, draw_platform, draw_slab },
  { MW_TILE_ELEVATOR, STEEL_COLOR, draw_elevator },
  { MW_TILE_OBSTACLE, STONE_COLOR, draw_obstacle },
  { MW_TILE_TALL_OBSTACLE, 0xb0a297, draw_obstacle },
  { MW_TILE_THORNS, THORN_COLOR, draw_thorns },
  { 0, UNKNOWN_COLOR, draw_unknown },
};

static const Art *
find_art (guint8 terrain)
{
  const Art *art = arts;

  while (art->terrain != terrain && art->terrain != 0)
    art++;

  return art;
}

static double
get_veil_alpha (const MwTileLook *look)
{
  return look->veil == MW_VEIL_OPAQUE ? 1 : look->veil * THIN_VEIL_ALPHA;
}

static void
draw_letter (cairo_t *cr, const MwTileLook *look)
{
  const char text[] = { (char) look->letter, '\0' };
  gboolean in_corner = look->thing != 0;
  double middle = in_corner ? 0.77 : 0.5, size = in_corner ? 0.42 : 0.58;
  cairo_text_extents_t extents;

  /* The letter is drawn large and scaled down, because cairo rounds the metrics of a tiny font. */
  mw_cairo_enter_square (cr, MW_VECTOR (middle, middle), size / 100);
  cairo_select_font_face (cr, "monospace", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 100);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, -extents.x_bearing - extents.width / 2, 30);
  cairo_text_path (cr, text);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  mw_cairo_stroke_preserve (cr, VOID_COLOR, 0.85, 22);
  mw_cairo_fill (cr, MW_WHITE, 1);
  cairo_restore (cr);
}

static void
end_faint_group (cairo_t *cr, double alpha)
{
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, alpha);
}

void
mw_tile_draw (cairo_t *cr, const MwTileLook *look)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);

  find_art (look->terrain)->draw (cr, look);
  if (look->ghost != 0)
    {
      cairo_push_group (cr);
      find_art (look->ghost)->draw_as_ghost (cr, look);
      /* The upper floor is fainter on a wall, which must not pass for ground. */
      end_faint_group (cr, look->terrain == MW_TILE_WALL ? GHOST_ALPHA / 2 : GHOST_ALPHA);
    }
  if (look->veil != MW_VEIL_NONE)
    mw_cairo_box (cr, 0, 0, 1, 1, VEIL_COLOR, get_veil_alpha (look));
  if (look->grid)
    {
      MW_CAIRO_POLYGON (cr, 0, 0, 1, 0, 1, 0.035, 0.035, 0.035, 0.035, 1, 0, 1);
      mw_cairo_fill (
          cr, look->terrain == MW_TILE_VOID || look->veil != MW_VEIL_NONE ? MW_WHITE : VOID_COLOR,
          0.13);
    }

  if (look->thing != 0 && look->thing_is_faint)
    cairo_push_group (cr);
  if (look->thing != 0)
    mw_glyph_draw (cr, look->thing, look->heading * 2 * G_PI / MW_HEADING_STEPS);
  if (look->thing != 0 && look->thing_is_faint)
    end_faint_group (cr, GHOST_ALPHA);

  if (look->letter != 0)
    draw_letter (cr, look);
  cairo_restore (cr);
}

MwColor
mw_tile_get_color (const MwTileLook *look)
{
  MwColor color = mw_color_mix (find_art (look->terrain)->color, VEIL_COLOR, get_veil_alpha (look));

  if (look->ghost != 0)
    color = mw_color_mix (color, find_art (look->ghost)->color, GHOST_ALPHA);
  if (look->thing != 0)
    color = mw_color_mix (color, mw_glyph_get_color (look->thing),
                          look->thing_is_faint ? GHOST_ALPHA : 1);

  return color;
}
