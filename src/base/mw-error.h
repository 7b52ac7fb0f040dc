#pragma once

#include <glib.h>

#define MW_ERROR (mw_error_quark ())

typedef enum
{
  MW_ERROR_INPUT,          /* a file has invalid content */
  MW_ERROR_LIMIT,          /* something is too large */
  MW_ERROR_OPTION,         /* a parameter is wrong or impossible */
  MW_ERROR_LOSSY,          /* a file could not hold all of a map */
  MW_ERROR_AMBIGUOUS,      /* a file can be read in several ways; the user must choose */
  MW_ERROR_UNKNOWN_FORMAT, /* no format fits a text */
} MwError;

/* Lines and columns count from 1. Line 0 means that there is no location. */
typedef struct
{
  int line, column;
} MwLocation;

#define MW_NOWHERE ((MwLocation){ 0, 0 })

GQuark mw_error_quark (void);

/* These set @error and return FALSE, so that a failure takes one statement. The ones that end in
 * _at take an MwLocation before the format. */
gboolean mw_fail_full (GError **error, MwError code, MwLocation location, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean mw_fail (GError **error, MwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
#define mw_fail_at(error, ...) mw_fail_full ((error), MW_ERROR_INPUT, __VA_ARGS__)
#define mw_fail_ambiguous(error, ...) mw_fail_full ((error), MW_ERROR_AMBIGUOUS, __VA_ARGS__)

/* Attaches @location to an error of the domain MW_ERROR, and returns FALSE. */
gboolean mw_error_locate (GError **error, MwLocation location);
MwLocation mw_error_get_location (const GError *error);

/* Warnings are errors that stop nothing, kept in an array of GError. A warning's code is its
 * category, and the owner of the array defines what the categories mean. */
GPtrArray *mw_warnings_new (void);
void mw_warnings_add_full (GPtrArray *warnings, int category, MwLocation location,
                           const char *format, ...) G_GNUC_PRINTF (4, 5);
#define mw_warnings_add(warnings, ...) \
  mw_warnings_add_full ((warnings), MW_ERROR_INPUT, __VA_ARGS__)
#define mw_warnings_add_in(warnings, category, ...) \
  mw_warnings_add_full ((warnings), (category), MW_NOWHERE, __VA_ARGS__)
void mw_warnings_add_all (GPtrArray *warnings, const GPtrArray *others);
/* Copies those of @others that are in @category. */
void mw_warnings_add_category (GPtrArray *warnings, const GPtrArray *others, int category);
/* Returns the messages one per line, with bullets if there are several. */
char *mw_warnings_join (const GPtrArray *warnings);
