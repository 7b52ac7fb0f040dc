#pragma once

#include "mw-frame.h"
#include "mw-input.h"
#include "mw-map.h"
#include "mw-options.h"
#include "mw-progress.h"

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
} MwWriting;

typedef enum
{
  MW_MATCH_NONE,
  MW_MATCH_REMOTE,
  MW_MATCH_POSSIBLE,
  MW_MATCH_LIKELY,
  MW_MATCH_NAMED,   /* not for probes: a possible match whose extension agrees */
  MW_MATCH_STRONG,  /* if it fails, only formats of the same kind are tried */
  MW_MATCH_CERTAIN, /* if it fails, no other is tried */
} MwMatch;

struct _MwFormat
{
  const char *name;      /* as on the command line */
  const char *label;     /* untranslated */
  const char *extension; /* with the dot */
  MwKind kind;           /* of the maps that it reads */
  MwKinds also_writes;
  gboolean is_binary;
  gboolean has_no_standard_form; /* an original's style is kept even when options are given */
  const MwOptionSpec *const *options;

  gconstpointer details; /* for functions that several formats share */

  /* Both NULL for a format that is only exported. */
  MwMatch (*probe) (const MwInput *input);
  /* Fills in the map, the options and the notes. */
  gboolean (*read) (MwOriginal *original, MwProgress *progress, GError **error);
  gboolean (*write) (const MwWriting *writing, GString *out, GError **error);

  /* Optional: refuses options that are each right but wrong together. */
  gboolean (*check_options) (const MwFormat *format, const MwOptions *options, GError **error);
  /* Optional: FALSE if something may be lost. What is written is then read back to find out. */
  gboolean (*is_lossless_for) (const MwWriting *writing);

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
const MwFormat *mw_format_for_kind (MwKind kind);
gboolean mw_format_takes (const MwFormat *format, MwKind kind);
gboolean mw_format_check_options (const MwFormat *format, const MwOptions *options, GError **error);
