#pragma once

#include "mw-geometry.h"

/* This is SplitMix64. A seed must give the same map in every release, and GRand cannot promise
 * that: GLib may change its sequence, which already depends on an environment variable. */
typedef struct
{
  guint64 state;
} MwRandom;

static inline guint32
mw_random_next (MwRandom *random)
{
  guint64 mixed = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ mixed >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ mixed >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return (mixed ^ mixed >> 31) >> 32;
}

/* Returns a number from 0 to @limit - 1. */
static inline guint32
mw_random_below (MwRandom *random, guint32 limit)
{
  return (guint64) mw_random_next (random) * limit >> 32;
}

/* Returns a number from @low to @high, both included. */
static inline int
mw_random_between (MwRandom *random, int low, int high)
{
  return low + (int) mw_random_below (random, high - low + 1);
}

/* Returns a number that is at least 0 and below 1. */
static inline double
mw_random_fraction (MwRandom *random)
{
  return mw_random_next (random) / 4294967296.0;
}

static inline gboolean
mw_random_chance (MwRandom *random, guint percent)
{
  return mw_random_below (random, 100) < percent;
}

/* @area must not be empty. */
static inline MwPoint
mw_random_cell (MwRandom *random, MwRect area)
{
  int x = area.x + (int) mw_random_below (random, area.width);

  return MW_POINT (x, area.y + (int) mw_random_below (random, area.height));
}

/* Returns a seed for a task that has its own MwRandom. */
static inline guint64
mw_random_seed (MwRandom *random)
{
  guint64 high = mw_random_next (random);

  return high << 32 | mw_random_next (random);
}

/* Yields the numbers below @count in a random order, without storing them. It is a Feistel network
 * over the next power of four, and skips the values that are too large. */
typedef struct
{
  guint32 count, position;
  int half_bits;
  guint32 keys[4];
} MwShuffle;

MwShuffle mw_shuffle_begin (MwRandom *random, guint32 count);
gboolean mw_shuffle_next (MwShuffle *shuffle, guint32 *number);
