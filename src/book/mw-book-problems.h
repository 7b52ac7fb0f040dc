/* Checks a book for print. In the cell of a problem, x is the number of its maze, counted from 0,
 * and y is -1. */

#pragma once

#include "mw-problems.h"

void mw_check_book (const MwMap *book, MwProblems *problems);
