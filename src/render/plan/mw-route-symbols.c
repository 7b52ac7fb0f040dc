#include "mw-route-symbols.h"

#include <glib/gi18n.h>

#define SAMPLE_CELL 26
#define DOT 0.01

const MwSymbolStyle mw_symbol_styles[MW_N_ROUTE_SYMBOLS] = {
  { N_ ("Floor 1"), 0xffd21f, 0.1 },
  { N_ ("Jump"), MW_WHITE, 0.12, { DOT, 2, DOT, 2 } },
  { N_ ("Shotgun jump"), 0xff9326, 0.12, { 1.5, 2.2, 1.5, 2.2 } },
  { N_ ("Chained shotgun jumps"), 0xff4a3d, 0.12, { 3, 1.9, DOT, 1.9 } },
  { N_ ("Floor 2"), 0xff5fd0, 0.15 },
  { N_ ("Up"), MW_WHITE, 0.26 },
  { N_ ("Down"), MW_WHITE, 0.26 },
  { N_ ("Playtest"), 0x35e8ff, 0.07 },
  { N_ ("Shortcut"), 0x8ff0a4, 0.14, { 2, 1.8, 2, 1.8 } },
  { N_ ("Shot"), 0x35e8ff, 0.3 },
  { N_ ("Does the harm"), 0xffe014, 0.45 },
  { N_ ("Runs die"), MW_WHITE, 0.24 },
  { N_ ("Runs are stuck"), 0x35e8ff, 0.24 },
  { N_ ("Out of reach"), MW_SYMBOL_OUTLINE, 0.4, { 1 } },
  { N_ ("Trap"), 0xe01b24, 0.4, { 2 } },
  { N_ ("Damage"), 0xff3b1c, 0.55 },
};

MwRouteSymbol
mw_symbol_for_move (const MwWaypoint *waypoint)
{
  return waypoint->skill == MW_SKILL_WALK && waypoint->position.height >= MW_FLOOR_TWO_HEIGHT
             ? MW_SYMBOL_UPSTAIRS
             : (MwRouteSymbol) waypoint->skill;
}

void
mw_symbol_stroke (cairo_t *cr, MwRouteSymbol symbol, double cell)
{
  const MwSymbolStyle *style = &mw_symbol_styles[symbol];
  double width = MAX (2, cell * style->weight), dashes[G_N_ELEMENTS (style->dashes)];

  for (guint i = 0; i < G_N_ELEMENTS (dashes); i++)
    dashes[i] = width * style->dashes[i];

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes, dashes[0] > 0 ? G_N_ELEMENTS (dashes) : 0, 0);
  mw_cairo_stroke_preserve (cr, MW_SYMBOL_OUTLINE, 1, width + 2);
  mw_cairo_stroke (cr, style->color, 1, width);
  cairo_restore (cr);
}

void
mw_symbol_paint_sign (cairo_t *cr, MwRouteSymbol symbol, MwVector middle, double cell)
{
  double size = MAX (4, cell * mw_symbol_styles[symbol].weight),
         tip = symbol == MW_SYMBOL_RISE ? -size : size;

  if (symbol > MW_SYMBOL_SHOT)
    {
      if (symbol == MW_SYMBOL_DEATH)
        for (int slant = -1; slant <= 1; slant += 2)
          mw_cairo_line (cr, middle.x - size, middle.y - slant * size, middle.x + size,
                         middle.y + slant * size);
      else if (symbol == MW_SYMBOL_STUCK)
        cairo_rectangle (cr, middle.x - size, middle.y - size, 2 * size, 2 * size);
      else
        mw_cairo_circle (cr, middle.x, middle.y, size);
      mw_cairo_stroke_preserve (cr, MW_SYMBOL_OUTLINE, 1, 4);
      mw_cairo_stroke (cr, mw_symbol_styles[symbol].color, 1, 2);
      return;
    }

  if (symbol == MW_SYMBOL_SHOT)
    mw_cairo_star (cr, middle.x, middle.y, size);
  else
    MW_CAIRO_POLYGON (cr, middle.x, middle.y + tip, middle.x + size, middle.y - 0.7 * tip,
                      middle.x - size, middle.y - 0.7 * tip);
  mw_cairo_fill_preserve (cr, mw_symbol_styles[symbol].color, 1);
  mw_cairo_stroke (cr, MW_SYMBOL_OUTLINE, 1, 1.2);
}

void
mw_symbol_paint_sample (cairo_t *cr, MwRouteSymbol symbol, double width, double height)
{
  const MwSymbolStyle *style = &mw_symbol_styles[symbol];

  if (symbol == MW_SYMBOL_RISE || symbol == MW_SYMBOL_DROP || symbol == MW_SYMBOL_SHOT)
    mw_symbol_paint_sign (cr, symbol, MW_VECTOR (width / 2, height / 2), SAMPLE_CELL);
  else if (symbol > MW_SYMBOL_SHOT && symbol < MW_SYMBOL_OUT_OF_REACH)
    mw_symbol_paint_sign (cr, symbol, MW_VECTOR (width / 2, height / 2), 0);
  else if (symbol < MW_SYMBOL_OUT_OF_REACH)
    {
      mw_cairo_line (cr, 3, height / 2, width - 3, height / 2);
      mw_symbol_stroke (cr, symbol, SAMPLE_CELL);
    }
  else
    {
      mw_cairo_box (cr, 0, 0, width, height, mw_color_mix (0xa3aeb5, style->color, style->weight),
                    1);
      for (int i = 0; i < (int) style->dashes[0]; i++)
        mw_cairo_line (cr, 0, i == 0 ? height : 0, width, i == 0 ? 0 : height);
      mw_cairo_stroke (cr, MW_WHITE, 0.7, 1);
    }
}

guint
mw_route_list_symbols (const MwLevelRoute *route)
{
  guint symbols = 0;

  for (guint i = 1; i < route->waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (route->waypoints, MwWaypoint, i);
      int rise = to->position.height - to[-1].position.height;

      symbols |= 1U << mw_symbol_for_move (to) | (rise > 0) << MW_SYMBOL_RISE
                 | (rise < 0) << MW_SYMBOL_DROP;
    }

  for (int i = 0; route->reached != NULL && i < route->width * route->height; i++)
    symbols |= (route->standable[i] != 0 && route->reached[i] == 0) << MW_SYMBOL_OUT_OF_REACH
               | (route->stuck != NULL && route->stuck[i] != 0) << MW_SYMBOL_TRAP;

  return symbols;
}

static MwVector
locate (const MwViewport *view, const MwBody *body)
{
  return mw_viewport_to_pixel (view,
                               MW_VECTOR (mw_body_get_feet (body).x, mw_body_get_feet (body).y));
}

void
mw_paint_run (cairo_t *cr, const MwViewport *view, const MwRun *run)
{
  int frames = mw_run_count_frames (run), stride = CLAMP ((int) (60 / view->cell), 2, 12);

  for (int frame = 0; frame < frames + stride; frame += stride)
    {
      MwVector at = locate (view, mw_run_get_body (run, MIN (frame, frames)));

      cairo_line_to (cr, at.x, at.y);
    }
  mw_symbol_stroke (cr, MW_SYMBOL_RUN, view->cell);

  for (int frame = 1; frame <= frames; frame++)
    if (mw_run_get_body (run, frame)->shots > mw_run_get_body (run, frame - 1)->shots)
      mw_symbol_paint_sign (cr, MW_SYMBOL_SHOT, locate (view, mw_run_get_body (run, frame)),
                            view->cell);
}
