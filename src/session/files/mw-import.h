#pragma once

#include "mw-original.h"

/* One try at reading a text in the way that a person has chosen so far. */
typedef struct
{
  GFile *file;            /* NULL for a pasted text */
  GBytes *bytes;          /* NULL until the file is read */
  const MwFormat *format; /* NULL until it is recognised */
  MwOptions *options;     /* for the reader of tiles; NULL at the first try */

  /* Results. */
  GFile *real_file; /* see MwMapFile */
  MwOriginal *attempt;
  GError *doubt; /* that a guess has settled */
  MwMap *map;    /* a copy of the attempt's */
  char *excerpt; /* of the text, safe to show; NULL if it is no text */
} MwImport;

/* The work of a job. It leaves no doubt open, so that there is a map to look at. */
gboolean mw_import_run (gpointer data, MwProgress *progress, GError **error);
void mw_import_clear (gpointer data);
