/* Checks a book for print. The cell of a problem has the number of its maze as x, from 0, and no y.
 */

#pragma once

#include "mw-problems.h"

void mw_check_book (const MwMap *book, MwProblems *problems);
