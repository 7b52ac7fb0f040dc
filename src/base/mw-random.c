#include "mw-random.h"

MwShuffle
mw_shuffle_begin (MwRandom *random, guint32 count)
{
  MwShuffle shuffle = { .count = count,
                        .half_bits = MAX (4, ((int) g_bit_storage (count) + 1) / 2) };

  for (guint i = 0; i < G_N_ELEMENTS (shuffle.keys); i++)
    shuffle.keys[i] = mw_random_next (random);

  return shuffle;
}

gboolean
mw_shuffle_next (MwShuffle *shuffle, guint32 *number)
{
  int bits = shuffle->half_bits;

  while (shuffle->position < 1U << 2 * bits)
    {
      guint32 left = shuffle->position >> bits, right = shuffle->position & ((1U << bits) - 1);

      for (guint round = 0; round < G_N_ELEMENTS (shuffle->keys); round++)
        {
          guint32 mixed = (right ^ shuffle->keys[round]) * 0x9e3779b1U;
          guint32 next = left ^ (mixed ^ mixed >> 15) * 0x85ebca6bU >> (32 - bits);

          left = right;
          right = next;
        }

      shuffle->position++;
      *number = left << bits | right;
      if (*number < shuffle->count)
        return TRUE;
    }

  return FALSE;
}
