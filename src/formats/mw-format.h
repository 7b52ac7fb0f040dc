/* Describes a file format as a table of functions, and lists the formats. */

#pragma once

#include "mw-input.h"
#include "mw-map.h"
#include "mw-options.h"
#include "mw-progress.h"
#include "mw-surrounding-text.h"

#include <cairo.h>

typedef struct _MwFormat MwFormat;
typedef struct _MwJsonGrid MwJsonGrid;

/* This says when something that a file holds besides its map, such as a comment, gets lost. */
typedef enum
{
  MW_LOST_IN_OTHER_FORMATS,
  MW_LOST_IN_STANDARD_FORM /* The file is written from options, and not in its own style. */
} MwLossCategory;

/* A source file is a file as it was read. It never changes afterwards, so threads can share it. */
typedef struct
{
  const MwFormat *format;
  MwMap *map;
  MwOptions *options;  /* the options that describe its style */
  GPtrArray *warnings; /* what the reader had to guess or overlook */
  GPtrArray *extras;   /* a warning for each thing besides the map; its code is an MwLossCategory */

  gboolean guessed_doors; /* The start and the end are only gaps. */
  gboolean has_more_goals;
  gboolean has_pairs;        /* It names places by two numbers, whose order may be in doubt. */
  gboolean is_tile_a_cell;   /* Each cell is one tile of the file. */
  gboolean is_indirect;      /* It was read as tiles, but is in a style that cannot be written. */
  const char *extension;     /* the usual one for a file in its style */
  char *actual_extension;    /* of the name that it was read under, or NULL */
  MwOptions *import_options; /* the read_options, if the user chose the format; else NULL */
  GArray *legend;            /* of a grid of tiles: an MwLegendEntry for each token */

  GBytes *bytes;
  GBytes *whole_text; /* the decoded text, which @surrounding points into */
  MwSurroundingText surrounding;
  MwInput input;         /* the text without @surrounding */
  GArray *lines;         /* of an ASCII drawing: the MwLine that the map was read from */
  MwJsonGrid *json_grid; /* of tiles in JSON with other data beside them: where to edit the text */
} MwSourceFile;

/* A writing is one request to a format's writer. */
typedef struct
{
  const MwFormat *format;
  const MwMap *map;
  const MwOptions *options;
  const MwSourceFile *source; /* set if the map came from a file in this format */
  gboolean keep_style;        /* Change only what must change in the source's text. */
  gboolean redraw;   /* With @keep_style, keep only the options and the surrounding text. */
  GPtrArray *losses; /* warnings about what the file cannot hold */
  MwProgress *progress;
  MwOptions *import_options; /* The writer sets the read_options that open the file. */
  const char *filename;      /* the name under which the file will be opened */
} MwWriting;

/* A preview shows a person how a map will look in a format. */
typedef struct
{
  cairo_surface_t *image; /* ARGB, or NULL if there is @text instead */
  char *text;
  char *summary; /* the size of the result */
} MwExportPreview;

#define MW_PREVIEW_SIDE 1100

/* A maze with a shorter side than this is always read back, since its format is easily mistaken. */
#define MW_LARGE_MAZE_SIDE 32

typedef enum
{
  MW_FIT_NONE,
  MW_FIT_SHARED, /* Another format may fit too, and then the extension decides. */
  MW_FIT_OWN     /* No other format needs to be asked. */
} MwFit;

/* A variant is a further extension of a format, with the options that it stands for. */
typedef struct
{
  const char *extension;
  const char *assignments[5]; /* The first one identifies the variant. */
} MwVariant;

struct _MwFormat
{
  const char *name;
  const char *label;         /* untranslated */
  const char *extension;     /* with the dot */
  MwKinds kinds;             /* the kinds of map that it both reads and writes */
  MwKinds also_writes;       /* the kinds that it only writes, as an export or by converting them */
  const MwVariant *variants; /* optional; ends with a NULL extension */
  const char *about;         /* optional and untranslated: what it is for */
  const char *signature;     /* optional: how one of its first lines starts */
  gboolean is_binary;
  gboolean is_export;            /* Maps are not saved in it; reading it makes an untitled map. */
  gboolean has_no_standard_form; /* A source file's style is kept even if options are given. */
  gboolean is_picture;           /* It draws a figure, and has the options of one. */
  gboolean is_raster;            /* It is a picture made of pixels. */
  gboolean is_game_level;        /* The game loads files of this format. */
  gboolean is_tile_grid;         /* It is read with a legend that gives each character a meaning. */
  gboolean may_be_tile_grid;     /* A file that fails to be read might import as a tile grid. */
  gboolean is_guessed;           /* A text that looks like it, but fails, is read as tiles too. */
  const MwFormat *extends;       /* optional: a format all of whose options this one has too */
  const MwOptionSpec *const *options;
  const MwOptionSpec *const *read_options;

  gconstpointer details; /* data for functions that several formats share */

  /* Judges whether @text has this format's structure. @is_named says that the extension matches. */
  MwFit (*fits) (const MwFormat *format, const MwText *text, gboolean is_named);
  /* Returns the lines that hold the maze. If it is NULL, they are the text's drawing. */
  MwLineRange (*find_lines) (const MwText *text);
  /* Fills in the map, the options and the warnings. */
  gboolean (*read) (MwSourceFile *source, MwProgress *progress, GError **error);
  gboolean (*write) (const MwWriting *writing, GString *out, GError **error);

  /* An export has this to fill in the image and the summary. It fails as writing would. */
  gboolean (*preview) (const MwWriting *writing, MwExportPreview *preview, GError **error);
  /* This optional function refuses options that are valid alone but not together. */
  gboolean (*check_options) (const MwOptions *options, GError **error);
  /* This optional function returns whether the file is sure to open as the same map, apart from the
   * losses that @write has added. Every other file is read back, so it only saves time. */
  gboolean (*can_skip_read_back) (const MwWriting *writing);

  /* These optional functions name and write a second file that must lie beside the first. */
  const char *(*get_companion_name) (MwKind kind);
  gboolean (*write_companion) (MwKind kind, GString *out, GError **error);
};

#define MW_FORMAT(name) extern const MwFormat name;
#include "mw-format-list.h"
#undef MW_FORMAT

/* The array ends with NULL. */
extern const MwFormat *const mw_formats[];

/* Looks a format up by its name, or else by one of its extensions without the dot. */
const MwFormat *mw_format_find (const char *name, GError **error);
/* Looks a format up by the extension, ignoring case. Returns NULL if none fits. */
const MwFormat *mw_format_for_filename (const char *filename);
/* Looks a format up by the first bytes of a file. Returns NULL if none fits. */
const MwFormat *mw_format_for_signature (const char *start, gsize length);
/* Returns the options that the extension of @filename stands for, or NULL if it is no variant. */
MwOptions *mw_format_get_options_for (const MwFormat *format, const char *filename);
/* Returns the extension that stands for @options, which may be NULL. */
const char *mw_format_get_extension (const MwFormat *format, const MwOptions *options);
const MwFormat *mw_format_for_kind (MwKind kind);
gboolean mw_format_reads (const MwFormat *format, MwKind kind);
gboolean mw_format_writes (const MwFormat *format, MwKind kind);
gboolean mw_format_check_options (const MwFormat *format, const MwOptions *options, GError **error);

/* Returns whether @writing is a new file with default options and a fitting name, of a maze that is
 * too large to be mistaken and has only open cells. It serves @can_skip_read_back. */
gboolean mw_writing_is_large_and_plain (const MwWriting *writing);
