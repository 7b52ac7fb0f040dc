#pragma once

#include "mw-color.h"

typedef enum
{
  MW_OPTION_FLAG,
  MW_OPTION_INTEGER,
  MW_OPTION_NUMBER,
  MW_OPTION_TEXT,
  MW_OPTION_COLOR,
  MW_OPTION_CHOICE
} MwOptionType;

typedef struct
{
  const char *value;
  const char *label; /* untranslated */
} MwChoice;

/* One parameter of a format or a generator. Dialog rows, flags and help are all made from this. */
typedef struct
{
  const char *name;
  const char *label; /* untranslated */
  const char *help;  /* untranslated */
  MwOptionType type;
  const char *default_value; /* spelled as on the command line */
  double min, max;           /* for text, @max is the usual length, if that is more than a word */
  gboolean (*check) (const char *value, GError **error); /* for text with a syntax */
  char letter;                                           /* a short flag, or 0 */
  const MwChoice *choices;                               /* ends with a NULL value */
  guint only_for;                                        /* MwKinds; 0 if it always applies */
  const char *when_empty; /* untranslated: what an empty text stands for */
  /* Apart by spaces, NAME=VALUE|VALUE… of other options. Each that exists must have such a value.
   */
  const char *only_with;
} MwOptionSpec;

/* Checked values for a NULL-terminated list of specs. */
typedef struct _MwOptions MwOptions;

MwOptions *mw_options_new (const MwOptionSpec *const *specs);
MwOptions *mw_options_copy (const MwOptions *options);
void mw_options_free (MwOptions *options);
gboolean mw_options_equal (const MwOptions *a, const MwOptions *b);

const MwOptionSpec *const *mw_options_get_specs (const MwOptions *options);
const MwOptionSpec *mw_options_find (const MwOptions *options, const char *name);

/* A NULL @value switches a flag on. A refused value changes nothing. */
gboolean mw_options_set (MwOptions *options, const char *name, const char *value, GError **error);
void mw_options_set_integer (MwOptions *options, const char *name, int value);
/* NAME=VALUE, or NAME alone. */
gboolean mw_options_parse (MwOptions *options, const char *assignment, GError **error);

/* Each that is not at its default, as NAME=VALUE. */
GStrv mw_options_list_changes (const MwOptions *options);
/* Takes those of @assignments that are right for it. */
void mw_options_adopt (MwOptions *options, const char *const *assignments);

/* Whether there is such an option, and it has @value. */
gboolean mw_options_is (const MwOptions *options, const char *name, const char *value);
/* See @only_with. */
gboolean mw_options_applies (const MwOptions *options, const MwOptionSpec *spec);
const char *mw_options_get_text (const MwOptions *options, const char *name);
gboolean mw_options_get_flag (const MwOptions *options, const char *name);
MwColor mw_options_get_color (const MwOptions *options, const char *name);
int mw_options_get_integer (const MwOptions *options, const char *name);
double mw_options_get_number (const MwOptions *options, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOptions, mw_options_free)

/* Returns what a message calls the option @name. That is @name itself, as on the command line,
 * unless the program has called mw_options_prefer_labels(). */
const char *mw_options_get_title (const MwOptions *options, const char *name);
/* Makes messages name options by their translated labels. Call it before any thread starts. */
void mw_options_prefer_labels (void);
/* Sets @error to a message about the option @name, with its title in front, and returns FALSE. */
gboolean mw_options_fail (const MwOptions *options, const char *name, GError **error,
                          const char *format, ...) G_GNUC_PRINTF (4, 5);

/* Takes the values of @other that are not at their defaults and are right for it. */
void mw_options_adopt_all (MwOptions *options, const MwOptions *other);
