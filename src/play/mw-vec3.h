#pragma once

#include <glib.h>
#include <math.h>

/* This is a position or a velocity as the game has it. A tile is 30 units; x grows with the column,
 * z with the row and y upwards. Collisions amplify the last bit, so these are floats, and each
 * function rounds as the game's does. */
typedef struct
{
  float x, y, z;
} MwVec3;

#define MW_VEC3(x, y, z) ((MwVec3){ (x), (y), (z) })

static inline MwVec3
mw_vec3_add (MwVec3 a, MwVec3 b)
{
  return MW_VEC3 (a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline MwVec3
mw_vec3_subtract (MwVec3 a, MwVec3 b)
{
  return MW_VEC3 (a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline MwVec3
mw_vec3_scale (MwVec3 a, float factor)
{
  return MW_VEC3 (a.x * factor, a.y * factor, a.z * factor);
}

static inline MwVec3
mw_vec3_divide (MwVec3 a, float divisor)
{
  return MW_VEC3 (a.x / divisor, a.y / divisor, a.z / divisor);
}

/* Returns @a + @b × @factor. */
static inline MwVec3
mw_vec3_advance (MwVec3 a, MwVec3 b, float factor)
{
  return mw_vec3_add (a, mw_vec3_scale (b, factor));
}

static inline float
mw_vec3_dot (MwVec3 a, MwVec3 b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float
mw_vec3_length (MwVec3 a)
{
  return sqrtf (mw_vec3_dot (a, a));
}

/* The zero vector stays zero. */
static inline MwVec3
mw_vec3_unit (MwVec3 a)
{
  float length = mw_vec3_length (a);

  return length != 0 ? mw_vec3_divide (a, length) : a;
}

/* Returns the level unit vector that points most nearly along @a. */
static inline MwVec3
mw_vec3_flatten (MwVec3 a)
{
  return mw_vec3_unit (MW_VEC3 (a.x, 0, a.z));
}

static inline MwVec3
mw_vec3_cross (MwVec3 a, MwVec3 b)
{
  return MW_VEC3 (a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
