#pragma once

#include "mw-source-file.h"

/* An import is one attempt to read a text with the choices made so far in the import dialog. */
typedef struct
{
  GFile *file;            /* NULL for a pasted text */
  GBytes *bytes;          /* NULL until the file is read */
  const MwFormat *format; /* NULL until it is recognised */
  MwOptions *options;     /* for the reader of tile grids; NULL at the first attempt */

  /* mw_import_run() sets these. */
  GFile *real_file;    /* see MwMapFile */
  gboolean is_picture; /* It is left to be traced, so nothing below is set. */
  MwSourceFile *attempt;
  GError *ambiguity;      /* the ambiguity that was settled by a guess, or NULL */
  gboolean guessed_pairs; /* Pairs of numbers were taken as x and y, but could be row and column. */
  MwMap *map;             /* a copy of the attempt's map */
  char *excerpt;          /* the start of the text, safe to show; NULL if it is no text */
} MwImport;

/* This is the work of a job. It settles every ambiguity, so that there is a map to preview. */
gboolean mw_import_run (gpointer data, MwProgress *progress, GError **error);
void mw_import_clear (gpointer data);
