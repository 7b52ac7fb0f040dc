/* The search finds a command or a tile under these other words too. */

#pragma once

typedef struct
{
  const char *action; /* with "::" and its target, if it has one */
  const char *words;  /* untranslated */
} MwSynonyms;

/* The array ends with a row that has no action. */
extern const MwSynonyms mw_synonyms[];
