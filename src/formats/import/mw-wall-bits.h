/* Reads a maze in which each cell is a number whose four bits stand for its sides. */

#pragma once

#include "mw-map.h"

/* @numbers has one for each cell, row by row. Every order of the bits is tried, and a set bit may
 * be a wall or an opening. Returns a maze without marks if all neighbours agree about the walls
 * between them, the outer wall is closed but for two gaps, and only one maze results. Else returns
 * NULL. */
MwMap *mw_wall_bits_read (const guint8 *numbers, int width, int height);
