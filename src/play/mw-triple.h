#pragma once

#include <glib.h>
#include <math.h>

/* This is a position or a velocity as the game has it. A tile is 30 units; x grows with the column,
 * z with the row and y upwards. Collisions amplify the last bit, so these are floats, and each
 * function rounds as the game's does. */
typedef struct
{
  float x, y, z;
} MwTriple;

#define MW_TRIPLE(x, y, z) ((MwTriple){ (x), (y), (z) })

static inline MwTriple
mw_triple_add (MwTriple a, MwTriple b)
{
  return MW_TRIPLE (a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline MwTriple
mw_triple_subtract (MwTriple a, MwTriple b)
{
  return MW_TRIPLE (a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline MwTriple
mw_triple_scale (MwTriple a, float factor)
{
  return MW_TRIPLE (a.x * factor, a.y * factor, a.z * factor);
}

static inline MwTriple
mw_triple_divide (MwTriple a, float divisor)
{
  return MW_TRIPLE (a.x / divisor, a.y / divisor, a.z / divisor);
}

/* Returns @a + @b × @factor. */
static inline MwTriple
mw_triple_advance (MwTriple a, MwTriple b, float factor)
{
  return mw_triple_add (a, mw_triple_scale (b, factor));
}

static inline float
mw_triple_dot (MwTriple a, MwTriple b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float
mw_triple_length (MwTriple a)
{
  return sqrtf (mw_triple_dot (a, a));
}

/* The zero vector stays zero. */
static inline MwTriple
mw_triple_unit (MwTriple a)
{
  float length = mw_triple_length (a);

  return length != 0 ? mw_triple_divide (a, length) : a;
}
