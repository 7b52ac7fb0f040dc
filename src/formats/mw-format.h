#pragma once

#include "mw-frame.h"
#include "mw-input.h"
#include "mw-map.h"
#include "mw-options.h"
#include "mw-progress.h"

#include <cairo.h>

typedef struct _MwFormat MwFormat;

/* When something that a file holds besides its map is lost. */
typedef enum
{
  MW_LOST_IN_OTHER_FORMATS,
  MW_LOST_IN_STANDARD_FORM
} MwLosable;

/* A file as it was read. It never changes afterwards, so threads can share it. */
typedef struct
{
  const MwFormat *format;
  MwMap *map;
  MwOptions *options; /* the style it came in */
  GPtrArray *notes;   /* what the reader had to guess or overlook */
  GPtrArray
      *losable; /* notes, with an MwLosable as their category, on what it holds besides the map */

  gboolean guessed_doors; /* start and end are only gaps */
  gboolean has_more_goals;
  gboolean is_tile_a_cell; /* each cell is one tile of the file */
  const char *extension;   /* of a file in its style */
  char *actual_extension;  /* of the name that it was read under, or NULL */
  MwOptions *asked;        /* the reader's options, if a person chose the format; else NULL */
  GArray *legend;          /* of a grid of tiles: an MwLegendEntry for each character */

  GBytes *bytes;
  GBytes *whole_text; /* which the frame points into */
  MwFrame frame;
  MwInput input; /* without the frame */
  GArray *lines; /* of an ASCII drawing: the MwLine that the map was read from */
} MwOriginal;

/* What a format is asked to write. */
typedef struct
{
  const MwFormat *format;
  const MwMap *map;
  const MwOptions *options;
  const MwOriginal *original; /* set if the map came from a file in this format */
  gboolean keep_style;        /* change only what must change in the original's text */
  gboolean redraw;   /* with keep_style: keep only what surrounds the map, and the options */
  GPtrArray *losses; /* notes on what the file cannot hold */
  MwProgress *progress;
  MwOptions *rereading; /* of a reader that has options: the writer sets how to read it back */
  const char *filename; /* the name under which the file will be opened */
} MwWriting;

/* A map as a format will have it, for a person to look at. */
typedef struct
{
  cairo_surface_t *image; /* ARGB; or NULL, and there is the start of the text */
  char *text;
  char *summary; /* its size */
} MwGlimpse;

#define MW_GLIMPSE_SIDE 1100

/* A drawing of a maze with a shorter side than this is always read back. */
#define MW_LARGE_MAZE_SIDE 32

typedef enum
{
  MW_FIT_NONE,
  MW_FIT_SHARED, /* another format may fit too, and then the extension decides */
  MW_FIT_OWN
} MwFit;

/* A further extension of a format, and the options that it stands for. */
typedef struct
{
  const char *extension;
  const char *assignments[5]; /* the first is the one that tells it */
} MwVariant;

struct _MwFormat
{
  const char *name;          /* as on the command line */
  const char *label;         /* untranslated */
  const char *extension;     /* with the dot */
  MwKinds kinds;             /* the kinds of map that it both reads and writes */
  MwKinds also_writes;       /* the kinds that it only writes, as an export or by converting them */
  const MwVariant *variants; /* optional; ends with a NULL extension */
  const char *about;         /* optional and untranslated: what it is for */
  const char *signature;     /* optional: how one of its first lines starts */
  gboolean is_binary;
  gboolean is_export; /* no map is kept in it; if it is read at all, that makes a new one */
  gboolean has_no_standard_form; /* an original's style is kept even when options are given */
  gboolean is_picture;           /* it draws a figure, and shares the figure's options */
  gboolean is_raster;            /* it is a picture of pixels */
  gboolean is_game_level;        /* the game loads files of this format */
  gboolean is_tile_grid;         /* it is read with a legend that gives each character a meaning */
  gboolean may_be_tile_grid;     /* a file that fails to be read might be imported as a tile grid */
  const MwFormat *extends;       /* optional: a format all of whose options this one has too */
  const MwOptionSpec *const *options;
  const MwOptionSpec *const *read_options;

  gconstpointer details; /* for functions that several formats share */

  /* Whether the structure of @text is this format's. @is_named if the extension is. */
  MwFit (*fits) (const MwFormat *format, const MwText *text, gboolean is_named);
  /* Optional: the lines of a maze, if they are not just the text's drawing. */
  MwClaim (*claim) (const MwText *text);
  /* Fills in the map, the options and the notes. */
  gboolean (*read) (MwOriginal *original, MwProgress *progress, GError **error);
  gboolean (*write) (const MwWriting *writing, GString *out, GError **error);

  /* For an export: fills in the image and the summary, or fails as writing would. */
  gboolean (*glimpse) (const MwWriting *writing, MwGlimpse *glimpse, GError **error);
  /* Optional: refuses options that are each right but wrong together. */
  gboolean (*check_options) (const MwFormat *format, const MwOptions *options, GError **error);
  /* Optional: whether the file is sure to open as the same map, apart from losses that @write has
   * noted. Every other file of a readable format is read back, so this only saves time. */
  gboolean (*can_skip_read_back) (const MwWriting *writing);

  /* Optional: a second file that must lie beside the first. */
  const char *(*get_companion_name) (MwKind kind);
  gboolean (*write_companion) (MwKind kind, GString *out, GError **error);
};

#define MW_FORMAT(name) extern const MwFormat name;
#include "mw-format-list.h"
#undef MW_FORMAT

/* NULL-terminated. */
extern const MwFormat *const mw_formats[];

const MwFormat *mw_format_find (const char *name, GError **error);
/* By extension, in any case; NULL if none fits. */
const MwFormat *mw_format_for_filename (const char *filename);
/* By what starts a file; NULL if none fits. */
const MwFormat *mw_format_for_signature (const char *start, gsize length);
/* The options that the extension of @filename stands for, or NULL if it has none of its own. */
MwOptions *mw_format_get_options_for (const MwFormat *format, const char *filename);
/* The extension that stands for @options, which may be NULL. */
const char *mw_format_get_extension (const MwFormat *format, const MwOptions *options);
const MwFormat *mw_format_for_kind (MwKind kind);
gboolean mw_format_reads (const MwFormat *format, MwKind kind);
gboolean mw_format_takes (const MwFormat *format, MwKind kind);
gboolean mw_format_check_options (const MwFormat *format, const MwOptions *options, GError **error);

/* For can_skip_read_back: whether @writing is a new file with the default options and a fitting
 * name, of a maze that is too large to be taken for anything else and has only open cells. */
gboolean mw_writing_is_large_and_plain (const MwWriting *writing);
