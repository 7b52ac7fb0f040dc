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
  /* A choice that stands for one of the others has this in place of a label. It returns that one's
   * value, and the window offers only that one. */
  const char *(*resolve) (void);
} MwChoice;

/* Describes one option of a format or a generator. Dialog rows, flags and help are made from it. */
typedef struct
{
  const char *name;
  const char *label; /* untranslated */
  const char *help;  /* untranslated */
  MwOptionType type;
  const char *default_value; /* spelled as on the command line */
  double min, max;           /* for text, @max is the typical length, or 0 for one word */
  gboolean (*check) (const char *value, GError **error); /* for a text, or another choice */
  char letter;                                           /* a short flag, or 0 */
  const MwChoice *choices;                               /* ends with a NULL value */
  guint only_for;                                        /* MwKinds; 0 if it always applies */
  const char *when_empty; /* untranslated: what an empty text stands for */
  /* The option applies only under these conditions, NAME=VALUE|VALUE…, separated by spaces. A
   * condition on an option that does not exist is ignored. */
  const char *only_with;
  gboolean is_picture; /* It is a choice whose other values are pictures; see mw-mark-picture.h. */
  gboolean is_private; /* An option of the same name in another format means something else. */
} MwOptionSpec;

/* Holds a validated value for each spec in a NULL-terminated list. */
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
/* Sets an option from NAME=VALUE, or switches a flag on from NAME alone. */
gboolean mw_options_parse (MwOptions *options, const char *assignment, GError **error);

/* Returns NAME=VALUE for each option that is not at its default. */
GStrv mw_options_list_changes (const MwOptions *options);
/* Applies each NAME=VALUE in @assignments that is valid, and ignores the others. */
void mw_options_merge_strv (MwOptions *options, const char *const *assignments);
/* Does the same with the values of @other that are not at their defaults. */
void mw_options_merge (MwOptions *options, const MwOptions *other);

/* Returns a floating a{ss} with every option. */
GVariant *mw_options_serialize (const MwOptions *options);
/* Reads such a value from @key of the a{sv} @dict, or returns NULL if there is none. An option that
 * is unknown or invalid is ignored. */
MwOptions *mw_options_lookup (GVariant *dict, const char *key, const MwOptionSpec *const *specs);

/* Returns whether the option exists and has @value. */
gboolean mw_options_is (const MwOptions *options, const char *name, const char *value);
/* Returns whether the conditions in the spec's only_with hold. */
gboolean mw_options_applies (const MwOptions *options, const MwOptionSpec *spec);
/* Returns the name of an option whose value fails one of those conditions, or NULL. */
const char *mw_options_find_obstacle (const MwOptions *options, const MwOptionSpec *spec);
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
