#include "mw-cli.h"
#include "mw-figure.h"
#include "mw-images.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SIDE 2048

static int requested_side = 256;
static char *output;

static const GOptionEntry flags[] = {
  { "size", 's', 0, G_OPTION_ARG_INT, &requested_side,
    N_ ("The longer side in pixels; by default 256"), "N" },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write; otherwise standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

/* A figure is never enlarged, so a small map needs large cells to fill @side pixels. */
static MwOptions *
choose_options (const MwMap *map, int side)
{
  MwOptions *options = mw_options_new (mw_figure_options);
  MwRect footprint = mw_map_get_footprint (map);
  int space = CLAMP (side / MAX (footprint.width, footprint.height),
                     mw_options_get_integer (options, "space"),
                     (int) mw_options_find (options, "space")->max);

  mw_options_set_integer (options, "space", space);
  mw_options_set_integer (options, "line-width",
                          (int) (space * mw_map_get_grid (map)->passage / 6));
  return options;
}

/* Returns a copy of @image whose longer side is @side. */
static cairo_surface_t *
scale_image (cairo_surface_t *image, int side)
{
  double width = cairo_image_surface_get_width (image);
  double height = cairo_image_surface_get_height (image);
  double scale = side / fmax (width, height);
  MwPoint size =
      MW_POINT ((int) fmax (1, round (width * scale)), (int) fmax (1, round (height * scale)));
  cairo_surface_t *scaled = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.x, size.y);
  g_autoptr (cairo_t) cr = cairo_create (scaled);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, size.x / width, size.y / height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  return scaled;
}

static GBytes *
make_png (const MwMap *map, int side, GError **error)
{
  /* The figure rounds its cells to whole pixels, so it is drawn larger and then scaled down. */
  int drawn_side = 2 * side;
  g_autoptr (MwOptions) options = choose_options (map, drawn_side);
  g_autoptr (MwFigure) figure = mw_figure_new (map, options, NULL, error);

  if (figure == NULL)
    return NULL;

  g_autoptr (cairo_surface_t) drawn = mw_figure_make_thumbnail (figure, drawn_side);
  g_autoptr (cairo_surface_t) image = scale_image (drawn, side);
  g_autoptr (GString) png = g_string_new (NULL);

  return mw_png_write (image, png, NULL, error) ? g_string_free_to_bytes (g_steal_pointer (&png))
                                                : NULL;
}

static MwExit
run (MwCli *cli)
{
  const char *path = cli->arguments[0], *target = output != NULL ? output : "-";
  g_autoptr (GError) error = NULL;

  if (requested_side < 1 || requested_side > MAX_SIDE)
    return mw_cli_fail_with (NULL, MW_ERROR_OPTION,
                             _ ("size: A thumbnail is 1 to %d pixels a side"), MAX_SIDE);
  if (!mw_cli_check_terminal (target, &mw_format_png, &error))
    return mw_cli_fail (NULL, error);

  g_autoptr (MwSourceFile) source_file = mw_cli_try_load (&cli->input, path, &error);
  g_autoptr (GBytes) png =
      error == NULL && mw_cli_check_kind (&cli->input, source_file->map, &error)
          ? make_png (source_file->map, requested_side, &error)
          : NULL;

  if (png == NULL)
    return mw_cli_fail (path, error);

  /* Tumbler opens the output before it runs a thumbnailer, and then reads that same open file. */
  return mw_cli_write (target, MW_RIGHT_NAMED, &(MwContent){ png, .is_in_place = TRUE }, NULL,
                       &error)
             ? MW_EXIT_DONE
             : mw_cli_fail (target, error);
}

const MwCliCommand mw_command_thumbnail = {
  .name = "thumbnail",
  .usage = N_ ("FILE"),
  .summary = N_ ("Draw a small PNG of a maze or a level"),
  .run = run,
  .n_arguments = { 1, 1 },
  .kinds = MW_ANY_MAP,
  .flags = flags,
};
