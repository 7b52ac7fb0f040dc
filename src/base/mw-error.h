#pragma once

#include <glib.h>

#define MW_ERROR (mw_error_quark ())

typedef enum
{
  MW_ERROR_INPUT,          /* a file says something wrong */
  MW_ERROR_LIMIT,          /* something is too large */
  MW_ERROR_OPTION,         /* a parameter is wrong or impossible */
  MW_ERROR_LOSSY,          /* a file could not hold all of a map */
  MW_ERROR_DOUBT,          /* a file could be read in more than one way; a person must choose */
  MW_ERROR_UNKNOWN_FORMAT, /* no format fits a text */
} MwError;

/* A place in a file, from 1. Line 0 is no place. */
typedef struct
{
  int line, column;
} MwLocation;

#define MW_NOWHERE ((MwLocation){ 0, 0 })

GQuark mw_error_quark (void);

/* Sets @error and returns FALSE, so that a failure is one statement. */
gboolean mw_fail (GError **error, MwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean mw_fail_at (GError **error, MwLocation location, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

gboolean mw_doubt_at (GError **error, MwLocation location, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Gives a place to an MW_ERROR, and returns FALSE. */
gboolean mw_error_locate (GError **error, MwLocation location);
MwLocation mw_error_get_location (const GError *error);

/* Notes are remarks that stop nothing: an array of GError. */
GPtrArray *mw_notes_new (void);
void mw_notes_add (GPtrArray *notes, MwLocation location, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void mw_notes_add_all (GPtrArray *notes, const GPtrArray *others);
/* The owner of @notes says what its categories are. */
void mw_notes_add_in (GPtrArray *notes, int category, const char *format, ...) G_GNUC_PRINTF (3, 4);
void mw_notes_add_category (GPtrArray *notes, const GPtrArray *others, int category);
/* One note a line, each after a bullet if there are several. */
char *mw_notes_join (const GPtrArray *notes);
