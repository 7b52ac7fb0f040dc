/* Declares what the reader and the writer of .mazebook files share. docs/books.md has the keys. */

#pragma once

#include "mw-book.h"
#include "mw-json-maze.h"

#define MW_BOOK_VERSION 1

gboolean mw_book_file_read (MwSourceFile *source, MwProgress *progress, GError **error);
