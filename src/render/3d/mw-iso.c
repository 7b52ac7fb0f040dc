#include "mw-iso.h"

#include "mw-glyphs.h"
#include "mw-materials.h"
#include "mw-route-symbols.h"
#include "mw-stencils.h"

#include <math.h>

/* The view is parallel, from 60° above the horizon. These are pixels for each unit of scale. */
#define ACROSS 0.7071
#define DOWN 0.6124
#define UP 0.5

#define UNDERSIDE (-0.3)
#define PIT_BOTTOM (-1.8)
#define LOW_CUT 0.6
#define HIGH_CUT 3.4
#define HIGHEST 5.0

#define MIN_DETAILED_SCALE 9

typedef struct
{
  double bottom, top;
  MwMaterial top_material, side_material;
  double alpha;
} Block;

/* A stack is the boxes that are drawn for one cell, from the bottom up. */
typedef struct
{
  Block blocks[3];
  int count;
} Stack;

/* A look holds all that decides how a cell is drawn. */
typedef struct
{
  guint8 tile, is_high_wall;
} Look;

static MwVector
rotate (MwVector offset, int turns)
{
  for (int i = 0; i < (turns & 3); i++)
    offset = MW_VECTOR (-offset.y, offset.x);

  return offset;
}

MwVector
mw_iso_project (const MwMap *level, const MwIsoView *view, MwVector position, double height)
{
  MwVector at = rotate (
      MW_VECTOR (position.x - level->width / 2.0, position.y - level->height / 2.0), view->turns);

  return MW_VECTOR (view->origin.x + (at.x - at.y) * ACROSS * view->scale,
                    view->origin.y + ((at.x + at.y) * DOWN - height * UP) * view->scale);
}

MwVector
mw_iso_unproject (const MwMap *level, const MwIsoView *view, MwVector pixel, double height)
{
  double difference = (pixel.x - view->origin.x) / view->scale / ACROSS,
         sum = ((pixel.y - view->origin.y) / view->scale + height * UP) / DOWN;
  MwVector offset =
      rotate (MW_VECTOR ((sum + difference) / 2, (sum - difference) / 2), -view->turns);

  return MW_VECTOR (offset.x + level->width / 2.0, offset.y + level->height / 2.0);
}

MwVector
mw_iso_measure (const MwMap *level, double scale)
{
  int span = level->width + level->height;

  return MW_VECTOR ((span * ACROSS + 1) * scale, (span * DOWN + HIGHEST * UP + 1) * scale);
}

MwIsoView
mw_iso_center (int turns, double scale, double width, double height)
{
  return (MwIsoView){ turns, scale, { width / 2, height / 2 + HIGHEST * UP * scale / 2 } };
}

/* A wall is as high as the highest ground beside it needs. */
static Look
get_look (const MwMap *level, MwPoint cell)
{
  Look look = { mw_level_get (level, cell) };

  for (MwSide side = 0; side < MW_N_SIDES && look.tile == MW_TILE_WALL; side++)
    look.is_high_wall |=
        mw_tile_get_ground (mw_level_get (level, mw_point_step (cell, side))) == MW_TILE_TERRACE;

  return look;
}

static void
push (Stack *stack, const MwFloors *floors, guint8 tile, double bottom, double top, double alpha)
{
  Block block = { bottom, top, mw_material_at (tile, (int) ceil (top), TRUE),
                  mw_material_at (tile, (int) ceil (top), FALSE), alpha };

  if (floors->hidden[MW_FLOOR_TWO] && top > 2)
    block =
        (Block){ bottom, bottom < 1 ? 1 : bottom, block.side_material, block.side_material, alpha };
  if (floors->hidden[MW_FLOOR_ONE])
    block.bottom = fmax (block.bottom, 2.7);
  if (block.top > block.bottom)
    stack->blocks[stack->count++] = block;
}

static Stack
get_stack (Look look, const MwFloors *floors)
{
  guint8 tile = mw_tile_get_ground (look.tile);
  const MwTile *terrain = mw_terrain_lookup (tile);
  Stack stack = { 0 };

  if (terrain == NULL || tile == MW_TILE_VOID)
    return stack;

  if (tile == MW_TILE_WALL || tile == MW_TILE_THORNS)
    push (&stack, floors, tile, UNDERSIDE,
          tile != MW_TILE_WALL ? 1
          : look.is_high_wall  ? HIGH_CUT
                               : LOW_CUT,
          1);
  else if (!(terrain->free_heights & 1))
    push (&stack, floors, tile, UNDERSIDE, g_bit_nth_lsf (terrain->standing_heights, -1), 1);
  else
    push (&stack, floors, tile, UNDERSIDE, 0, 1);

  /* Roofs and shafts are glass, so that the inside shows. */
  if (tile == MW_TILE_BRIDGE || tile == MW_TILE_PLATFORM)
    push (&stack, floors, tile, tile == MW_TILE_BRIDGE ? 2 : 1,
          g_bit_nth_msf (terrain->standing_heights, -1), 1);
  else if (tile == MW_TILE_TUNNEL)
    push (&stack, floors, tile, 2, 2.2, 0.45);
  else if (tile == MW_TILE_ELEVATOR)
    push (&stack, floors, tile, 0, 3, 0.3);

  return stack;
}

typedef struct
{
  cairo_t *cr;
  const MwMap *level;
  const MwIsoView *view;
  const MwFloors *floors;
  double heading;
  MwColor sky;
  MwStencils *stencils; /* or NULL */
} Painting;

static void
fill_face (const Painting *painting, MwColor color, double alpha)
{
  mw_cairo_color (painting->cr, color, alpha);
  if (painting->view->scale < MIN_DETAILED_SCALE)
    {
      cairo_fill (painting->cr);
      return;
    }

  cairo_fill_preserve (painting->cr);
  mw_cairo_stroke (painting->cr, mw_color_mix (color, MW_BLACK, 0.25), fmax (alpha, 0.6),
                   painting->view->scale / 40);
}

static void
draw_block (const Painting *painting, MwVector middle, const Block *block)
{
  double scale = painting->view->scale, x = middle.x, across = ACROSS * scale, down = DOWN * scale;
  double top = middle.y - block->top * UP * scale, bottom = middle.y - block->bottom * UP * scale;

  for (int side = -1; side <= 1; side += 2)
    {
      MW_CAIRO_POLYGON (painting->cr, x, top + down, x + side * across, top, x + side * across,
                        bottom, x, bottom + down);
      fill_face (painting,
                 mw_color_mix (mw_material_get_color (block->side_material), MW_BLACK,
                               side < 0 ? 0.2 : 0.42),
                 block->alpha);
    }

  MW_CAIRO_POLYGON (painting->cr, x, top - down, x + across, top, x, top + down, x - across, top);
  fill_face (painting, mw_material_get_color (block->top_material), block->alpha);
}

/* The sky is dimmed, so that even a white one does not glare behind the level. */
static MwColor
get_sky (const MwMap *level)
{
  double parts[3];
  MwColor sky = 0;

  mw_level_get_sky (level, parts);
  for (int i = 0; i < 3; i++)
    sky = sky << 8 | (MwColor) lround (255 * parts[i]);
  return mw_color_mix (sky, 0x1c2433, 0.3);
}

/* Gives a pit a dark bottom, and takes the ground around it down there. */
static void
deepen_pit (const Painting *painting, guint8 tile, MwVector middle, Stack *stack)
{
  double scale = painting->view->scale, y = middle.y - PIT_BOTTOM * UP * scale;

  if (painting->floors->hidden[MW_FLOOR_ONE])
    return;

  if (tile == MW_TILE_VOID)
    {
      MW_CAIRO_POLYGON (painting->cr, middle.x, y - DOWN * scale, middle.x + ACROSS * scale, y,
                        middle.x, y + DOWN * scale, middle.x - ACROSS * scale, y);
      fill_face (painting, mw_color_mix (painting->sky, MW_BLACK, 0.75), 1);
    }
  else if (stack->count > 0)
    stack->blocks[0].bottom = PIT_BOTTOM;
}

static void
draw_cell (const Painting *painting, Look look, MwVector middle)
{
  Stack stack = get_stack (look, painting->floors);
  guint8 tile = look.tile;
  double size = painting->view->scale;

  if (painting->view->scenic)
    deepen_pit (painting, tile, middle, &stack);
  for (int i = 0; i < stack.count; i++)
    draw_block (painting, middle, &stack.blocks[i]);

  if (mw_thing_lookup (tile) == NULL || painting->floors->hidden[mw_thing_get_floor (tile)])
    return;

  mw_cairo_enter_square (
      painting->cr,
      MW_VECTOR (
          middle.x - size / 2,
          middle.y
              - ((mw_thing_get_floor (tile) == MW_FLOOR_TWO ? MW_FLOOR_TWO_HEIGHT : 0) * UP + 0.75)
                    * size),
      size);
  mw_glyph_draw (painting->cr, tile, painting->heading);
  cairo_restore (painting->cr);
}

static void
draw_stencil (cairo_t *cr, gconstpointer look, gconstpointer data)
{
  Painting painting = *(const Painting *) data;

  painting.cr = cr;
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_cell (&painting, *(const Look *) look, MW_VECTOR (0, 0));
}

/* Draws the cells diagonal by diagonal, from the far corner to the near one. */
static void
draw_cells (const Painting *painting, MwProgress *progress)
{
  const MwMap *level = painting->level;
  MwVector nearer = rotate (MW_VECTOR (1, 1), -painting->view->turns);
  double left, top, right, bottom, reach = painting->view->scale;
  int lines = level->width + level->height - 1;

  cairo_clip_extents (painting->cr, &left, &top, &right, &bottom);
  for (int line = 0; line < lines && mw_progress_report (progress, line, lines, NULL); line++)
    for (int row = MAX (0, line - level->width + 1); row <= MIN (line, level->height - 1); row++)
      {
        MwPoint cell = { nearer.x > 0 ? line - row : level->width - 1 - line + row,
                         nearer.y > 0 ? row : level->height - 1 - row };
        MwVector at =
            mw_iso_project (level, painting->view, MW_VECTOR (cell.x + 0.5, cell.y + 0.5), 0);

        if (at.x + reach <= left || at.x - reach >= right || at.y + 2 * reach <= top
            || at.y - (HIGHEST * UP + 1) * reach >= bottom)
          continue;

        Look look = get_look (level, cell);

        if (painting->stencils != NULL)
          mw_stencils_put (painting->stencils, &look, sizeof look, at);
        else
          draw_cell (painting, look, at);
      }
}

static MwVector
locate (const Painting *painting, const MwWaypoint *waypoint)
{
  MwPoint cell = waypoint->position.cell;

  return mw_iso_project (painting->level, painting->view, MW_VECTOR (cell.x + 0.5, cell.y + 0.5),
                         waypoint->position.height);
}

/* The route has the same symbols as on the plan, so that one legend explains both. */
static void
draw_route (const Painting *painting, const MwLevelRoute *route)
{
  double scale = painting->view->scale;

  if (route == NULL || route->width != painting->level->width
      || route->height != painting->level->height)
    return;

  for (guint i = 1; i < route->waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (route->waypoints, MwWaypoint, i);
      MwVector from = locate (painting, to - 1), at = locate (painting, to);
      MwRouteSymbol symbol = mw_symbol_for_move (to);
      double arc = (to->skill != MW_SKILL_WALK) * scale;

      if (!cairo_has_current_point (painting->cr))
        cairo_move_to (painting->cr, from.x, from.y);
      cairo_curve_to (painting->cr, from.x, from.y - arc, at.x, at.y - arc, at.x, at.y);
      if (i + 1 == route->waypoints->len || mw_symbol_for_move (to + 1) != symbol)
        mw_symbol_stroke (painting->cr, symbol, scale);
    }

  for (guint i = 1; i < route->waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (route->waypoints, MwWaypoint, i);
      int rise = to->position.height - to[-1].position.height;

      if (rise != 0)
        mw_symbol_paint_sign (painting->cr, rise > 0 ? MW_SYMBOL_RISE : MW_SYMBOL_DROP,
                              locate (painting, to), scale);
    }
}

void
mw_iso_paint (cairo_t *cr, const MwMap *level, const MwIsoView *view, const MwStyle *style)
{
  Painting painting = { cr,
                        level,
                        view,
                        &style->floors,
                        mw_heading_from_facing (mw_level_get_facing (level)) + view->turns * G_PI_2
                            + G_PI_4,
                        get_sky (level) };
  double reach = view->scale;

  cairo_save (cr);
  if (view->scenic)
    {
      mw_cairo_color (cr, painting.sky, 1);
      cairo_paint (cr);
    }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (mw_stencils_are_wanted (cr))
    painting.stencils =
        mw_stencils_new (cr,
                         (cairo_rectangle_t){ -reach, -(HIGHEST * UP + 1) * reach, 2 * reach,
                                              (HIGHEST * UP + 3) * reach },
                         draw_stencil, &painting);
  draw_cells (&painting, style->progress);
  g_clear_pointer (&painting.stencils, mw_stencils_finish);

  if (style->overlays & MW_OVERLAY_LEVEL_ROUTE)
    draw_route (&painting, style->route);
  cairo_restore (cr);
}

double
mw_iso_find_height (const MwMap *level, const MwIsoView *view, const MwFloors *floors,
                    MwVector pixel)
{
  for (int step = 0; step < 50 * (HIGHEST - UNDERSIDE); step++)
    {
      double height = HIGHEST - step / 50.0;
      Stack stack = get_stack (
          get_look (level, mw_vector_to_cell (mw_iso_unproject (level, view, pixel, height))),
          floors);

      for (int i = 0; i < stack.count; i++)
        if (height <= stack.blocks[i].top && height >= stack.blocks[i].bottom)
          return height;
    }

  /* A pit has no face, but must still be picked. */
  return 0;
}

gboolean
mw_iso_pick (const MwMap *level, const MwIsoView *view, const MwFloors *floors, MwVector pixel,
             MwPoint *cell)
{
  *cell = mw_vector_to_cell (
      mw_iso_unproject (level, view, pixel, mw_iso_find_height (level, view, floors, pixel)));
  return mw_map_contains (level, *cell);
}

double
mw_iso_get_top (const MwMap *level, const MwFloors *floors, MwPoint cell)
{
  Stack stack = get_stack (get_look (level, cell), floors);

  return stack.count > 0 ? stack.blocks[stack.count - 1].top : 0;
}

cairo_matrix_t
mw_iso_get_plane (const MwMap *level, const MwIsoView *view, double height)
{
  MwVector corner = mw_iso_project (level, view, MW_VECTOR (0, 0), height);
  MwVector across = mw_iso_project (level, view, MW_VECTOR (1 / view->scale, 0), height);
  MwVector down = mw_iso_project (level, view, MW_VECTOR (0, 1 / view->scale), height);

  return (cairo_matrix_t){ across.x - corner.x,
                           across.y - corner.y,
                           down.x - corner.x,
                           down.y - corner.y,
                           corner.x,
                           corner.y };
}

MwRect
mw_iso_get_extent (const MwMap *level, const MwIsoView *view, MwRect cells)
{
  /* A wall's height follows its neighbours. */
  double span = (cells.width + cells.height + 4) * view->scale / 2;
  MwVector middle = mw_iso_project (
      level, view, MW_VECTOR (cells.x + cells.width / 2.0, cells.y + cells.height / 2.0), 0);

  return mw_rect_between (
      mw_vector_to_cell (MW_VECTOR (middle.x - span * ACROSS,
                                    middle.y - span * DOWN - HIGHEST * UP * view->scale)),
      mw_vector_to_cell (MW_VECTOR (middle.x + span * ACROSS,
                                    middle.y + span * DOWN - PIT_BOTTOM * UP * view->scale)));
}
