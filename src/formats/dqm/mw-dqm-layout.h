/* Finds where the rows and attributes are in the text of a level, for reading and patching. */

#pragma once

#include "mw-patch.h"

typedef struct
{
  MwSpan name;  /* empty for values that follow no name */
  MwSpan whole; /* from the name to the last value */
  guint first_value, n_values;
} MwDqmEntry;

typedef struct
{
  GArray *blocks;  /* of MwSpan, braces included */
  GArray *entries; /* of MwDqmEntry */
  GArray *values;  /* of MwSpan */
  GArray *rows;    /* of MwLine */
  int width;
} MwDqmLayout;

gboolean mw_dqm_layout_init (MwDqmLayout *layout, const MwInput *input, GError **error);
void mw_dqm_layout_clear (MwDqmLayout *layout);

static inline const MwSpan *
mw_dqm_layout_get_values (const MwDqmLayout *layout, const MwDqmEntry *entry)
{
  return entry->n_values > 0 ? &g_array_index (layout->values, MwSpan, entry->first_value) : NULL;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwDqmLayout, mw_dqm_layout_clear)
