#pragma once

#include "mw-random.h"

/* The numbers below a count in a random order, without a list of them: a Feistel network over the
 * next power of four, whose values beyond the count are skipped. */
typedef struct
{
  guint32 count, position;
  int half_bits;
  guint32 keys[4];
} MwShuffle;

MwShuffle mw_shuffle_begin (MwRandom *random, guint32 count);
gboolean mw_shuffle_next (MwShuffle *shuffle, guint32 *number);
