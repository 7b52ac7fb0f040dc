/* This table holds what the dialogs show differently for each kind of map. */

#pragma once

#include "mw-format.h"

#define MW_MAX_SAVE_FORMATS 2

/* The texts are untranslated, and the lists end with NULL. */
typedef struct
{
  /* The New dialog asks for these options, and makes a map from them. */
  const char *new_heading;
  const MwOptionSpec *const *new_options;
  MwMap *(*create) (const MwOptions *options, GError **error);

  /* The Resize dialog asks for a width and a height, and warns of what would be cut off. */
  const MwOptionSpec *resize_options[3];
  const char *cuts_start, *cuts_end, *cuts_both;

  /* The file chooser offers these for saving, after the map's own. The rest are NULL. */
  const MwFormat *save_formats[MW_MAX_SAVE_FORMATS];

  const char *help_page;                /* the page of the manual about this kind */
  const char *edit_menu, *context_menu; /* the names of its menus */

  /* The Generate dialog uses these, and offers a kind's generators only if they are set. */
  MwKinds opens_as;               /* the kinds as which a generated map can be opened */
  const char *options_key;        /* the settings key for the last options */
  const char *picture_options[5]; /* NAME=VALUE for the small picture of a generator */
} MwKindDialogs;

extern const MwKindDialogs mw_kind_dialogs[MW_N_KINDS];
