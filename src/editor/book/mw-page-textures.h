/* Keeps pictures of the pages of a book that are in sight, and draws them in a thread.
 *
 * Signals:
 *   changed (): a picture has arrived.
 */

#pragma once

#include "mw-book-pages.h"

#include <gtk/gtk.h>

#define MW_TYPE_PAGE_TEXTURES (mw_page_textures_get_type ())
G_DECLARE_FINAL_TYPE (MwPageTextures, mw_page_textures, MW, PAGE_TEXTURES, GObject)

void mw_page_textures_set_pages (MwPageTextures *self, MwBookPages *pages);
/* Asks for the pages from @first to @last with a longer side of @side pixels, and forgets those
 * that are far from them. */
void mw_page_textures_request (MwPageTextures *self, int first, int last, int side);
/* Returns NULL, or a picture that may be out of date until the next one arrives. */
GdkTexture *mw_page_textures_get (MwPageTextures *self, int index);
